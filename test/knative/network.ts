// The node's network: routes to pods, the addresses of Services as kube-proxy gives them, and their names.
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import pLimit from "p-limit";
import { NODE } from "../../sandbox/node/node.ts";
import { execute } from "../../sandbox/processes.ts";
import { follow } from "./follow.ts";

export const POD_RANGE = "10.244";
/** At this address, pods reach what listens on the node's loopback. */
export const NODE_ADDRESS = "10.0.0.1";
export const API_ADDRESS = "10.96.0.1";
const SERVICE_RANGE = "10.96.0.0/16";

export function refuseOpenNetwork() {
  const interfaces = Object.values(networkInterfaces()).flat();
  if (!interfaces.length || interfaces.some(({ internal }) => !internal))
    throw new Error(
      "This changes routes and firewall rules, so it needs a network of its own. Use `npm run test:knative` or `npm run bench:knative`.",
    );
}

/** Answers a DNS query with one question. Only an A record has data. */
function answerTo(query, addressOf) {
  const labels = [];
  let at = 12;
  for (; query[at]; at += query[at] + 1) labels.push(query.toString("ascii", at + 1, at + 1 + query[at]));
  const address = addressOf(labels.join("."));
  const hasData = Boolean(address) && query.readUInt16BE(at + 1) === 1;
  const head = Buffer.from(query.subarray(0, at + 5));
  const found = 0x8580;
  const noSuchName = 0x8583;
  head.writeUInt16BE(address ? found : noSuchName, 2);
  head.writeUInt16BE(hasData ? 1 : 0, 6);
  head.writeUInt32BE(0, 8);
  // The name of the question, type A, class IN, no time to live, and four bytes.
  const record = [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 0, 0, 4];
  return hasData ? Buffer.concat([head, Buffer.from([...record, ...address.split(".").map(Number)])]) : head;
}

export async function startNetwork(site, cluster) {
  await execute(["ip", "address", "add", `${NODE_ADDRESS}/32`, "dev", "lo"]);
  for (const setting of ["ip_forward", "conf/all/route_localnet"]) writeFileSync(`/proc/sys/net/ipv4/${setting}`, "1");

  const oneAtATime = pLimit(1);
  const update = () => oneAtATime.pendingCount || oneAtATime(() => execute(["nft", "--file=-"], rules()));
  const services = follow(site, cluster, "/api/v1/services", update);
  const slices = follow(site, cluster, "/apis/discovery.k8s.io/v1/endpointslices", update);

  /** The first ready endpoint behind a Service's port. */
  function endpointOf(namespace, name, port) {
    const portName = services.get(`${namespace}/${name}`)?.spec.ports.find((one) => one.port === port)?.name ?? "";
    for (const { metadata, ports, endpoints } of slices.values()) {
      if (metadata.namespace !== namespace || metadata.labels["kubernetes.io/service-name"] !== name) continue;
      const target = ports?.find((one) => one.name === portName);
      const ready = endpoints?.find(({ conditions }) => conditions.ready);
      if (target && ready) return { host: ready.addresses[0], port: target.port };
    }
    return undefined;
  }

  function rules() {
    const forwards = [...services.values()]
      .filter(({ spec }) => spec.clusterIP && spec.clusterIP !== "None")
      .flatMap(({ metadata, spec }) =>
        spec.ports.flatMap(({ port }) => {
          const to = endpointOf(metadata.namespace, metadata.name, port);
          return to ? [`ip daddr ${spec.clusterIP} tcp dport ${port} dnat to ${to.host}:${to.port}`] : [];
        }),
      );
    return `table ip node
      flush table ip node
      table ip node {
        chain services {
          type nat hook prerouting priority dstnat
          ip daddr ${API_ADDRESS} tcp dport 443 dnat to ${new URL(cluster.connection.access.cluster.server).host}
          ip daddr ${NODE_ADDRESS} ip protocol tcp dnat to 127.0.0.1
          ${forwards.join("\n")}
        }
        chain without_endpoints {
          type filter hook prerouting priority 0
          ip daddr ${SERVICE_RANGE} ip protocol tcp reject with tcp reset
        }
        chain replies {
          type nat hook postrouting priority srcnat
          ct status dnat masquerade
        }
      }
    `;
  }

  function addressOf(host) {
    if (host === NODE) return NODE_ADDRESS;
    const [, name, namespace] = /^([^.]+)\.([^.]+)\.svc\.cluster\.local$/.exec(host) ?? [];
    const { externalName, clusterIP } = services.get(`${namespace}/${name}`)?.spec ?? {};
    if (externalName) return addressOf(externalName);
    return clusterIP === "None" ? undefined : clusterIP;
  }
  const dns = createSocket("udp4", (query, { port, address }) => dns.send(answerTo(query, addressOf), port, address));
  await once(dns.bind(53, NODE_ADDRESS), "listening");
  site.onStop(() => dns.close());

  return { endpointOf };
}

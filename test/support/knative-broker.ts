// Puts Knative's own ingress, channel dispatcher and filter in the place of the sandbox's Broker.
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join } from "node:path";
import { parseOneYaml } from "../../lib/input/yaml.ts";
import { until } from "../../lib/time.ts";
import { freePort } from "../../sandbox/processes.ts";

const NAMESPACE = "diki-system";
/** It takes this port on every address, so the sandbox's pods must listen on another. */
const DISPATCHER_PORT = 8080;
const READY = [
  "Addressable",
  "ChannelServiceReady",
  "DeadLetterSinkResolved",
  "EndpointsReady",
  "EventPoliciesReady",
  "Ready",
  "ServiceReady",
];

export function refuseOpenNetwork() {
  const interfaces = Object.values(networkInterfaces()).flat();
  if (interfaces.some(({ internal }) => !internal))
    throw new Error(
      "Knative's programs listen on all interfaces. Run the tests in a network namespace that has only loopback.",
    );
}

/** `home` is a folder with the three programs in `bin`, and the `config` folder of Knative Eventing. */
export function realBroker(site, home) {
  refuseOpenNetwork();
  return (cluster) =>
    async ({ triggers, delivery }) => {
      const files = [
        "core/resources/eventtype",
        "core/resources/eventpolicy",
        "core/resources/subscription",
        "channels/in-memory-channel/resources/in-memory-channel",
      ];
      const crds = files.map((file) =>
        parseOneYaml(readFileSync(join(home, "config", `${file}.yaml`), "utf8"), {
          origin: file,
          scalars: "kubernetes",
        }),
      );
      await cluster.apply(...crds.map((crd) => ({ ...crd, spec: { ...crd.spec, conversion: undefined } })));
      await cluster.kubectl(["wait", "--for=condition=Established", "crd", "--all"]);
      await cluster.apply(
        ...["features", "logging", "observability"].map((name) => ({
          apiVersion: "v1",
          kind: "ConfigMap",
          metadata: { name: `config-${name}`, namespace: NAMESPACE },
        })),
      );
      const setStatus = async (kind, name, status) =>
        JSON.parse(
          await cluster.kubectl([
            "patch",
            "-n",
            NAMESPACE,
            kind,
            name,
            "--subresource=status",
            "--type=merge",
            "-ojson",
            "-p",
            JSON.stringify({ status }),
          ]),
        );

      const ingress = await freePort();
      const filter = await freePort();
      const subscribers = [];
      for (const { name, url } of triggers) {
        const { uid } = (await setStatus("trigger", name, { subscriberUri: url })).metadata;
        const { deadLetterUrl: uri, ...retries } = delivery;
        subscribers.push({
          uid,
          generation: 1,
          subscriberUri: `http://127.0.0.1:${filter}/triggers/${NAMESPACE}/${name}/${uid}`,
          delivery: { ...retries, deadLetterSink: { uri } },
        });
      }
      const url = `http://127.0.0.1:${DISPATCHER_PORT}`;
      await cluster.apply({
        apiVersion: "messaging.knative.dev/v1",
        kind: "InMemoryChannel",
        metadata: { name: "diki", namespace: NAMESPACE },
        spec: { subscribers },
      });
      await setStatus("inmemorychannel", "diki", {
        observedGeneration: 1,
        address: { url },
        conditions: READY.map((type) => ({ type, status: "True" })),
      });
      await setStatus("broker", "diki", { annotations: { "knative.dev/channelAddress": url } });

      const settings = {
        KUBECONFIG: cluster.kubeconfig,
        SYSTEM_NAMESPACE: NAMESPACE,
        NAMESPACE,
        POD_NAME: "pod",
        MAX_IDLE_CONNS: "100",
        MAX_IDLE_CONNS_PER_HOST: "100",
        INGRESS_PORT: ingress,
        FILTER_PORT: filter,
      };
      for (const program of ["filter", "ingress", "channel_dispatcher"]) {
        const ports = { INGRESS_PORT_HTTPS: await freePort(), FILTER_PORT_HTTPS: await freePort() };
        site.processes.start({
          command: [join(home, "bin", program)],
          env: { ...settings, ...ports, CONTAINER_NAME: program },
          logFile: join(site.logDir, `knative-${program}.log`),
        });
      }
      const sink = `http://127.0.0.1:${ingress}/${NAMESPACE}/diki`;
      const headers = { "ce-specversion": "1.0", "ce-id": "1", "ce-source": "/test", "ce-type": "probe" };
      await until("Knative's Broker", async () => (await fetch(sink, { method: "POST", headers })).status === 202);
      return sink;
    };
}

// Stands in for Kourier or Istio: it routes by host as Serving's Ingress objects say, and reports them ready.
import { createServer, request } from "node:http";
import { listen } from "../../lib/listen.ts";
import { formatTime, until } from "../../lib/time.ts";
import { NODE } from "../../sandbox/node/node.ts";
import { follow } from "./follow.ts";

const API = "/apis/networking.internal.knative.dev/v1alpha1";

export async function startIngress(site, cluster, network) {
  function markReady({ metadata, status }) {
    if (status?.observedGeneration === metadata.generation) return;
    const balancer = { ingress: [{ domainInternal: NODE }] };
    const ready = {
      observedGeneration: metadata.generation,
      conditions: ["LoadBalancerReady", "NetworkConfigured", "Ready"].map((type) => ({
        type,
        status: "True",
        lastTransitionTime: formatTime(new Date()),
      })),
      privateLoadBalancer: balancer,
      publicLoadBalancer: balancer,
    };
    const patch = () =>
      cluster.connection.json({
        method: "PATCH",
        path: `${API}/namespaces/${metadata.namespace}/ingresses/${metadata.name}/status`,
        headers: { "content-type": "application/merge-patch+json" },
        body: { status: ready },
      });
    until(`the status of the Ingress ${metadata.name}`, patch).catch(console.error);
  }
  const ingresses = follow(site, cluster, `${API}/ingresses`, markReady);

  const server = createServer((incoming, response) => {
    const { method, url: path, headers } = incoming;
    const rule = [...ingresses.values()]
      .flatMap(({ spec }) => spec.rules)
      .find(({ hosts }) => hosts.includes(headers.host.split(":")[0]));
    if (!rule) return void response.writeHead(404).end();
    const [route] = rule.http.paths;
    const [split] = route.splits;
    const endpoint = network.endpointOf(split.serviceNamespace, split.serviceName, split.servicePort);
    if (!endpoint) return void response.writeHead(503).end();
    const allHeaders = { ...headers, ...route.appendHeaders, ...split.appendHeaders };
    const upstream = request({ ...endpoint, method, path, headers: allHeaders, agent: false }, (answer) =>
      answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(upstream.on("error", () => response.headersSent || response.writeHead(503).end()));
  });
  await listen(server, 80);
  site.onStop(() => server.close().closeAllConnections());
}

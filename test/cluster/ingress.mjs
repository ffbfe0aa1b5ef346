// Stands in for Knative's ingress, which needs Envoy. It runs as a pod, calls each Ingress ready, and routes by host.
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { setTimeout } from "node:timers/promises";

const API = "https://kubernetes.default.svc/apis/networking.internal.knative.dev/v1alpha1";
const BALANCER = { ingress: [{ domainInternal: "ingress.knative-serving.svc.cluster.local" }] };
const CONDITIONS = ["LoadBalancerReady", "NetworkConfigured", "Ready"].map((type) => ({ type, status: "True" }));

async function call(path, patch) {
  const token = readFileSync("/var/run/secrets/kubernetes.io/serviceaccount/token");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/merge-patch+json" };
  const response = await fetch(API + path, { method: patch ? "PATCH" : "GET", headers, body: JSON.stringify(patch) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

let rules = [];

async function reconcile() {
  const { items } = await call("/ingresses");
  rules = items.flatMap(({ spec }) => spec.rules);
  for (const { metadata, status } of items)
    if (status?.observedGeneration !== metadata.generation)
      await call(`/namespaces/${metadata.namespace}/ingresses/${metadata.name}/status`, {
        status: { observedGeneration: metadata.generation, conditions: CONDITIONS, privateLoadBalancer: BALANCER },
      });
}

createServer((incoming, response) => {
  const { method, headers, url: path } = incoming;
  const split = rules.find(({ hosts }) => hosts.includes(headers.host.split(":")[0]))?.http.paths[0].splits[0];
  if (!split) return response.writeHead(404).end();
  const host = `${split.serviceName}.${split.serviceNamespace}.svc.cluster.local.`;
  const options = { host, port: split.servicePort, method, path, headers: { ...headers, ...split.appendHeaders } };
  const upstream = request({ ...options, agent: false }, (answer) =>
    answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode, answer.headers)),
  );
  incoming.pipe(upstream.on("error", () => response.headersSent || response.writeHead(502).end()));
}).listen(8080);

for (;;) await Promise.all([reconcile().catch(console.error), setTimeout(10_000)]);

// Stands in for Knative Serving: a Deployment for each Service, behind a proxy that scales it from and to zero.
import { createServer, request } from "node:http";
import pLimit from "p-limit";
import type { KubeObject } from "../../crds/fields.ts";
import { objectPath, type PodSpec } from "../../kube/kinds.ts";
import { listen } from "../../lib/listen.ts";
import { until } from "../../lib/time.ts";
import type { ControlPlane } from "../control-plane.ts";
import type { StandInNode } from "../node/node.ts";
import { LOCAL_HTTP_PORT } from "../node/pod.ts";

export interface KnativeService extends KubeObject {
  spec: {
    template: { metadata: { labels: Record<string, string>; annotations: Record<string, string> }; spec: PodSpec };
  };
}

export interface Activator {
  url: string;
  deploy(service: KnativeService): Promise<void>;
  stop(): void;
}

const SERVICE_LABEL = "serving.knative.dev/service";

export async function startActivator(
  cluster: ControlPlane,
  node: StandInNode,
  { name, namespace }: KubeObject["metadata"],
  idleMs: number,
): Promise<Activator> {
  let minScale = 0;
  let scale = 0;
  let open = 0;
  let turn = 0;
  let idle: NodeJS.Timeout | undefined;
  const oneAtATime = pLimit(1);
  const retired = new Set<string>();
  const deployment = { name, namespace };
  const pods = () =>
    node.pods().filter(({ pod }) => pod.metadata.labels?.[SERVICE_LABEL] === name && !retired.has(pod.metadata.uid));

  const rescale = () =>
    oneAtATime(async () => {
      const replicas = Math.max(minScale, Math.min(open, 1));
      if (replicas === scale) return;
      if (replicas === 0) for (const { pod } of pods()) retired.add(pod.metadata.uid);
      await cluster.kube.patch("Deployment", deployment, { spec: { replicas } });
      // The controllers must have acted on one change before the next hides it.
      if (replicas === 0)
        await until(
          "the pods to go",
          () => !node.pods().some(({ pod, isReady }) => retired.has(pod.metadata.uid) && isReady()),
        );
      scale = replicas;
    });

  async function readyAddress(): Promise<string | undefined> {
    await rescale();
    const ready = pods().filter(({ isReady }) => isReady());
    return ready[turn++ % ready.length]?.address;
  }

  const server = createServer(async (incoming, response) => {
    open++;
    clearTimeout(idle);
    response.on("close", () => {
      if (--open === 0) idle = setTimeout(() => rescale().catch(() => {}), idleMs).unref();
    });
    const host = await until(name, readyAddress).catch(() => undefined);
    if (!host) return void response.writeHead(503).end();
    const { method, headers, url: path } = incoming;
    const upstream = request({ host, port: LOCAL_HTTP_PORT, method, path, headers, agent: false }, (answer) =>
      answer.on("error", () => response.destroy()).pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    incoming.pipe(upstream.on("error", () => response.headersSent || response.writeHead(502).end()));
  });

  return {
    url: `http://127.0.0.1:${await listen(server)}`,
    deploy: ({ spec: { template } }) =>
      oneAtATime(async () => {
        minScale = Number(template.metadata.annotations["autoscaling.knative.dev/min-scale"]);
        scale = Math.max(minScale, Math.min(open, 1));
        const matchLabels = { [SERVICE_LABEL]: name };
        const {
          containerConcurrency: _concurrency,
          timeoutSeconds: _timeout,
          responseStartTimeoutSeconds: _start,
          ...spec
        }: Record<string, unknown> = template.spec;
        const metadata = { ...template.metadata, labels: { ...template.metadata.labels, ...matchLabels } };
        await cluster.connection.json({
          method: "PATCH",
          path: `${objectPath("Deployment", deployment)}?fieldManager=serving&force=true&fieldValidation=Strict`,
          headers: { "content-type": "application/apply-patch+yaml" },
          body: {
            apiVersion: "apps/v1",
            kind: "Deployment",
            metadata: { name, namespace },
            spec: { replicas: scale, selector: { matchLabels }, template: { metadata, spec } },
          },
        });
      }),
    stop: () => server.close().closeAllConnections(),
  };
}

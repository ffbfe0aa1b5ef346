// The far end of the API server's egress tunnel. It answers as every kubelet, and passes Service traffic to Pods.
import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { connect, type Socket } from "node:net";
import { createSecureContext, TLSSocket } from "node:tls";
import { type Kube, whole } from "../../kube/client.ts";
import { messageOf } from "../../lib/errors.ts";
import type { ControlPlane } from "../control-plane.ts";

export interface Kubelets {
  /** Undefined makes the kubelet answer 500. */
  configz(node: string): unknown;
  logs?(namespace: string, pod: string, container: string): string | undefined;
}

export const KUBELET_PORT: number = 10250;

/** The address of a ready Pod behind a Service's port. */
export async function endpointOf(
  kube: Kube,
  address: string,
  port: number,
  podRange = "127",
): Promise<{ host: string; port: number } | undefined> {
  const service = (await kube.list("Service", {}, whole)).find(({ metadata, spec }) =>
    [spec?.clusterIP, `${metadata.name}.${metadata.namespace}.svc`].includes(address),
  );
  const targetPort = service?.spec?.ports?.find((one) => one.port === port)?.targetPort;
  if (!service?.spec?.selector) return undefined;
  const labelSelector = Object.entries(service.spec.selector)
    .map((pair) => pair.join("="))
    .join(",");
  const pods = await kube.list("Pod", { namespace: service.metadata.namespace, labelSelector }, whole);
  const pod = pods.find(
    ({ metadata, status }) => !metadata.deletionTimestamp && status?.containerStatuses?.every(({ ready }) => ready),
  );
  const named = pod?.spec.containers.flatMap(({ ports = [] }) => ports).find(({ name }) => name === targetPort);
  const host = pod?.status?.podIP;
  return host?.startsWith(`${podRange}.`) ? { host, port: named?.containerPort ?? Number(targetPort) } : undefined;
}

/** Returns the function that stops it. Names are those of the cluster in which the API server would run. */
export async function serveTunnel(
  { kube, tls, egressSocket }: ControlPlane,
  kubelets: Kubelets,
  neighbours: Kube = kube,
  podRange?: string,
): Promise<() => void> {
  const secureContext = createSecureContext(tls);
  const addressOf = new WeakMap<Socket, string>();
  const nodeAt = new Map<string, string>();
  const sockets = new Set<Socket>();

  async function bodyFor({ url = "", socket }: IncomingMessage): Promise<string | undefined> {
    const [, route, namespace = "", pod = "", container = ""] = url.split(/[/?]/);
    if (route === "containerLogs") return kubelets.logs?.(namespace, pod, container);
    const address = addressOf.get(socket) ?? "";
    if (!nodeAt.has(address))
      await kube.list("Node", {}, ({ metadata, status }) =>
        status?.addresses?.map((one) => nodeAt.set(one.address, metadata.name)),
      );
    return route === "configz" ? JSON.stringify(await kubelets.configz(nodeAt.get(address) ?? "")) : undefined;
  }
  const kubelet = createServer(async (request: IncomingMessage, response: ServerResponse) => {
    const body = await bodyFor(request).catch(messageOf);
    response.writeHead(body === undefined ? 500 : 200).end(body ?? "The sandbox's stand-in node cannot answer this.");
  });

  const tunnel = createServer().on("connect", async ({ url = "" }, socket: Socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    const [address = "", port] = url.split(":");
    const accept = () => socket.write("HTTP/1.1 200 OK\r\n\r\n");
    if (/^(192\.0\.2|198\.18)\./.test(address)) {
      accept();
      const secured = new TLSSocket(socket, { isServer: true, secureContext });
      addressOf.set(secured, address);
      kubelet.emit("connection", secured);
      return;
    }
    const direct = /^(127\.[\d.]+|localhost)$/.test(address) ? { host: address, port: Number(port) } : undefined;
    const endpoint =
      direct ??
      (await endpointOf(address.endsWith(".svc") ? neighbours : kube, address, Number(port), podRange).catch(
        () => undefined,
      ));
    if (!endpoint) return void socket.end("HTTP/1.1 503 No Endpoints\r\n\r\n");
    const pod = connect(endpoint, () => {
      accept();
      socket.pipe(pod).pipe(socket);
    });
    pod.on("error", () => {}).on("close", () => socket.destroy());
    socket.on("close", () => pod.destroy());
  });
  await once(tunnel.listen(egressSocket), "listening");
  return () => {
    tunnel.close();
    for (const socket of sockets) socket.destroy();
  };
}

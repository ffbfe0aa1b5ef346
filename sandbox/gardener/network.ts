// Stands in for the seed's DNS and network policies, for pods outside the shoots' namespaces. They reach a shoot's API
// server under its Service's name, and not under the external name that is in the generic kubeconfig.

import { createServer } from "node:http";
import { connect, type Socket } from "node:net";
import { listen } from "../../lib/listen.ts";

export interface SeedNetwork {
  /** For HTTPS_PROXY. */
  url: string;
  /** The port on this machine of each `HOST:PORT` that may be reached. */
  routes: Map<string, number>;
  stop(): void;
}

export async function startSeedNetwork(): Promise<SeedNetwork> {
  const routes = new Map<string, number>();
  const sockets = new Set<Socket>();
  const server = createServer().on("connect", ({ url = "" }, socket: Socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    const port = routes.get(url);
    if (!port) return void socket.end("HTTP/1.1 503 No Route\r\n\r\n");
    const upstream = connect(port, "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(upstream).pipe(socket);
    });
    upstream.on("error", () => {}).on("close", () => socket.destroy());
    socket.on("close", () => upstream.destroy());
  });
  function stop(): void {
    server.close();
    for (const socket of sockets) socket.destroy();
  }
  return { url: `http://127.0.0.1:${await listen(server)}`, routes, stop };
}

// One function as a server of its own, as Knative runs it.

import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import type { FunctionApp } from "../../functions/runtime/app.ts";
import { listen } from "../../lib/listen.ts";
import { listenAddress, listenPort, terminated, thisProcess } from "../environment.ts";
import { readSettings } from "../settings.ts";
import { openRuntime, type RuntimeFlags } from "./runtime.ts";

export async function serveFunction(
  name: string,
  app: FunctionApp,
  flags: RuntimeFlags & { tls?: boolean },
): Promise<void> {
  // The operator's pod checks the same settings against the rules, which would slow each cold start.
  const { runtime, connections } = openRuntime(readSettings(flags.settings), flags);
  const handler = (request: Request) => app.fetch(request, runtime);
  const { instance, namespace } = runtime.settings;
  const service = `${instance}-${name}`;
  // The last two are for a forwarded port.
  const place = {
    secret: { name: `${service}-tls`, namespace },
    hosts: [`${service}.${namespace}.svc`, service, "localhost", "127.0.0.1"],
  };
  const secured = flags.tls
    ? await (await import("../../bridge/manager/webhook-server.ts")).serveTls(
        handler,
        connections.host,
        place,
        thisProcess(),
        (readFiles) => readFiles(),
      )
    : undefined;
  const listener = getRequestListener(secured ? () => new Response("Use HTTPS.\n", { status: 426 }) : handler);
  const server = createServer((request, response) => {
    if (request.url !== "/readyz" && request.url !== "/healthz") return listener(request, response);
    return response.writeHead(request.url === "/readyz" && secured?.lacks().length ? 503 : 200).end("ok\n");
  });
  await listen(server, listenPort(), listenAddress());
  await terminated();
  // Requests that are under way may finish.
  server.close(() => process.exit(0));
  setInterval(() => server.closeIdleConnections(), 50);
}

// The stand-in node's own port. Like a kubelet, it has the API server authenticate and authorize each caller.

import { createServer } from "node:https";
import { callerOf } from "../../kube/reviews.ts";
import { listen } from "../../lib/listen.ts";
import type { ControlPlane } from "../control-plane.ts";

export async function serveKubelet(
  { kube, tls }: ControlPlane,
  node: string,
  configz: object,
): Promise<{ port: number; stop(): void }> {
  async function statusFor(url: string | undefined, authorization: string | undefined): Promise<number> {
    const caller = await callerOf(kube, authorization);
    if (!caller) return 401;
    for (const subresource of url === "/configz" ? ["configz", "proxy"] : ["proxy"]) {
      const spec = {
        user: caller.username,
        groups: caller.groups,
        resourceAttributes: { verb: "get", resource: "nodes", subresource, name: node },
      };
      if ((await kube.create("SubjectAccessReview", { metadata: { name: "" }, spec })).status?.allowed)
        return url === "/configz" ? 200 : 404;
    }
    return 403;
  }
  const server = createServer(tls, async ({ url, headers }, response) => {
    const status = await statusFor(url, headers.authorization).catch(() => 500);
    response.writeHead(status).end(status === 200 ? JSON.stringify(configz) : "");
  });
  return { port: await listen(server), stop: () => void server.close().closeAllConnections() };
}

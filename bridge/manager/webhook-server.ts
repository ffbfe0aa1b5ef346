// Serves an admission app over TLS. Every replica does, leader or not.

import { execFile } from "node:child_process";
import { createServer } from "node:https";
import { promisify } from "node:util";
import { getRequestListener } from "@hono/node-server";
import pLimit from "p-limit";
import type { Clusters } from "../../functions/runtime/runtime.ts";
import { WEBHOOK_PORT } from "../../install/pod.ts";
import { currentFiles, ensureTrust, kindsOf, type WebhookSite } from "../../install/webhook-certificate.ts";
import { isTransient } from "../../kube/api-error.ts";
import { kubeClient } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import { watch } from "../../kube/watch.ts";
import { messageOf } from "../../lib/errors.ts";
import { listen } from "../../lib/listen.ts";
import { packagePath } from "../../lib/package.ts";
import { retry } from "../../lib/time.ts";
import type { Handler } from "../sinks.ts";
import type { PodProcess } from "./process.ts";

const CHECK_EVERY_MS = 6 * 3_600_000;

/** In a process of its own, which takes the library's memory with it. */
const issue: WebhookSite["issue"] = async (hosts, days) => {
  const args = [packagePath("dist", "cli.js"), "issue-certificate", `${days}`, ...hosts];
  return JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
};

const forEver = (name: string) => ({ fieldSelector: `metadata.name=${name}`, signal: new AbortController().signal });

export interface Webhook {
  /** What it still lacks to be ready. */
  lacks(): string[];
  refresh(): void;
}

/** `around` gets the way to the certificate's files, and must take it. */
export async function serveTls(
  handler: Handler,
  host: Connection,
  place: Pick<WebhookSite, "secret" | "hosts"> & { port?: number },
  { address, log }: PodProcess,
  around: (readFiles: () => Promise<Record<string, string>>) => Promise<Record<string, string>>,
): Promise<Webhook> {
  const server = createServer(getRequestListener(handler, { overrideGlobalObjects: false }));
  const oneAtATime = pLimit(1);
  let isServing = false;
  async function load(): Promise<void> {
    const files = await around(() => currentFiles({ ...place, host: kubeClient(host), issue }, new Date()));
    server.setSecureContext({ cert: files["tls.crt"], key: files["tls.key"] });
    isServing = true;
  }
  function refresh(): void {
    if (oneAtATime.pendingCount > 0) return;
    oneAtATime(() => retry(load, { windowMs: 30_000, isTransient })).catch((error) => {
      log.error("could not set up the webhook's certificate", { error: messageOf(error) });
      setTimeout(refresh, 30_000);
    });
  }
  const { name, namespace } = place.secret;
  void watch(host, "Secret", { namespace, ...forEver(name) }, { changed: refresh, deleted: refresh });
  setInterval(refresh, CHECK_EVERY_MS);
  refresh();
  await listen(server, place.port ?? WEBHOOK_PORT, address);
  return { refresh, lacks: () => (isServing ? [] : ["the webhook has no certificate"]) };
}

/** For one cluster. Returns what it still lacks to be ready. */
export async function serveWebhook(
  handler: Handler,
  { host, scanned }: Record<keyof Clusters, Connection>,
  place: Pick<WebhookSite, "secret" | "configuration" | "hosts" | "url" | "service"> & { port?: number },
  pod: PodProcess,
): Promise<() => string[]> {
  const site = { ...place, scanned: kubeClient(scanned) };
  const { lacks, refresh } = await serveTls(
    handler,
    host,
    place,
    pod,
    async (readFiles) => (await ensureTrust(site, readFiles)).files,
  );
  for (const kind of kindsOf(place.configuration))
    void watch(scanned, kind, forEver(place.configuration), {
      changed: refresh,
      deleted: refresh,
    });
  return lacks;
}

import type { Notification } from "../../install/notifications.ts";
import { scanEnded } from "../../install/published-events.ts";
import { clusterKey, type Settings } from "../../install/settings.ts";
import { decodedData, type Live } from "../../kube/client.ts";
import type { ReconcileEvent } from "../../kube/events.ts";
import { describeRef } from "../../kube/kinds.ts";
import { OutputError } from "../../outputs/failure.ts";
import { call } from "../../outputs/http.ts";
import { toMessage } from "../runtime/event.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { chatMessage, forSlack, forTeams } from "./chat.ts";

const TIMEOUT_SECONDS = 10;

export interface Post {
  headers?: Record<string, string>;
  body: string;
}

export function eventPost(event: ReconcileEvent, settings: Settings): Post {
  const cluster = clusterKey(settings);
  return toMessage({ ...event, cluster }, `/diki-functions/${cluster}`);
}

export function scanPost(scan: Live<"ComplianceScan">, to: Notification, settings: Settings): Post {
  if (to.type === "CloudEvents") return eventPost(scanEnded(scan, settings), settings);
  return { body: JSON.stringify((to.type === "Slack" ? forSlack : forTeams)(chatMessage(scan, to, settings))) };
}

/** The URL is the secret, so no error holds it. */
export async function send(
  { name, urlSecretRef }: Notification,
  { headers, body }: Post,
  { host, scanned, settings }: Runtime,
): Promise<void> {
  const ref = { name: urlSecretRef.name, namespace: settings.namespace };
  const secret = await host.get("Secret", ref);
  const url = secret && decodedData(secret)[urlSecretRef.key]?.trim();
  if (!url)
    throw new OutputError("Misconfigured", `${describeRef("Secret", ref)} has no key "${urlSecretRef.key}". Add it.`);
  const delivery = { name, optional: false, output: {}, timeoutSeconds: TIMEOUT_SECONDS };
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  await call(
    { url },
    { method: "POST", what: "The message", headers, body: Buffer.from(body) },
    { scanned, delivery, signal },
  );
}

// The API server skips a webhook that it cannot reach, and tells nobody. So the operator tries it, and says so.

import { authorOf } from "../../crds/author.ts";
import { API_VERSION, type KubeObject } from "../../crds/fields.ts";
import { TRIAL_SCAN } from "../../crds/webhook.ts";
import type { Connection } from "../../kube/connection.ts";
import { collectionPath, objectPath, type Ref } from "../../kube/kinds.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { pause } from "../../lib/time.ts";

interface WebhookService extends Required<Ref> {
  /** On the pod. */
  port: number;
}

const TRY_EVERY_MS = 20_000;
/** A pod that has just started is not behind its Service yet. */
const MISSES_TO_WARN = 3;
/** Half an hour, since an Event is kept for one. */
const MISSES_TO_REPEAT = 90;

/** Only the webhook writes an author. A dry run stores nothing, and an apply can be allowed for one name alone. */
export async function isWebhookReached(scanned: Connection): Promise<boolean> {
  const metadata = { name: TRIAL_SCAN };
  const scan = await scanned.json<KubeObject>({
    method: "PATCH",
    path: `${objectPath("ComplianceScan", metadata)}?dryRun=All&fieldManager=diki-functions`,
    headers: { "content-type": "application/apply-patch+yaml" },
    body: { apiVersion: API_VERSION, kind: "ComplianceScan", metadata, spec: {} },
  });
  return authorOf(scan) !== undefined;
}

async function warn(scanned: Connection, { name, namespace, port }: WebhookService, log: Log): Promise<void> {
  const message = `The API server does not reach the webhook on port ${port} of the operator's pod, so mistakes are not refused and authors are unknown. Open that port to the control plane, or set webhook.port to one that is open.`;
  log.error(message);
  await scanned.json({
    method: "POST",
    path: collectionPath("Event", namespace),
    body: {
      metadata: { generateName: `${name}.` },
      involvedObject: { apiVersion: "v1", kind: "Service", name, namespace },
      type: "Warning",
      reason: "WebhookUnreachable",
      message,
      source: { component: "diki-functions" },
      lastTimestamp: new Date().toISOString(),
    },
  });
}

/** Ends once the webhook has been reached. */
export async function testWebhook(
  scanned: Connection,
  service: WebhookService,
  log: Log,
  tryEveryMs: number = TRY_EVERY_MS,
): Promise<void> {
  let misses = 0;
  for (;;) {
    await pause(tryEveryMs);
    try {
      if (await isWebhookReached(scanned)) return log.info("the API server reaches the webhook");
      misses++;
      if (misses % MISSES_TO_REPEAT === MISSES_TO_WARN) await warn(scanned, service, log);
    } catch (error) {
      log.error("could not test the webhook", { error: messageOf(error) });
    }
  }
}

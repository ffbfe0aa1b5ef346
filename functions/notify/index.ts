import { isFinished } from "../../crds/compliance-scan.ts";
import { DECISION_KINDS, type DecisionKind } from "../../crds/decisions.ts";
import { BROKER, sendingWakeUps } from "../../install/audience.ts";
import type { Notification } from "../../install/notifications.ts";
import { decisionEnding } from "../../install/published-events.ts";
import type { Live } from "../../kube/client.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { DAY_MS, formatTime, nextTryAfter } from "../../lib/time.ts";
import { OutputError, reasonOf } from "../../outputs/failure.ts";
import { OPERATOR_DECISIONS_DUE } from "../../state/announcements.ts";
import { type Action, recordEvent, settle, updateStatus } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { announceEnd } from "./announce.ts";
import { tellOfOperatorEnds } from "./operator-decisions.ts";

// Tells chats and subscribers of a scan's end, and of a waiver's or an attestation's. A crash can repeat a message, but not lose it.

/** While one replica sends, no other does. */
const CLAIM_MS = 30_000;
const GIVE_UP_MS = DAY_MS;
/** The subscriber has answered 410, which asks not to be sent the event again. */
const GONE = "Gone";

// An install without notifications does not pay for this code.
const sender = () => import("./send.ts");

type Kind = "ComplianceScan" | DecisionKind;
type Post = (sending: Awaited<ReturnType<typeof sender>>, to: Notification) => Parameters<typeof sending.send>[1];

/** Each subscriber is a row of its own in the status, so one that fails neither holds up nor repeats the others. */
async function sendPending<K extends Kind>(
  kind: K,
  { name, uid }: Subject,
  runtime: Runtime,
  postOf: (object: Live<K>) => Post | undefined,
  isFromBroker = false,
): Promise<void> {
  const { scanned, settings, now, log } = runtime;
  const read = async () => {
    const found = await scanned.get(kind, { name });
    return found?.metadata.uid === uid && found.status?.notifications?.pending ? found : undefined;
  };
  const sinceOf = ({ status }: Live<K>) => status?.notifications?.since ?? formatTime(now());
  function note(object: Live<K>, left: string[], nextTry: number, message?: string): Action {
    const open = left.length
      ? { pending: left, since: sinceOf(object), nextTryTime: formatTime(nextTry), message }
      : undefined;
    // A waiver's `publish` is for its next end, and is not about these rows.
    const former = kind === "ComplianceScan" ? { notify: null, publish: null } : { notify: null };
    return updateStatus(kind as Kind, object as Live<Kind>, {
      notifications: open ?? { pending: null, since: null, nextTryTime: null, message: message ?? null },
      wakeUps: { ...former, ...sendingWakeUps(open) },
    });
  }
  // It has come back, or the install has left Knative.
  const stillOpen = (object: Live<K>) =>
    (object.status?.notifications?.pending ?? []).filter((one) =>
      one === BROKER
        ? settings.exportUrl && !isFromBroker
        : postOf(object) && settings.notifications.some(({ name }) => name === one),
    );

  const { claimed } = await settle(runtime, async () => {
    const object = await read();
    if (!object || Date.parse(object.status?.notifications?.nextTryTime ?? "") > now().getTime())
      return { actions: [] };
    return { actions: [note(object, stillOpen(object), now().getTime() + CLAIM_MS)], claimed: object };
  });
  const post = claimed && postOf(claimed);
  const due = settings.notifications.filter((one) => claimed?.status?.notifications?.pending?.includes(one.name));
  if (!post || due.length === 0) return;

  const sending = await sender();
  const failures = new Map<string, string>();
  await Promise.all(
    due.map((to) =>
      sending.send(to, post(sending, to), runtime).catch((error) => {
        log.error("could not send a notification", { notification: to.name, error: messageOf(error) });
        failures.set(to.name, error instanceof OutputError && error.status === 410 ? GONE : reasonOf(error));
      }),
    ),
  );

  await settle(runtime, async () => {
    const object = await read();
    if (!object) return { actions: [] };
    const time = now().getTime();
    const since = Date.parse(sinceOf(object));
    const isOver = time - since >= GIVE_UP_MS;
    const givenUp = [...failures].filter(([, reason]) => isOver || reason === GONE).map(([one]) => one);
    const left = stillOpen(object).filter((one) => (one === BROKER || failures.has(one)) && !givenUp.includes(one));
    const causes = `${[...failures].map(([one, reason]) => `${one}: ${reason}`).join(", ")}. The operator's log says why.`;
    const message = failures.size ? `${isOver ? "Given up after a day. " : ""}${causes}` : undefined;
    const warning = { type: "Warning", reason: "NotificationFailed", message: message ?? "" } as const;
    return {
      actions: [
        note(object, left, nextTryAfter(since, time), message),
        ...(givenUp.length ? [recordEvent(kind, object, warning)] : []),
      ],
    };
  });
}

function tellOfScan(subject: Subject, runtime: Runtime, isFromBroker: boolean): Promise<void> {
  const postOf = (scan: Live<"ComplianceScan">): Post | undefined =>
    isFinished(scan) ? ({ scanPost }, to) => scanPost(scan, to, runtime.settings) : undefined;
  return sendPending("ComplianceScan", subject, runtime, postOf, isFromBroker);
}

async function tellOfEnd(kind: DecisionKind, subject: Subject, runtime: Runtime, isPublished: boolean): Promise<void> {
  const { scanned, settings, now } = runtime;
  await settle(runtime, async () => {
    const found = await scanned.get(kind, { name: subject.name });
    return {
      actions: found?.metadata.uid === subject.uid ? announceEnd(kind, found, isPublished, settings, now()) : [],
    };
  });
  await sendPending(kind, subject, runtime, (object) => {
    const ending = decisionEnding(object, settings);
    return ending?.isAnnounced ? ({ eventPost }) => eventPost(ending.event, settings) : undefined;
  });
}

export const notifier: FunctionApp = eventApp("notify", async (subject, runtime, type) => {
  if (type === "cloud.gardener.diki.waiver.ending") return tellOfEnd("ComplianceWaiver", subject, runtime, true);
  if (type === "cloud.gardener.diki.attestation.ending")
    return tellOfEnd("ComplianceAttestation", subject, runtime, true);
  if (subject.uid === OPERATOR_DECISIONS_DUE.subject.uid) return tellOfOperatorEnds(runtime);
  const isRetry = type === "cloud.gardener.diki.notification.due";
  await tellOfScan(subject, runtime, !isRetry);
  // The event does not say of which kind its subject is.
  for (const kind of isRetry ? DECISION_KINDS : []) await tellOfEnd(kind, subject, runtime, false);
});

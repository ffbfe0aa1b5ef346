// When the end of a waiver or an attestation is published, and who must then be told. Pure.

import type { ComplianceAttestation, DecisionKind } from "../../crds/decisions.ts";
import { AT_ONCE } from "../../crds/wake-ups.ts";
import { sendingWakeUps } from "../../install/audience.ts";
import { decisionEnding } from "../../install/published-events.ts";
import { type Settings, settingsDigest } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { formatTime } from "../../lib/time.ts";
import { type Action, replaceStatus } from "../runtime/actions.ts";

/** `isPublished` says that the published event itself has arrived, so Knative's Broker has had it too. */
export function announceEnd(
  kind: DecisionKind,
  object: Live<DecisionKind>,
  isPublished: boolean,
  settings: Settings,
  now: Date,
): Action[] {
  const status: NonNullable<ComplianceAttestation["status"]> = { ...object.status };
  const ending = decisionEnding(object, settings);
  let publish: string | undefined;
  if (ending && !ending.isAnnounced) {
    const isDue = ending.at <= now.getTime();
    if (isDue && isPublished) {
      const pending = settings.notifications.filter(({ type }) => type === "CloudEvents").map(({ name }) => name);
      status.announced = object.spec.expires;
      status.notifications = pending.length ? { ...status.notifications, pending } : undefined;
    } else if (isDue) publish = AT_ONCE;
    // Rounded up to a whole second, so that the event does not come too early.
    else if (!Number.isNaN(ending.at)) publish = formatTime(ending.at + 999);
  }
  return replaceStatus(kind, object, {
    ...status,
    wakeUps: { ...sendingWakeUps(status.notifications), publish },
    observedGeneration: object.metadata.generation,
    observedSettings: settingsDigest(settings),
  });
}

// The events that are published for others. Pure.

import type { DecisionKind } from "../crds/decisions.ts";
import { scheduleOf } from "../crds/scheduled-scan.ts";
import type { Live } from "../kube/client.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import { type Subject, subjectOf } from "../kube/scan-objects.ts";
import { sha256 } from "../lib/digest.ts";
import { endOf } from "../lib/input/dates.ts";
import { describeUncounted } from "../reports/coverage/status.ts";
import { SOON_MS } from "../reports/waivers.ts";
import { hasSubscribers } from "./audience.ts";
import { clusterKey, type Settings } from "./settings.ts";

/** The news that a waiver or an attestation ends soon. */
export interface Ending {
  event: ReconcileEvent;
  /** When it is published. */
  at: number;
  isAnnounced: boolean;
}

export function scanEnded(scan: Live<"ComplianceScan">, { cluster, reportsUrl }: Settings): ReconcileEvent {
  const { phase, conditions, completionTime, outcomes, changes, report, notifications } = scan.status ?? {};
  const { reason, message } = conditions?.[0] ?? {};
  return {
    type: phase === "Completed" ? "cloud.gardener.diki.scan.completed" : "cloud.gardener.diki.scan.failed",
    subject: subjectOf(scan),
    published: {
      id: scan.metadata.uid,
      data: {
        cluster,
        schedule: scheduleOf(scan)?.name,
        phase,
        reason,
        message,
        completionTime,
        outcomes,
        changes,
        report,
        findings: notifications?.findings,
        findingsUrl:
          reportsUrl &&
          notifications?.findings &&
          `${reportsUrl.replace(/\/$/, "")}/scans/${scan.metadata.name}/changes`,
        notCounted: scan.status && describeUncounted(scan.status),
      },
    },
  };
}

/** The event for a waiver or an attestation, and its time. Undefined if it never ends, or nobody listens. */
export function decisionEnding(
  { metadata, spec, status }: Pick<Live<DecisionKind>, "spec" | "status"> & { metadata: Subject },
  settings: Settings,
): Ending | undefined {
  const { rules, expires } = spec;
  if (!expires || !hasSubscribers(settings)) return undefined;
  const isWaiver = "targets" in spec;
  const data = {
    cluster: settings.cluster,
    rules: rules.map(String),
    expires,
    owner: isWaiver ? spec.owner : spec.attestedBy,
    ticket: isWaiver ? spec.ticket : undefined,
  };
  const type = isWaiver ? "cloud.gardener.diki.waiver.ending" : "cloud.gardener.diki.attestation.ending";
  return {
    at: endOf(expires) - SOON_MS,
    isAnnounced: status?.announced === expires,
    event: {
      type,
      subject: { name: metadata.name, uid: metadata.uid },
      published: { id: `${metadata.uid}/${expires}`, data },
    },
  };
}

/** They are no resources, so their UID is made from their name. */
export function operatorEndings(settings: Settings): Ending[] {
  return [settings, ...(settings.required ?? [])]
    .flatMap(({ waivers = [], attestations = [] }) => [...waivers, ...attestations])
    .flatMap(({ name, ...spec }) => {
      const uid = sha256(`${clusterKey(settings)} ${"targets" in spec} ${name}`).slice(0, 32);
      return decisionEnding({ metadata: { name, uid }, spec }, settings) ?? [];
    });
}

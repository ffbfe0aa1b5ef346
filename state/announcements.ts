import type { ScanStatus } from "../crds/compliance-scan.ts";
import type { DecisionKind } from "../crds/decisions.ts";
import { scheduleOf } from "../crds/scheduled-scan.ts";
import type { Notification } from "../install/notifications.ts";
import { clusterKey, type Settings } from "../install/settings.ts";
import type { Live } from "../kube/client.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import { type Subject, subjectOf } from "../kube/scan-objects.ts";
import { sha256 } from "../lib/digest.ts";
import { endOf } from "../lib/input/dates.ts";
import { describeUncounted } from "../reports/coverage/status.ts";
import { SOON_MS } from "../reports/waivers.ts";

// The events that are published for others, and who must be told of a scan. Pure.

/** Stands among the pending notifications until the event has come back from Knative's Broker. */
export const BROKER: string = "builtin:broker";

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
): { event: ReconcileEvent; at: number; isAnnounced: boolean } | undefined {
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

/** Stands for all of the operator's own waivers and attestations. */
export const OPERATOR_DECISIONS_DUE: ReconcileEvent = {
  type: "cloud.gardener.diki.notification.due",
  subject: { name: "operator-decisions", uid: "0" },
};

/** They are no resources, so their UID is made from their name. */
export function operatorEndings(settings: Settings): { event: ReconcileEvent; at: number }[] {
  return [settings, ...(settings.required ?? [])]
    .flatMap(({ waivers = [], attestations = [] }) => [...waivers, ...attestations])
    .flatMap(({ name, ...spec }) => {
      const uid = sha256(`${clusterKey(settings)} ${"targets" in spec} ${name}`).slice(0, 32);
      return decisionEnding({ metadata: { name, uid }, spec }, settings) ?? [];
    });
}

export function hasSubscribers({ exportUrl, notifications }: Settings): boolean {
  return Boolean(exportUrl) || notifications.some(({ type }) => type === "CloudEvents");
}

export function wantsFailures({ failures, namespaces }: Notification): boolean {
  return failures ?? !namespaces;
}

/** There was an earlier report, and it could not be compared with, so new findings would go unnoticed. */
export function lacksComparison({ changes }: ScanStatus): boolean {
  return changes?.since !== undefined && changes.new === undefined;
}

/** A sentence, if the scan saw so little that its silence is no good news. */
export function sawLess(status: ScanStatus): string | undefined {
  const unchecked = status.changes?.unchecked;
  const hasLoss = status.rulesets?.some(({ coverage }) => coverage?.incompleteRules);
  return (
    describeUncounted(status) ??
    (unchecked && hasLoss
      ? `Evidence is missing, so ${unchecked} findings or rules were no longer checked.`
      : undefined)
  );
}

/** Who must be told of a scan that ends with this status. */
export function audienceOf(status: ScanStatus, { notifications, exportUrl }: Settings): string[] {
  const isBadNews = status.phase === "Failed" || lacksComparison(status) || sawLess(status) !== undefined;
  const told = notifications.filter(
    (one) =>
      one.type === "CloudEvents" ||
      (isBadNews && wantsFailures(one)) ||
      status.notifications?.news?.some(({ name }) => name === one.name),
  );
  return [...(exportUrl ? [BROKER] : []), ...told.map(({ name }) => name)];
}

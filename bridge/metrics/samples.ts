// What each object adds to the metrics. They follow from the objects alone, so they are right after a restart too.

import { type ComplianceScan, isFinished } from "../../crds/compliance-scan.ts";
import type { AttestationSpec, WaiverSpec } from "../../crds/decisions.ts";
import type { Sample } from "../../crds/metrics.ts";
import { type ScheduledComplianceScan, scheduleOf } from "../../crds/scheduled-scan.ts";
import { endOf } from "../../lib/input/dates.ts";

/** The sample without a namespace lets a scan without any finding replace the one before. */
function namespaceSamples({ status }: ComplianceScan, schedule: string): Sample[] {
  if (!status?.namespaces || status.rulesets?.some(({ coverage }) => coverage?.notCounted)) return [];
  return Object.entries({ "": { high: 0 }, ...status.namespaces }).flatMap(([scanned_namespace, counts]) =>
    Object.entries(counts).map(
      ([severity, value]): Sample => ({
        metric: "namespace_findings",
        labels: { schedule, scanned_namespace, severity },
        value,
        asOf: status.completionTime ?? "",
        group: `namespaces ${schedule}`,
      }),
    ),
  );
}

export function scanSamples(scan: ComplianceScan): Sample[] {
  const { phase = "Pending", rulesets = [], outputs = [], completionTime: asOf = "" } = scan.status ?? {};
  const counted: Sample = { metric: "scans", labels: { phase }, value: 1 };
  if (!isFinished(scan)) return [counted];
  const schedule = scheduleOf(scan)?.name ?? "";
  const { changes, notifications } = scan.status ?? {};
  return [
    counted,
    // A scan that saw too little leaves the counts of the one before.
    ...(changes?.new === undefined || (changes.new === 0 && rulesets.some(({ coverage }) => coverage?.notCounted))
      ? []
      : [{ metric: "new_findings" as const, labels: { schedule }, value: changes.new, asOf }]),
    ...namespaceSamples(scan, schedule),
    ...(notifications?.pending ?? []).map(
      (notification): Sample => ({ metric: "notifications_pending", labels: { notification }, value: 1 }),
    ),
    ...rulesets.flatMap(({ id: ruleset, provider = "", results, coverage }) =>
      Object.entries((!coverage?.notCounted && results.findings) || {}).map(
        ([severity, value]): Sample => ({
          metric: "findings",
          labels: { schedule, provider, ruleset, severity },
          value,
          asOf,
        }),
      ),
    ),
    ...rulesets.map(
      ({ id: ruleset, provider = "", results, coverage }): Sample => ({
        metric: "errored_rules",
        labels: { schedule, provider, ruleset },
        value: coverage?.incompleteRules ?? results.summary.errored,
        asOf,
      }),
    ),
    ...outputs.flatMap(({ outputName: output, phase }): Sample[] => [
      { metric: "output_failures", labels: { output }, value: Number(phase === "Failed") },
      { metric: "output_failing", labels: { output }, value: Number(phase === "Failed"), asOf },
    ]),
  ];
}

export function scheduleSamples({ metadata, status = {} }: ScheduledComplianceScan): Sample[] {
  const labels = { schedule: metadata.name };
  const ages: Sample[] = [
    {
      metric: "schedule_last_success_age_seconds",
      labels,
      since: status.lastSuccessfulTime ?? metadata.creationTimestamp,
    },
    { metric: "schedule_last_slot_age_seconds", labels, since: status.lastScheduleTime },
    { metric: "schedule_overdue_seconds", labels, since: status.nextScheduleTime },
  ];
  const state = status.conditions?.[0]?.reason ?? "Unknown";
  return [{ metric: "schedule_state", labels: { ...labels, state }, value: 1 }, ...ages.filter(({ since }) => since)];
}

export function endSamples(spec: (WaiverSpec | AttestationSpec) & { name: string }, by: string): Sample[] {
  const [kind, owner = ""] = "targets" in spec ? ["waiver", spec.owner] : ["attestation", spec.attestedBy];
  const value = endOf(spec.expires ?? "") / 1000;
  return value
    ? [{ metric: "decision_end_timestamp_seconds", labels: { kind, name: spec.name, owner, by }, value, asOf: "" }]
    : [];
}

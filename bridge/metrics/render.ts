import { Gauge, Registry } from "prom-client";
import type { Metric, Sample } from "../../crds/metrics.ts";

const HELP: Record<Metric, string> = {
  scans: "ComplianceScans by phase.",
  findings: "Failed findings in the latest scan that counts, of each schedule and ruleset.",
  namespace_findings: "Failed findings in each schedule's latest scan that counts, for its 100 worst namespaces.",
  new_findings: "Findings of each schedule's latest scan that the scan before did not have.",
  decision_end_timestamp_seconds: "When a waiver or an attestation ends.",
  notifications_pending: "Scans of which a notification has not told yet.",
  errored_rules: "Rules whose evidence could not be read, in the latest scan of each schedule and ruleset.",
  output_failures: "Existing scans in which the output failed.",
  output_failing: "1 if the output failed in the latest scan that named it.",
  reports_owed: "Reports that a required output still lacks, and that are being sent again.",
  delivery_pending_seconds: "For how long the oldest report that an output lacks has been pending.",
  shoot_delivery_pending_seconds: "The same for the landscape's outputs, in each shoot.",
  shoot_left_schedule: "1 if a change of the shoot's purpose or labels has taken it out of a required schedule.",
  schedule_state: "1 for the reason of the schedule's condition Ready.",
  schedule_last_success_age_seconds:
    "Time since the schedule's last completed scan that counts, or else since its creation.",
  schedule_last_slot_age_seconds: "Time since the last slot that got a scan.",
  schedule_overdue_seconds: "Time since the next scan should have started.",
  shoot_hibernated: "For each schedule that a shoot requires: 1 if it is hibernated, or else 0.",
  shoot_last_good_scan_age_seconds:
    "Time since the last good scan of a required schedule, or else since the shoot came to the seed.",
  shoot_scan_overdue_seconds: "For how long a required scan has been due.",
  shoot_failing_rules: "Rules that failed in the last good scan of a required schedule.",
  shoot_errored_rules: "Rules that errored in the last good scan of a required schedule.",
  seed_scans: "The scans of a seed's shoots that wait for its limit, and those that were started.",
  shoots_served: "The shoots that this shared operator serves.",
  shoot_broken_watches: "The shared operator's watches of a shoot that do not work.",
  queue_depth: "Objects with an event that is not handled yet.",
  broken_watches: "Watches that do not work.",
  leader: "1 on the replica that leads. Only that one reports on objects.",
};

export function renderMetrics(all: Sample[], now: number): Promise<string> {
  const latest = new Map<string, string>();
  for (const { group, asOf = "" } of all) if (group && asOf >= (latest.get(group) ?? "")) latest.set(group, asOf);
  const samples = all.filter(({ group, asOf }) => !group || latest.get(group) === asOf);
  const registry = new Registry();
  for (const [metric, own] of Object.entries(HELP).map(
    ([name]) => [name, samples.filter((one) => one.metric === name)] as const,
  )) {
    const gauge = new Gauge({
      name: `diki_${metric}`,
      help: HELP[metric as Metric],
      labelNames: Object.keys(own[0]?.labels ?? {}),
      registers: own.length ? [registry] : [],
    });
    for (const { labels = {}, value = 0, since, asOf } of own.sort((a, b) =>
      (a.asOf ?? "") < (b.asOf ?? "") ? -1 : 1,
    )) {
      if (since) gauge.set(labels, Math.max(0, Math.round((now - Date.parse(since)) / 1000)));
      else if (asOf === undefined) gauge.inc(labels, value);
      else gauge.set(labels, value);
    }
  }
  return registry.metrics();
}

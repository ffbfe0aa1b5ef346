// The state of each schedule, from the statuses of its scans. Pure.

import { isFinished, type ScanStatus } from "../../crds/compliance-scan.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import type { Live } from "../../kube/client.ts";
import { latestWithReport, oldestFirst } from "../../kube/schedule-scans.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { timetableOf } from "../../lib/cron/timetable.ts";
import { UserError } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { DAY_MS } from "../../lib/time.ts";
import { describeUncounted, outlineOfScan, STALE_AFTER_DAYS, sawLess } from "../../reports/coverage/status.ts";
import type { Bar } from "../../reports/pages/app/chart.ts";
import { shownTime } from "../../reports/pages/page.ts";

export type Scan = Live<"ComplianceScan">;
export type Schedule = Live<"ScheduledComplianceScan">;

/** The scans of one schedule. */
export interface Series {
  /** Without it, `latest` is a single scan. */
  schedule?: string;
  /** The latest scan that has a report. */
  latest?: Scan;
  /** Why `latest` may not tell the cluster's state. Teams see these, so none quotes a message, which can name a namespace. */
  doubts: string[];
  /** The oldest comes first. */
  trend: Bar[];
}

export interface Failures {
  failed: number;
  high: number;
}

/** A scan that is due gets this long to end, as in the alert DikiScheduleStale. */
const GRACE_MS = 2 * 3_600_000;
const MAX_BARS = 30;

export function endOf({ metadata, status }: Scan): string {
  return status?.completionTime ?? metadata.creationTimestamp;
}

/** Undefined if the scan saw too little to count, or has no counts. */
export function failuresOf(status: ScanStatus | undefined): Failures | undefined {
  if (!status?.rulesets?.length || describeUncounted(status)) return undefined;
  const sum = { failed: 0, high: 0 };
  for (const { results } of status.rulesets) {
    if (!results.findings) return undefined;
    const { high, medium, low } = results.findings;
    sum.failed += high + medium + low;
    sum.high += high;
  }
  return sum;
}

/** When the scan after this one should have started. It follows from the cron, so it holds while the operator is down. */
function nextDue({ spec, status }: Schedule, scan: Scan): number | undefined {
  try {
    const timetable = timetableOf(...readTimes(spec));
    const slot = timetable.next(Date.parse(scan.metadata.creationTimestamp));
    const withJitter = Date.parse(status?.nextScheduleTime ?? "");
    return withJitter > slot && withJitter < timetable.next(slot) ? withJitter : slot;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function whyStale(schedule: Schedule | undefined, latest: Scan | undefined, now: number): string | undefined {
  if (!latest) return undefined;
  const due = schedule && nextDue(schedule, latest);
  if (due && now > due + GRACE_MS) return `The report is stale: a newer scan was due at ${shownTime(due)}.`;
  const days = Math.floor((now - Date.parse(endOf(latest))) / DAY_MS);
  return days >= STALE_AFTER_DAYS ? `The report is stale: it is ${days} days old.` : undefined;
}

function whyNotRepeated(schedule: Schedule | undefined): string | undefined {
  if (!schedule) return "No schedule repeats this scan.";
  if (schedule.spec.suspend) return "The schedule is suspended.";
  const cannotRun = schedule.status?.conditions?.some(({ type, status }) => type === "Ready" && status !== "True");
  return cannotRun ? "The schedule cannot start scans. Its status says why." : undefined;
}

/** A schedule may keep no failed scan, and then only its own status shows the failure. */
function whyFailed(schedule: Schedule | undefined, last: Scan | undefined): string | undefined {
  if (last?.status?.phase === "Failed") return `The latest scan, ${last.metadata.name}, failed. Its status says why.`;
  if (last && !latestWithReport([last])) return `No output has the report of the latest scan, ${last.metadata.name}.`;
  const { lastCompletionTime = "", lastSuccessfulTime = "" } = schedule?.status ?? {};
  const hasFailed = lastCompletionTime > lastSuccessfulTime && (!last || lastCompletionTime > endOf(last));
  return hasFailed ? `The latest scan failed at ${shownTime(lastCompletionTime)}.` : undefined;
}

/** Fewer findings from less evidence are no improvement, so such a scan gets no count. */
function barOf(scan: Scan): Bar {
  const time = shownTime(endOf(scan));
  const failures = scan.status && !sawLess(scan.status) && failuresOf(scan.status);
  return failures ? { time, ...failures } : { time, failed: 0, high: 0, blindness: "It does not count." };
}

/** The counts of a scan from before the schedule's rulesets were changed cannot be compared. */
function trendOf(finished: Scan[], latest: Scan): Bar[] {
  const rulesetsOf = (scan: Scan) => outlineOfScan(scan).rulesets.join();
  const comparable = finished.filter((scan) => !failuresOf(scan.status) || rulesetsOf(scan) === rulesetsOf(latest));
  return comparable.slice(-MAX_BARS).map(barOf);
}

function seriesOf(schedule: Schedule | undefined, scans: Scan[], now: number): Series {
  const finished = oldestFirst(scans.filter(isFinished));
  const latest = latestWithReport(finished);
  const doubts = [whyFailed(schedule, finished.at(-1)), whyStale(schedule, latest, now), whyNotRepeated(schedule)];
  return {
    schedule: schedule?.metadata.name,
    latest,
    doubts: doubts.filter((doubt) => doubt !== undefined),
    trend: latest ? trendOf(finished, latest) : [],
  };
}

/** One for each schedule. While none has a report, the latest single scan is added, as `/latest/report` would serve it. */
export function allSeries(schedules: Schedule[], scans: Scan[], now: number): Series[] {
  const bySchedule = groupBy(scans, (scan) => scheduleOf(scan)?.uid ?? "");
  const all = schedules.map((schedule) => seriesOf(schedule, bySchedule.get(schedule.metadata.uid) ?? [], now));
  const single = all.some(({ latest }) => latest) ? undefined : latestWithReport(scans.filter(isFinished));
  return single ? [...all, seriesOf(undefined, [single], now)] : all;
}

import type { Settings } from "../../install/settings.ts";
import { nextTryAfter } from "../../lib/time.ts";
import { FALLBACK_OUTPUT, isOperators, OPERATOR_OUTPUT_PREFIX } from "../../outputs/delivery/delivery.ts";
import { type DeliveryRecord, type DeliveryRow, isPending, type Outcome } from "../../state/delivery.ts";

// How the rows of a record change. Pure.

/** What one Job came to, for one record. */
export interface Attempt {
  jobId: string;
  outcomes: Outcome[];
  /** The outputs that failed for another report or with the whole Job, and were not tried for this one. */
  outages: Map<string, string>;
  /** Since when an output lacks a report. All its reports wait equally long. */
  failingSince(output: string): number;
}

const REPLACED = "Replaced";

const abandoned = (row: DeliveryRow, reason: string): DeliveryRow => ({
  ...row,
  state: "Abandoned",
  nextTry: undefined,
  reason,
});

function mapPending(record: DeliveryRecord, change: (row: DeliveryRow) => DeliveryRow): DeliveryRecord {
  return { ...record, rows: record.rows.map((row) => (isPending(row) ? change(row) : row)) };
}

/** A row expires only after an attempt, so that one follows a hibernation or an outage of any length. */
export function withAttempt(record: DeliveryRecord, attempt: Attempt, settings: Settings, now: number): DeliveryRecord {
  if (record.lastJob === attempt.jobId) return record;
  const tried = mapPending({ ...record, lastJob: attempt.jobId }, (before) => {
    const outcome = attempt.outcomes.find(({ output }) => output === before.output);
    // An exporter that died between two tries has not given up, so the row is due at once.
    if (outcome?.isRetrying) return { ...before, outcome };
    const reason = outcome?.result ?? attempt.outages.get(before.output);
    if (!reason) return before;
    const attempts = before.attempts + Number(outcome !== undefined);
    const row = { ...before, attempts, outcome: outcome ?? before.outcome, nextTry: undefined, reason };
    if (reason === "Delivered") return { ...row, state: "Delivered", reason: undefined };
    if (row.optional) return abandoned(row, reason);
    if (now >= record.since + settings.outputRedeliverySeconds * 1000) return { ...row, state: "Expired" };
    return { ...row, nextTry: nextTryAfter(attempt.failingSince(row.output), now) };
  });
  const isHeld = tried.rows.some(({ isReadable, state }) => isReadable && state === "Delivered");
  return mapPending(tried, (row) => (isHeld && row.output === FALLBACK_OUTPUT ? abandoned(row, "NotNeeded") : row));
}

/** Shows how far an exporter has come. Nothing is decided by it. */
export function withProgress(record: DeliveryRecord, outcomes: Outcome[]): DeliveryRecord {
  return mapPending(record, (row) => ({ ...row, outcome: outcomes.find(({ output }) => output === row.output) }));
}

/** Whoever deletes a scan gives up its own outputs, and never the operator's. Deleting its schedule gives up none. */
export function withoutScan(record: DeliveryRecord, isScheduleGone: boolean): DeliveryRecord {
  // The fallback's ConfigMaps belong to the scan, and would go at once.
  const stays = ({ output }: DeliveryRow) => isOperators(output) || (isScheduleGone && output !== FALLBACK_OUTPUT);
  return mapPending(record, (row) => (stays(row) ? row : abandoned(row, "ScanDeleted")));
}

/**
 * If an operator's output has left the settings and others have come, it may have been renamed, so those get the report.
 * If none has come, its row stays pending, in case it comes back.
 */
export function withRenamed(record: DeliveryRecord, { outputs }: Settings): DeliveryRecord {
  const present = outputs
    .filter(({ onlyFor }) => !onlyFor || onlyFor === record.required?.name)
    .map(({ name, optional }) => ({ output: OPERATOR_OUTPUT_PREFIX + name, optional }));
  const isPresent = ({ output }: DeliveryRow) => present.some((one) => one.output === output);
  const isGone = (row: DeliveryRow) => isPending(row) && isOperators(row.output) && !isPresent(row);
  // After a rollback, the name that was replaced is there again.
  const isBack = (row: DeliveryRow) => row.reason === REPLACED && isPresent(row);
  const added = present
    .filter(({ output, optional }) => !optional && !record.rows.some((row) => row.output === output))
    .map(({ output }): DeliveryRow => ({ output, state: "Pending", attempts: 0 }));
  if (!record.rows.some(isGone) || (added.length === 0 && !record.rows.some(isBack))) return record;
  const rows = record.rows.map((row): DeliveryRow => {
    if (isBack(row)) return { ...row, state: "Pending", reason: undefined };
    return isGone(row) ? abandoned(row, REPLACED) : row;
  });
  return { ...record, rows: [...rows, ...added] };
}

/** Each new value of the annotation makes the pending rows due at once. */
export function withTryNow(record: DeliveryRecord, tryNow: string | undefined): DeliveryRecord {
  return tryNow === record.tryNow
    ? record
    : mapPending({ ...record, tryNow }, (row) => ({ ...row, nextTry: undefined }));
}

/** A time that is more than an hour ahead was written by a clock that has since been set back. */
export function isDue(row: DeliveryRow, now: number): boolean {
  const { nextTry = 0 } = row;
  return isPending(row) && (nextTry <= now || nextTry > nextTryAfter(0, now));
}

import type { Settings } from "../../install/settings.ts";
import { nextTryAfter } from "../../lib/time.ts";
import { FALLBACK_OUTPUT, isOperators, OPERATOR_OUTPUT_PREFIX } from "../../outputs/delivery/delivery.ts";
import { type DeliveryRecord, type DeliveryRow, isPending } from "../../state/delivery.ts";
import type { Outcomes } from "../../state/receipts.ts";

// How the rows of a record change. Pure.

/** What one Job came to, for one record. */
export interface Attempt {
  jobId: string;
  outcomes: Outcomes;
  /** The outputs that failed for another report or with the whole Job, and were not tried for this one. */
  outages: Map<string, string>;
  /** Since when an output lacks a report. All its reports wait equally long. */
  failingSince(output: string): number;
}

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
    const outcome = attempt.outcomes.get(before.output);
    const reason = outcome ?? attempt.outages.get(before.output);
    if (!reason) return before;
    const row = { ...before, attempts: before.attempts + Number(outcome !== undefined), nextTry: undefined, reason };
    if (outcome === "Delivered") return { ...row, state: "Delivered", reason: undefined };
    if (row.optional) return abandoned(row, reason);
    if (now >= record.since + settings.outputRedeliverySeconds * 1000) return { ...row, state: "Expired" };
    return { ...row, nextTry: nextTryAfter(attempt.failingSince(row.output), now) };
  });
  const isHeld = tried.rows.some(({ isReadable, state }) => isReadable && state === "Delivered");
  return mapPending(tried, (row) => (isHeld && row.output === FALLBACK_OUTPUT ? abandoned(row, "NotNeeded") : row));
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
    .map(({ name, optional }) => ({ output: OPERATOR_OUTPUT_PREFIX + name, optional: optional || undefined }));
  const isGone = ({ output }: DeliveryRow) => isOperators(output) && !present.some((one) => one.output === output);
  const added = present.filter(
    ({ output, optional }) => !optional && !record.rows.some((row) => row.output === output),
  );
  if (added.length === 0 || !record.rows.some((row) => isPending(row) && isGone(row))) return record;
  const { rows } = mapPending(record, (row) => (isGone(row) ? abandoned(row, "Replaced") : row));
  return {
    ...record,
    rows: [...rows, ...added.map((one): DeliveryRow => ({ ...one, state: "Pending", attempts: 0 }))],
  };
}

export function withUrge(record: DeliveryRecord, urged: string | undefined): DeliveryRecord {
  return urged === record.urged ? record : mapPending({ ...record, urged }, (row) => ({ ...row, nextTry: undefined }));
}

/** A time that is more than an hour ahead was written by a clock that has since been set back. */
export function isDue(row: DeliveryRow, now: number): boolean {
  const { nextTry = 0 } = row;
  return isPending(row) && (nextTry <= now || nextTry > nextTryAfter(0, now));
}

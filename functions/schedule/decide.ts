// The scheduler: whether a scan starts now, and when the next one does. Pure.
// It does not know whose schedule it is. `owned.ts` and `required.ts` each read the state from the place that they
// trust, and record the decision there.

import type { ScheduleSpec } from "../../crds/scheduled-scan.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { type Timetable, timetableOf } from "../../lib/cron/timetable.ts";
import { UserError } from "../../lib/errors.ts";
import { type Jitter, slotsAfter } from "./slots.ts";

export interface Schedule {
  spec: ScheduleSpec;
  jitter: Jitter;
  /** How long a scan's Job may run. */
  scanDeadlineSeconds: number;
}

/** Times are in milliseconds. */
export interface ScheduleState {
  /** No slot up to this time runs any more. */
  until: number;
  /** When the scan began that has not ended yet. */
  activeSince?: number;
  /** From when a scan outside the slots is wanted: a first one, a retry, or one that a user asked for. */
  extraScanAt?: number;
  /** The API server has just refused to create the scan. */
  isRefused?: boolean;
}

export interface Decision {
  /** The scan to start. An extra one has no slot. */
  start?: { slot?: number };
  /** The state's `until` from now on. */
  until: number;
  /** When the next slot's scan starts, with its jitter. It lies in the past while that scan has to wait. */
  next?: number;
  /** The slot that is left out, because its starting deadline has passed. */
  missed?: number;
  /** A scan is wanted and cannot start yet. */
  isWaiting: boolean;
  /** The active scan has taken so long that it may be given up. */
  isStuck: boolean;
  /** Why the schedule's times cannot be read. */
  invalid?: string;
}

/** The deadline ends a Job that hangs. This limit is for a scan that never gets a Job, or whose end is never seen. */
export function stuckAfterSeconds(scanDeadlineSeconds: number): number {
  return 2 * scanDeadlineSeconds + 600;
}

function readTimetable(spec: ScheduleSpec): { timetable?: Timetable; invalid?: string } {
  try {
    return { timetable: timetableOf(...readTimes(spec)) };
  } catch (error) {
    if (error instanceof UserError) return { invalid: error.message };
    throw error;
  }
}

export function decide({ spec, jitter, scanDeadlineSeconds }: Schedule, state: ScheduleState, now: number): Decision {
  const { activeSince, extraScanAt, isRefused } = state;
  const { timetable, invalid } = readTimetable(spec);
  const slots =
    timetable && !spec.suspend
      ? slotsAfter(state.until, timetable, jitter, now, spec.startingDeadlineSeconds)
      : undefined;
  const due = slots?.due;
  const missed = slots?.missed?.slot;
  const until = missed ?? state.until;
  const isWanted = due !== undefined || (extraScanAt !== undefined && extraScanAt <= now);
  const isStuck = activeSince !== undefined && now - activeSince >= stuckAfterSeconds(scanDeadlineSeconds) * 1000;

  // A schedule's scans never overlap.
  if (!isWanted || activeSince !== undefined || isRefused)
    return { until, next: due?.startAt ?? slots?.next, missed, isWaiting: isWanted, isStuck, invalid };
  return {
    start: { slot: due?.slot },
    until: due?.slot ?? until,
    next: slots?.next,
    missed,
    isWaiting: false,
    isStuck,
    invalid,
  };
}

// Which slot of a timetable is due, and when the next one is. Pure.

import type { Timetable } from "../../lib/cron/timetable.ts";
import { sha256 } from "../../lib/digest.ts";

export interface Jitter {
  /** Differs between schedules and clusters, and never changes. */
  seed: string;
  maxSeconds: number;
}

export interface Due {
  slot: number;
  /** The slot with its jitter. */
  startAt: number;
}

/** It stays within half the way to the next slot, which leaves a scan time to run. */
function jittered(slot: number, timetable: Timetable, { seed, maxSeconds }: Jitter): Due {
  const share = Number.parseInt(sha256(seed).slice(0, 8), 16) / 2 ** 32;
  return {
    slot,
    startAt: slot + 1000 * Math.floor(share * Math.min(maxSeconds, (timetable.next(slot) - slot) / 2000)),
  };
}

function nextDue(timetable: Timetable, jitter: Jitter, after: number): Due {
  return jittered(timetable.next(after), timetable, jitter);
}

/** Of all the slots that were missed, only the latest runs. */
function latestDue(timetable: Timetable, jitter: Jitter, after: number, now: number): Due | undefined {
  const slot = timetable.latest(after, now);
  if (slot === undefined) return undefined;
  const due = jittered(slot, timetable, jitter);
  return due.startAt <= now ? due : latestDue(timetable, jitter, after, slot - 1);
}

/** No timer is exact, so even a deadline of 0 gets this long. */
const MIN_DEADLINE_SECONDS = 5;

export interface Slots {
  /** The slot that waits for its scan. */
  due?: Due;
  /** The slot that is past its starting deadline. */
  missed?: Due;
  /** When the scan after those starts. */
  next: number;
}

/** No slot up to `until` runs any more. */
export function slotsAfter(
  until: number,
  timetable: Timetable,
  jitter: Jitter,
  now: number,
  deadlineSeconds: number = Number.POSITIVE_INFINITY,
): Slots {
  const latest = latestDue(timetable, jitter, until, now);
  const isMissed = latest && now > latest.startAt + Math.max(deadlineSeconds, MIN_DEADLINE_SECONDS) * 1000;
  const next = nextDue(timetable, jitter, latest?.slot ?? until).startAt;
  return isMissed ? { missed: latest, next } : { due: latest, next };
}

// What a cron in a report says of time.

import { readTimes } from "../../lib/cron/read.ts";
import { type Timetable, timetableOf } from "../../lib/cron/timetable.ts";
import { UserError } from "../../lib/errors.ts";
import { memoized } from "../../lib/memoized.ts";
import { DAY_MS } from "../../lib/time.ts";
import type { Chained } from "./chain.ts";

export interface Times {
  cron: string;
  timeZone?: string;
}

const keyOf = ({ cron, timeZone = "UTC" }: Times) => `${cron}\n${timeZone}`;

export function describeTimes({ cron, timeZone }: Times): string {
  return `"${cron}"${timeZone ? ` in ${timeZone}` : ""}`;
}

export function isSameTimes(a: Times, b: Times): boolean {
  return keyOf(a) === keyOf(b);
}

const timetableNamed = memoized((key: string): Timetable | undefined => {
  const [schedule = "", timeZone] = key.split("\n");
  try {
    return timetableOf(...readTimes({ schedule, timeZone }));
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
});

/** A cron that cannot be read starts no scan, and so has no slots. */
export function timetableFor(times: Times): Timetable | undefined {
  return timetableNamed(keyOf(times));
}

/** A leap day's cron has its slots four years apart. */
export function latestSlot(times: Times, upTo: number): number {
  return timetableFor(times)?.latest(upTo - 1500 * DAY_MS, upTo) ?? upTo;
}

/** A scan that was started by hand, or for a landscape, stands for the latest slot before it. */
export function slotOf({ link, time }: Chained): number {
  return link.slot ? Date.parse(link.slot) : latestSlot(link.schedule, time);
}

const intervalsFrom = memoized((from: number) =>
  memoized((key: string): number => {
    const timetable = timetableNamed(key);
    if (!timetable) return Number.POSITIVE_INFINITY;
    let longest = 0;
    let slot = timetable.next(from);
    for (let count = 0; count < 5 || (count < 400 && slot < from + 8 * DAY_MS); count++) {
      const next = timetable.next(slot);
      longest = Math.max(longest, next - slot);
      slot = next;
    }
    return Math.ceil((150 * longest) / DAY_MS) / 100;
  }),
);

/** Half as much again as the longest time between two of the next slots. */
export function intervalDaysOf(times: Times, from: number): number {
  return intervalsFrom(from)(keyOf(times));
}

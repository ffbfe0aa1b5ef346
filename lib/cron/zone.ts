// Converts between moments and what a zone's clocks show. A wall time is written as if it were UTC, in milliseconds.

import { UserError } from "../errors.ts";
import { quoted } from "../input/nearest.ts";
import { DAY_MS } from "../time.ts";

/** How far the zone's clocks are ahead of UTC at a moment. */
export type Zone = (moment: number) => number;

export function zoneOf(timeZone = "UTC"): Zone {
  // The zone database costs memory, and most schedules do without it.
  if (timeZone === "UTC" || timeZone === "Etc/UTC") return () => 0;
  let format: Intl.DateTimeFormat;
  try {
    // Newer versions of Node also take an offset, which a CronJob does not.
    if (!/^[a-z]/i.test(timeZone)) throw new RangeError();
    format = new Intl.DateTimeFormat("en-US", { timeZone, timeZoneName: "longOffset" });
  } catch {
    throw new UserError(`${quoted(timeZone)} is no time zone. Use an IANA name such as Europe/Berlin.`);
  }
  return (moment) => {
    const [, sign, hours = 0, minutes = 0] = /GMT([-+−])(\d+):(\d+)/.exec(format.format(moment)) ?? [];
    return (sign === "+" ? 1 : -1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
}

/** In order. There is none if a clock change skips the wall time, and there are two if one repeats it. */
export function momentsOf(wall: number, zone: Zone): number[] {
  const offsets = new Set([zone(wall - DAY_MS), zone(wall + DAY_MS)]);
  return [...offsets].map((offset) => wall - offset).filter((moment) => moment + zone(moment) === wall);
}

/** The moment of the clock change that skips a wall time. */
export function endOfGap(wall: number, zone: Zone): number {
  let moment = wall - zone(wall + DAY_MS);
  while (moment + zone(moment) < wall) moment += 60_000;
  return moment;
}

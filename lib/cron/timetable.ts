// The slots of a cron expression in a time zone, as milliseconds.
import { CronExpressionParser } from "cron-parser";
import { DAY_MS } from "../time.ts";
import type { Cron } from "./dialect.ts";
import { endOfGap, momentsOf, type Zone } from "./zone.ts";

export interface Timetable {
  /** The first slot after a moment. */
  next(after: number): number;
  /** The last slot that is after the one moment and not after the other. */
  latest(after: number, upTo: number): number | undefined;
}

export function timetableOf({ expressions, everyHour }: Cron, zone: Zone): Timetable {
  // cron-parser errs inside a clock change, so it only ever sees wall times.
  const parsed = expressions.map((expression) => CronExpressionParser.parse(expression, { tz: "UTC" }));
  const nextWall = (after: number) =>
    Math.min(
      ...parsed.map((one) => {
        one.reset(new Date(after));
        return one.next().getTime();
      }),
    );

  /** What runs every hour follows the passing of time. Anything rarer runs once, whatever the clocks do. */
  function slotsAt(wall: number): number[] {
    const moments = momentsOf(wall, zone);
    return everyHour ? moments : [moments[0] ?? endOfGap(wall, zone)];
  }

  function next(after: number): number {
    let repeated = Number.POSITIVE_INFINITY;
    for (let wall = nextWall(after + Math.min(zone(after), zone(after + DAY_MS / 8))); ; wall = nextWall(wall)) {
      const [first, second] = slotsAt(wall);
      if (first !== undefined && first > after) return Math.min(first, repeated);
      if (second !== undefined && second > after) repeated = Math.min(second, repeated);
    }
  }

  return {
    next,
    // By halving, so that a year of missed minutes takes some twenty steps.
    latest(after, upTo) {
      let found = next(after);
      let bound = upTo;
      if (found > upTo) return undefined;
      for (let following = next(found); following <= upTo; following = next(found)) {
        const middle = Math.floor((following + Math.max(following, bound)) / 2);
        const probe = next(middle);
        [found, bound] = probe <= upTo ? [probe, bound] : [following, middle];
      }
      return found;
    },
  };
}

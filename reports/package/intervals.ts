// How long a cluster may go without a scan.

import { DAY_MS } from "../../lib/time.ts";
import type { Period } from "../stored.ts";
import type { Chained, Linked } from "./chain.ts";
import { type Scope, USUAL_INTERVAL_DAYS } from "./scope.ts";
import type { Timeline } from "./timeline.ts";
import { intervalDaysOf, isSameTimes } from "./times.ts";

interface Excuse {
  days: number;
  /** Its own cron would have excused more. */
  isCut: boolean;
}

/** A cron that was in force for one run excuses no more than the one beside it, or an edit could hide a suspension. */
function excuseOf(reports: Chained[], index: number, { from }: Period): Excuse {
  const { link, schedules } = reports[index] as Chained;
  const own = intervalDaysOf(link.schedule, from);
  const [before, after] = [reports[index - 1], reports[index + 1]];
  const isAlone = [before, after].every((one) => !one || !isSameTimes(one.link.schedule, link.schedule));
  // The last cron may be there to stay, and the record shows what happened before it.
  const beside = isAlone && (after || !schedules) ? (before ?? after) : undefined;
  const days = beside ? Math.min(own, intervalDaysOf(beside.link.schedule, from)) : own;
  return { days, isCut: days < own };
}

export type Excuses = Map<Linked, Excuse>;

export function excusesOf(timelines: Timeline[], period: Period): Excuses {
  return new Map(
    timelines.flatMap(({ reports }) => reports.map((one, index) => [one, excuseOf(reports, index, period)] as const)),
  );
}

/** Either scan is absent at an end of the period. */
function scheduledDays(earlier: Linked | undefined, later: Linked | undefined, excuses: Excuses): number | undefined {
  const [a, b] = [earlier, later].map((one) => one && excuses.get(one));
  if (!a || !b || !earlier?.link || !later?.link) return (a ?? b)?.days;
  // A change of the times can come just before the old slot and just after the new one.
  const isChange = !isSameTimes(earlier.link.schedule, later.link.schedule) && !a.isCut && !b.isCut;
  return isChange ? a.days + b.days : Math.max(a.days, b.days);
}

/** The times between `scans`, which are in order, that are longer than the scope allows. */
export function longPauses(scans: Linked[], excuses: Excuses, scope: Scope, period: Period): Period[] {
  if (scans.length === 0) return [period];
  const slowest = scans.reduce((most, scan) => Math.max(most, excuses.get(scan)?.days ?? 0), 0);
  return [...scans, undefined].flatMap((later, index) => {
    const earlier = scans[index - 1];
    const scheduled = scheduledDays(earlier, later, excuses) ?? (slowest || USUAL_INTERVAL_DAYS);
    const days = Math.min(
      scope.intervalDays ?? Math.min(scheduled, USUAL_INTERVAL_DAYS),
      scope.demandedIntervalDays ?? Number.POSITIVE_INFINITY,
    );
    const pause = { from: earlier?.time ?? period.from, to: later?.time ?? period.to };
    return pause.to - pause.from > days * DAY_MS ? [pause] : [];
  });
}

import { DAY_MS, formatDay } from "../../lib/time.ts";
import type { Period } from "../stored.ts";
import { intervalDaysOf, type Linked } from "./chain.ts";
import type { Filed, Gap, PackageTerms, PackedCluster } from "./contents.ts";

const USUAL_INTERVAL_DAYS = 35;

export function describeGap({ cluster, ruleset, from, to }: Gap): string {
  return `Gap: ${cluster} has no scan with ${ruleset} from ${formatDay(from)} to ${formatDay(to)}.`;
}

/** Of the slowest schedule that runs the ruleset. Each schedule's own slots are checked with its chain. */
function scheduledInterval(filed: Filed[], ruleset: string, { from }: Period, known: Map<string, number>): number {
  const intervals = filed.flatMap(({ link, counts }) => {
    if (!link || !counts.includes(ruleset)) return [];
    const key = `${link.schedule.cron} ${link.schedule.timeZone}`;
    return known.get(key) ?? known.set(key, intervalDaysOf(link, from)).get(key) ?? [];
  });
  return intervals.reduce((a, b) => Math.max(a, b), 0) || USUAL_INTERVAL_DAYS;
}

/** The reports that a cluster's documents are made from. */
export function scansIn(reports: Filed[]): Filed[] {
  return counting(reports).filter(({ isOfCluster }) => isOfCluster);
}

/** Where the landscape scans a cluster, its owner's scans are filed, but prove nothing. */
export function counting<T extends Linked>(reports: T[]): T[] {
  const first = reports.find(({ isLandscapes }) => isLandscapes);
  return reports.filter(({ isLandscapes, time }) => !first || isLandscapes || time < first.time);
}

export function findGaps(clusters: PackedCluster[], terms: PackageTerms, period: Period): Gap[] {
  const occurring = new Set(clusters.flatMap(({ reports }) => counting(reports).flatMap(({ rulesets }) => rulesets)));
  const rulesets = terms.rulesets ?? (occurring.size ? [...occurring].sort() : ["any"]);
  const intervals = new Map<string, number>();
  return clusters.flatMap(({ name: cluster, reports }) =>
    rulesets.flatMap((ruleset) => {
      const filed = counting(reports);
      const days = terms.intervalDays ?? scheduledInterval(filed, ruleset, period, intervals);
      return gapsOfRuleset(filed, ruleset, period, days).map((gap) => ({ cluster, ruleset, ...gap }));
    }),
  );
}

export function gapsIn(times: number[], period: Period, intervalDays: number): Period[] {
  if (times.length === 0) return [period];
  const marks = [period.from, ...times.toSorted((a, b) => a - b), period.to];
  return marks.slice(1).flatMap((to, index) => {
    const from = marks[index] as number;
    return to - from > intervalDays * DAY_MS ? [{ from, to }] : [];
  });
}

/** A cluster whose last scans saw too little has a gap from the first of those on, however short that is. */
export function gapsOfRuleset(filed: Filed[], ruleset: string, period: Period, intervalDays: number): Period[] {
  const times = filed.filter(({ counts }) => counts.includes(ruleset)).map(({ time }) => time);
  const gaps = gapsIn(times, period, intervalDays);
  const blind = filed.find(
    ({ time, isOfCluster, uncounted }) => isOfCluster && ruleset in uncounted && times.every((other) => other < time),
  );
  return blind && gaps.at(-1)?.to !== period.to ? [...gaps, { from: blind.time, to: period.to }] : gaps;
}

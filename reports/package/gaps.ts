import { DAY_MS } from "../../lib/time.ts";
import type { Period } from "../stored.ts";
import type { Filed } from "./contents.ts";

/** A time without a scan. `from` and `to` are the scans around it, or the period's ends. */
export interface Gap extends Period {
  cluster: string;
  ruleset: string;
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

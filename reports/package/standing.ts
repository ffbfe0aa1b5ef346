// What one cluster's period comes to, in numbers.

import { formatDay, formatTime } from "../../lib/time.ts";
import { rulesIn } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { describeAnswered } from "../decisions/answers.ts";
import { rulesetKeysOf } from "../latest.ts";
import type { ActionItem, Plan } from "../plan-of-action.ts";
import type { Period } from "../stored.ts";

export interface Standing {
  /** Findings that were first seen, or closed, in the period. */
  opened: number;
  closed: number;
  /** Findings at the period's end. */
  open: number;
  overdue: number;
  waived: number;
  /** Of the rules in the latest scans that apply to the cluster. */
  rules: number;
  uncheckedRules: number;
  partlyCheckedRules: number;
  /** The time of the last scan that counted. */
  lastCounted: string;
  /** The failed findings after each scan that counted. */
  trend: number[];
  answered: string[];
}

export function standingOf(plans: Plan[], trend: number[], lastCounted: number, period: Period): Standing {
  const items = plans.flatMap((plan) => plan.items);
  const count = (isCounted: (item: ActionItem) => boolean) => items.filter(isCounted).length;
  const firstDay = formatDay(period.from);
  const lastDay = formatDay(period.to - 1);
  const rules = plans
    .flatMap(({ report }) => [...new Set(rulesetKeysOf(report))].flatMap((key) => rulesIn(coverageOf(report), key)))
    .filter(({ extent, gaps }) => extent !== "none" || `${gaps}` !== "not-applicable");
  return {
    opened: count(({ state, firstSeen }) => state !== "Not checked" && firstSeen >= firstDay),
    closed: count(({ state }) => state === "Closed"),
    open: count(({ state }) => state === "Open"),
    overdue: count(({ state, due = lastDay }) => state === "Open" && due < lastDay),
    waived: count(({ state }) => state === "Waived"),
    rules: rules.length,
    uncheckedRules: rules.filter(({ extent }) => extent === "none").length,
    partlyCheckedRules: rules.filter(({ extent }) => extent === "part").length,
    lastCounted: formatTime(lastCounted),
    trend,
    answered: plans.flatMap(({ report }) => describeAnswered(report) ?? []),
  };
}

export function describeUnchecked({ rules, uncheckedRules, partlyCheckedRules }: Standing): string {
  return `${uncheckedRules} of ${rules}${partlyCheckedRules ? `, and ${partlyCheckedRules} more in part` : ""}`;
}

export function describeTrend({ trend }: Standing): string {
  return trend.length > 1 ? `from ${trend[0]} to ${trend.at(-1)}` : `${trend[0]} in one scan`;
}

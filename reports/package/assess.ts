// Holds the filed reports against a scope. The packager and the auditor both get their verdict here.

import { formatDay } from "../../lib/time.ts";
import { counted } from "../pages/app/markup.ts";
import { namesOfCluster, type Period } from "../stored.ts";
import { checkAllChains } from "./chain.ts";
import { emptyCluster, type PackageSummary, type PackedCluster } from "./contents.ts";
import { findGaps, isReasonFor, joinRulesets } from "./gaps.ts";
import { describeDue, isLaterDue, type Scope, USUAL_INTERVAL_DAYS } from "./scope.ts";

/** The part of the period that has passed. */
export function pastOf({ from, to }: Period, now: number): Period {
  return { from, to: Math.max(from, Math.min(to, now)) };
}

function withExpected(clusters: PackedCluster[], expected: string[], problems: string[]): PackedCluster[] {
  const byName = new Map<string, Set<string>>();
  for (const { name, ids } of clusters)
    for (const one of [...namesOfCluster(name, undefined), ...ids])
      byName.set(one, (byName.get(one) ?? new Set()).add(name));
  for (const wanted of expected)
    if ((byName.get(wanted)?.size ?? 0) > 1)
      problems.push(
        `Ambiguous: ${wanted} can be ${[...(byName.get(wanted) ?? [])].join(" or ")}. Write its full name.`,
      );
  return [...clusters, ...expected.filter((wanted) => !byName.has(wanted)).map(emptyCluster)];
}

function describeLoosened(clusters: PackedCluster[], scope: Scope, period: Period, gaps: number): string[] {
  const { intervalDays = 0, dueDays } = scope;
  const usual = intervalDays
    ? joinRulesets(findGaps(clusters, { ...scope, intervalDays: undefined }, period)).length
    : 0;
  return [
    (intervalDays > USUAL_INTERVAL_DAYS || usual > gaps) &&
      `The packager allows ${intervalDays} days without a scan. Under the default, the period has ${counted(usual, "gap")}.`,
    isLaterDue(dueDays) && `The packager allows ${describeDue(dueDays)}. The default is ${describeDue()}.`,
  ].filter((line) => line !== false);
}

export function assess(filed: PackedCluster[], scope: Scope, madeAt: number): PackageSummary {
  const problems: string[] = [];
  if (filed.length === 0) problems.push("No report is of that period and those clusters. Check both.");
  const lastDay = formatDay(scope.period.to - 1);
  if (lastDay > formatDay(madeAt))
    problems.push(
      `The period ends on ${lastDay}, so no scan can cover its rest yet. Make the package again then, or end it today.`,
    );
  const clusters = withExpected(filed, scope.clusters, problems);
  const period = pastOf(scope.period, madeAt);
  const gaps = findGaps(clusters, scope, period);
  const chain = checkAllChains(filed, period, scope.rulesets && [...scope.rulesets, ...(scope.demandedRulesets ?? [])]);
  for (const reason of scope.reasons ?? [])
    if (!gaps.some((gap) => isReasonFor(gap, reason)))
      chain.notes.push(`${reason.cluster} has no gap on ${reason.day}, so the reason for it is not used.`);
  const loosened = describeLoosened(clusters, scope, period, joinRulesets(gaps).length);
  return { clusters, gaps, chain, problems, madeAt, loosened };
}

export function isWhole({ gaps, chain, problems }: PackageSummary): boolean {
  return gaps.length + chain.breaks.length + problems.length === 0;
}

// Chooses how a finished scan is shown.

import { withOpenAnswers } from "../../reports/decisions/answers.ts";
import { diffReports, withOnly } from "../../reports/diff.ts";
import { findingsOf } from "../../reports/findings.ts";
import { isAsSevereAs, mapRules, type Report } from "../../reports/schema.ts";
import { describeSince } from "./changes.ts";
import { describeGroups, describeRules, describeUnjudged, findingsWith, NEEDS_ATTENTION } from "./findings.ts";
import { describeFirstScreen, type NextSteps } from "./first-screen.ts";
import type { Grouping, ListNamespaces } from "./grouping.ts";
import { describeTotals } from "./totals.ts";

export interface ScanView {
  next: NextSteps;
  severity?: string;
  allTargets?: boolean;
  baseline?: Report;
  groups?: { grouping: Grouping; listNamespaces: ListNamespaces };
}

/** For a scan that the operator ran. */
export function stepsAfter(scan: string): NextSteps {
  return { fix: "kubectl diki fix", everything: `See everything with "kubectl diki findings ${scan}".` };
}

/** What could not be checked may hide anything, so no severity narrows it away. */
export function atSeverity(report: Report, severity = "low"): Report {
  return mapRules(report, ({ rule }) =>
    isAsSevereAs(rule, severity) ? rule : { ...rule, checks: rule.checks.filter(({ status }) => status === "Errored") },
  );
}

async function linesOf(report: Report, { next, severity, allTargets, baseline, groups }: ScanView): Promise<string[]> {
  const narrowed = severity && severity !== "low" ? [`Findings below ${severity} are not shown.`] : [];
  const totals = [...narrowed, ...describeTotals(report)];
  if (baseline && !groups) return describeSince(baseline, report, { severity, allTargets, totals });
  const shown = atSeverity(withOpenAnswers(report), severity);
  if (!groups) return allTargets ? [...describeRules(shown, {}), ...totals] : describeFirstScreen(shown, totals, next);
  const { grouping, listNamespaces } = groups;
  const wanted = baseline
    ? findingsOf(atSeverity(withOnly(report, diffReports(baseline, report).new), severity))
    : NEEDS_ATTENTION.flatMap((status) => [...findingsWith(status, shown)]);
  const grouped = describeGroups(report, await grouping.group(wanted, report, listNamespaces), grouping.named);
  return baseline
    ? [...grouped, ...describeSince(baseline, report, { severity, allTargets, totals, hidesNew: true })]
    : [...grouped, ...describeUnjudged(report, Number.POSITIVE_INFINITY), ...totals];
}

export async function describeScan(report: Report, view: ScanView): Promise<string> {
  return `${(await linesOf(report, view)).join("\n")}\n`;
}

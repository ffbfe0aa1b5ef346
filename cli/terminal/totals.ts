// The lines that end a scan's output. They are of the whole report, whatever was shown above them.

import { listProblems } from "../../lib/input/conform.ts";
import { type GapCode, ruleCoverageIn } from "../../reports/coverage/coverage.ts";
import { coverageOf, describeBlindness } from "../../reports/coverage/record.ts";
import { judgedPartOf } from "../../reports/coverage/unjudged.ts";
import { describeUnverified } from "../../reports/coverage/unverified.ts";
import { describeAnswered, withOpenAnswers } from "../../reports/decisions/answers.ts";
import { isOfFiles } from "../../reports/findings.ts";
import { ruleKeyOf } from "../../reports/rule-names.ts";
import { type Report, rulesOf, verdictOf } from "../../reports/schema.ts";
import { describeOutcomes } from "../../reports/summary.ts";
import { waiverWarnings } from "../../reports/waivers.ts";
import { printable } from "./style.ts";

const NEED_A_CLUSTER: GapCode[] = ["no-evidence", "no-nodes"];

function describeUnchecked(report: Report): string | undefined {
  const all = rulesOf(judgedPartOf(withOpenAnswers(report)));
  const skipped = all.filter(({ rule }) => verdictOf(rule) === "Skipped");
  if (skipped.length === 0) return undefined;
  const coverage = coverageOf(report);
  const needing = skipped.filter((placed) =>
    ruleCoverageIn(coverage, ruleKeyOf(placed))?.gaps?.every((code) => NEED_A_CLUSTER.includes(code)),
  );
  const ofFiles = isOfFiles(report) && needing.length ? `, of which ${needing.length} need a cluster` : "";
  return `Not checked: ${skipped.length} of ${rulesOf(report).length} rules${ofFiles}. The report says why.`;
}

function describeWaiverWarnings(report: Report): string | undefined {
  const warnings = waiverWarnings(report);
  return warnings.length ? listProblems(warnings.map(printable)) : undefined;
}

export function warnOfWaivers(report: Report): void {
  const warnings = describeWaiverWarnings(report);
  if (warnings) console.error(warnings);
}

export function describeTotals(report: Report): string[] {
  const doubts = [describeBlindness(report), describeUnverified(report)].map((one) => one && printable(one));
  return [
    describeOutcomes(withOpenAnswers(report)),
    describeUnchecked(report),
    describeAnswered(report),
    ...doubts,
    ...(describeWaiverWarnings(report)?.split("\n") ?? []),
  ].filter((line) => line !== undefined);
}

import type { Answer } from "../../crds/decisions.ts";
import type { AttestationCopy } from "../annex.ts";
import { annexOf } from "../annex.ts";
import { ruleNameOf } from "../rule-names.ts";
import type { PlacedRule, Report, Status } from "../schema.ts";
import { mapRules, rulesOf } from "../schema.ts";

// What people's answers add to a rule's results.

const WORST_FIRST: Answer[] = ["Open", "NotAFinding", "NotApplicable"];

export const CHECKLIST_STATUSES: Record<Answer, string> = {
  Open: "open",
  NotAFinding: "not_a_finding",
  NotApplicable: "not_applicable",
};

/** An answer counts only if the scan skipped the rule, or skipped a part and passed the rest. Of several, the worst does. */
export function answerFor(report: Report, results: PlacedRule[]): AttestationCopy | undefined {
  const statuses = results.flatMap(({ rule }) => rule.checks.map(({ status }) => status));
  const isSkipped = (status: Status) => status === "Skipped" || status === "Not Implemented";
  if (!statuses.some(isSkipped) || !statuses.every((status) => isSkipped(status) || status === "Passed"))
    return undefined;
  const [worst] = (annexOf(report).decisions?.attestations ?? [])
    .filter(({ rules, expired }) => !expired && results.some((placed) => rules.includes(ruleNameOf(placed))))
    .sort((a, b) => WORST_FIRST.indexOf(a.answer) - WORST_FIRST.indexOf(b.answer));
  // What was checked does apply.
  return worst?.answer === "NotApplicable" && statuses.includes("Passed") ? { ...worst, answer: "NotAFinding" } : worst;
}

export function describeAnswer({ name, by, attestedBy, expires, statement, evidence = [] }: AttestationCopy): string {
  return [
    `Answered by ${attestedBy} until ${expires} (the ${by}'s attestation ${name}): ${statement}`,
    ...evidence,
  ].join("\n");
}

/** The rules that a person has answered with Open. No result shows it, and yet they do not hold. */
export function openByAnswer(report: Report): PlacedRule[] {
  const hasAny = annexOf(report).decisions?.attestations.some(({ answer }) => answer === "Open");
  return hasAny ? rulesOf(report).filter((placed) => answerFor(report, [placed])?.answer === "Open") : [];
}

/** For those who show what is open: each such answer as a failed result of its rule. */
export function withOpenAnswers(report: Report): Report {
  const open = new Set(openByAnswer(report).map(({ rule }) => rule));
  if (open.size === 0) return report;
  return mapRules(report, (placed) => {
    const answer = open.has(placed.rule) && answerFor(report, [placed]);
    return answer
      ? {
          ...placed.rule,
          checks: [...placed.rule.checks, { status: "Failed", message: `Open. ${describeAnswer(answer)}` }],
        }
      : placed.rule;
  });
}

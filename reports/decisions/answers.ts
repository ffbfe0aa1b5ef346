import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import type { Answer } from "../../crds/decisions.ts";
import { type AttestationCopy, annexOf } from "../annex.ts";
import { coveredIn } from "../coverage/record.ts";
import { ruleNameOf } from "../rule-names.ts";
import { mapRules, type PlacedRule, type Report, rulesOf, type Status } from "../schema.ts";

// What people's answers add to a rule's results.

const WORST_FIRST: Answer[] = ["Open", "NotAFinding", "NotApplicable"];

export const CHECKLIST_STATUSES: Record<Answer, string> = {
  Open: "open",
  NotAFinding: "not_a_finding",
  NotApplicable: "not_applicable",
};

export interface GivenAnswer extends AttestationCopy {
  /** A scan with more access could have checked the rule. */
  replacesScan: boolean;
}

/** No machine can decide these rules of the STIG. Diki's reports do not record that. */
const FOR_PEOPLE = /^(24241[0-3]|27488[34])$/;

/** An answer counts only if the scan skipped the rule, or skipped a part and passed the rest. Of several, the worst does. */
export function answerFor(report: Report, results: PlacedRule[]): GivenAnswer | undefined {
  const statuses = results.flatMap(({ rule }) => rule.checks.map(({ status }) => status));
  const isSkipped = (status: Status) => status === "Skipped" || status === "Not Implemented";
  if (!statuses.some(isSkipped) || !statuses.every((status) => isSkipped(status) || status === "Passed"))
    return undefined;
  const [worst] = (annexOf(report).decisions?.attestations ?? [])
    .filter(({ rules, expired }) => !expired && results.some((placed) => rules.includes(ruleNameOf(placed))))
    .sort((a, b) => WORST_FIRST.indexOf(a.answer) - WORST_FIRST.indexOf(b.answer));
  if (!worst) return undefined;
  const isCheckable = (placed: PlacedRule) =>
    !FOR_PEOPLE.test(placed.rule.id) &&
    !coveredIn(report, placed)?.gaps?.every((gap) => gap === "needs-person" || gap === "not-applicable");
  // What was checked does apply.
  const answer = worst.answer === "NotApplicable" && statuses.includes("Passed") ? "NotAFinding" : worst.answer;
  return { ...worst, answer, replacesScan: results.some(isCheckable) };
}

/** A sentence on the rules that people have answered, if there are any. */
export function describeAnswered(report: Report): string | undefined {
  const answers = annexOf(report).decisions?.attestations.length
    ? rulesOf(report).flatMap((placed) => answerFor(report, [placed]) ?? [])
    : [];
  const checkable = answers.filter(({ replacesScan }) => replacesScan).length;
  return answers.length
    ? `Rules answered by a person: ${answers.length}${checkable ? `, of which a scan with more access could check ${checkable}` : ""}.`
    : undefined;
}

export function describeAnswer({
  name,
  by,
  author = UNKNOWN_AUTHOR,
  attestedBy,
  expires,
  statement,
  evidence = [],
  replacesScan,
}: GivenAnswer): string {
  return [
    `Answered by ${attestedBy} until ${expires} (the ${by}'s attestation ${name}, author: ${author}): ${statement}`,
    ...(replacesScan ? ["This was answered by a person, although a scan with more access could check it."] : []),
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

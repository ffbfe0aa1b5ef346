import { UserError } from "../lib/errors.ts";
import { addToGroup, groupBy } from "../lib/group-by.ts";
import { quoted, suggest } from "../lib/input/nearest.ts";
import { type GapCode, ruleCoverageIn } from "./coverage/coverage.ts";
import { coverageOf } from "./coverage/record.ts";
import { answerFor } from "./decisions/answers.ts";
import { ruleKeyOf, ruleNameOf } from "./rule-names.ts";
import { mapRules, type PlacedRule, type Report, resultsOf, rulesOf } from "./schema.ts";

// A report seen through another framework's items. These are cross-references, and no claim of conformance.

export interface Framework {
  id: string;
  name: string;
  /** The rules that ran only resemble its items, so each counts as not checked. */
  isPartial?: boolean;
  items: {
    id: string;
    /** As RULESET/ID: those that the report's rulesets have. */
    rules: string[];
    /** Whether a rule of a ruleset that did not run would cover it. */
    isCoveredElsewhere?: boolean;
  }[];
}

/** A scan can show that an item is not satisfied, and never that it is: its rules reach only a part of it. */
export type Standing =
  | "Not satisfied"
  | "Not checked"
  | "No finding, by answer"
  | "No finding"
  | "Not applicable"
  | "Not scanned"
  | "No rule";

const WORST_FIRST: Standing[] = [
  "Not satisfied",
  "Not checked",
  "No finding, by answer",
  "No finding",
  "Not applicable",
];

export interface ItemStanding {
  id: string;
  standing: Standing;
  rules: { name: string; standing: Standing }[];
}

/** A waived finding is still a finding. An item has no finding only if each of its rules was wholly checked. */
export function standingsOf(report: Report, { items, isPartial }: Framework): ItemStanding[] {
  const coverage = coverageOf(report);
  const byName = groupBy(rulesOf(report), ruleNameOf);
  function standingOf(results: PlacedRule[] = []): Standing {
    const checks = resultsOf(results);
    if (checks.some(({ status, targets }) => status === "Failed" || (status === "Accepted" && targets?.length)))
      return "Not satisfied";
    const answer = answerFor(report, results)?.answer;
    if (answer === "Open") return "Not satisfied";
    const covered = results.map((one) => ruleCoverageIn(coverage, ruleKeyOf(one)));
    const hasGap = (code: GapCode) => covered.every((one) => one?.gaps?.includes(code));
    if (checks.length === 0 || isPartial || coverage.scope === "namespace" || hasGap("left-out")) return "Not checked";
    if (hasGap("not-applicable")) return "Not applicable";
    if (answer) return answer === "NotAFinding" ? "No finding, by answer" : "Not applicable";
    return covered.every((one) => one?.extent === "whole") ? "No finding" : "Not checked";
  }
  return items.map(({ id, rules: names, isCoveredElsewhere }) => {
    const rules = names.map((name) => ({ name, standing: standingOf(byName.get(name)) }));
    const worst = WORST_FIRST.find((standing) => rules.some((rule) => rule.standing === standing));
    return { id, rules, standing: worst ?? (isCoveredElsewhere ? "Not scanned" : "No rule") };
  });
}

export function frameworkNamed(frameworks: Framework[], id: string): Framework {
  const found = frameworks.find((one) => one.id === id.toLowerCase());
  if (!found)
    throw new UserError(
      `There is no framework ${quoted(id)}. ${suggest(
        id,
        frameworks.map((one) => one.id),
      )}`,
    );
  return found;
}

/** Gives the ids of the items that a rule belongs to. */
export function itemLookup({
  items,
}: Pick<Framework, "items">): (placed: Record<"ruleset" | "rule", { id: string }>) => string[] {
  const index = new Map<string, string[]>();
  for (const { id, rules } of items) for (const name of rules) addToGroup(index, name, id);
  return (placed) => index.get(ruleNameOf(placed)) ?? [];
}

/** Keeps the rules that bear on one of these: a framework, or FRAMEWORK:ITEM, where an item's number takes those below it too. */
export function referringTo(report: Report, frameworks: Framework[], references: string[]): Report {
  const names = references.flatMap((written) => {
    const [, id = "", item] = /^([^:=]*)(?:[:=](.*))?$/s.exec(written) ?? [];
    const { items, name } = frameworkNamed(frameworks, id);
    const chosen = items.filter((one) => !item || `${one.id}.`.toLowerCase().startsWith(`${item}.`.toLowerCase()));
    if (chosen.length === 0)
      throw new UserError(
        `--reference: ${name} has no item ${quoted(item)}. ${suggest(
          item ?? "",
          items.map((one) => one.id),
        )}`,
      );
    return chosen.flatMap(({ rules }) => rules);
  });
  return mapRules(report, (placed) => (names.includes(ruleNameOf(placed)) ? placed.rule : undefined));
}

/** The items about which the report says nothing. */
export function describeUncovered(report: Report, framework: Framework): string {
  const coverage = standingsOf(report, framework);
  const sentences = {
    "No rule": "No rule covers",
    "Not scanned": "Only rulesets that did not run cover",
    "Not checked": "Not wholly checked:",
  };
  const lines = Object.entries(sentences).flatMap(([standing, start]) => {
    const ids = coverage.filter((one) => one.standing === standing).map(({ id }) => id);
    return ids.length ? [`${start} ${ids.join(", ")}.`] : [];
  });
  return [`${framework.name}, as cross-references and no claim of conformance.`, ...lines].join("\n");
}

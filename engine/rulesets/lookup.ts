import { UserError } from "../../lib/errors.ts";
import { suggest } from "../../lib/input/nearest.ts";
import { bareId, ruleNameOf } from "../../reports/rule-names.ts";
import { RULESETS } from "./registry.ts";
import type { Rule, Ruleset } from "./ruleset.ts";

export interface KnownRule {
  ruleset: Ruleset;
  rule: Rule;
  versions: string[];
}

const rulesOfAllVersions = (ruleset: Ruleset) =>
  ruleset.versions.flatMap((version) =>
    ruleset.rules(ruleset.providers[0] ?? "managedk8s", version).map((rule) => ({ ruleset, version, rule })),
  );

/** Two rulesets can have the same id. */
export function rulesWithId(written: string, given?: string): KnownRule[] {
  const [id = "", rulesetId = given] = written.split("/").reverse();
  const rulesets = RULESETS.filter((one) => !rulesetId || one.id === rulesetId);
  if (rulesets.length === 0)
    throw new UserError(
      `--ruleset: "${rulesetId}" is not known. ${suggest(
        rulesetId ?? "",
        RULESETS.map((one) => one.id),
      )}`,
    );
  const all = rulesets.flatMap(rulesOfAllVersions);
  const same = all.filter(({ rule }) => rule.id.toLowerCase() === bareId(id).toLowerCase());
  if (same.length === 0)
    throw new UserError(
      `There is no rule "${id}". ${suggest(bareId(id), [...new Set(all.map(({ rule }) => rule.id))])}`,
    );
  return rulesets.flatMap((ruleset) => {
    const own = same.filter((one) => one.ruleset === ruleset);
    return own[0] ? [{ ruleset, rule: own[0].rule, versions: own.map(({ version }) => version) }] : [];
  });
}

export function knownRules(): Omit<KnownRule, "versions">[] {
  return RULESETS.flatMap(rulesOfAllVersions);
}

/** Every rule of every version, as RULESET/ID. */
export function knownRuleNames(): string[] {
  return knownRules().map(ruleNameOf);
}

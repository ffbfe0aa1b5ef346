import { UserError } from "../lib/errors.ts";
import { addToGroup } from "../lib/group-by.ts";
import { quoted, suggest } from "../lib/input/nearest.ts";
import { memoized } from "../lib/memoized.ts";

// How people name a rule: `ID`, or `RULESET/ID` where rulesets share the id.

/** The ruleset of the user's own rules, whose ids no catalogue can know. */
export const POLICY_RULESET: string = "policies";

/** The STIG's own ids start with `V-`; Diki's do not. */
export function bareId(id: string): string {
  return id.trim().replace(/^V-(?=\d)/i, "");
}

export function ruleNameOf({ ruleset, rule }: Record<"ruleset" | "rule", { id: string }>): string {
  return `${ruleset.id}/${rule.id}`;
}

export function ruleKeyOf({
  provider,
  ruleset,
  rule,
}: Record<"provider" | "ruleset" | "rule", { id: string }>): string {
  return `${provider.id} ${ruleset.id} ${rule.id}`;
}

/** A waiver names this in place of a rule, to let a change pass that could not be judged. */
export const UNJUDGED: string = "files/unjudged";

/** Gives RULESET/ID, or throws. */
export type RuleResolver = (written: string | number) => string;

/** `known` are names of the form RULESET/ID. */
export function ruleResolver(known: Iterable<string>): RuleResolver {
  const bySpelling = new Map<string, string[]>();
  for (const name of new Set([...known, UNJUDGED]))
    for (const spelling of [name, name.slice(name.indexOf("/") + 1)])
      addToGroup(bySpelling, spelling.toLowerCase(), name);
  function resolve(written: string | number): string {
    const text = `${written}`.split("/").map(bareId).join("/");
    const [name, ...others] =
      bySpelling.get(text.toLowerCase()) ?? (text.startsWith(`${POLICY_RULESET}/`) ? [text] : []);
    if (!name)
      throw new UserError(`there is no rule ${quoted(text)}. ${suggest(text.toLowerCase(), [...bySpelling.keys()])}`);
    if (others.length)
      throw new UserError(`several rulesets have the rule ${text}. Write ${[name, ...others].join(" or ")}.`);
    return name;
  }
  // Thousands of waivers name a few rules.
  return memoized(resolve);
}

// Which rules one cause can break. A waiver names them all, so it still holds when a ruleset joins a schedule.
// A rule too many does no harm, since the waiver's cause must match too.

import { ANY_CAUSE } from "../../reports/decisions/cause.ts";
import type { Waivable } from "../../reports/decisions/command.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import { ANY_VOLUME } from "../checks/workloads/volume-types.ts";
import { knownRules } from "./lookup.ts";
import type { Rule } from "./ruleset.ts";

/** A runtime takes a capability in any case, and with or without CAP_. */
const inOneSpelling = (cause: string) => cause.toUpperCase().replace("=CAP_", "=");

/** `name` is a rule that the finding breaks. It and the result are RULESET/ID. */
export function rulesBrokenBy({ place, causes }: Waivable, name: string): string[] {
  const all = knownRules();
  const own = all.find((one) => ruleNameOf(one) === name)?.rule;
  const isUnknown = causes.includes(ANY_CAUSE);
  const ofVolume = place.volume ? [ANY_VOLUME, ...(isUnknown ? ["hostPath"] : [])] : [];
  const found = [...causes, ...ofVolume].map(inOneSpelling);
  const declares = ({ fields = [] }: Rule) =>
    fields.some((field) => found.some((cause) => `${cause}=`.startsWith(`${inOneSpelling(field)}=`)));
  // Without a cause nothing shows that another rule with the same check found the same.
  const isBroken = (rule: Rule) =>
    own && declares(own) ? rule.subject === own.subject && declares(rule) : !isUnknown && rule.run === own?.run;
  return [...new Set([name, ...all.filter(({ rule }) => isBroken(rule)).map(ruleNameOf)])].sort();
}

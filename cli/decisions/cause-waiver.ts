// The waiver for one cause: its name, its rules and its target.

import { TARGET_KEYS, type WaiverSpec } from "../../crds/decisions.ts";
import { rulesBrokenBy } from "../../engine/rulesets/shared-causes.ts";
import { sha256 } from "../../lib/digest.ts";
import type { Waivable } from "../../reports/decisions/command.ts";
import { POLICY_RULESET } from "../../reports/rule-names.ts";
import type { Target } from "../../reports/schema.ts";

export interface Draft extends Pick<WaiverSpec, "rules" | "targets"> {
  name: string;
}

/** Waiving the same again gives the same name, and waiving anything else does not. */
export function waiverNameOf(targets: Target[], rules: string[]): string {
  const { namespace, name, container, volume, cause = "" } = targets[0] ?? {};
  const field = cause.split("=")[0]?.split(".").at(-1) ?? "";
  const words = [namespace, name, container ?? volume, /\w/.test(field) ? field : rules[0]?.split("/")[1]];
  const readable =
    words
      .join(" ")
      .toLowerCase()
      .slice(0, 50)
      .match(/[a-z0-9]+/g) ?? [];
  return [...readable, sha256(JSON.stringify([targets, rules])).slice(0, 12)].join("-");
}

/** A policy judges an object as a whole, and `enforce` can make an exception only of a target that names no more. */
export function targetsFor(rule: string, { place, causes }: Waivable): Target[] {
  const inOrder = Object.entries(place).sort(([a], [b]) => TARGET_KEYS.indexOf(a) - TARGET_KEYS.indexOf(b));
  const target: Target = Object.fromEntries(inOrder);
  const isPlain = rule.startsWith(`${POLICY_RULESET}/`) && place.name && !Object.values(place).join().includes("*");
  return isPlain ? [target] : causes.toSorted().map((cause) => ({ ...target, cause }));
}

/** `rule` is RULESET/ID. Under whichever rule a cause was found, its waiver is the same. */
export function waiverForCause(rule: string, given: Waivable): Draft {
  const rules = rulesBrokenBy(given, rule);
  const targets = targetsFor(rule, given);
  return { name: waiverNameOf(targets, rules), rules, targets };
}

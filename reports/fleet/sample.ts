// A fleet cannot afford to order every finding of every report. It orders these, and counts the rest by rule.

import { memoized } from "../../lib/memoized.ts";
import type { Annex } from "../annex.ts";
import { isBinding } from "../changes/identity.ts";
import { DANGERS } from "../dangers.ts";
import type { Fact } from "../facts/fact.ts";
import { factsOfRule } from "../facts/stored.ts";
import type { Finding } from "../findings.ts";
import type { PlacedRule, Target } from "../schema.ts";

const failedIn = ({ rule }: PlacedRule) => rule.checks.filter(({ status }) => status === "Failed");

/**
 * The failed findings of every object that has a danger, and of the first object of each result. An object comes
 * with all its findings, so that its causes are joined as in the whole report.
 */
export function sampleOf(rules: PlacedRule[], annex: Annex): Finding[] {
  // Only of a binding does a danger ask more than the facts, and most findings share theirs.
  const hasDanger = memoized((facts: Fact[]) => facts.some((fact) => DANGERS.some(({ isIn }) => isIn(fact, {}))));
  const names = new Set<string | undefined>([undefined]);
  for (const placed of rules) {
    const failed = failedIn(placed);
    if (failed.length === 0) continue;
    const factsOf = factsOfRule(annex, placed);
    for (const { message, targets } of failed) {
      names.add(targets?.[0]?.name);
      for (const target of targets ?? [])
        if (isBinding(target) || hasDanger(factsOf(message, target))) names.add(target.name);
    }
  }
  return rules.flatMap((placed) =>
    failedIn(placed).flatMap(({ status, message, targets }) =>
      (targets?.length ? targets : [{} as Target])
        .filter(({ name }) => names.has(name))
        .map((target) => ({ ...placed, status, message, target })),
    ),
  );
}

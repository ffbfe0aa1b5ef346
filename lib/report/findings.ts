// A report as flat rows: one for each target of each check.
import { annexOf } from "./annex.ts";
import { type PlacedRule, type Report, rulesOf, type Status, type Target } from "./schema.ts";

export interface Finding extends PlacedRule {
  status: Status;
  message: string;
  /** Empty for a result about the cluster as a whole. */
  target: Target;
}

export function* findingsOf(report: Report): Generator<Finding> {
  for (const { provider, ruleset, rule } of rulesOf(report))
    for (const { status, message, targets } of rule.checks)
      for (const target of targets?.length ? targets : [{}]) yield { provider, ruleset, rule, status, message, target };
}

/** When the engine ran, in a form that every store takes. */
export function timeOf({ time }: Report): string {
  return new Date(Date.parse(time ?? "") || Date.now()).toISOString();
}

export function clusterOf(report: Report): Record<string, string | undefined> {
  return annexOf(report).cluster ?? {};
}

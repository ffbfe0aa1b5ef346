import type { Rendering } from "../../reports/formats/format.ts";
import { type Framework, itemLookup } from "../../reports/frameworks.ts";
import { ruleNameOf, ruleResolver } from "../../reports/rule-names.ts";
import type { Report } from "../../reports/schema.ts";
import { knownRuleNames } from "../rulesets/lookup.ts";
import { fixOf, RULESETS } from "../rulesets/registry.ts";
import { stig } from "../rulesets/stig/index.ts";
import { expanded, rulesLike } from "./alike.ts";
import { bsi } from "./bsi.ts";
import { cis } from "./cis.ts";
import type { Mapping } from "./mapping.ts";
import { nist } from "./nist.ts";
import { nsa } from "./nsa.ts";

// Other frameworks' items, and the rules that bear on each.

function stigIds(): Mapping {
  const ids = stig.rules("managedk8s", "v2r4").map(({ id }) => id);
  return {
    id: "stig",
    name: "DISA Kubernetes STIG",
    needs: stig.id,
    items: Object.fromEntries(ids.map((id) => [`V-${id}`, `${id} ${rulesLike([id])}`])),
  };
}

const mappings = (): Mapping[] => [nist, cis, nsa, stigIds(), bsi];

let last: { rulesets?: string; frameworks: Framework[] } | undefined;

/** For a report, an item has only the rules of the rulesets and versions that ran. */
export function frameworksOf(report?: Report): Framework[] {
  // Each document of a package asks, and its clusters mostly ran the same.
  const rulesets = report?.providers.flatMap((one) => one.rulesets.map(({ id, version }) => `${id} ${version}`)).join();
  if (!last || last.rulesets !== rulesets) last = { rulesets, frameworks: resolveFrameworks(report) };
  return last.frameworks;
}

function resolveFrameworks(report?: Report): Framework[] {
  const resolve = ruleResolver(knownRuleNames());
  const ran = new Set(
    report?.providers.flatMap(({ rulesets }) =>
      rulesets.flatMap(({ id, version }) => {
        const ruleset = RULESETS.find((one) => one.id === id);
        return (
          ruleset?.rules(ruleset.providers[0] ?? "managedk8s", version).map((rule) => ruleNameOf({ ruleset, rule })) ??
          []
        );
      }),
    ),
  );
  return mappings().map(({ id, name, items, needs }) => ({
    id,
    name,
    isPartial: needs !== undefined && ![...ran].some((rule) => rule.startsWith(`${needs}/`)),
    items: Object.entries(items).map(([id, written]) => {
      const all = expanded(written).split(" ").filter(Boolean).map(resolve);
      return { id, rules: report ? all.filter((rule) => ran.has(rule)) : all, isCoveredElsewhere: all.length > 0 };
    }),
  }));
}

/** By the id of each framework: the items that a rule bears on. */
export function referenceLookup(): (rule: Record<"ruleset" | "rule", { id: string }>) => Record<string, string[]> {
  const lookups = frameworksOf().map((framework) => [framework.id, itemLookup(framework)] as const);
  return (rule) =>
    Object.fromEntries(
      lookups.map(([id, itemsOf]) => [id, itemsOf(rule)] as const).filter(([, items]) => items.length),
    );
}

export function describeReferences(references: Record<string, string[]>): string {
  return Object.entries(references)
    .map(([id, items]) => `${id === "cis" ? "CIS 1.12:" : `${id.toUpperCase()}:`} ${items.join(", ")}`)
    .join("; ");
}

/** What formats ask of the rulesets. */
export const KNOWLEDGE: Pick<Rendering, "fixOf" | "frameworksOf"> = { fixOf, frameworksOf };

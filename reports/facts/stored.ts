// The facts of a report's open findings, as its annex holds them. A target has only Diki's keys, so they lie beside it.
// Most findings of a rule have the same facts, so only the exceptions are listed.

import { labelValue } from "../../kube/label-selector.ts";
import { groupBy } from "../../lib/group-by.ts";
import type { Annex } from "../annex.ts";
import { identityOf } from "../changes/identity.ts";
import { splitDetails } from "../locations.ts";
import { ruleKeyOf } from "../rule-names.ts";
import type { Target } from "../schema.ts";
import type { Fact } from "./fact.ts";
import { factsInDetails, factsInText, type Stated } from "./from-text.ts";

type StoredFacts = NonNullable<Annex["facts"]>;

/** What a check found about one target. */
export interface Found {
  target: Target;
  facts: Fact[];
}

const detailsOf = (target: Target) => splitDetails(target).details ?? "";

function targetKeyOf(target: Target): string {
  const { object, part, holder } = identityOf(target);
  return `${object} ${part} ${holder} ${target.details ?? ""}${target.container ? (target.imageRef ?? "") : ""}`;
}

function mostCommon(places: number[]): number {
  const groups = [...groupBy(places, (place) => place).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most))[0] as number;
}

/** `byRule` has every Failed and Accepted finding, under `ruleKeyOf`. A target that comes twice has the facts of both. */
export function packFacts(byRule: Map<string, Found[]>): StoredFacts {
  const lists = new Map<string, number>();
  function placeOf(found: Found[]): number {
    const facts = new Set(found.flatMap((one) => one.facts.map((fact) => JSON.stringify(fact))));
    const text = `[${[...facts].sort()}]`;
    return lists.get(text) ?? lists.set(text, lists.size).size - 1;
  }
  function packRule(found: Found[]): StoredFacts["rules"][string] {
    const targets = [...groupBy(found, ({ target }) => targetKeyOf(target))]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, same]) => ({ key, details: detailsOf(same[0]?.target ?? {}), place: placeOf(same) }));
    const usual = mostCommon(targets.map(({ place }) => place));
    const byDetails: [string, number][] = [];
    const byTarget: [string, number][] = [];
    for (const [details, same] of groupBy(targets, (one) => one.details)) {
      const common = mostCommon(same.map(({ place }) => place));
      if (common !== usual) byDetails.push([details, common]);
      for (const { key, place } of same) if (place !== common) byTarget.push([key, place]);
    }
    const recordOf = (entries: [string, number][]) => (entries.length ? Object.fromEntries(entries) : undefined);
    return { usual, byDetails: recordOf(byDetails), byTarget: recordOf(byTarget) };
  }
  const rules = [...byRule.keys()].sort().flatMap((key) => {
    const found = byRule.get(key) ?? [];
    return found.length ? [[key, packRule(found)] as const] : [];
  });
  return { lists: [...lists.keys()].map((text) => JSON.parse(text)), rules: Object.fromEntries(rules) };
}

/** Gives the facts of one rule's Failed and Accepted findings. There is always at least one. */
export function factsOfRule(
  annex: Annex,
  placed: Omit<Stated, "message" | "target">,
): (message: string, target: Target) => Fact[] {
  if (!annex.facts) return (message, target) => factsInText({ ...placed, message, target }, annex);
  const { lists, rules } = annex.facts;
  const own = labelValue(rules, ruleKeyOf(placed));
  return (_, target) => {
    const place =
      (own?.byTarget && labelValue(own.byTarget, targetKeyOf(target))) ??
      (own?.byDetails && labelValue(own.byDetails, detailsOf(target))) ??
      own?.usual;
    const facts = place === undefined ? undefined : lists[place];
    return facts?.length ? facts : factsInDetails(target);
  };
}

export function factsOf(annex: Annex, { provider, ruleset, rule, message, target }: Stated): Fact[] {
  return factsOfRule(annex, { provider, ruleset, rule })(message, target);
}

/** A fact whose field can be found in a manifest. */
export type Field = Fact & Required<Pick<Fact, "in">>;

export function fieldOf(annex: Annex, finding: Stated): Field | undefined {
  return finding.target.name ? factsOf(annex, finding).find((fact): fact is Field => fact.in !== undefined) : undefined;
}

/** Equal for the findings of one object that are about the same field. A volume counts as one field. */
export function fieldKey({ target }: Pick<Stated, "target">, field: Field | undefined): string {
  if (!field) return "";
  return target.volume ? `${target.volume}  ` : `${target.container ?? ""} ${field.path} ${field.value ?? ""}`;
}

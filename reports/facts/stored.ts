// The facts of a report's open findings, as its annex holds them. A target has only Diki's keys, so they lie beside it.
// Most findings of a rule have the same facts, so only the exceptions are listed.

import { labelValue } from "../../kube/label-selector.ts";
import { groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import type { Annex } from "../annex.ts";
import { identityOf, isImageOfPart } from "../changes/identity.ts";
import { splitDetails } from "../locations.ts";
import { ruleKeyOf } from "../rule-names.ts";
import type { Target } from "../schema.ts";
import type { Result } from "../targets.ts";
import { describeFact, type Fact } from "./fact.ts";
import { factsInDetails, factsInText, type Stated } from "./from-text.ts";

type StoredFacts = NonNullable<Annex["facts"]>;

/** What a check found about one target. */
export interface Found {
  target: Target;
  message: string;
  facts: Fact[];
}

const detailsOf = (target: Target) => splitDetails(target).details ?? "";

function targetKeyOf(target: Target): string {
  const { object, part, holder } = identityOf(target);
  return `${object} ${part} ${holder} ${target.details ?? ""}${isImageOfPart(target) ? (target.imageRef ?? "") : ""}`;
}

function mostCommon(lists: string[]): string {
  const groups = [...groupBy(lists, (list) => list).values()];
  return groups.reduce((most, group) => (group.length > most.length ? group : most))[0] as string;
}

/** Every Failed and Accepted finding, under `ruleKeyOf`. They are asked for one rule at a time, to save memory. */
export type FoundByRule = { key: string; found(): Found[] }[];

/** A target that comes twice has the facts of both. */
export function packFacts(byRule: FoundByRule): StoredFacts {
  const lists = new Map<string, number>();
  const textOf = memoized((fact: Fact) => JSON.stringify(fact));
  const listOf = (facts: Fact[]) =>
    facts.length === 1 ? textOf(facts[0] as Fact) : [...new Set(facts.map(textOf))].sort().join();
  const placeOf = (list: string) => lists.get(list) ?? lists.set(list, lists.size).size - 1;
  const sorted = <T>(groups: Map<string, T>) => [...groups].sort(([a], [b]) => (a < b ? -1 : 1));

  /** The list that most of these targets have, and by their key the targets that have another. */
  function listsOf(found: Found[]): { common: string; others: [string, string][] } {
    const common = listOf(found[0]?.facts ?? []);
    if (found.every(({ facts }) => facts === found[0]?.facts || listOf(facts) === common))
      return { common, others: [] };
    const targets = sorted(groupBy(found, ({ target }) => targetKeyOf(target))).map(([key, same]): [string, string] => [
      key,
      listOf(same.flatMap(({ facts }) => facts)),
    ]);
    const most = mostCommon(targets.map(([, list]) => list));
    return { common: most, others: targets.filter(([, list]) => list !== most) };
  }
  /** Where one target has results with other facts, as a namespace has for each direction: what each result can mean. */
  function listsByMessage(found: Found[]): [string, string][] {
    const byMessage = groupBy(found, ({ message }) => message);
    if (byMessage.size === 1) return [];
    const isMixed = (same: Found[]) => same.length > 1 && new Set(same.map(({ facts }) => listOf(facts))).size > 1;
    const mixed = [...groupBy(found, ({ target }) => targetKeyOf(target)).values()].filter(isMixed).flat();
    const messages = [...new Set(mixed.map(({ message }) => message))].sort();
    return messages.map((message) => [message, listOf(byMessage.get(message)?.flatMap(({ facts }) => facts) ?? [])]);
  }
  function packRule(found: Found[]): StoredFacts["rules"][string] {
    const groups = sorted(groupBy(found, ({ target }) => detailsOf(target))).map(([details, same]) => ({
      details,
      ...listsOf(same),
    }));
    const usual = mostCommon(groups.map(({ common }) => common));
    const placed = (entries: [string, string][]) =>
      entries.length ? Object.fromEntries(entries.map(([key, list]) => [key, placeOf(list)])) : undefined;
    return {
      usual: placeOf(usual),
      byDetails: placed(
        groups.flatMap(({ details, common }): [string, string][] => (common === usual ? [] : [[details, common]])),
      ),
      byTarget: placed(groups.flatMap(({ others }) => others)),
      byMessage: placed(listsByMessage(found)),
    };
  }
  // A config can run one ruleset in two versions.
  const rules = sorted(groupBy(byRule, ({ key }) => key)).flatMap(([key, runs]) => {
    const found = ([] as Found[]).concat(...runs.map((run) => run.found()));
    return found.length ? [[key, packRule(found)] as const] : [];
  });
  return { lists: [...lists.keys()].map((list) => JSON.parse(`[${list}]`)), rules: Object.fromEntries(rules) };
}

const failedTargets = new WeakMap<Result[], Map<string, Target[]>>();

/** Where a report's texts were translated, a target's results still have their order. It is -1 unless `count` of them fail. */
function placeAmong(checks: Result[] | undefined, target: Target, count: number): number {
  if (!checks) return -1;
  const failed = () => checks.flatMap(({ status, targets }) => (status === "Failed" && targets) || []);
  const byKey = failedTargets.get(checks) ?? groupBy(failed(), targetKeyOf);
  failedTargets.set(checks, byKey);
  const same = byKey.get(targetKeyOf(target));
  return same?.length === count ? same.indexOf(target) : -1;
}

/** Gives the facts of one rule's Failed and Accepted findings. There is always at least one. */
export function factsOfRule(
  annex: Annex,
  placed: Omit<Stated, "message" | "target">,
): (message: string, target: Target) => Fact[] {
  if (!annex.facts) return (message, target) => factsInText({ ...placed, message, target }, annex);
  const { lists, rules } = annex.facts;
  const own = labelValue(rules, ruleKeyOf(placed));
  const results = Object.entries(own?.byMessage ?? {}).map(([message, place]) => ({
    message,
    meant: new Set(lists[place]?.map(describeFact)),
  }));
  /** Of a target's facts, those of one of its results. The message only names that result, and is not read. */
  function ofResult(all: Fact[], message: string, target: Target): Fact[] {
    const fitting = results.filter(({ meant }) => all.some((fact) => meant.has(describeFact(fact))));
    const result =
      fitting.find((one) => one.message === message) ?? fitting[placeAmong(placed.rule.checks, target, fitting.length)];
    return result ? all.filter((fact) => result.meant.has(describeFact(fact))) : all;
  }
  return (message, target) => {
    const place =
      (own?.byTarget && labelValue(own.byTarget, targetKeyOf(target))) ??
      (own?.byDetails && labelValue(own.byDetails, detailsOf(target))) ??
      own?.usual;
    const facts = place === undefined ? undefined : lists[place];
    if (!facts?.length) return factsInDetails(target);
    return facts.length > 1 && results.length ? ofResult(facts, message, target) : facts;
  };
}

interface Lookup extends Pick<Stated, "provider" | "ruleset"> {
  annex: Annex;
  of: ReturnType<typeof factsOfRule>;
}
/** By the rule of a report. Its findings are asked about one by one, and making a lookup costs more than using it. */
const lookups = new WeakMap<Stated["rule"], Lookup>();

export function factsOf(annex: Annex, { provider, ruleset, rule, message, target }: Stated): Fact[] {
  let known = lookups.get(rule);
  if (known?.annex !== annex || known.provider !== provider || known.ruleset !== ruleset) {
    known = { annex, provider, ruleset, of: factsOfRule(annex, { provider, ruleset, rule }) };
    lookups.set(rule, known);
  }
  return known.of(message, target);
}

/** A fact whose field can be found in a manifest. */
export type Field = Fact & Required<Pick<Fact, "in">>;

export function fieldOf(annex: Annex, finding: Stated): Field | undefined {
  return finding.target.name ? factsOf(annex, finding).find((fact): fact is Field => fact.in !== undefined) : undefined;
}

/** Equal for the findings of one object that are about the same field. A volume's storage counts as one field. */
export function fieldKey({ target }: Pick<Stated, "target">, field: Field | undefined): string {
  if (!field) return "";
  const template = target.template ?? "";
  const isAboutImage = field.path === "image" && field.value !== undefined;
  if (target.volume && !isAboutImage) return `${template}${target.volume}  `;
  // A container or a volume has one image, so its repository tells nothing apart.
  const value = field.path === "image" && field.value !== "tag" ? "repository" : field.value;
  return `${template}${target.container ?? target.volume ?? ""} ${field.path} ${field.rights ? detailsOf(target) : (value ?? "")}`;
}

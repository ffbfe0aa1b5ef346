// What a waiver says to accept one cause and nothing else. The page, the terminal, the chat and `waive` make it here,
// and a scan finds the waiver again by making the same for each of its findings.

import { MAX_TARGET_VALUE, MAX_TARGETS, TARGET_KEYS } from "../../crds/decisions.ts";
import { sha256 } from "../../lib/digest.ts";
import { shorten } from "../../lib/errors.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { type Annex, annexOf } from "../annex.ts";
import { identityOf, isImageOfPart } from "../changes/identity.ts";
import { describeFact, type Fact } from "../facts/fact.ts";
import type { Stated } from "../facts/from-text.ts";
import { factsOf } from "../facts/stored.ts";
import type { Finding } from "../findings.ts";
import { ruleKeyOf, ruleNameOf } from "../rule-names.ts";
import type { Report, Target } from "../schema.ts";
import { openByAnswer } from "./answers.ts";
import { type Waivable, type WaiveWords, waiveCommand, wordsOfCauses, wordsOfPlace } from "./command.ts";

/** For a finding of which the report says no more than where it is. */
export const ANY_CAUSE: string = "*";

/** A role can have more rights than a target has room for. */
function fitted(text: string): string {
  return text.length > MAX_TARGET_VALUE ? `${shorten(text, 200)} sha256:${sha256(text)}` : text;
}

/** Such as `hostPath=/var/log` and `rules=get on secrets`. */
function describeCause(fact: Fact): string {
  if (fact.isVague || !fact.path) return ANY_CAUSE;
  return fact.rights ? `${fact.path}=${describeFact(fact)}` : describeFact(fact);
}

/** `hasOnlyFields` if each of its facts is a field of a manifest. */
function placeOf(target: Target, hasOnlyFields: boolean): Target {
  const { details, holder } = identityOf(target);
  const unknownKeys = Object.keys(target).filter((key) => !TARGET_KEYS.includes(key));
  const others = unknownKeys.sort().map((key) => `${key}: ${target[key]}`);
  // Each rule words the details of a field in its own way, and the cause says all that they do.
  const isSaidByCause = !holder && hasOnlyFields;
  const values: Record<string, string | undefined> = {
    ...target,
    // Only some rules say so of a shoot's objects.
    cluster: target.cluster === "shoot" ? undefined : target.cluster,
    imageRef: isImageOfPart(target) ? undefined : target.imageRef,
    details: [isSaidByCause ? "" : details, ...others].filter(Boolean).join(", "),
  };
  const place: Target = {};
  for (const key of TARGET_KEYS) if (values[key]) place[key] = fitted(values[key]);
  return place;
}

function causesIn(facts: Fact[]): string[] {
  const causes = [...new Set(facts.map(describeCause))].sort();
  return (causes.length > MAX_TARGETS ? [causes.join()] : causes).map(fitted);
}

const areFields = (facts: Fact[]) => facts.every((fact) => fact.in);

function waivableWith(target: Target, facts: Fact[]): Waivable {
  return { place: placeOf(target, areFields(facts)), causes: causesIn(facts) };
}

/** It is equal under every rule that the cause breaks, and it outlasts a rollout and a moved file. */
export function waivableOf(annex: Annex, finding: Stated): Waivable {
  return waivableWith(finding.target, factsOf(annex, finding));
}

/** A waiver has no effect for any status but Failed, nor for a person's answer Open. */
function canBeWaived(report: Report, finding: Finding): boolean {
  if (finding.status !== "Failed") return false;
  return Boolean(finding.target.name) || !openByAnswer(report).map(ruleKeyOf).includes(ruleKeyOf(finding));
}

export function waivableIn(report: Report, finding: Finding): Waivable | undefined {
  return canBeWaived(report, finding) ? waivableOf(annexOf(report), finding) : undefined;
}

export function waiveCommandFor(report: Report, finding: Finding): string | undefined {
  const waivable = waivableIn(report, finding);
  if (!waivable) return undefined;
  return waiveCommand(ruleNameOf(finding), {
    place: wordsOfPlace(waivable.place),
    causes: wordsOfCauses(waivable.causes),
  });
}

/** For many findings of a report, which share their targets and their facts. */
export function waiveWordsLookup(report: Report): (finding: Finding) => WaiveWords | undefined {
  const annex = annexOf(report);
  const ofFields = memoized((target: Target) => wordsOfPlace(placeOf(target, true)));
  const ofFacts = memoized((facts: Fact[]) => wordsOfCauses(causesIn(facts)));
  return (finding) => {
    if (!canBeWaived(report, finding)) return undefined;
    const facts = factsOf(annex, finding);
    const place = areFields(facts) ? ofFields(finding.target) : wordsOfPlace(placeOf(finding.target, false));
    return { place, causes: ofFacts(facts) };
  };
}

/** Diki's releases spell kinds differently. */
function keyOf(place: Target): string {
  const spelt: Target = { ...place, kind: place.kind?.toLowerCase() ?? "", cause: "" };
  return JSON.stringify(TARGET_KEYS.map((key) => spelt[key] ?? ""));
}

/**
 * Gives the waivers that together name every cause of a finding, if there are such. It looks only at the targets that
 * have a cause. Where one side does not say the cause, the place alone counts.
 */
export function causeFinderOf<T extends { targets: Target[] }>(
  waivers: T[],
  annex: Annex,
): (finding: Stated) => T[] | undefined {
  const byPlace = new Map<string, { cause: string; waiver: T }[]>();
  for (const waiver of waivers)
    for (const target of waiver.targets)
      if (target.cause) addToGroup(byPlace, keyOf(target), { cause: target.cause, waiver });
  function waiversAt(place: Target, causes: string[]): T[] | undefined {
    const here = byPlace.get(keyOf(place)) ?? [];
    const entryFor = (found: string) =>
      here.find(({ cause }) => cause === found) ?? here.find(({ cause }) => [cause, found].includes(ANY_CAUSE));
    const each = causes.flatMap((cause) => entryFor(cause)?.waiver ?? []);
    return each.length === causes.length ? [...new Set(each)] : undefined;
  }
  return (finding) => {
    if (byPlace.size === 0) return undefined;
    const facts = factsOf(annex, finding);
    const { place, causes } = waivableWith(finding.target, facts);
    if (annex.engine === "Builtin") return waiversAt(place, causes);
    // Diki words its details otherwise, and of a cause it tells at most a value, such as a port.
    const told = facts.some(({ value }) => value) ? causes : [ANY_CAUSE];
    return waiversAt(place, told) ?? waiversAt({ ...place, details: "" }, told);
  };
}

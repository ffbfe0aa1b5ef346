// What changed between two reports, by target. Wording and ruleset versions play no part.
// The page's history runs it in the browser, so that it agrees with `report diff` on every pair.

import { addToGroup } from "../../lib/group-by.ts";
import {
  type Gap,
  gapLookup,
  isUnchecked,
  namesObject,
  objectKeyOf,
  ruleCoverageIn,
  unjudgedSince,
} from "../coverage/coverage.ts";
import { splitDetails } from "../locations.ts";
import type { Result } from "../targets.ts";
import { isPartOfRight, isWorse } from "./escalation.ts";
import { fileMatcher } from "./files.ts";
import type { Context, Line } from "./lines.ts";
import { withoutUnchanged } from "./unchanged.ts";

export type ChangeKind = "new" | "fixed" | "waived" | "unchecked";
export const CHANGE_TITLES: Record<ChangeKind, string> = {
  new: "New",
  fixed: "Fixed",
  waived: "Newly waived",
  unchecked: "No longer checked",
};

type Target = Record<string, string>;

type Index = Map<string, Line[]>;

const keyOf = (target: Partial<Target>) =>
  JSON.stringify(
    Object.entries(target)
      .filter(([, value]) => value !== undefined)
      .sort(),
  );

/** `details` is free text, and a container's image changes with each rollout. A list that failed stands for everything. */
function identityOf({ details: _, ...target }: Target): string {
  if (!target.name && target.kind?.endsWith("List")) return keyOf({});
  return keyOf(target.container ? { ...target, imageRef: undefined } : target);
}

/** From the target itself to the whole cluster. */
function widening(target: Target): string[] {
  const { cluster, kind, name, namespace } = target;
  return [identityOf(target), keyOf({ cluster, kind, name, namespace }), keyOf({ cluster, namespace }), keyOf({})];
}

function indexOf(results: Result[]): Index {
  const index: Index = new Map();
  const seen = new Set<string>();
  for (const { status, message, targets } of results)
    for (const target of targets?.length ? targets : [{}]) {
      const key = identityOf(target);
      // Diki repeats a target for each ReplicaSet of a Deployment.
      if (seen.size < seen.add(`${key} ${status} ${message} ${target.details}`).size)
        addToGroup(index, key, { status, message, target });
    }
  return index;
}

const having = (lines: Line[] = [], status: string) => lines.filter((one) => one.status === status);
const detailsOf = ({ target }: Line) => splitDetails(target).details ?? "";

/** A message may quote the details. */
const wordingOf = (line: Line) => line.message.replace(detailsOf(line), "");

/** One of each that says the same, wherever it is written. */
const distinct = (lines: Line[]) => [
  ...new Map(lines.map((one) => [`${detailsOf(one)}\n${one.message}`, one])).values(),
];

/** Which of `these` have no counterpart in `those`. One target can fail a rule in several ways, as with two ports. */
function surplus(these: Line[], those: Line[], countsCompare: boolean): Line[] {
  const hasDetails = these.every(detailsOf) && those.every(detailsOf);
  const gistOf = (one: Line) => (hasDetails ? detailsOf(one) : `${detailsOf(one)}\n${one.message}`);
  const gists = new Set(those.map(gistOf));
  const unmatched = these.filter((one) => !gists.has(gistOf(one)));
  // Other details in the same wording are another offence, even if one has gone.
  const wordings = new Set(countsCompare && hasDetails ? those.flatMap((one) => [one.message, wordingOf(one)]) : []);
  const swapped = unmatched.filter((one) => wordings.has(one.message) || wordings.has(wordingOf(one)));
  // A release that gave no details also gave only one offence for a target.
  const isComparable = countsCompare && these.some(detailsOf) === those.some(detailsOf);
  // Objects of one name in several files can fail alike, so any of them can be the one too many.
  const candidates = [...unmatched, ...these.filter((one) => gists.has(gistOf(one))).reverse()];
  const extra =
    those.length === 0 ? these : candidates.slice(0, isComparable ? Math.max(0, these.length - those.length) : 0);
  return [...new Set([...extra, ...swapped])];
}

/** Whether a finding that no longer fails is accepted. `unexplained` loses the result that explains it. */
function acceptanceLookup(now: Index, unexplained: Set<Line>): (old: Line) => Line | undefined {
  const known = new Map<string, { isUnsure: boolean; hasPassed: boolean; accepted?: Line; spare: Line[] }>();
  function standingOf(key: string) {
    const found = now.get(key) ?? [];
    const standing = known.get(key) ?? {
      isUnsure: found.some(isUnchecked),
      hasPassed: having(found, "Passed").length > 0,
      accepted: having(found, "Accepted")[0],
      spare: found.filter((one) => unexplained.has(one)).reverse(),
    };
    known.set(key, standing);
    return standing;
  }
  return (old) => {
    for (const key of widening(old.target)) {
      const { isUnsure, hasPassed, accepted: first, spare } = standingOf(key);
      const isExact = key === identityOf(old.target);
      if (isUnsure) return undefined;
      const accepted = spare.pop() ?? (isExact ? undefined : first);
      if (accepted) {
        unexplained.delete(accepted);
        return isExact ? accepted : { ...accepted, target: old.target };
      }
      if (hasPassed) return undefined;
    }
    return undefined;
  };
}

/** Why a rule saw less than before, where no finding shows that. What files hold unjudged is told by its digest instead. */
function lostCoverageOf(
  key: string,
  older: Context,
  newer: Context,
  before: Result[],
  after: Result[],
): Gap | undefined {
  const was = ruleCoverageIn(older.coverage, key);
  const is = ruleCoverageIn(newer.coverage, key);
  if (!was || (is?.extent === "whole" && after.length > 0)) return undefined;
  const unjudged = new Set(newer.coverage.unjudged?.map(({ target }) => objectKeyOf(target)));
  const gapsIn = (results: Result[]) =>
    [...indexOf(results.filter(isUnchecked)).values()]
      .flat()
      .filter(({ target }) => !unjudged.has(objectKeyOf(target)));
  const gaps = gapsIn(after);
  if (is?.loss && !was.loss && gaps.length) return having(gaps, "Errored")[0] ?? gaps[0];
  if (was.extent === "none" || is?.gaps?.includes("left-out")) return undefined;
  if (after.length === 0) return is?.extent === "whole" ? undefined : gapLookup(newer.coverage, key, after)("");
  if (after.every(isUnchecked)) return gaps[0];
  const general = (lines: Line[]) => lines.filter(({ status, target }) => status !== "Warning" && !namesObject(target));
  if (general(gaps).length > general(gapsIn(before)).length && !was.gaps?.includes("left-out")) return general(gaps)[0];
  const objectsIn = (results: Result[]) => new Set(results.flatMap(({ targets }) => targets ?? []).map(objectKeyOf));
  const named = gaps.filter(({ status, target }) => status !== "Warning" && namesObject(target));
  if (named.length === 0) return undefined;
  const seen = objectsIn(before);
  const unsure = objectsIn(before.filter(isUnchecked));
  return named.find(({ target }) => seen.has(objectKeyOf(target)) && !unsure.has(objectKeyOf(target)));
}

/** Gives the function that compares one rule's results in these two reports. */
export function comparer(
  older: Context,
  newer: Context,
): (key: string, before: Result[], after: Result[]) => Record<ChangeKind, Line[]> {
  const countsCompare = older.engine === newer.engine;
  const { byFile, wasRead } = fileMatcher(older, newer);
  const harmless = new Set(unjudgedSince(older.coverage, newer.coverage).same.map(({ target }) => objectKeyOf(target)));
  return (key, before, after) => {
    const changes: Record<ChangeKind, Line[]> = { new: [], fixed: [], waived: [], unchecked: [] };
    const [then, now] = withoutUnchanged(before, after).map(indexOf) as [Index, Index];
    const { options } = ruleCoverageIn(older.coverage, key) ?? {};
    // One policy's message is computed from the object, so in files another message is another offence.
    const messagesCompare =
      key.split(" ")[1] === "policies" && newer.files && options === ruleCoverageIn(newer.coverage, key)?.options;
    const pairs = (identity: string, status: string) =>
      byFile(having(then.get(identity), status), having(now.get(identity), status));
    const unexplained = new Set(
      [...now.keys()].flatMap((identity) =>
        pairs(identity, "Accepted").flatMap(({ old, own }) => surplus(own, old, countsCompare)),
      ),
    );
    const acceptanceOf = acceptanceLookup(now, unexplained);
    let gapOf: ReturnType<typeof gapLookup> | undefined;
    for (const { old, own } of [...new Set([...then.keys(), ...now.keys()])].flatMap((identity) =>
      pairs(identity, "Failed"),
    )) {
      const isNarrower = (a: Line, b: Line) => isPartOfRight(detailsOf(a), detailsOf(b));
      const offences = { old: distinct(old), own: distinct(own) };
      const added = surplus(own, old, countsCompare).filter(
        (one) => !offences.old.some((other) => detailsOf(other) !== detailsOf(one) && isNarrower(one, other)),
      );
      const worse = own.filter((one) => {
        const same = offences.old.filter((other) => detailsOf(other) === detailsOf(one));
        return (
          same.length > 0 &&
          same.every((other) => isWorse(one, other) || (messagesCompare && other.message !== one.message))
        );
      });
      changes.new.push(...new Set([...added, ...worse]));
      for (const gone of surplus(old, own, countsCompare)) {
        const accepted = acceptanceOf(gone);
        gapOf ??= gapLookup(newer.coverage, key, after, { harmless });
        const gap = wasRead(gone)
          ? gapOf(objectKeyOf(gone.target), options)
          : { status: "Skipped", message: "Its file was not read." };
        if (accepted) changes.waived.push(accepted);
        else if (gap) changes.unchecked.push({ status: gap.status, message: gap.message, target: gone.target });
        else if (!offences.own.some((one) => isNarrower(one, gone) || isNarrower(gone, one))) changes.fixed.push(gone);
      }
    }
    changes.waived = changes.waived.concat([...unexplained]);
    const lost = changes.unchecked.length === 0 && lostCoverageOf(key, older, newer, before, after);
    if (lost) changes.unchecked.push({ status: lost.status, message: lost.message, target: {} });
    return changes;
  };
}

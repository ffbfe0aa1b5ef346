// Why a rule saw less than before, where no finding shows that. What files hold unjudged is told by its digest instead.

import {
  type Coverage,
  type Gap,
  gapLookup,
  isUnchecked,
  namesObject,
  objectKeyOf,
  ruleCoverageIn,
} from "../coverage/coverage.ts";
import type { Result } from "../targets.ts";
import { type Line, linesOf, type RuleScan } from "./lines.ts";

const objectsIn = (results: Result[]) => new Set(results.flatMap(({ targets }) => targets ?? []).map(objectKeyOf));

/** The last objects that the rule was about have been deleted from the files, and no more files were left out. */
function hasNothingLeft(then: Coverage, now: Coverage, key: string): boolean {
  const readsLess =
    (now.paths?.length ?? 0) < (then.paths?.length ?? Number.POSITIVE_INFINITY) ||
    now.unreadPaths?.some((path) => !then.unreadPaths?.includes(path));
  return !readsLess && ruleCoverageIn(now, key)?.gaps?.join() === "no-objects";
}

export function lostCoverageOf(older: RuleScan, newer: RuleScan): Gap | undefined {
  const { key, results: after } = newer;
  const { coverage } = newer.context;
  const before = older.results;
  const was = ruleCoverageIn(older.context.coverage, key);
  const is = ruleCoverageIn(coverage, key);
  if (!was || (is?.extent === "whole" && after.length > 0)) return undefined;
  const unjudged = new Set(coverage.unjudged?.map(({ target }) => objectKeyOf(target)));
  const gapsIn = (results: Result[]) =>
    linesOf(results.filter(isUnchecked)).filter(({ target }) => !unjudged.has(objectKeyOf(target)));
  const gaps = gapsIn(after);
  if (is?.loss && !was.loss && gaps.length) return gaps.find(({ status }) => status === "Errored") ?? gaps[0];
  if (was.extent === "none" || is?.gaps?.includes("left-out")) return undefined;
  if (after.length === 0) return is?.extent === "whole" ? undefined : gapLookup(coverage, key, after)("");
  if (after.every(isUnchecked)) return hasNothingLeft(older.context.coverage, coverage, key) ? undefined : gaps[0];
  const general = (lines: Line[]) => lines.filter(({ status, target }) => status !== "Warning" && !namesObject(target));
  if (general(gaps).length > general(gapsIn(before)).length && !was.gaps?.includes("left-out")) return general(gaps)[0];
  const named = gaps.filter(({ status, target }) => status !== "Warning" && namesObject(target));
  if (named.length === 0) return undefined;
  const seen = objectsIn(before);
  const unsure = objectsIn(before.filter(isUnchecked));
  return named.find(({ target }) => seen.has(objectKeyOf(target)) && !unsure.has(objectKeyOf(target)));
}

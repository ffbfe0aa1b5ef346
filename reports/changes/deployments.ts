// In files, an object's name is not enough: `dev/web.yaml` and `prod/web.yaml` are two deployments of it.
// This says which file of a newer scan stands for which of an older one.

import { memoized } from "../../lib/memoized.ts";
import { isWithinPath, wouldRead } from "../coverage/coverage.ts";
import { splitDetails } from "../locations.ts";
import { objectOf } from "../targets.ts";
import type { Context } from "./lines.ts";

type Target = Record<string, string>;

const segmentsOf = (path: string) => (path === "." ? [] : path.split("/"));
const parentOf = (path: string) => segmentsOf(path).slice(0, -1).join("/") || ".";
const foldersAbove = (path: string): string[] =>
  path === "." ? [] : [parentOf(path), ...foldersAbove(parentOf(path))];

const holdersOf = ({ files = {} }: Context, object: string) => (Object.hasOwn(files, object) && files[object]) || [];

export function fileOf(context: Context, target: Target): string | undefined {
  if (!context.files) return undefined;
  const place = splitDetails(target).place?.replace(/:\d+$/, "");
  return place?.replaceAll("\\", "/").replace(/^(\.\/)+/, "") ?? holdersOf(context, objectOf(target))[0];
}

/** The folder, or the one file, that all the named paths share. */
function rootOf(paths: string[]): string[] {
  const [first = [], ...others] = paths.map(segmentsOf);
  const end = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  return end < 0 ? first : first.slice(0, end);
}

/** Gives a path of the older scan as the newer one would write it, since that may be of a checkout in another folder. */
function relocation(then: string[], now: string[]): (path: string) => string {
  const isSameCheckout =
    now.every((path) => then.some((other) => isWithinPath(path, other))) || then.some((path) => now.includes(path));
  const [from, to] = isSameCheckout ? [[], []] : [rootOf(then), rootOf(now)];
  return (path) => [...to, ...segmentsOf(path).slice(from.length)].join("/") || ".";
}

export interface Deployments {
  /** Whether the target's object in the newer file is the one that was in the older file. */
  isSame(target: Target, olderFile?: string, newerFile?: string): boolean;
  /** Whether the newer scan has read an older file, if that is still there. */
  wasRead(olderFile?: string): boolean;
}

export function deploymentsOf(older: Context | undefined, newer: Context): Deployments {
  const then = older?.coverage.paths;
  const now = newer.coverage.paths;
  if (!older || !then || !now) return { isSame: () => true, wasRead: () => true };
  const asInNewer = memoized(relocation(then, now));
  const folders = older.folders ?? Object.values(older.files ?? {}).flatMap((files) => files.map(parentOf));
  const existed = new Set(folders.map(asInNewer).flatMap((folder) => [folder, ...foldersAbove(folder)]));

  /** A file or a folder was renamed, unless the object has gone into another folder that was there before. */
  function isRenaming(from: string, to: string): boolean {
    const nearest = foldersAbove(to).find((folder) => existed.has(folder)) ?? ".";
    return parentOf(from) === parentOf(to) || (nearest !== parentOf(to) && foldersAbove(from).includes(nearest));
  }

  /** Each file that lost the object stands for at most one that gained it: the one whose path is most alike. */
  const movesOf = memoized((object: string) => {
    const held = new Set(holdersOf(older, object).map(asInNewer));
    const holds = new Set(holdersOf(newer, object));
    const likeness = (from: string, to: string) =>
      segmentsOf(from).filter((name) => segmentsOf(to).includes(name)).length;
    const candidates = [...held]
      .filter((from) => !holds.has(from))
      .flatMap((from) => [...holds].filter((to) => !held.has(to) && isRenaming(from, to)).map((to) => ({ from, to })))
      .sort((a, b) => likeness(b.from, b.to) - likeness(a.from, a.to));
    const moves = new Map<string, string>();
    for (const { from, to } of candidates)
      if (!moves.has(from) && ![...moves.values()].includes(to)) moves.set(from, to);
    return moves;
  });

  return {
    isSame(target, olderFile, newerFile) {
      // A namespace is placed at whichever of its objects comes first.
      if (!olderFile || !newerFile || !target.name || target.kind === "Namespace") return true;
      const from = asInNewer(olderFile);
      return from === newerFile || movesOf(objectOf(target)).get(from) === newerFile;
    },
    wasRead: (olderFile) => !olderFile || wouldRead(newer.coverage, asInNewer(olderFile)),
  };
}

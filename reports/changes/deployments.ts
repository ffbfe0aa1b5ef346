// In files, an object's name is not enough: `dev/web.yaml` and `prod/web.yaml` are two deployments of it.
// This says which file or cluster of a newer scan stands for which of an older one.

import { memoized } from "../../lib/memoized.ts";
import { isWithinPath, wouldRead } from "../coverage/coverage.ts";
import { isNamedCluster, type Location, parsePlace, splitDetails } from "../locations.ts";
import { objectOf } from "../targets.ts";
import type { Context, Line } from "./lines.ts";

type Target = Record<string, string>;

const segmentsOf = (path: string) => (path === "." ? [] : path.split("/"));
const parentOf = (path: string) => segmentsOf(path).slice(0, -1).join("/") || ".";
const foldersAbove = (path: string): string[] =>
  path === "." ? [] : [parentOf(path), ...foldersAbove(parentOf(path))];

/** One text for where an object is deployed from: its file, and on a second line its cluster if it has one. */
export function holderOf({ file, cluster }: Omit<Location, "line">): string {
  const path = file.replaceAll("\\", "/").replace(/^(\.\/)+/, "");
  return cluster === undefined ? path : `${path}\n${cluster}`;
}

const fileIn = (holder: string) => holder.split("\n")[0] ?? "";
const clusterIn = (holder = "") => holder.split("\n")[1];

const holdersOf = ({ files = {} }: Context, object: string) => (Object.hasOwn(files, object) && files[object]) || [];

export function fileOf(context: Context, target: Target): string | undefined {
  if (!context.files) return undefined;
  const { place } = splitDetails(target);
  return place ? holderOf(parsePlace(place)) : holdersOf(context, objectOf(target))[0];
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

/** A report up to 0.2.0 names only the folders of its findings. */
function foldersOf({ folders, files = {} }: Context): Map<string, string | undefined> {
  return new Map(
    folders
      ? Object.entries(folders)
      : Object.values(files)
          .flat()
          .map((file) => [parentOf(file), undefined]),
  );
}

/** `prod` is like `production`, and more so like `prod`. */
function likeness(from: string, to: string): number {
  const others = segmentsOf(to).filter(Boolean);
  const weigh = (name: string) =>
    others.includes(name) ? 2 : Number(others.some((other) => other.startsWith(name) || name.startsWith(other)));
  return segmentsOf(from)
    .filter(Boolean)
    .reduce((sum, name) => sum + weigh(name), 0);
}

/** Pairs each folder that is gone with at most one that is new: the one most alike in name, and then in content. By the new name. */
function renamedFolders(
  before: Map<string, string | undefined>,
  after: Map<string, string | undefined>,
): Map<string, string> {
  const gone = [...before.keys()].filter((folder) => !after.has(folder));
  const pairs = [...after.keys()]
    .filter((folder) => !before.has(folder))
    .flatMap((to) =>
      gone.map((from) => ({ from, to, rank: 2 * likeness(from, to) + Number(before.get(from) === after.get(to)) })),
    );
  return new Map([...pairedOnce(pairs)].map(([from, to]) => [to, from]));
}

/** The highest rank goes first, and each path is in at most one pair. */
function pairedOnce(candidates: { from: string; to: string; rank: number }[]): Map<string, string> {
  const pairs = new Map<string, string>();
  const taken = new Set<string>();
  for (const { from, to } of candidates.sort((a, b) => b.rank - a.rank))
    if (!pairs.has(from) && !taken.has(to)) {
      pairs.set(from, to);
      taken.add(to);
    }
  return pairs;
}

/** `file` is from `holderOf`. */
interface Placed {
  lines: Line[];
  file?: string;
}

const targetOf = ({ lines }: Placed) => lines[0]?.target ?? {};

/**
 * The path that tells a finding from its namesakes: its object's file. One that names only a namespace is placed at
 * whichever of its objects comes first, so it has that one's folder, or none if it is about all that the files deploy.
 */
function pathOf(finding: Placed): string | undefined {
  if (!finding.file) return undefined;
  if (targetOf(finding).name) return fileIn(finding.file);
  return splitDetails(targetOf(finding)).place && parentOf(fileIn(finding.file));
}

/** For a finding of a newer scan that is told from its namesakes by its path alone, and not by a cluster. */
export function decidingPathOf(finding: Placed): string | undefined {
  return clusterIn(finding.file) === undefined ? pathOf(finding) : undefined;
}

export interface Deployments {
  /** Whether two findings about objects of one name are about the same deployment of it. */
  isSame(was: Placed, finding: Placed): boolean;
  /** The only `decidingPathOf` newer findings for which `isSame` can hold. Undefined if it can for any. */
  pathsAfter(was: Placed): string[] | undefined;
  /** Whether the newer scan has read an older file, if that is still there. */
  wasRead(olderFile?: string): boolean;
}

export function deploymentsOf(older: Context | undefined, newer: Context): Deployments {
  const then = older?.coverage.paths;
  const now = newer.coverage.paths;
  if (!older || !then || !now) return { isSame: () => true, pathsAfter: () => undefined, wasRead: () => true };
  const asInNewer = memoized(relocation(then, now));
  const before = new Map([...foldersOf(older)].map(([folder, digest]) => [asInNewer(folder), digest]));
  const existed = new Set([...before.keys()].flatMap((folder) => [folder, ...foldersAbove(folder)]));
  const earlierNames = memoized(() => renamedFolders(before, foldersOf(newer)));

  /** A file or a folder was renamed, unless the object has gone into another folder that was there before, under any name. */
  function isRenaming(from: string, to: string): boolean {
    // A file that stands for an environment, such as `prod.yaml`, is listed as if it were a folder.
    if (parentOf(from) === parentOf(to)) return !before.has(to);
    const nearest = foldersAbove(to).find((folder) => existed.has(folder)) ?? ".";
    const renamed = foldersAbove(to).flatMap((folder) => earlierNames(undefined).get(folder) ?? [])[0];
    return (
      nearest !== parentOf(to) &&
      foldersAbove(from).includes(nearest) &&
      (!renamed || foldersAbove(from).includes(renamed))
    );
  }

  /** Each file that lost the object stands for at most one that gained it: the one whose path is most alike. */
  const movesOf = memoized((object: string) => {
    const held = new Set(holdersOf(older, object).map(fileIn).map(asInNewer));
    const holds = new Set(holdersOf(newer, object).map(fileIn));
    const candidates = [...held]
      .filter((from) => !holds.has(from))
      .flatMap((from) =>
        [...holds]
          .filter((to) => !held.has(to) && isRenaming(from, to))
          .map((to) => ({ from, to, rank: likeness(from, to) })),
      );
    return pairedOnce(candidates);
  });

  const laterNames = memoized(() => new Map([...earlierNames(undefined)].map(([to, from]) => [from, to])));

  const wasUnused = new Set(older.unused);
  const isUnused = new Set(newer.unused);
  /** What only lay beside a kustomization, or in a subchart that was switched off, is deployed for the first time. */
  const isPutToUse = (was: Placed, finding: Placed) =>
    Boolean(targetOf(was).name) && wasUnused.has(was.file ?? "") && !isUnused.has(finding.file ?? "");

  function isSameCluster(from: string | undefined, to: string): boolean {
    if (from === undefined || isNamedCluster(from)) return from === to;
    return asInNewer(from) === to || earlierNames(undefined).get(to) === asInNewer(from);
  }

  function pathsAfter(was: Placed): string[] | undefined {
    const path = pathOf(was);
    if (path === undefined) return undefined;
    const from = asInNewer(path);
    const moved = (targetOf(was).name ? movesOf(objectOf(targetOf(was))) : laterNames(undefined)).get(from);
    return moved === undefined ? [from] : [from, moved];
  }

  return {
    isSame(was, finding) {
      if (isPutToUse(was, finding)) return false;
      // Where an entry point says to which cluster an object goes, its file does not matter. 0.2.0 knew only files.
      const cluster = clusterIn(finding.file);
      if (cluster !== undefined && !older.lacksFacts) return isSameCluster(clusterIn(was.file), cluster);
      const path = pathOf(finding);
      return path === undefined || (pathsAfter(was)?.includes(path) ?? true);
    },
    pathsAfter,
    wasRead: (holder) => !holder || wouldRead(newer.coverage, asInNewer(fileIn(holder))),
  };
}

// Tells objects of one name in several files apart, across two scans of files.

import { isWithinPath, wouldRead } from "../coverage/coverage.ts";
import { splitDetails } from "../locations.ts";
import { objectOf } from "../targets.ts";
import type { Context, Line } from "./lines.ts";

const segmentsOf = (path: string) => (path === "." ? [] : path.split("/"));

/** The folder, or the one file, that all the named paths share. */
function rootOf(paths: string[]): string[] {
  const [first = [], ...others] = paths.map(segmentsOf);
  const end = first.findIndex((name, index) => others.some((other) => other[index] !== name));
  return end < 0 ? first : first.slice(0, end);
}

/** Findings of the older scan, and those of the newer scan that may be the same ones. */
interface Counterparts {
  old: Line[];
  own: Line[];
}

interface FileMatcher {
  /** Splits the findings of one target into groups that may stand for each other. */
  byFile(old: Line[], own: Line[]): Counterparts[];
  /** Whether the newer scan has read the file of an older finding, if that is still there. */
  wasRead(old: Line): boolean;
}

export function fileMatcher(older: Context, newer: Context): FileMatcher {
  const then = older.coverage.paths;
  const now = newer.coverage.paths;
  if (!then || !now) return { byFile: (old, own) => [{ old, own }], wasRead: () => true };
  // Unless the newer scan is of a part of the same paths, the baseline may be of a checkout in another folder.
  const isSameCheckout =
    now.every((path) => then.some((other) => isWithinPath(path, other))) || then.some((path) => now.includes(path));
  const [from, to] = isSameCheckout ? [[], []] : [rootOf(then), rootOf(now)];
  const asInNewer = (file: string) => [...to, ...segmentsOf(file).slice(from.length)].join("/");
  const holders = ({ files = {} }: Context, { target }: Line) =>
    (Object.hasOwn(files, objectOf(target)) && files[objectOf(target)]) || [];
  const fileOf = (context: Context, line: Line) => {
    const place = splitDetails(line.target).place?.replace(/:\d+$/, "");
    return place?.replaceAll("\\", "/").replace(/^(\.\/)+/, "") ?? holders(context, line)[0];
  };
  return {
    byFile(old, own) {
      const [first] = old;
      if (!first || own.length === 0) return [{ old, own }];
      const held = new Set(holders(older, first).map(asInNewer));
      const holds = new Set(holders(newer, first));
      const groups = new Map<string, Counterparts>();
      function add(side: keyof Counterparts, line: Line, file = ""): void {
        // A finding has moved only from a file that lost the object, to one that did not have it.
        const key = (side === "own" ? held : holds).has(file) ? file : "";
        const group = groups.get(key) ?? { old: [], own: [] };
        groups.set(key, group);
        group[side].push(line);
      }
      for (const line of old) add("old", line, asInNewer(fileOf(older, line) ?? ""));
      for (const line of own) add("own", line, fileOf(newer, line));
      return [...groups.values()];
    },
    wasRead(old) {
      const file = fileOf(older, old);
      return !file || wouldRead(newer.coverage, asInNewer(file));
    },
  };
}

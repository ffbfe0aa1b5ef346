// Lists a chart's files as helm would load them, but follows no link out of the repository.

import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { readTextFile } from "../../../lib/input/text.ts";
import { findIn, type Repository, shownPath } from "./repository.ts";

export interface ChartEntry {
  /** From the chart's folder, with slashes. */
  name: string;
  /** Absent for what must not be read: a link that leads out, nowhere or in a circle, a device or a pipe. */
  realPath?: string;
  isFolder?: boolean;
}

/** Links can make a few folders count as millions. */
const MAX_ENTRIES = 50_000;

/**
 * The lines of .helmignore. Only one that is a plain name spares us a file or a folder, such as `node_modules/`.
 * helm applies the patterns itself, and the meaning of a `!` is left to it too.
 */
function ignoredNames(repository: Repository, chart: string): Set<string> {
  const file = findIn(repository, join(chart, ".helmignore"));
  const text = file && statSync(file).isFile() ? readTextFile(file, 1) : "";
  return new Set(text.includes("!") ? [] : text.split(/\r?\n/).filter((line) => /^[-.\w]+\/?$/.test(line)));
}

export function entriesOfChart(repository: Repository, chart: string): ChartEntry[] {
  const ignored = ignoredNames(repository, chart);
  const entries: ChartEntry[] = [];

  function walk(folder: string, prefix: string, above: string[]): void {
    for (const own of readdirSync(folder).sort()) {
      const realPath = findIn(repository, join(folder, own));
      const stats = realPath && !above.includes(realPath) ? statSync(realPath) : undefined;
      const isFolder = stats?.isDirectory();
      const isIgnored = ignored.has(own) || (isFolder && ignored.has(`${own}/`));
      if (own === ".git" || (isIgnored && own !== ".helmignore")) continue;
      entries.push({ name: prefix + own, realPath: isFolder || stats?.isFile() ? realPath : undefined, isFolder });
      if (entries.length > MAX_ENTRIES)
        throw new UserError(`${shownPath(chart)} has over ${MAX_ENTRIES} files. Name other folders in .helmignore.`);
      if (realPath && isFolder) walk(realPath, `${prefix}${own}/`, [...above, realPath]);
    }
  }

  const root = findIn(repository, chart);
  if (root) walk(root, "", [root]);
  return entries;
}

// Finds what a folder holds.

import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import ignore from "ignore";
import { unreadable } from "../../../lib/input/text.ts";
import type { LeftOut } from "../../../reports/annex.ts";
import { leftOutAs } from "../../../reports/coverage/left-out.ts";
import { askGit, findIn, type Repository, workTreeAround } from "./repository.ts";

const MANIFEST = /\.(ya?ml|jsonl?)$/i;

export const KUSTOMIZATION_FILES: string[] = ["kustomization.yaml", "kustomization.yml", "Kustomization"];

/** The file that makes its folder a chart or a kustomization. */
export function isOwnFile(path: string): boolean {
  return basename(path) === "Chart.yaml" || KUSTOMIZATION_FILES.includes(basename(path));
}

export interface Tree {
  files: string[];
  /** Folders, the outer before the inner. */
  charts: string[];
  kustomizations: string[];
  leftOut: LeftOut[];
  /** The links to a manifest or a folder outside the repository. They are not followed. */
  linksOut: string[];
  /** The submodules that are not checked out, each with the commit that git has for it. */
  absentSubmodules: Map<string, string>;
}

/** Only git can tell what it does not track, so without it nothing counts as ignored. */
async function ignoredIn(folder: string): Promise<Set<string>> {
  const realFolder = realpathSync.native(folder);
  const workTree = workTreeAround(realFolder);
  if (!workTree) return new Set();
  const flags = ["-z", "--others", "--ignored", "--directory", "--exclude-per-directory=.gitignore"];
  const listed = await askGit(workTree, ["--literal-pathspecs", "ls-files", ...flags, "--", realFolder]);
  const paths = listed.split("\0").filter(Boolean);
  return new Set(paths.map((path) => join(folder, relative(realFolder, join(workTree, path)))));
}

/** By real path: the commit of each. */
async function submodulesAround(folder: string): Promise<Map<string, string>> {
  const workTree = workTreeAround(realpathSync.native(folder));
  if (!workTree || !existsSync(join(workTree, ".gitmodules"))) return new Map();
  const entries = (await askGit(workTree, ["ls-files", "-z", "--stage"])).matchAll(
    /(?:^|\0)160000 (\w+) \d\t([^\0]+)/g,
  );
  return new Map([...entries].map(([, commit = "", path = ""]) => [join(workTree, path), commit]));
}

/** Whether a path is one of these, or inside one. */
export function within(paths: Iterable<string>): (path: string) => boolean {
  const known = new Set([...paths].map((path) => resolve(path)));
  const isIn = (path: string): boolean => known.has(path) || (dirname(path) !== path && isIn(dirname(path)));
  return (path) => isIn(resolve(path));
}

/** `exclude` has patterns as in .gitignore, which count from the folder and from the working directory. */
export async function treeOf(roots: string[], exclude: string[], repository: Repository): Promise<Tree> {
  const tree: Tree = {
    files: [],
    charts: [],
    kustomizations: [],
    leftOut: [],
    linksOut: [],
    absentSubmodules: new Map(),
  };
  const visited = new Set<string>();
  for (const root of roots) await addFolder(tree, root, exclude, visited, repository);
  tree.charts.sort((a, b) => a.length - b.length);
  return tree;
}

async function addFolder(
  tree: Tree,
  root: string,
  exclude: string[],
  visited: Set<string>,
  repository: Repository,
): Promise<void> {
  const ignored = await ignoredIn(root);
  const submodules = await submodulesAround(root);
  const patterns = ignore({ ignoreCase: false }).add(exclude.map((pattern) => pattern.replace(/^\.\//, "/")));
  const isExcluded = (path: string, end: string) =>
    [root, "."]
      .map((base) => relative(base, path))
      .some((inside) => ignore.isPathValid(inside) && patterns.ignores(inside + end));

  const links: string[] = [];
  function walk(folder: string): void {
    if (visited.has(realpathSync(folder))) return;
    visited.add(realpathSync(folder));
    const entries = readdirSync(folder, { withFileTypes: true });
    const commit = entries.length === 0 && submodules.get(realpathSync(folder));
    if (commit) tree.absentSubmodules.set(folder, commit);
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const { name } = entry;
      const path = join(folder, entry.name);
      const stats = entry.isSymbolicLink() ? (existsSync(path) ? statSync(path) : undefined) : entry;
      const isFolder = stats?.isDirectory();
      if (name === ".git" || !(isFolder || MANIFEST.test(name) || KUSTOMIZATION_FILES.includes(name))) continue;
      if (ignored.has(path)) tree.leftOut.push(leftOutAs("ignored", path));
      else if (isExcluded(path, isFolder ? "/" : "")) tree.leftOut.push(leftOutAs("excluded", path));
      else if (stats && entry.isSymbolicLink() && !findIn(repository, path)) {
        tree.linksOut.push(path);
        // Its templates are still no manifests.
        if (name === "Chart.yaml") tree.charts.push(folder);
      }
      // Links come last, so that a folder is read under its own name and with its own ignore rules.
      else if (isFolder && entry.isSymbolicLink()) links.push(path);
      else if (isFolder) walk(path);
      else if (!stats?.isFile()) tree.leftOut.push(leftOutAs("not-a-file", path));
      else {
        if (name === "Chart.yaml") tree.charts.push(folder);
        if (KUSTOMIZATION_FILES.includes(name)) tree.kustomizations.push(folder);
        tree.files.push(path);
      }
    }
  }
  try {
    walk(root);
    for (const link of links) walk(link);
  } catch (error) {
    throw unreadable((error as NodeJS.ErrnoException).path ?? root, error);
  }
}

// What a scan of files may read. A repository is often a stranger's pull request, so each path that it names,
// and each link that it holds, is resolved here before anything opens it.

import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { UserError } from "../../../lib/errors.ts";
import { runProgram } from "../../../lib/program.ts";

export interface Repository {
  /** Real paths: a folder or a file for each path that the user named. */
  roots: string[];
  /** The real paths that the user named. */
  named?: string[];
}

/** Undefined for a path that leads nowhere, such as a dangling link or a pipe. */
export function realPathOf(path: string): string | undefined {
  try {
    // The other variant resolves `..` in a link's target in another way than the system does.
    return realpathSync.native(resolve(path));
  } catch {
    return undefined;
  }
}

/** The path and the folders above it, the nearest first. */
export function pathsUpFrom(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...pathsUpFrom(dirname(path))];
}

/** `.git` is no part of a work tree, and in CI it holds the checkout's token. */
function isInside(path: string, root: string): boolean {
  const steps = relative(root, path);
  return !isAbsolute(steps) && steps.split(sep).every((step) => step !== ".." && step.toLowerCase() !== ".git");
}

/** git itself is not asked, since it would take a folder of committed files for a repository and obey its config. */
export function workTreeAround(realPath: string): string | undefined {
  return pathsUpFrom(realPath).find((folder) => existsSync(join(folder, ".git")));
}

/** Whether a link on the way to this path leads out of the work tree that holds the link. */
export function leavesItsWorkTree(path: string): boolean {
  return pathsUpFrom(resolve(path)).some((step) => {
    const folder = realPathOf(dirname(step));
    const workTree = folder && workTreeAround(folder);
    const target = realPathOf(step);
    return workTree && target && !isInside(target, workTree);
  });
}

/** Around each path: its git work tree, or else the working folder if that holds it, or else the path itself. */
export function repositoryAround(paths: string[]): Repository {
  const workingFolder = realPathOf(".");
  const rootAround = (path: string) =>
    workTreeAround(path) ?? (workingFolder && isInside(path, workingFolder) ? workingFolder : path);
  const named = paths.flatMap((path) => realPathOf(path) ?? []);
  return { roots: [...new Set(named.map(rootAround))], named };
}

function passesAbsoluteLink(path: string): boolean {
  return pathsUpFrom(path).some((step) => {
    if (!lstatSync(step, { throwIfNoEntry: false })?.isSymbolicLink()) return false;
    const target = readlinkSync(step);
    return isAbsolute(target) || passesAbsoluteLink(join(realPathOf(dirname(step)) ?? "", target));
  });
}

/** The real path, if it exists and is in the repository. */
export function findIn({ roots, named = roots }: Repository, path: string): string | undefined {
  const real = realPathOf(path);
  if (!real || !roots.some((root) => isInside(real, root))) return undefined;
  // An absolute link names a place on this machine, which no other checkout has. It counts only within what was named.
  const isNamed = named.some((root) => isInside(real, root));
  return isNamed || real === resolve(path) || !passesAbsoluteLink(resolve(path)) ? real : undefined;
}

/** A path as the user would type it. */
export function shownPath(path: string): string {
  return isInside(resolve(path), resolve(".")) ? relative(".", path) || "." : path;
}

/** The real path. The refusal is the same for a missing file, so that it does not tell what this machine has. */
export function requireIn(repository: Repository, path: string): string {
  const real = findIn(repository, path);
  if (real) return real;
  throw new UserError(
    `${shownPath(path)} is missing, or leads out of the repository. Keep what a render needs inside the repository.`,
  );
}

/** Asks git about a work tree. The answer is empty if git is not installed or does not trust that folder. */
export function askGit(workTree: string, args: string[]): Promise<string> {
  const env = { GIT_ALLOW_PROTOCOL: "none", GIT_OPTIONAL_LOCKS: "0" };
  const own = ["-C", workTree, "--work-tree=.", "-c", "core.fsmonitor=false"];
  return runProgram("git", [...own, ...args], { env }).catch(() => "");
}

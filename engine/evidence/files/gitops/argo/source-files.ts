// The files of a source. Each path here counts from the source's root, and has slashes.

import { lstatSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../../lib/input/json-splitter.ts";
import { decodeText, readLimited } from "../../../../../lib/input/text.ts";
import { parseManifestYaml } from "../../manifest-yaml.ts";
import type { Located } from "../../render/fetch.ts";
import { findIn, pathsUpFrom } from "../../repository.ts";
import { checkoutOf, type GitSource, rootWith } from "../checkout.ts";
import { type Deployment, textAt } from "../deployment.ts";
import { fixedPartOf } from "./glob.ts";

export function gitSourceOf(source: unknown): GitSource {
  return { url: textAt(source, "repoURL"), revision: textAt(source, "targetRevision") ?? textAt(source, "revision") };
}

/** A leading slash stands for the root, and any other path counts from `folder`. */
export function pathFrom(folder: string, path: string): string {
  const joined = posix.join(path.startsWith("/") ? "." : folder, path).replace(/(?<=.)\/$/, "");
  if (joined.split("/")[0] === "..") throw new UserError(`its path ${path} is not in this repository.`);
  return joined;
}

/** The root of a source, for a pattern or a file that need not exist. */
export function checkoutAround(deployment: Deployment, source: GitSource, pattern: string): Promise<Located> {
  const existing = pathsUpFrom(fixedPartOf(pattern)).find((path) => rootWith(path, deployment.holder));
  return checkoutOf(deployment, source, existing ?? ".");
}

/** A link counts even if it leads nowhere. */
export function hasEntry(root: Located, path: string): boolean {
  return lstatSync(join(root.path, path), { throwIfNoEntry: false }) !== undefined;
}

/** The file itself, or those of a folder before those of its subfolders. As in Git, a link is a file. */
export function filesAt(root: Located, path: string, recurse = true): string[] {
  const realPath = findIn(root.repository, join(root.path, path));
  if (!realPath || !lstatSync(realPath).isDirectory()) return hasEntry(root, path) ? [path] : [];
  const entries = readdirSync(realPath, { withFileTypes: true })
    .filter(({ name }) => name !== ".git")
    .sort((a, b) => (a.name < b.name ? -1 : 1));
  const files = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => posix.join(path, name));
  const folders = recurse ? entries.filter((entry) => entry.isDirectory()) : [];
  return [...files, ...folders.flatMap(({ name }) => filesAt(root, posix.join(path, name)))];
}

export function bytesAt(root: Located, path: string): Buffer {
  const realPath = findIn(root.repository, join(root.path, path));
  if (!realPath || !lstatSync(realPath).isFile()) throw new UserError(`its file ${path} is not in this repository.`);
  return readLimited(realPath, MAX_OBJECT_MIB);
}

/** The first document of a YAML or JSON file. */
export function dataAt(root: Located, path: string): unknown {
  return parseManifestYaml(decodeText(bytesAt(root, path), path), path, 1)[0] ?? {};
}

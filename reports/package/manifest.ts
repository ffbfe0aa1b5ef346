// The list of a package's files, in the form that `sha256sum --check` reads.

import type { KeyObject } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { PRIVATE_FILE } from "../../lib/whole-files.ts";
import { BUNDLE_SUFFIX, signStatement, verifyStatement } from "../signatures/bundle.ts";
import { readSigned } from "../stored.ts";

export const MANIFEST: string = "SHA256SUMS";

export const GAPS_FILE: string = "gaps.csv";
/** The period, and which reports are whose. Packages of release 68348c9 lack it. */
export const SUMMARY_FILE: string = "summary.json";

/** A file that is written, and does not have its place in the package yet. */
export interface StagedFile {
  path: string;
  digest: string;
}

export interface PackageWriter {
  dir: string;
  write(path: string, content: string): void;
  move(file: StagedFile, path: string): void;
  /** Writes the manifest's bundle. */
  sign(key: KeyObject, predicate: object): void;
}

/** The manifest grows on disk, not in memory. So `dir` is a draft until the last call. */
export function packageWriter(dir: string): PackageWriter {
  mkdirSync(dir, { recursive: true });
  const options = { mode: PRIVATE_FILE };
  const manifest = join(dir, MANIFEST);
  const list = (path: string, digest: string) => appendFileSync(manifest, `${digest}  ${path}\n`, options);
  return {
    dir,
    write(path, content) {
      writeFileSync(join(dir, path), content, options);
      list(path, sha256(content));
    },
    move(file, path) {
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      renameSync(file.path, join(dir, path));
      list(path, file.digest);
    },
    sign: (key, predicate) =>
      writeFileSync(
        manifest + BUNDLE_SUFFIX,
        signStatement("package", sha256(readFileSync(manifest)), predicate, key),
        options,
      ),
  };
}

/** Throws if the manifest itself does not verify. */
export function checkFiles(dir: string, keys: KeyObject[]): { files: string[]; problems: string[] } {
  const { bytes, bundle } = readSigned(join(dir, MANIFEST));
  if (keys.length) verifyStatement("package", sha256(bytes), bundle, keys, join(dir, MANIFEST));
  const listed = new Map(
    `${bytes}`
      .split("\n")
      .filter(Boolean)
      .map((line) => [line.slice(66), line.slice(0, 64)]),
  );
  const files = [...listed.keys()];
  const problems = [] as string[];
  // Only what is found in the folder is opened, so a manifest cannot point outside it.
  for (const entry of readdirSync(dir, { recursive: true, withFileTypes: true })) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(dir, file).split(sep).join("/");
    if (entry.isDirectory() || path === MANIFEST || path === MANIFEST + BUNDLE_SUFFIX) continue;
    if (!listed.has(path)) problems.push(`Added: ${path}`);
    else if (!entry.isFile() || sha256(readFileSync(file)) !== listed.get(path)) problems.push(`Changed: ${path}`);
    listed.delete(path);
  }
  return { files, problems: [...problems, ...[...listed.keys()].map((path) => `Missing: ${path}`)] };
}

// The list of a package's files, in the form that `sha256sum --check` reads.

import type { KeyObject } from "node:crypto";
import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { PRIVATE_FILE } from "../../lib/whole-files.ts";
import { BUNDLE_SUFFIX, claimsIn, keyNameOf, signStatement, verifyStatement } from "../signatures/bundle.ts";
import { readSigned } from "../stored.ts";

export const MANIFEST: string = "SHA256SUMS";

export const GAPS_FILE: string = "gaps.csv";
export const INDEX_FILE: string = "index.html";
export const SUMMARY_FILE: string = "summary.json";

export const MAX_FILE_MIB: number = 256;

/** Where a package's files go. */
export interface Destination {
  dir: string;
  /** Pass the content's SHA-256 if it is known already. */
  write(path: string, content: string | Buffer, digest?: string): void;
}

export interface PackageWriter extends Destination {
  /** Writes the manifest's bundle. */
  sign(key: KeyObject, predicate: object): void;
}

/** The manifest grows on disk, not in memory. So `dir` is a draft until the last call. */
export function packageWriter(dir: string): PackageWriter {
  mkdirSync(dir, { recursive: true });
  const options = { mode: PRIVATE_FILE };
  const manifest = join(dir, MANIFEST);
  return {
    dir,
    write(path, content, digest) {
      const bytes = typeof content === "string" ? Buffer.from(content) : content;
      mkdirSync(dirname(join(dir, path)), { recursive: true });
      writeFileSync(join(dir, path), bytes, options);
      appendFileSync(manifest, `${digest ?? sha256(bytes)}  ${path}\n`, options);
    },
    sign: (key, predicate) =>
      writeFileSync(
        manifest + BUNDLE_SUFFIX,
        signStatement("package", sha256(readFileSync(manifest)), predicate, key),
        options,
      ),
  };
}

export interface CheckedFiles {
  files: string[];
  problems: string[];
  /** What the manifest's bundle states, and the name of the key under which it holds. */
  claims?: Record<string, unknown>;
  key?: string;
}

/** Throws if the manifest itself does not verify. */
export function checkFiles(dir: string, keys: KeyObject[]): CheckedFiles {
  const { bytes, bundle } = readSigned(join(dir, MANIFEST));
  const signer = keys.length
    ? verifyStatement("package", sha256(bytes), bundle, keys, join(dir, MANIFEST)).key
    : undefined;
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
  problems.push(...[...listed.keys()].map((path) => `Missing: ${path}`));
  return { files, problems, claims: claimsIn(bundle), key: signer && keyNameOf(signer) };
}

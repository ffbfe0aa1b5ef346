// Keeps renders between scans. A forged entry would be a false pass, so the folder must be the user's alone.
// Any trouble with it only costs time.

import { hash } from "node:crypto";
import { lstatSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { PRIVATE_FILE, PRIVATE_FOLDER } from "../../../../lib/whole-files.ts";
import { pathsUpFrom, type Repository, realPathOf, workTreeAround } from "../repository.ts";

const MAX_CACHE_BYTES = 512 * 2 ** 20;
/** Even a short entry takes a block of the disk. */
const BLOCK_BYTES = 4096;
/** An entry, or the draft of one. Nothing else in the folder is ever removed. */
const ENTRY_NAME = /^[\da-f]{64}(\.\d+)?$/;

export interface RenderCache {
  get(key: string): string | undefined;
  set(key: string, text: string): void;
  /** Removes the entries that were used longest ago, until the rest is within the bound. */
  trim(): void;
}

function ifPossible<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Any work tree counts, since a baseline is scanned in another one than the change that could have filled the folder. */
function isInRepository(folder: string, { roots }: Repository): boolean {
  return pathsUpFrom(folder)
    .flatMap((step) => realPathOf(step) ?? [])
    .some((real) => workTreeAround(real) || pathsUpFrom(real).some((above) => roots.includes(above)));
}

function makePrivateFolder(folder: string): boolean {
  mkdirSync(dirname(folder), { recursive: true });
  mkdirSync(folder, { recursive: true, mode: PRIVATE_FOLDER });
  const { uid, mode } = lstatSync(folder);
  // Windows has neither owners' numbers nor modes.
  return !process.getuid || (uid === process.getuid() && (mode & 0o077) === 0);
}

/** It covers the key, so that an entry under another's name is damaged too. */
const checksumOf = (key: string, text: string) => hash("sha256", key + text);

function trimFolder(folder: string, maxBytes: number): void {
  const entries = readdirSync(folder)
    .filter((name) => ENTRY_NAME.test(name))
    .flatMap((name) => {
      const stats = lstatSync(join(folder, name), { throwIfNoEntry: false });
      return stats ? [{ name, size: Math.max(stats.size, BLOCK_BYTES), usedAt: stats.mtimeMs }] : [];
    });
  let total = 0;
  for (const { name, size } of entries.sort((a, b) => b.usedAt - a.usedAt)) {
    total += size;
    if (total > maxBytes) rmSync(join(folder, name), { force: true });
  }
}

/** Undefined if the folder cannot be made, or cannot be trusted. */
export function openCache(
  folder: string,
  repository: Repository,
  maxBytes: number = MAX_CACHE_BYTES,
): RenderCache | undefined {
  if (!isAbsolute(folder) || isInRepository(folder, repository)) return undefined;
  if (!ifPossible(() => makePrivateFolder(folder))) return undefined;
  let bytesAdded = 0;
  return {
    get(key) {
      const file = join(folder, key);
      const entry = ifPossible(() => readFileSync(file, "utf8")) ?? "";
      const text = entry.slice(entry.indexOf("\n") + 1);
      if (!entry.startsWith(`${checksumOf(key, text)}\n`)) return undefined;
      ifPossible(() => utimesSync(file, new Date(), new Date()));
      return text;
    },
    set(key, text) {
      bytesAdded += Buffer.byteLength(text);
      if (bytesAdded > maxBytes) return;
      const entry = `${checksumOf(key, text)}\n${text}`;
      ifPossible(() => writeFileAtomic.sync(join(folder, key), entry, { mode: PRIVATE_FILE, fsync: false }));
    },
    trim() {
      if (bytesAdded) ifPossible(() => trimFolder(folder, maxBytes));
    },
  };
}

// What lies on the stage, and which of it a program can reach from a path. A render's key is made from that.

import { hash } from "node:crypto";
import { mkdirSync, writeFileSync } from "node:fs";
import { basename, dirname, relative, sep } from "node:path";
import { canDraw } from "./steady.ts";

/** A larger file is not held in memory until a program needs it. */
const MAX_HELD_BYTES = 2 ** 22;

interface StagedFile {
  digest: string;
  canDraw: boolean;
  /** Absent once it is on the disk. */
  pending?: { content: string | Buffer; mode: number };
}

export class StageFiles {
  readonly #files = new Map<string, StagedFile>();
  /** By folder: the files and the folders that a program reads when it is given that one. */
  readonly #parts = new Map<string, Set<string>>();
  readonly #lowerCasePaths = new Set<string>();

  /** The file reaches the disk with `flush`. */
  add(path: string, content: string | Buffer, mode: number): void {
    if (this.#files.has(path)) throw new Error(`${path} is on the stage already.`);
    this.#files.set(path, { digest: hash("sha256", content), canDraw: canDraw(content), pending: { content, mode } });
    this.#lowerCasePaths.add(path.toLowerCase());
    if (basename(path) === "kustomization.yaml") this.addPart(dirname(path), path);
    // A folder that we have named, such as a chart's, is read whole.
    for (let folder = dirname(path); folder.includes(`${sep}+`); folder = dirname(folder))
      if (basename(folder).startsWith("+")) this.addPart(folder, path);
    if (content.length > MAX_HELD_BYTES) this.flush(path);
  }

  addPart(folder: string, path: string): void {
    this.#parts.set(folder, (this.#parts.get(folder) ?? new Set<string>()).add(path));
  }

  /** Also if only the case differs, since some disks ignore that. */
  isTaken(path: string): boolean {
    return this.#lowerCasePaths.has(path.toLowerCase());
  }

  holds(path: string, content: Buffer): boolean {
    return this.#files.get(path)?.digest === hash("sha256", content);
  }

  #reachedFrom(start: string): Map<string, StagedFile> {
    const paths = new Set([start]);
    const files = new Map<string, StagedFile>();
    for (const path of paths) {
      const file = this.#files.get(path);
      if (file) files.set(path, file);
      for (const part of this.#parts.get(path) ?? []) paths.add(part);
    }
    return files;
  }

  /** Of the names, as seen from `start`, and of the contents. Undefined if we have put nothing there. */
  digestOf(start: string): string | undefined {
    const lines = [...this.#reachedFrom(start)].map(([path, { digest }]) => [relative(start, path), digest]);
    return lines.length ? hash("sha256", JSON.stringify(lines.sort())) : undefined;
  }

  canDraw(start: string): boolean {
    return [...this.#reachedFrom(start).values()].some((file) => file.canDraw);
  }

  flush(start: string): void {
    for (const [path, file] of this.#reachedFrom(start)) {
      if (!file.pending) continue;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, file.pending.content, { flag: "wx", mode: file.pending.mode });
      file.pending = undefined;
    }
  }
}

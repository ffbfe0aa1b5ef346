// A node's file system under a root. Links never lead out of it.

import { closeSync, constants, lstatSync, openSync, readdirSync, readlinkSync, readSync, type Stats } from "node:fs";
import { posix } from "node:path";
import { codeOf, messageOf, UserError } from "../../../../lib/errors.ts";
import type { FileFact } from "../evidence.ts";

const MAX_LINKS = 40;
const MAX_FILES = 5000;
const MAX_TEXT_BYTES = 2 ** 20;

export function causeOf(error: unknown): string {
  return error instanceof UserError ? messageOf(error) : `it cannot be read (${codeOf(error) ?? "unknown cause"})`;
}

/** Its methods give undefined or nothing for what does not exist, and throw for what cannot be read. */
export class Host {
  readonly #root: string;
  readonly #visible?: string[];
  readonly #buffer = Buffer.allocUnsafe(MAX_TEXT_BYTES + 1);
  readonly #names: Map<string, string>[];
  #filesLeft = MAX_FILES;

  /** With `visible`, all else is out of sight, which is not the same as absent. */
  constructor(root: string, visible?: string[]) {
    this.#root = root;
    this.#visible = visible;
    this.#names = ["/etc/passwd", "/etc/group"].map((path) => {
      const rows = (this.textOrNothing(path) ?? "").split("\n").map((line) => line.split(":"));
      return new Map(rows.reverse().map(([name = "", , id = ""]) => [id, name]));
    });
  }

  sees(path: string): boolean {
    return this.#visible?.some((mount) => `${path}/`.startsWith(`${mount}/`)) ?? true;
  }

  #resolve(path: string): { real: string; stats: Stats } | undefined {
    const rest = path.split("/").filter(Boolean);
    let at = "/";
    let links = 0;
    while (rest.length) {
      const next = posix.join(at, rest.shift() ?? "");
      if (!this.sees(next) && !this.#visible?.some((mount) => mount.startsWith(posix.join(next, "/"))))
        throw new UserError("it is outside the paths that the collector mounts. Add its folder to nodePaths");
      const stats = lstatSync(this.#root + next, { throwIfNoEntry: false });
      if (!stats) return undefined;
      if (!stats.isSymbolicLink()) {
        at = next;
        continue;
      }
      if (++links > MAX_LINKS) throw new UserError("its links go in a circle");
      const target = readlinkSync(this.#root + next);
      if (target.startsWith("/")) at = "/";
      rest.unshift(...target.split("/").filter(Boolean));
    }
    return { real: this.#root + at, stats: lstatSync(this.#root + at) };
  }

  /** The result is valid until the next read. */
  bytes(path: string, start = 0, length: number = MAX_TEXT_BYTES + 1): Buffer | undefined {
    const found = this.#resolve(path);
    if (!found) return undefined;
    if (!found.stats.isFile()) throw new UserError("it is not a regular file");
    const file = openSync(found.real, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    try {
      let filled = 0;
      // Files in /proc come in pieces.
      for (let got = 1; got > 0 && filled < length; filled += got)
        got = readSync(file, this.#buffer, filled, length - filled, start + filled);
      return this.#buffer.subarray(0, filled);
    } finally {
      closeSync(file);
    }
  }

  text(path: string): string | undefined {
    const bytes = this.bytes(path);
    if (bytes && bytes.length > MAX_TEXT_BYTES) throw new UserError("it is over the limit of 1 MiB");
    return bytes && new TextDecoder().decode(bytes);
  }

  textOrNothing(path: string): string | undefined {
    try {
      return this.text(path);
    } catch {
      return undefined;
    }
  }

  children(folder: string): string[] {
    const found = this.#resolve(folder);
    return found?.stats.isDirectory()
      ? readdirSync(found.real)
          .sort()
          .map((name) => posix.join(folder, name))
      : [];
  }

  linkOf(path: string): string | undefined {
    const real = `${this.#resolve(posix.dirname(path))?.real}/${posix.basename(path)}`;
    return lstatSync(real, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(real) : undefined;
  }

  /** A path and what is in it, down to `depth`. One that `mustExist` is an error if it does not. */
  facts(path: string, { depth = 0, mustExist = false } = {}): FileFact[] {
    try {
      if (this.#filesLeft-- <= 0) throw new UserError(`the collector looks at no more than ${MAX_FILES} files`);
      const stats = this.#resolve(path)?.stats;
      if (!stats) return mustExist ? [{ path, error: "it does not exist" }] : [];
      const { uid, gid } = stats;
      const [user, group] = [uid, gid].map((id, index) => this.#names[index]?.get(`${id}`));
      const all: FileFact[] = [
        {
          path,
          isFolder: stats.isDirectory() || undefined,
          mode: (stats.mode & 0o7777).toString(8),
          uid,
          gid,
          user,
          group,
        },
      ];
      for (const child of depth > 0 && stats.isDirectory() ? this.children(path) : [])
        if (this.#filesLeft >= 0) all.push(...this.facts(child, { depth: depth - 1 }));
        else return [...all, ...this.facts(path)];
      return all;
    } catch (error) {
      return [{ path, error: causeOf(error) }];
    }
  }
}

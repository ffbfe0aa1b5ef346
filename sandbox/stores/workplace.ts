import { chownSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Site } from "../control-plane.ts";

export interface Workplace {
  dir: string;
  /** For `spawn`. */
  user: { uid?: number; gid?: number };
  folder(name: string): string;
  file(name: string, content: string | Buffer): string;
}

const NOBODY = 65534;

/** Both stores refuse to run as root, so root's sandbox runs them as nobody. */
export function workplaceFor({ processes }: Site, name: string): Workplace {
  const isRoot = process.getuid?.() === 0;
  const dir = join(processes.scratch, name);
  function own(path: string): string {
    if (isRoot) chownSync(path, NOBODY, NOBODY);
    return path;
  }
  function folder(child: string): string {
    mkdirSync(join(dir, child), { mode: 0o700 });
    return own(join(dir, child));
  }
  return {
    dir: folder(""),
    user: isRoot ? { uid: NOBODY, gid: NOBODY } : {},
    folder,
    file(child, content) {
      writeFileSync(join(dir, child), content, { mode: 0o600 });
      return own(join(dir, child));
    },
  };
}

export interface RunningStore {
  port: number;
  credentials: { username: string; password: string };
  /** Its data stays. */
  stop(): Promise<unknown>;
  start(): Promise<void>;
}

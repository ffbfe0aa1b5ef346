// Renders nothing twice: neither within a scan, nor while the cache has it.

import { hash } from "node:crypto";
import { messageOf, UserError } from "../../../../lib/errors.ts";
import { memoized } from "../../../../lib/memoized.ts";
import { digestOfProgram } from "../../../../lib/program.ts";
import type { RenderCache } from "./cache.ts";

export type Renderer = "helm" | "kubectl";

/** Raise it with any change to what an entry holds for the same job, as in `steadied`. */
const FORMAT = 1;
const OUTPUT = "output\n";
const FAILURE = "failure\n";

const VERSION_ARGS: Record<Renderer, string[]> = { helm: ["version"], kubectl: ["version", "--client"] };

/** The program's own verdict on its input, as opposed to a crash, a time limit or a full disk. */
const VERDICT = /^(helm|kubectl) failed: (.* )?[Ee]rror: /;
const MISHAP =
  /fatal error|signal|no space|quota|too many open|memory|temporarily|input\/output|permission denied|read-only|fork\/exec/i;

export interface Job {
  programs: Renderer[];
  /** All else that can change the output. */
  inputs: unknown;
  /** It can draw random values, so a failure may not come again. */
  canDraw: boolean;
  render(): Promise<string>;
}

export interface Renders {
  outputOf(job: Job): Promise<string>;
  close(): void;
}

export function rendersWith(
  openCache: () => RenderCache | undefined,
  start: (program: Renderer, args: string[]) => Promise<string>,
): Renders {
  const ofThisScan = new Map<string, Promise<string>>();
  let cache: RenderCache | undefined;
  // A version manager's shim stays the same when it is turned to another version.
  const identityOf = memoized((program: Renderer) =>
    Promise.all([digestOfProgram(program), start(program, VERSION_ARGS[program])]).catch(() => undefined),
  );

  async function throughCache(job: Job, digest: string): Promise<string> {
    const identities = cache ? await Promise.all(job.programs.map(identityOf)) : [];
    if (!cache || identities.includes(undefined)) return job.render();
    const key = hash("sha256", JSON.stringify([FORMAT, identities, digest]));
    const kept = cache.get(key);
    if (kept?.startsWith(OUTPUT)) return kept.slice(OUTPUT.length);
    if (kept?.startsWith(FAILURE)) throw new UserError(kept.slice(FAILURE.length));
    try {
      const output = await job.render();
      cache.set(key, OUTPUT + output);
      return output;
    } catch (error) {
      const message = messageOf(error);
      if (!job.canDraw && VERDICT.test(message) && !MISHAP.test(message)) cache.set(key, FAILURE + message);
      throw error;
    }
  }

  return {
    outputOf(job) {
      if (ofThisScan.size === 0) cache = openCache();
      const digest = hash("sha256", JSON.stringify([job.programs, job.inputs]));
      const output = ofThisScan.get(digest) ?? throughCache(job, digest);
      ofThisScan.set(digest, output);
      return output;
    },
    close: () => cache?.trim(),
  };
}

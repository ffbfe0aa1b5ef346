// What every kind of sandbox starts from: its programs, its folder, and a way to take it all down.
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { packagePath } from "../lib/package.ts";
import type { Site } from "./control-plane.ts";
import type { CommandOf } from "./node/pod.ts";
import { superviseProcesses } from "./processes.ts";
import { CLUSTER_PROGRAMS, findPrograms, type Machine } from "./programs.ts";

export interface OpenSite extends Site {
  machine: Machine;
  /** Registers a step of the shutdown. The last one runs first. */
  onStop(step: () => unknown): void;
  stop(): Promise<void>;
}

/** Without a folder, the logs go with the sandbox. */
export async function openSite(machine: Machine, dir?: string): Promise<OpenSite> {
  const programs = await findPrograms(CLUSTER_PROGRAMS, machine);
  const processes = superviseProcesses();
  const logDir = join(dir ?? processes.scratch, "sandbox-logs");
  rmSync(logDir, { recursive: true, force: true });
  mkdirSync(logDir, { recursive: true });
  const steps: (() => unknown)[] = [];
  return {
    machine,
    programs,
    processes,
    logDir,
    onStop: (step) => steps.push(step),
    async stop() {
      for (const step of steps.splice(0).reverse()) await step();
      await processes.close();
    },
  };
}

export const OWN_IMAGE: string = "diki-functions";

/** An image is looked up with its tag, then without. This package stands for its own image. */
export function commandsFor(images: Record<string, string[]> = {}): CommandOf {
  const known = new Map(Object.entries({ [OWN_IMAGE]: [process.execPath, packagePath("dist", "cli.js")], ...images }));
  return ({ image = "" }) => known.get(image) ?? known.get(image.replace(/:[^:/]*$/, ""));
}

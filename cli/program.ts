// What every entry file shares: the program's name and version, and how it ends.

import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { exitWith, guardExitCode } from "./exit.ts";
import { warnOfRepeats } from "./flags.ts";

/**
 * By default V8 lets the heap grow to four times what is in use, and it is memory that gets a scan's Job evicted.
 * Every command runs with these, whatever its arguments. On large inputs they cost about a tenth more CPU time.
 */
function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=35");
  // The young generation stays small, and is then collected sooner than other threads can be woken for it.
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--no-parallel-scavenge");
}

export async function runProgram(addCommands: (program: Command) => void): Promise<void> {
  keepHeapSmall();
  guardExitCode();
  const isKubectlPlugin = basename(process.argv[1] ?? "") === "kubectl-diki";
  const program = new Command(isKubectlPlugin ? "kubectl diki" : "diki-functions")
    .description("Compliance scans for Kubernetes and Gardener")
    .version(PACKAGE_VERSION)
    .showHelpAfterError("Add --help for the usage.");
  addCommands(program);
  warnOfRepeats(program);
  await program.parseAsync().catch(exitWith);
}

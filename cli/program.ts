// What every entry file shares: the program's name and version, and how it ends.

import { basename } from "node:path";
import { setFlagsFromString } from "node:v8";
import { Command } from "commander";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { exitWith, guardExitCode } from "./exit.ts";
import { warnOfRepeats } from "./flags.ts";

export async function runProgram(addCommands: (program: Command) => void): Promise<void> {
  // By default V8 lets the heap grow to four times what is in use, which for a large report is hundreds of MiB.
  setFlagsFromString("--heap-growing-percent=30");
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

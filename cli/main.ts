#!/usr/bin/env node
import { basename } from "node:path";
import { Command } from "commander";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { exitWith, guardExitCode } from "./exit.ts";
import { warnOfRepeats } from "./flags.ts";
import { addPodCommands } from "./pods/commands.ts";

guardExitCode();

const program = new Command(basename(process.argv[1] ?? "") === "kubectl-diki" ? "kubectl diki" : "diki-functions")
  .description("Compliance scans for Kubernetes and Gardener")
  .version(PACKAGE_VERSION)
  .showHelpAfterError("Add --help for the usage.");

// Each command loads its code when it runs. Pods start most often, so they do not even load the other commands' help.
if (!["function", "export"].includes(process.argv[2] ?? ""))
  (await import("./user-commands.ts")).addUserCommands(program);
addPodCommands(program.commandsGroup("Inside our pods:"));

warnOfRepeats(program);

await program.parseAsync().catch(exitWith);

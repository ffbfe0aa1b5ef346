import type { Command } from "commander";
import { addExportCommand } from "./export-command.ts";
import { functionCommand, withRuntime } from "./function-command.ts";

/** Only our pods run these, so --help leaves them out. Each still has its own. */
const HIDDEN = { hidden: true };

export function addPodCommands(program: Command): void {
  withRuntime(program.command("operator", HIDDEN))
    .description("run the bridge, with all functions in the same process unless K_SINK is set")
    .option("--knative", "refuse to start without K_SINK")
    .action(async (flags) => (await import("./operator.ts")).operator(flags));

  functionCommand(program).action(async (name, flags) => {
    const { appNamed } = await import("./apps.ts");
    const { serveFunction } = await import("./function.ts");
    await serveFunction(name, await appNamed(name), flags);
  });

  program
    .command("extension", HIDDEN)
    .description("run the Gardener extension's controller")
    .requiredOption("--settings <file>", "the landscape's settings")
    .option("--admission", "serve the webhook for Shoots instead")
    .action(async (flags) =>
      (await import("./extension.ts"))[flags.admission ? "runShootAdmission" : "runExtension"](flags),
    );

  program
    .command("shared-operator", HIDDEN)
    .description("run the operator for all shoots of a Gardener seed")
    .requiredOption("--settings <file>", "the landscape's settings")
    .option("--shard <number>", "which part of the shoots, from 0", "0")
    .action(async (flags) => (await import("./shared-operator.ts")).sharedOperator(flags));

  addExportCommand(program);

  program.command("issue-certificate <days> <host...>", HIDDEN).action(async (days, hosts) => {
    const { issueCertificate } = await import("../../lib/certificates.ts");
    console.log(JSON.stringify(await issueCertificate(hosts, Number(days))));
  });
}

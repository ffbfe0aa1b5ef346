import type { Command } from "commander";

const withRuntime = (command: Command) =>
  command
    .requiredOption("--settings <file>", "the install's settings")
    .option("--target-kubeconfig <file>", "the scanned cluster, if it is not the one that runs the Jobs");

export function addPodCommands(program: Command): void {
  withRuntime(program.command("operator"))
    .description("run the bridge, with all functions in the same process unless K_SINK is set")
    .option("--knative", "refuse to start without K_SINK")
    .action(async (flags) => (await import("./operator.ts")).operator(flags));

  withRuntime(program.command("function <name>"))
    .description("serve one function on PORT")
    .option("--tls", "serve it over TLS on port 10443 instead, with a certificate of its own")
    .action(async (name, flags) => (await import("./function.ts")).serveFunction(name, flags));

  program
    .command("extension")
    .description("run the Gardener extension's controller")
    .requiredOption("--settings <file>", "the landscape's settings")
    .option("--admission", "serve the webhook for Shoots instead")
    .action(async (flags) =>
      (await import("./extension.ts"))[flags.admission ? "runShootAdmission" : "runExtension"](flags),
    );

  program
    .command("shared-operator")
    .description("run the operator for all shoots of a Gardener seed")
    .requiredOption("--settings <file>", "the landscape's settings")
    .option("--shard <number>", "which part of the shoots, from 0", "0")
    .action(async (flags) => (await import("./shared-operator.ts")).sharedOperator(flags));
  program
    .command("export", { hidden: true })
    .option("--plan <file>")
    .option("--report <file>")
    .option("--backlog <folder>")
    .option("--host-kubeconfig <file>")
    .option("--receipt <file>")
    .option("--deliveries <file>")
    .option("--url <url>")
    .option("--token <file>")
    .action(async (flags) => (await import("./export.ts")).runExporter(flags));

  program.command("issue-certificate <days> <host...>", { hidden: true }).action(async (days, hosts) => {
    const { issueCertificate } = await import("../../lib/certificates.ts");
    console.log(JSON.stringify(await issueCertificate(hosts, Number(days))));
  });
}

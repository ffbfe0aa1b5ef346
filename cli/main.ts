#!/usr/bin/env node
// Declares the commands. Each loads its code when it runs, so none pays for another's.
import { Command, InvalidArgumentError } from "commander";
import { codeOf, UserError } from "../lib/errors.ts";
import { PACKAGE_VERSION } from "../lib/package.ts";

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function severity(value: string): string {
  if (!/^(low|medium|high)$/i.test(value)) throw new InvalidArgumentError("Use low, medium or high.");
  return value.toLowerCase();
}

const withCluster = (command: Command) =>
  command
    .option("--kubeconfig <file>", "the kubeconfig to use instead of $KUBECONFIG or ~/.kube/config")
    .option("--context <name>", "the context to use instead of the current one");

const program = new Command("diki-functions")
  .description("Compliance scans for Kubernetes and Gardener")
  .version(PACKAGE_VERSION)
  .showHelpAfterError("Add --help for the usage.");

program
  .command("demo")
  .description("start a sandbox with example workloads, scan it, print the findings and stop")
  .action(async () => (await import("./demo.ts")).demo());

program
  .command("sandbox")
  .description("run a local cluster with the operator until SIGTERM")
  .requiredOption("--dir <folder>", "where the kubeconfig and the logs go")
  .option("--empty", "leave out the example workloads")
  .option("--knative", "run each function in its own process, behind stand-ins for Knative")
  .option("--gardener", "a seed and a shoot with the extension; --values are then the extension's")
  .option("--stores", "also start PostgreSQL and OpenSearch, with ReportOutputs for them")
  .option("--values <file>", "chart values for the operator; repeatable", collect)
  .option("--image <image=program>", "a local program that stands for an image; repeatable", collect)
  .action(async (flags) => (await import("./sandbox.ts")).sandbox(flags));

program
  .command("run")
  .description("run the built-in engine, with Diki's arguments and exit codes")
  .option("--config <file>", "Diki's config file")
  .option("--output <file>", "where the JSON report goes")
  .option("--all", "run every provider of the config")
  .option("--provider <id>", "run one provider")
  .option("--ruleset-id <id>", "run one of its rulesets")
  .option("--ruleset-version <version>", "the version of that ruleset")
  .option("--rule-id <id>", "run one of its rules, and print the result")
  .action(async (flags) => (await import("./run.ts")).run(flags));

withCluster(program.command("scan"))
  .description("scan the current context or files with the built-in engine, and print the findings")
  .option("--from <path...>", "scan files, folders or - instead of a cluster")
  .option("-n, --namespace <name>", "the namespace of objects in files that name none")
  .option("--config <file>", "a config in Diki's format, for versions and options")
  .option("--ruleset <id>", "run only this ruleset; repeatable", collect)
  .option("--output <file>", "also write the JSON report; - prints it instead of the findings")
  .option("--default-options", "accept the platform's own objects; on unless --config is given")
  .option("--no-default-options", "report the platform's own objects too")
  .option("--all-targets", "name every offender, not the first 10 of each finding")
  .option("--fail-on <severity>", "exit 2 if a rule of this severity or above fails, or any rule errors", severity)
  .action(async (flags) => (await import("./scan.ts")).scan(flags));

program
  .command("config")
  .description("work with config files")
  .command("validate <file>")
  .description("check a config and its options, without a cluster")
  .action(async (file) => (await import("./scan.ts")).validateConfig(file));

const schedule = program.command("schedule").description("work with schedules");

schedule
  .command("next <expression>")
  .description("print the coming slots of a cron expression, without jitter, in UTC")
  .option("--time-zone <zone>", "the IANA time zone of the expression (default: UTC)")
  .option("--after <time>", "start after this RFC 3339 time instead of now")
  .option("--count <number>", "how many slots", "5")
  .action(async (expression, flags) => (await import("./schedule.ts")).printSlots(expression, flags));

withCluster(schedule.command("run <name>"))
  .description("make a ScheduledComplianceScan start a scan now")
  .action(async (name, flags) => (await import("./schedule.ts")).runSchedule(name, flags));

const report = program.command("report").description("read and convert reports");
const withStore = (command: Command) =>
  withCluster(command).option(
    "--connect-to <host:port>",
    "reach the output's server here, such as through a forwarded port",
  );
const withOutput = (command: Command) =>
  withStore(command)
    .option("--settings <file>", "take the output from the operator's settings instead of a ReportOutput")
    .option("--sender <namespace/name>", "the ServiceAccount whose token a webhook gets");

withStore(report.command("get <scan>"))
  .description("print a scan's report from an output that holds it, after checking its digest")
  .option("--from <output>", "read only from this output")
  .option("--output <file>", "write it to a file")
  .action(async (scan, flags) => (await import("./outputs.ts")).getReport(scan, flags));

withOutput(report.command("send <scan> <output>"))
  .description("send a stored report to a ReportOutput; a store that has it keeps one copy")
  .option("--from <output>", "read only from this output")
  .action(async (scan, name, flags) => (await import("./outputs.ts")).sendReport(scan, name, flags));

const output = program.command("output").description("work with ReportOutputs");

withOutput(output.command("test <name>"))
  .description("check an output's address, credentials and rights, without storing a report")
  .action(async (name, flags) => (await import("./outputs.ts")).testOutput(name, flags));

withCluster(output.command("schema <name>"))
  .description("print the SQL that creates the tables of a PostgreSQL output")
  .option("--settings <file>", "take the output from the operator's settings instead of a ReportOutput")
  .action(async (name, flags) => (await import("./outputs.ts")).printSchema(name, flags));

const withRuntime = (command: Command) =>
  command
    .requiredOption("--settings <file>", "the install's settings")
    .option("--target-kubeconfig <file>", "the scanned cluster, if it is not the one that runs the Jobs");

withRuntime(program.command("operator"))
  .description("run the bridge, with all functions in the same process unless K_SINK is set")
  .option("--knative", "refuse to start without K_SINK")
  .action(async (flags) => (await import("./operator.ts")).operator(flags));

withRuntime(program.command("function <name>"))
  .description("serve one function on PORT, as a Knative Service")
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
  .command("export", { hidden: true })
  .requiredOption("--plan <file>")
  .option("--deliveries <file>")
  .option("--url <url>")
  .option("--token <file>")
  .requiredOption("--report <file>")
  .action(async (flags) => (await import("./export.ts")).runExporter(flags));

program.command("issue-certificate <days> <host...>", { hidden: true }).action(async (days, hosts) => {
  const { issueCertificate } = await import("../lib/certificates.ts");
  console.log(JSON.stringify(await issueCertificate(hosts, Number(days))));
});

// `| head` closes the pipe early, which is no failure.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? undefined : 1));

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exit(1);
}

import type { Command } from "commander";
import { STALE_AFTER_DAYS } from "../../reports/coverage/status.ts";
import { FORMATS } from "../../reports/formats/render.ts";
import { collect, oneOf, onlyOnce, withCluster, withData, withDecisions, withKeys, withProxy } from "../flags.ts";

const SETTINGS = [
  "--settings <file>",
  "take the output from the operator's settings instead of a ReportOutput",
] as const;
const TEMPLATE = ["--template <file>", "a blank or earlier CKLB checklist, or DISA's XCCDF file"] as const;
const TO_FILE = ["--output <file>", "write it to a file"] as const;
const DUE = ["--due <days>", "the days to fix high, medium and low findings in (default: 30,90,180)"] as const;
const FROM = ["--from <output>", "read only from this output"] as const;

const withStore = (command: Command) =>
  withCluster(command).option(
    "--connect-to <host:port>",
    "reach the output's server here, such as through a forwarded port",
  );
const withOutput = (command: Command) =>
  withStore(command)
    .option(...SETTINGS)
    .option("--sender <namespace/name>", "the ServiceAccount whose token a webhook gets");

export function addReportCommands(program: Command): void {
  const report = program.command("report").description("read, convert and compare reports");

  withKeys(withStore(report.command("get <scan>")))
    .description("print a scan's report after checking its digest, or the latest that a store has")
    .option(...FROM)
    .option("--output <file>", "write it to a file, and its bundle beside that")
    .option("--bundle <file>", "write its Sigstore bundle here")
    .option(...SETTINGS)
    .action(async (scan, flags) => (await import("./archive.ts")).getReport(scan, flags));

  withProxy(withCluster(report.command("open [scan]")))
    .description("open a scan's report in a browser, by default the latest")
    .option("-n, --namespace <name>", "only this namespace's part", onlyOnce)
    .option("--schedule <name>", "the latest of this schedule")
    .option("--output <file>", "only write the page to this file")
    .action(async (scan, flags) => (await import("./open.ts")).openPage(scan, flags));
  withData(withKeys(withStore(report.command("list <store>"))))
    .description("list the reports in a store's URL or in output/NAME; add ?cluster=NAME&from=DATE&to=DATE")
    .option("--fetch <folder>", "also download them, with their bundles")
    .option(...SETTINGS)
    .action(async (store, flags) => (await import("./archive.ts")).listReports(store, flags));

  report
    .command("sign <file...>")
    .description("write FILE.sigstore.json")
    .requiredOption("--key <file>", "the private key, as PEM")
    .option("--replace", "replace a bundle that is there")
    .action(async (paths, flags) => (await import("./archive.ts")).signFiles(paths, flags));

  withStore(report.command("verify <report...>"))
    .description("check reports against their bundles, and exit 2 if one does not hold")
    .requiredOption("--key <file>", "a public key, as PEM; repeatable", collect)
    .action(async (sources, flags) => (await import("./archive.ts")).verifyReports(sources, flags));

  withKeys(withStore(report.command("package <report...>")))
    .description("make the audit package for a period, and exit 2 if it has gaps or left a report out")
    .requiredOption("--dir <folder>", "where it goes; it must be new or empty")
    .requiredOption("--since <date>", "the period's first day")
    .requiredOption("--until <date>", "its last day")
    .option("--cluster <name>", "a cluster that it must cover; repeatable (default: all that have a report)", collect)
    .option("--expect <file>", "a file with such clusters, one on each line")
    .option("--ruleset <id>", "a ruleset that each cluster must have; repeatable (default: all that occur)", collect)
    .option("--interval <days>", "the longest time allowed without a scan (default: by the schedule, at most 35)")
    .option("--reason <cluster@date=text>", "state why a gap that includes this day arose; repeatable", collect)
    .option("--sign-key <file>", "a private key that signs the manifest")
    .option(...TEMPLATE)
    .option(...DUE)
    .option(...SETTINGS)
    .action(async (sources, flags) => (await import("./package.ts")).makePackage(sources, flags));

  report
    .command("verify-package <folder>")
    .description(
      "derive an audit package again from its reports, and exit 2 if it differs, does not verify or has gaps",
    )
    .option("--key <file>", "a public key that signed the manifest or reports; repeatable", collect)
    .option("--report-key <file>", "only these public keys count for reports; repeatable", collect)
    .option("--allow-unsigned", "with a key: take reports that have no bundle, and say how many")
    .option("--since <date>", "demand that the period starts no later")
    .option("--until <date>", "demand that it ends no earlier")
    .option("--cluster <name>", "demand this cluster; repeatable", collect)
    .option("--expect <file>", "a file with such clusters, one on each line")
    .option("--ruleset <id>", "demand this ruleset of each cluster; repeatable", collect)
    .option("--interval <days>", "demand a scan at least this often")
    .option("--due <days>", "demand that findings are due after no more days than these, such as 30,90,180")
    .action(async (dir, flags) => (await import("./verify-package.ts")).checkPackage(dir, flags));

  withDecisions(withCluster(report.command("generate <report...>")))
    .description("convert reports: files, folders, -, cscan/NAME, output/NAME or a store's URL")
    .option(...DUE)
    .option("--framework <id>", "for controls: the framework to group by (default: nist)")
    .option("--format <format>", Object.keys(FORMATS).join(", "), oneOf(...Object.keys(FORMATS)), "html")
    .option(...TEMPLATE)
    .option(...TO_FILE)
    .action(async (sources, flags) => (await import("./reports.ts")).generate(sources, flags));

  withData(withKeys(withCluster(report.command("diff"))))
    .description("print what is new, fixed, newly waived and no longer checked")
    .requiredOption("--old <report>", "a file, cscan/NAME, or a store")
    .requiredOption("--new <report>", "a file, cscan/NAME, or a store")
    .action(async (flags) => (await import("./reports.ts")).diffFiles(flags));

  withKeys(withStore(report.command("fleet [folder...]")))
    .description("show many clusters against their rules, and fill a checklist for each")
    .option("--from-output <name>", "read the reports from this ReportOutput, as output/NAME does")
    .option(...SETTINGS)
    .option("--format <format>", "html or csv", oneOf("html", "csv"), "html")
    .option(
      "--expect <file>",
      "the clusters that must have a current report, one name or id on each line, or a CSV table",
    )
    .option("--ruleset <id>", "every cluster must have a current scan with it; repeatable", collect)
    .option("--max-age <days>", "an older report is stale", `${STALE_AFTER_DAYS}`)
    .option("--checklists <folder>", "write one checklist for each cluster there")
    .option(...TEMPLATE)
    .option(...TO_FILE)
    .action(async (paths, flags) => (await import("./fleet.ts")).fleet(paths, flags));

  withCluster(report.command("expected"))
    .description("write the clusters for fleet --expect, from the Shoots of the garden that the context names")
    .option("-l, --selector <labels>", "only the Shoots with these labels")
    .option("--purpose <purpose>", "only the Shoots with this purpose; repeatable", collect)
    .option("--exempt <project/name>", "a shoot that may have left those labels or purposes; repeatable", collect)
    .option(...TO_FILE)
    .action(async (flags) => (await import("./expected.ts")).writeExpected(flags));

  withOutput(report.command("send <scan> <output>"))
    .description("send a stored report to a ReportOutput; a store that has it keeps one copy")
    .option(...FROM)
    .action(async (scan, name, flags) => (await import("./outputs.ts")).sendReport(scan, name, flags));

  const output = program.command("output").description("work with ReportOutputs");

  withOutput(output.command("test <name>"))
    .description("check an output's address, credentials and rights, without storing a report")
    .action(async (name, flags) => (await import("./outputs.ts")).testOutput(name, flags));

  withCluster(output.command("schema <name>"))
    .description("print the SQL that creates the tables of a PostgreSQL output")
    .option("--upgrade", "print the SQL that brings the tables of an earlier release up to date")
    .option(...SETTINGS)
    .action(async (name, flags) => (await import("./outputs.ts")).printSchema(name, flags));
}

import type { Command } from "commander";
import { collect, oneOf, onlyOnce, withCluster, withData, withGate, withKeys, withProxy, withView } from "../flags.ts";

const status = oneOf("Failed", "Errored", "Warning", "Accepted", "Skipped", "Passed");

export function addClusterCommands(program: Command): void {
  const command = (usage: string) => withData(withCluster(program.command(usage)));

  withGate(command("start [name]"))
    .description("start a ComplianceScan, follow it and print its findings")
    .option("--ruleset <id[=version]>", "run only this ruleset; repeatable", collect)
    .option("--engine <name>", "Diki or Builtin", oneOf("Diki", "Builtin"))
    .option("--diki-version <version>", "the Diki release")
    .option("--options <namespace/name>", "the ConfigMap of options (default: kube-system/diki-options, if it exists)")
    .option("--to <output>", "send the report to this ReportOutput; repeatable", collect)
    .option("--no-wait", "only create it")
    .option("--timeout <seconds>", "how long to follow it", "3600")
    .action(async (name, flags) => (await import("./start.ts")).start(name, flags));

  command("list")
    .description("list the scans")
    .action(async (flags) => (await import("./inspect.ts")).listScans(flags));

  withView(withProxy(withKeys(command("findings [scan]"))))
    .description("show the findings of a scan, by default the latest, or of a report file")
    .option("--reference <framework[:item]>", "only the rules that bear on it, such as cis:5.1; repeatable", collect)
    .option("--new", "only what the schedule's scan before did not have")
    .option("--rule <id>", "only this rule; repeatable", collect)
    .option("-n, --namespace <name>", "only this namespace; repeatable", collect)
    .option("--status <status>", "instead of failed, errored and warning; repeatable", (value, earlier?: string[]) =>
      collect(status(value), earlier),
    )
    .action(async (name, flags) => (await import("./inspect.ts")).showFindings(name, flags));

  command("explain <rule>")
    .description("say why a rule exists, what fails and passes it, and its options")
    .option("--ruleset <id>", "the ruleset, if two have this id")
    .action(async (id, flags) => (await import("./explain.ts")).explain(id, flags));

  withCluster(program.command("waive <rule> [kind/name]"))
    .description("accept what a rule finds in one object, with a ComplianceWaiver for each cause")
    .requiredOption("--justification <text>", "why it is acceptable")
    .option("-n, --namespace <name>", "the object's namespace", onlyOnce)
    .option("--expires <date>", "the last day on which the waiver applies")
    .option("--owner <text>", "who answers for it")
    .option("--ticket <text>", "where it is tracked")
    .option("--only <key=value>", "only this part, such as container=web or volume=logs; repeatable", collect)
    .option(
      "--cause <cause>",
      "exactly this cause, as a report's page names it; no object is read; repeatable",
      collect,
    )
    .option("--from <path>", "read the object from these files, and not from the cluster; repeatable", collect)
    .option("--set <key=values>", "only these volumeNames, ports or environmentVariables; repeatable", collect)
    .option("--dry-run", "print the waiver instead")
    .action(async (rule, object, flags) => (await import("./waive.ts")).waive(rule, object, flags));

  withKeys(command("diff [old] [new]"))
    .description("show what changed between two scans, by default the latest and the one before it in its series")
    .action(async (older, newer, flags) =>
      (await import("../reports/reports.ts")).diffScans([older, newer].filter(Boolean), flags),
    );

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
}

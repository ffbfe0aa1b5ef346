import { type Command, Option } from "commander";
import type { DecisionKind } from "../../crds/decisions.ts";
import { collect, oneOf, onlyOnce, withCluster, withData, withProxy } from "../flags.ts";

export function addDecisionCommands(program: Command): void {
  function group(name: string, kind: DecisionKind, description: string): (usage: string) => Command {
    const parent = program.command(name).description(description);
    const list = withData(withCluster(parent.command("list")));
    if (kind === "ComplianceWaiver")
      withProxy(list).option("-n, --namespace <name>", "only those that cover this namespace", onlyOnce);
    list
      .description(`list the ${kind}s`)
      .action(async (flags) => (await import("./resources.ts")).listDecisions(kind, flags));
    withCluster(parent.command("delete <name...>"))
      .description("delete them")
      .action(async (names, flags) => (await import("./resources.ts")).deleteDecisions(kind, names, flags));
    return (usage) =>
      withCluster(parent.command(usage))
        .option("--dry-run", "print the YAML for a Git repository instead; it needs no cluster")
        .option("--replace", "replace one of the same name");
  }
  const RULE = ["--rule <id>", "ID, or RULESET/ID; repeatable", collect] as const;

  group(
    "waiver",
    "ComplianceWaiver",
    "accept findings, in every scan",
  )("create <name> [kind/name...]")
    .description("waive rules for objects, for whole namespaces, or for what fails in a report")
    .option(...RULE)
    .option("-n, --namespace <name>", "the objects' namespace, or without objects all of it; repeatable", collect)
    .option("--only <key=value>", "a further key that must match, such as container=web; repeatable", collect)
    .option("--from-report <report>", "waive exactly its failed findings, with one waiver for each rule")
    .option("--cause", "with --from-report: also the other rules that the same causes break")
    .option("-l, --selector <labels>", "only objects with these labels, such as app=web; needs -n")
    .requiredOption("--justification <text>", "why they are acceptable")
    .option("--expires <date>", "the last day on which the waiver applies")
    .option("--owner <text>", "who answers for it")
    .option("--ticket <text>", "where it is tracked")
    .action(async (name, objects, flags) => (await import("./waiver.ts")).createWaiver(name, objects, flags));

  const attestation = group("attestation", "ComplianceAttestation", "answer rules that no machine checks");
  const signed = (usage: string) =>
    attestation(usage)
      .requiredOption("--by <text>", "who gives the answer")
      .requiredOption("--expires <date>", "the last day on which it holds");
  signed("create <name>")
    .description("answer rules")
    .requiredOption(...RULE)
    .addOption(
      new Option("--answer <answer>", "NotAFinding, Open or NotApplicable")
        .makeOptionMandatory()
        .argParser((word) => oneOf("NotAFinding", "Open", "NotApplicable")(word.replace(/[-_ ]/g, ""))),
    )
    .requiredOption("--statement <text>", "what was looked at, and what was found")
    .option("--evidence <link>", "a link to the evidence; repeatable", collect)
    .action(async (name, flags) => (await import("./attestation.ts")).createAttestation(name, flags));
  signed("import <checklist>")
    .description("make an attestation of each answer that a person gave in a CKLB checklist")
    .action(async (path, flags) => (await import("./attestation.ts")).importAnswers(path, flags));
}

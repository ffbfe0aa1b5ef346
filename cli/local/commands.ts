import { type Command, Option } from "commander";
import { UserError } from "../../lib/errors.ts";
import { FORMATS } from "../../reports/formats/render.ts";
import { collect, oneOf, onlyOnce, withCluster, withDecisions, withGate, withView } from "../flags.ts";
import { addRunCommand } from "./run-command.ts";

function withInput(command: Command, context?: Option): Command {
  return withCluster(command, context)
    .option("--from <path...>", "read files, folders or - instead of a cluster")
    .option("-n, --namespace <name>", "the namespace of objects in files that name none", onlyOnce)
    .option("--exclude <glob>", "leave out these files of a folder, written as in .gitignore; repeatable", collect)
    .option("--values <[chart=]file>", "a values file for all charts, or for one chart's folder; repeatable", collect)
    .option("--allow-remote", "fetch the charts of releases, a chart's dependencies and a kustomization's remote bases")
    .option("--kubernetes-version <version>", "the version that files are meant for (default: the newest)");
}

export function addLocalCommands(program: Command): void {
  const contexts = new Option("--context <name>", "scan this context instead of the current one; repeatable");
  withView(withGate(withDecisions(withInput(program.command("scan"), contexts.argParser(collect)))))
    .description("scan the current context or files with the built-in engine, and print the findings")
    .option("--all-contexts", "scan every context of the kubeconfig, and write the reports and the fleet's page")
    .option(
      "--format <format>",
      `print the report as ${Object.keys(FORMATS).join(", ")}`,
      oneOf(...Object.keys(FORMATS)),
    )
    .option("--template <file>", "for cklb: a checklist, or DISA's XCCDF file")
    .option("--config <file>", "a config in Diki's format, for versions and options")
    .option("--ruleset <id>", "run only this ruleset, such as kubernetes-hardening; repeatable", collect)
    .option("--policies <path>", "also run the ValidatingAdmissionPolicies in this file or folder; repeatable", collect)
    .option("--output <file>", "also write the JSON report; - prints it instead; a folder for several contexts")
    .option("--default-options", "accept a cluster's verified platform objects; on unless --config is given")
    .option(
      "--platform <name>",
      "gardener, if Gardener manages the cluster: its components are then accepted too",
      oneOf("gardener"),
    )
    .option("--no-default-options", "report the platform's own objects too")
    .option("--node-evidence <path>", "a file or folder with what collect printed; repeatable", collect)
    .option("--collect-nodes <namespace>", "start the collector's pod on each node, in this namespace")
    .option("--collector-image <image>", "this product's image, for those pods")
    .option("--node-path <folder>", "another host folder for them to mount; repeatable", collect)
    .option("--no-kubelet-access", "ask no kubelet, and so do without the right nodes/proxy")
    .option("--all-targets", "print every finding, and not only what to do first")
    .action(async ({ context, allContexts, ...flags }) => {
      const named: string[] | undefined = context && [...new Set(context)];
      if (allContexts && named) throw new UserError("--all-contexts leaves none to name. Leave out --context.");
      if (allContexts || (named && named.length > 1))
        await (await import("./scan-contexts.ts")).scanContexts(named, flags);
      else await (await import("./scan.ts")).scan({ ...flags, context: named?.[0] });
    });

  withInput(program.command("fix"))
    .description("print a patch that fixes what can be fixed safely, and say what to set elsewhere")
    .option("--write", "change the files instead")
    .option("--rule <id>", "also make this rule's changes, which can break a workload; repeatable", collect)
    .option("--ruleset <id>", "go only by this ruleset; repeatable", collect)
    .option("--config <file>", "a config in Diki's format, for versions and options")
    .option("--waivers <path>", "leave what these ComplianceWaivers accept; repeatable", collect)
    .action(async (flags) => (await import("./fix.ts")).fix(flags));
  withInput(program.command("enforce"))
    .description("print the admission objects that prevent what a scan finds; it applies nothing")
    .option("--ruleset <id>", "print a policy for each of its rules that one object decides; repeatable", collect)
    .option("--rule <id>", "print a policy for this built-in rule; repeatable", collect)
    .option("--config <file>", "a config in Diki's format, for the rules' options")
    .option("--policies <path>", "a file or folder with your ValidatingAdmissionPolicies; repeatable", collect)
    .option("--waivers <path>", "ComplianceWaivers that become exceptions; repeatable", collect)
    .option("--action <action>", "Deny, Warn or Audit", oneOf("Deny", "Warn", "Audit"), "Warn")
    .action(async (flags) => (await import("./enforce.ts")).enforce(flags));
  program
    .command("policy")
    .description("work with your own rules")
    .command("test <path>")
    .description("run each policy file against NAME.pass.yaml and NAME.fail.yaml beside it")
    .action(async (path) => (await import("./policy-test.ts")).testPolicies(path));
  program
    .command("collect")
    .description("print this node's evidence, for scan --from or --node-evidence; run it as root")
    .option("--root <folder>", "the folder that stands for the node's /", "/")
    .option("--node <name>", "the name of its Node (default: the kubelet's)")
    .option("--visible <folders>", "the only folders that are mounted under the root, with commas between")
    .action(async (flags) => (await import("./collect.ts")).printEvidence(flags));

  addRunCommand(program);

  program
    .command("config")
    .description("work with config files")
    .command("validate <file>")
    .description("check a config and its options, without a cluster")
    .action(async (file) => (await import("./scan.ts")).validateConfig(file));

  program
    .command("demo")
    .description("start a sandbox with example workloads, scan it, print the findings and stop")
    .action(async () => (await import("./demo.ts")).demo());

  program
    .command("sandbox")
    .description("run a local cluster with the operator until SIGTERM")
    .requiredOption("--dir <folder>", "where the kubeconfig and the logs go")
    .option("--host-folder <folder>", "what the stand-in node has as its /, for the collector")
    .option("--empty", "leave out the example workloads")
    .option("--knative", "run each function in its own process, behind stand-ins for Knative")
    .option("--gardener", "a seed and a shoot with the extension; --values are then the extension's")
    .option("--stores", "also start PostgreSQL, OpenSearch and MinIO, with ReportOutputs for them")
    .option("--values <file>", "chart values for the operator; repeatable", collect)
    .option("--image <image=program>", "a local program that stands for an image; repeatable", collect)
    .action(async (flags) => (await import("./sandbox.ts")).sandbox(flags));
}

import type { KubeObject } from "../../crds/fields.ts";
import { NoEvidence } from "../../engine/checks/check.ts";
import { type Enforced, EXEMPT_NAMESPACE } from "../../engine/enforce/built-in.ts";
import { podSecurityLabels } from "../../engine/enforce/pod-security.ts";
import { type Action, admissionObjects, type Printed } from "../../engine/enforce/policies.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { podSecurityStandards } from "../../engine/rulesets/pod-security/index.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { UserError } from "../../lib/errors.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { readDecisions } from "../../reports/decisions/files.ts";
import type { Report } from "../../reports/schema.ts";
import { connectTo, emit } from "../environment.ts";
import { decisionsFrom } from "../reports/files.ts";
import { printable } from "../terminal/style.ts";
import { chooseRules, describeDenials, enforcedAmong, type RuleFlags } from "./enforce-rules.ts";
import { policyFilesIn } from "./policies.ts";
import { checkFlags, judgeFiles, readConfig, scanCluster } from "./scan.ts";
import { openCluster } from "./sources.ts";

// Prints what prevents findings at admission.

interface Flags extends RuleFlags {
  action: Action;
}

async function labelsFor(flags: Flags): Promise<Printed[]> {
  const config = readConfig({ ruleset: [podSecurityStandards.id], defaultOptions: false });
  if (flags.from) {
    const { report, files } = await judgeFiles(config, flags.from, flags);
    const namespaces: KubeObject[] = [];
    await files
      .list("Namespace", { metadataOnly: true }, (one) => namespaces.push(one))
      .catch((error) => (error instanceof NoEvidence ? undefined : Promise.reject(error)));
    return podSecurityLabels(report, namespaces, flags.action);
  }
  const { report } = await scanCluster(config, { ...flags, defaultOptions: false });
  const connection = connectTo(flags);
  const namespaces = await kubeClient(connection)
    .list("Namespace", { metadataOnly: true }, whole)
    .finally(connection.close);
  return podSecurityLabels(report, namespaces, flags.action);
}

/** The rules need no cluster. With one, or with files, the user learns beforehand what they would refuse. */
async function builtInRules(flags: Flags): Promise<{ enforced: Enforced[]; remarks: string[] }> {
  const choice = chooseRules(flags);
  const decide = await decisionsFrom(flags.waivers);
  let version = flags.kubernetesVersion;
  let report: Report | string;
  if (flags.from) report = (await judgeFiles(choice.config, flags.from, flags)).report;
  else
    try {
      ({ report } = await scanCluster(choice.config, flags));
      version ??= await openCluster(undefined, flags).version();
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      report = `It is not known what Deny would refuse: ${error.message}`;
    }
  const { enforced, remarks } = enforcedAmong(choice, version);
  const denials = typeof report === "string" ? [report] : describeDenials(decide(report), enforced);
  for (const line of denials) console.error(printable(line));
  return { enforced, remarks: [...remarks, `No built-in rule is enforced in ${EXEMPT_NAMESPACE}.`, ...denials] };
}

/** Policies need no cluster. */
function labelsUnlessUnreachable(flags: Flags): Promise<Printed[]> {
  return labelsFor(flags).catch((error) => {
    if (!flags.policies || flags.from || !(error instanceof UserError)) throw error;
    return [{ remarks: [`No namespace gets a Pod Security level: ${error.message}`] }];
  });
}

export async function enforce(flags: Flags): Promise<void> {
  checkFlags(flags);
  const files = flags.policies && policyFilesIn(flags.policies);
  const { waivers } = readDecisions(flags.waivers ?? [], knownRuleNames());
  const rules = flags.ruleset || flags.rule ? await builtInRules(flags) : undefined;
  const policies =
    files || rules ? admissionObjects(files, rules?.enforced ?? [], waivers, flags.action, Date.now()) : [];
  const rest = rules
    ? [{ remarks: rules.remarks }]
    : [
        { remarks: ["No built-in rule is enforced. Name those with --ruleset or --rule."] },
        ...(await labelsUnlessUnreachable(flags)),
      ];
  const all: Printed[] = [...policies, ...rest];
  const comment = (remarks: string[]) =>
    remarks.map((line) => `# ${line.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}\n`).join("");
  emit(comment(all.flatMap(({ remarks, object }) => (object ? [] : remarks))));
  for (const { remarks, object } of all) if (object) emit(`---\n${comment(remarks)}${toYaml(object)}`);
}

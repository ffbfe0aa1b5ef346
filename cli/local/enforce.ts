import type { KubeObject } from "../../crds/fields.ts";
import { NoEvidence } from "../../engine/checks/check.ts";
import { podSecurityLabels } from "../../engine/enforce/pod-security.ts";
import { type Action, admissionObjects, type Printed } from "../../engine/enforce/policies.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { podSecurityStandards } from "../../engine/rulesets/pod-security/index.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { UserError } from "../../lib/errors.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { readDecisions } from "../../reports/decisions/files.ts";
import { connectTo, emit } from "../environment.ts";
import { policyFilesIn } from "./policies.ts";
import { checkFlags, judgeFiles, readConfig, type ScanFlags, scanCluster } from "./scan.ts";

// Prints what prevents findings at admission.

interface Flags extends ScanFlags {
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
  const report = await scanCluster(config, { ...flags, defaultOptions: false });
  const connection = connectTo(flags);
  const namespaces = await kubeClient(connection)
    .list("Namespace", { metadataOnly: true }, whole)
    .finally(connection.close);
  return podSecurityLabels(report, namespaces, flags.action);
}

export async function enforce(flags: Flags): Promise<void> {
  checkFlags(flags);
  const files = flags.policies && policyFilesIn(flags.policies);
  const { waivers } = readDecisions(flags.waivers ?? [], knownRuleNames());
  const policies = files ? admissionObjects(files, waivers, flags.action, Date.now()) : [];
  // Policies need no cluster.
  const labels = await labelsFor(flags).catch((error) => {
    if (!files || flags.from || !(error instanceof UserError)) throw error;
    return [{ remarks: [`No namespace gets a Pod Security level: ${error.message}`] }];
  });
  const all: Printed[] = [...policies, ...labels];
  const comment = (remarks: string[]) =>
    remarks.map((line) => `# ${line.replace(/[\p{Cc}\u2028\u2029]+/gu, " ")}\n`).join("");
  emit(comment(all.flatMap(({ remarks, object }) => (object ? [] : remarks))));
  for (const { remarks, object } of all) if (object) emit(`---\n${comment(remarks)}${toYaml(object)}`);
}

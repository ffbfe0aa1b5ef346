// Reads what a scan names. Each object is fetched by name, so the operator watches no ConfigMap or Secret.
import type { ComplianceScan, RulesetRequest } from "../../crds/compliance-scan.ts";
import type { Output } from "../../crds/report-output.ts";
import type { Runtime } from "../../lib/events/runtime.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { type ConfigMap, describeRef, type Ref } from "../../lib/kube/kinds.ts";
import { type Access, readAccess } from "../../lib/outputs/credentials.ts";

/** What does not exist is undefined. */
export interface Inputs {
  clusterId?: string;
  /** Filed under `describeRef`. */
  configMaps: Record<string, ConfigMap | undefined>;
  /** In the order of the scan's outputs. */
  outputs: ((Access & { output: Output }) | undefined)[];
  /** In the order of the operator's outputs. */
  operatorAccess: Access[];
}

const optionRefs = ({ options }: RulesetRequest): Ref[] =>
  [options?.ruleset?.configMapRef, options?.rules?.configMapRef].filter((ref) => ref !== undefined);

async function readOutput(target: Kube, name: string): Promise<Inputs["outputs"][number]> {
  const output = (await target.get("ReportOutput", { name }))?.spec.output;
  return output && { output, ...(await readAccess(target, output)) };
}

export async function readInputs({ target, host, settings }: Runtime, { spec }: ComplianceScan): Promise<Inputs> {
  const refs = new Map(
    (spec.rulesets ?? [])
      .flatMap(optionRefs)
      .map(({ name, namespace }) => [describeRef("ConfigMap", { name, namespace }), { name, namespace }]),
  );
  const [system, configMaps, outputs, operatorAccess] = await Promise.all([
    target.get("Namespace", { name: "kube-system" }),
    Promise.all([...refs].map(async ([key, ref]) => [key, await target.get("ConfigMap", ref)])),
    Promise.all((spec.outputs ?? []).map(({ name }) => readOutput(target, name))),
    Promise.all(settings.outputs.map(({ output }) => readAccess(host, output))),
  ]);
  return { clusterId: system?.metadata.uid, configMaps: Object.fromEntries(configMaps), outputs, operatorAccess };
}

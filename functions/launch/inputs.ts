// Reads what a scan names. Each object is fetched by name, so the operator watches no ConfigMap or Secret.
import type { ComplianceScan, RulesetRequest } from "../../crds/compliance-scan.ts";
import type { ReportOutput } from "../../crds/report-output.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { type ConfigMap, describeRef, type Kind, type Kinds, type Ref } from "../../lib/kube/kinds.ts";

/** Objects are filed under `describeRef`. One that does not exist is absent. */
export interface Inputs {
  clusterId?: string;
  configMaps: Record<string, ConfigMap | undefined>;
  outputs: Record<string, ReportOutput | undefined>;
}

async function getAll<K extends Kind>(
  target: Kube,
  kind: K,
  refs: Ref[],
): Promise<Record<string, Kinds[K] | undefined>> {
  const distinct = new Map(
    refs.map(({ name, namespace }) => [describeRef(kind, { name, namespace }), { name, namespace }]),
  );
  return Object.fromEntries(
    await Promise.all([...distinct].map(async ([key, ref]) => [key, await target.get(kind, ref)])),
  );
}

const optionRefs = ({ options }: RulesetRequest): Ref[] =>
  [options?.ruleset?.configMapRef, options?.rules?.configMapRef].filter((ref) => ref !== undefined);

export async function readInputs(target: Kube, { spec }: ComplianceScan): Promise<Inputs> {
  const [system, configMaps, outputs] = await Promise.all([
    target.get("Namespace", { name: "kube-system" }),
    getAll(target, "ConfigMap", (spec.rulesets ?? []).flatMap(optionRefs)),
    getAll(target, "ReportOutput", spec.outputs ?? []),
  ]);
  return { clusterId: system?.metadata.uid, configMaps, outputs };
}

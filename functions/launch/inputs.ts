// Reads what a scan names. Each object is fetched by name, so the operator watches no ConfigMap or Secret.

import { type ComplianceScan, isFinished, type RulesetRequest, type ScanSpec } from "../../crds/compliance-scan.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { asScan, type RequiredSchedule } from "../../install/required.ts";
import type { Settings } from "../../install/settings.ts";
import { decodedData, type Kube, type Live } from "../../kube/client.ts";
import { type ConfigMap, describeRef, type Ref } from "../../kube/kinds.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { scansLabelled } from "../../kube/schedule-scans.ts";
import { type Access, readAccess, readOutput } from "../../outputs/credentials.ts";
import type { Output } from "../../outputs/types.ts";
import { lastComparable } from "../../reports/coverage/coverage.ts";
import { outlineOfScan } from "../../reports/coverage/status.ts";
import { requiredFor } from "../../state/required.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { missingNodes } from "./nodes.ts";

/** What does not exist is undefined. */
export interface Inputs {
  /** The scan is this schedule's, and runs by it whatever its own spec says. */
  required?: RequiredSchedule;
  /** The user's schedule that started the scan. */
  schedule?: Live<"ScheduledComplianceScan">;
  clusterId?: string;
  signingKey?: string;
  /** Filed under `describeRef`. */
  configMaps: Record<string, ConfigMap | undefined>;
  /** In the order of the scan's outputs. */
  outputs: ((Access & { output: Output }) | undefined)[];
  /** In the order of the operator's outputs. */
  operatorAccess: Access[];
  /** For a schedule's scan: the one to compare it with, or null. */
  previous?: string | null;
  /** For a shoot with workers: how many of their nodes are still to come. */
  missingNodes?: number;
}

const optionRefs = ({ options }: RulesetRequest): Ref[] =>
  [options?.ruleset?.configMapRef, options?.rules?.configMapRef].filter((ref) => ref !== undefined);

/** Only a scan that was itself compared has had its new findings announced. Its exporter may have died before that. */
export function baselineAmong(scans: Live<"ComplianceScan">[], scan: ComplianceScan): string | null {
  const age = ({ status, metadata }: Live<"ComplianceScan">) =>
    `${status?.completionTime ?? metadata.creationTimestamp} ${metadata.name}`;
  const earlier = scans
    .filter((one) => isFinished(one) && one.status?.rulesets)
    .sort((a, b) => (age(a) < age(b) ? -1 : 1));
  const announced = earlier.filter(({ status }) => status?.changes);
  return (lastComparable(announced, outlineOfScan(scan), outlineOfScan) ?? earlier[0])?.metadata.name ?? null;
}

async function previousOf(scanned: Kube, scan: ComplianceScan): Promise<Inputs["previous"]> {
  const uid = scheduleOf(scan)?.uid;
  return (
    uid &&
    baselineAmong(
      (await scansLabelled(scanned, uid)).filter((one) => scheduleOf(one)?.uid === uid),
      scan,
    )
  );
}

export async function readInputs(runtime: Runtime, scan: Live<"ComplianceScan">): Promise<Inputs> {
  const { scanned, host, settings } = runtime;
  const required = await requiredFor(subjectOf(scan), runtime);
  const spec: ScanSpec = required ? {} : scan.spec;
  const keyRef: Settings["signingKeyRef"] = settings.signingKeyRef;
  const refs = new Map(
    (spec.rulesets ?? [])
      .flatMap(optionRefs)
      .map(({ name, namespace }) => [describeRef("ConfigMap", { name, namespace }), { name, namespace }]),
  );
  const owner = required ? undefined : scheduleOf(scan);
  const [schedule, system, configMaps, outputs, operatorAccess, previous, keys, missing] = await Promise.all([
    owner && scanned.get("ScheduledComplianceScan", { name: owner.name }),
    scanned.get("Namespace", { name: "kube-system" }),
    Promise.all([...refs].map(async ([key, ref]) => [key, await scanned.get("ConfigMap", ref)])),
    Promise.all((spec.outputs ?? []).map(({ name }) => readOutput(scanned, name))),
    Promise.all(settings.outputs.map(({ output }) => readAccess(host, output))),
    previousOf(scanned, scan),
    keyRef && host.get("Secret", { name: keyRef.name, namespace: settings.namespace }),
    // Without an answer the scan starts, and its report says what it did not see.
    settings.shoot?.nodes && missingNodes(scanned, settings.shoot.nodes, runtime.now()).catch(() => 0),
  ]);
  return {
    required,
    schedule: schedule?.metadata.uid === owner?.uid ? schedule : undefined,
    clusterId: system?.metadata.uid,
    signingKey: keyRef && keys && decodedData(keys)[keyRef.key],
    configMaps: required ? asScan(required).configMaps : Object.fromEntries(configMaps),
    outputs,
    operatorAccess,
    previous,
    missingNodes: missing,
  };
}

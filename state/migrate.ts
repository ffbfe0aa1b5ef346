import * as v from "valibot";
import { GROUP, type KubeObject } from "../crds/fields.ts";
import { scheduleOf } from "../crds/scheduled-scan.ts";
import { requiredScheduleName } from "../install/required.ts";
import type { Settings } from "../install/settings.ts";
import { type Kube, type Live, whole } from "../kube/client.ts";
import { containerStatusOf } from "../kube/jobs.ts";
import type { Pod } from "../kube/kinds.ts";
import { deliverySelection, EXPORT_CONTAINER, type Subject, scanOf } from "../kube/scan-objects.ts";
import { jsonOrNothing } from "../lib/input/json.ts";
import { BUNDLE_KEY, PART_KEY, type ReportPart } from "../outputs/configmap/parts.ts";
import { isOperators } from "../outputs/delivery/delivery.ts";
import { FAILURE_REASONS } from "../outputs/failure.ts";
import { type DeliveryRecord, partNames, recordObjects } from "./delivery.ts";
import { type Receipt, SCAN_JOB } from "./receipts.ts";

// Reads the deliveries that earlier releases left in another shape than today's.

interface Runtime {
  host: Kube;
  scanned: Kube;
  settings: Settings;
  now(): Date;
}

const lastWordsOf = (pods: Pod[]) =>
  pods.map((pod) => containerStatusOf(pod, EXPORT_CONTAINER)?.state?.terminated?.message);

/** An exporter of 0.2.0 that ran through the upgrade ends with one digit for each row, or a dash if it tried none. */
export function receiptInLastWords({ scan, rows }: DeliveryRecord, pods: Pod[]): Receipt | undefined {
  const digits = lastWordsOf(pods)
    .map((json) => jsonOrNothing(v.record(v.string(), v.string()), json)?.[scan.uid])
    .find(Boolean);
  if (!digits) return undefined;
  const results = ["Delivered" as const, ...FAILURE_REASONS];
  const outcomes = rows.flatMap(({ output }, index) => {
    const result = results[Number(digits[index])];
    return result ? { output, result, message: result === "Delivered" ? undefined : `${result}.` } : [];
  });
  return { scan, job: SCAN_JOB, outcomes, end: "finished" };
}

const OLD_ANNOTATION = `${GROUP}/delivery`;
const oldState = v.object({
  sha256: v.string(),
  owed: v.array(v.string()),
  since: v.optional(v.number()),
  result: v.optional(v.object({ failed: v.number(), errored: v.number() })),
});

async function oldCopy(
  objects: Live<"ConfigMap">[],
  uid: string,
  sha256: string,
  { host }: Runtime,
): Promise<ReportPart[]> {
  const parts: ReportPart[] = [];
  for (;;) {
    const name = `diki-copy-${uid}${parts.length ? `-${sha256.slice(0, 8)}-${parts.length}` : ""}`;
    const listed = objects.find(({ metadata }) => metadata.name === name);
    const { binaryData, data } = (listed && (await host.get("ConfigMap", listed.metadata))) ?? {};
    if (!binaryData?.part) return parts;
    parts.push({
      immutable: true,
      binaryData: { [PART_KEY]: binaryData.part },
      data: data?.bundle ? { [BUNDLE_KEY]: data.bundle } : undefined,
    });
  }
}

/**
 * Turns what 0.1.0 left on the host for one report into a record, when it is first seen.
 * Returns the names of the ConfigMaps that the record now has, if there was anything to migrate.
 */
export async function migrate(objects: Live<"ConfigMap">[], pods: Pod[], runtime: Runtime): Promise<string[]> {
  const { host, scanned, settings, now } = runtime;
  const scan = scanOf(objects[0] as KubeObject) as Subject;
  const named = (name: string) =>
    objects.find(({ metadata }) => metadata.name === name)?.metadata.annotations?.[OLD_ANNOTATION];
  const old = [named(`diki-owed-${scan.uid}`), ...lastWordsOf(pods), named(`diki-copy-${scan.uid}`)]
    .map((json) => jsonOrNothing(oldState, json))
    .find(Boolean);
  if (!old) return [];

  const [found, parts, jobs] = await Promise.all([
    scanned.get("ComplianceScan", { name: scan.name }),
    oldCopy(objects, scan.uid, old.sha256, runtime),
    host.list("Job", deliverySelection(settings, scan.uid), whole),
  ]);
  const has = (name: string) =>
    !isOperators(name) &&
    found?.status?.outputs?.some(({ outputName, phase }) => outputName === name && phase === "Completed");
  const required = settings.required?.find((one) => scan.name.startsWith(`${requiredScheduleName(one)}-`));
  const record: DeliveryRecord = {
    scan,
    schedule: found && scheduleOf(found),
    sha256: old.sha256,
    parts: parts.length,
    since: old.since ?? now().getTime(),
    rows: old.owed.filter((output) => !has(output)).map((output) => ({ output, state: "Pending", attempts: 0 })),
    lastJob: "migration",
    required: required && old.result && { name: required.name, result: old.result },
  };
  // A first try at this may have been cut off after some parts.
  const missing = recordObjects(settings, record, parts).filter(
    ({ metadata }) => !objects.some((one) => one.metadata.name === metadata.name),
  );
  for (const job of jobs) await host.delete("Job", job.metadata);
  for (const object of missing) await host.create("ConfigMap", object);
  return partNames(record);
}

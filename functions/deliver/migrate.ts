import * as v from "valibot";
import { GROUP, type KubeObject } from "../../crds/fields.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { requiredScheduleName } from "../../install/required.ts";
import { type Live, whole } from "../../kube/client.ts";
import { containerStatusOf } from "../../kube/jobs.ts";
import type { Pod } from "../../kube/kinds.ts";
import { deliverySelection, EXPORT_CONTAINER, type Subject, scanOf } from "../../kube/scan-objects.ts";
import { jsonOrNothing } from "../../lib/input/json.ts";
import { BUNDLE_KEY, PART_KEY, type ReportPart } from "../../outputs/configmap/parts.ts";
import { isOperators } from "../../outputs/delivery/delivery.ts";
import { type DeliveryRecord, partNames, recordObjects } from "../../state/delivery.ts";
import type { Runtime } from "../runtime/runtime.ts";

// Turns what release 68348c9 left on the host for one report into a record. It runs once for each, when it is first seen.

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

/** Returns the names of the ConfigMaps that the record now has, if there was anything to migrate. */
export async function migrate(objects: Live<"ConfigMap">[], pods: Pod[], runtime: Runtime): Promise<string[]> {
  const { host, scanned, settings, now } = runtime;
  const scan = scanOf(objects[0] as KubeObject) as Subject;
  const named = (name: string) =>
    objects.find(({ metadata }) => metadata.name === name)?.metadata.annotations?.[OLD_ANNOTATION];
  const lastWords = pods.map((pod) => containerStatusOf(pod, EXPORT_CONTAINER)?.state?.terminated?.message);
  const old = [named(`diki-owed-${scan.uid}`), ...lastWords, named(`diki-copy-${scan.uid}`)]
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

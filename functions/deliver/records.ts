import type { KubeObject } from "../../crds/fields.ts";
import { ApiError, hasStatus } from "../../kube/api-error.ts";
import { type Live, whole } from "../../kube/client.ts";
import { isDone } from "../../kube/jobs.ts";
import type { Pod } from "../../kube/kinds.ts";
import { runSelection, type Subject, scanOf } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { type DeliveryRecord, listDeliveries, recordIn, recordName } from "../../state/delivery.ts";
import { decodeOutcomes, receiptOf } from "../../state/receipts.ts";
import { requiredRef } from "../../state/required.ts";
import {
  type Action,
  apply,
  type Reconciliation,
  recordEvent,
  remove,
  settle,
  updateStatus,
} from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { decideRecord, mirror, nextRecord, type RecordState } from "./decide.ts";
import type { Attempt } from "./rows.ts";

// Brings one report's record up to date, and shows it in the scan's status.

const MAX_CONFLICTS = 5;

/** A Pod whose node is lost stays for ever, but cannot write once its grace period is over. */
export function mayStillExport(pod: Pod, now: Date): boolean {
  return !isDone(pod) && !(Date.parse(pod.metadata.deletionTimestamp ?? "") < now.getTime());
}

async function readScan(
  { scan, schedule }: DeliveryRecord,
  { scanned, log }: Runtime,
): Promise<Pick<RecordState, "scan" | "isScheduleGone">> {
  try {
    const found = await scanned.get("ComplianceScan", { name: scan.name });
    if (found?.metadata.uid === scan.uid) return { scan: found, isScheduleGone: false };
    const owner = schedule && (await scanned.get("ScheduledComplianceScan", { name: schedule.name }));
    return {
      scan: "gone",
      isScheduleGone: Boolean(schedule && (owner?.metadata.uid !== schedule.uid || owner.metadata.deletionTimestamp)),
    };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    log.error("could not read the scan", { ...scan, error: error.message });
    return { scan: "unknown", isScheduleGone: false };
  }
}

/** Whether the status now shows the record. Whoever owns the scanned cluster can refuse that, and holds up nothing. */
async function show(state: RecordState, runtime: Runtime): Promise<boolean | "conflict"> {
  const { settings, now, log } = runtime;
  if (typeof state.scan === "string") return false;
  try {
    for (const action of mirror(nextRecord(state, settings, now()), state.scan, settings)) await apply(action, runtime);
    return true;
  } catch (error) {
    if (hasStatus(error, 404, 409)) return "conflict";
    log.error("could not write the scan's status", { ...state.record.scan, error: messageOf(error) });
    return false;
  }
}

/** Gives the record as it now is. `attemptOn` is a delivery Job's. */
export async function updateRecord(
  { name, uid }: Subject,
  runtime: Runtime,
  attemptOn?: (record: DeliveryRecord) => Attempt,
): Promise<DeliveryRecord | undefined> {
  const { host, settings, now } = runtime;
  let conflicts = 0;
  const { record } = await settle(runtime, async (): Promise<Reconciliation & { record?: DeliveryRecord }> => {
    const objects = await listDeliveries(host, settings, uid);
    const object = objects.find(({ metadata }) => metadata.name === recordName(uid));
    const record = recordIn(object);
    if (objects.length === 0) return { actions: await withoutAnything({ name, uid }, runtime) };
    const pods = record?.lastJob ? [] : await host.list("Pod", runSelection(settings, uid), whole);
    if (pods.some((pod) => mayStillExport(pod, now()))) return { actions: [] };
    if (!object || !record) return { actions: await withoutRecord(objects, pods, runtime) };

    const ofExporter = {
      jobId: "scan",
      outcomes: decodeOutcomes(record.rows, receiptOf(pods)[uid]),
      outages: new Map(),
      failingSince: () => now().getTime(),
    };
    const state: RecordState = {
      record,
      object,
      parts: objects.filter((one) => one !== object),
      ...(await readScan(record, runtime)),
      required: record.required && (await host.get("ConfigMap", requiredRef(record.required.name, settings))),
      attempt: record.lastJob ? attemptOn?.(record) : ofExporter,
    };
    // The status comes first, so that no schedule prunes the scan before it says that an output lacks the report.
    const isShown = await show(state, runtime);
    if (isShown === "conflict" && conflicts++ < MAX_CONFLICTS) return { actions: [], again: true };
    return { ...decideRecord(state, isShown === true, settings, now()), record: nextRecord(state, settings, now()) };
  });
  return record;
}

/** Parts without a record are an earlier release's, or were left by an exporter that died before its claim. */
async function withoutRecord(objects: Live<"ConfigMap">[], pods: Pod[], runtime: Runtime): Promise<Action[]> {
  const { host, settings } = runtime;
  const { uid = "" } = scanOf(objects[0] as KubeObject) ?? {};
  // The exporter may have claimed its report just before it ended.
  if ((await listDeliveries(host, settings, uid)).some(recordIn)) return [];
  const inUse = await (await import("./migrate.ts")).migrate(objects, pods, runtime);
  return objects
    .filter(({ metadata }) => !inUse.includes(metadata.name))
    .map((one) => remove("host", "ConfigMap", one));
}

/** A status that still names pending outputs was written by a slow replica, or its record was lost. */
async function withoutAnything({ name, uid }: Subject, { scanned, host, settings }: Runtime): Promise<Action[]> {
  const scan = await scanned.get("ComplianceScan", { name });
  const { owed, outputs = [] } = scan?.status ?? {};
  if (!scan || !owed || scan.metadata.uid !== uid || (await listDeliveries(host, settings, uid)).length) return [];
  const lacking = owed.outputs.filter(
    (one) => !outputs.some(({ outputName, phase }) => outputName === one && phase === "Completed"),
  );
  const message = `The record of this delivery is gone, so ${lacking.join(", ")} will not get the report. Use "report send" if an output holds it.`;
  return [
    updateStatus("ComplianceScan", scan, { owed: null }),
    ...(lacking.length
      ? [recordEvent("ComplianceScan", scan, { type: "Warning", reason: "DeliveryLost", message })]
      : []),
  ];
}

// Brings one report's record up to date, and shows it in the scan's status.

import { REQUESTERS } from "../../install/state-names.ts";
import { ApiError, hasStatus } from "../../kube/api-error.ts";
import { type Live, whole } from "../../kube/client.ts";
import { isDone } from "../../kube/jobs.ts";
import type { Pod } from "../../kube/kinds.ts";
import { runSelection, type Subject, scanOf } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { readChains, reservedBy, withoutReservation } from "../../state/chains.ts";
import { type DeliveryRecord, isPending, recordState } from "../../state/delivery.ts";
import { migrate, receiptInLastWords } from "../../state/migrate.ts";
import { type Receipt, readDelivery, receiptOf, SCAN_JOB, type StoredDelivery } from "../../state/receipts.ts";
import { requiredRef } from "../../state/required.ts";
import { writeState } from "../../state/state.ts";
import {
  type Action,
  apply,
  type Reconciliation,
  recordEvent,
  remove,
  saveState,
  settle,
  updateStatus,
} from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { decideRecord, mirror, nextRecord, type RecordState, withoutReceipts } from "./decide.ts";
import { jobRef } from "./job.ts";
import type { Attempt } from "./rows.ts";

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
    for (const action of mirror(state, state.scan, settings, now())) await apply(action, runtime);
    return true;
  } catch (error) {
    if (hasStatus(error, 404, 409)) return "conflict";
    log.error("could not write the scan's status", { ...state.record.scan, error: messageOf(error) });
    return false;
  }
}

/** What the host has of a scan's export. */
interface Export extends StoredDelivery {
  pods: Pod[];
  isExporting: boolean;
}

async function readExport(uid: string, { host, settings, now }: Runtime): Promise<Export> {
  // In this order, an exporter that has ended has made its claim and left its receipt.
  const pods = await host.list("Pod", runSelection(settings, uid), whole);
  const isExporting = pods.some((pod) => mayStillExport(pod, now()));
  return { pods, isExporting, ...(await readDelivery(host, settings, uid)) };
}

/** Moves a chain's head to a report that was claimed, or frees the position of one that never will be. */
async function endReservation(uid: string, runtime: Runtime): Promise<void> {
  const { host, settings } = runtime;
  await settle(runtime, async () => {
    const all = await Promise.all(REQUESTERS.map((requester) => readChains(host, settings, requester)));
    const chains = all.find((one) => reservedBy(one, uid));
    if (!chains) return { actions: [] };
    // Read after the chains, so that the write fails if a new run has reserved since its Pod was looked for.
    const { record, isExporting } = await readExport(uid, runtime);
    const isOver = record || !isExporting;
    return {
      actions: isOver ? saveState(chains.object, settings, withoutReservation(chains, uid, record, settings)) : [],
    };
  });
}

/** The receipts of this scan that no record will take any more: those of a delivery Job that is gone. */
async function strayReceipts(uid: string, { receipts }: Export, { host, settings }: Runtime): Promise<Receipt[]> {
  const late = receipts.all.filter(({ scan, job }) => scan.uid === uid && job !== SCAN_JOB);
  const job = late.length ? await host.get("Job", jobRef(settings)) : undefined;
  return late.filter((receipt) => receipt.job !== (job && scanOf(job)?.uid));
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
    const first = await readExport(uid, runtime);
    if (first.record ? first.record.position : !first.isExporting) await endReservation(uid, runtime);
    if (!first.record) return { actions: await withoutRecord({ name, uid }, first, runtime) };
    const scan = await readScan(first.record, runtime);
    // Read again after the scan, so that a slow replica cannot show an older state over a newer one.
    const found = { ...first, ...(await readDelivery(host, settings, uid)) };
    const { record } = found;
    if (!record) return { actions: [], again: true };

    const state: RecordState = {
      ...found,
      ...scan,
      record,
      receipt: receiptOf(found.receipts, record.scan, SCAN_JOB) ?? receiptInLastWords(record, found.pods),
      strayReceipts: await strayReceipts(uid, found, runtime),
      required: record.required && (await host.get("ConfigMap", requiredRef(record.required.name, settings))),
      lateAttempt: attemptOn?.(record),
    };
    // The status comes first, so that no schedule prunes the scan before it says that an output lacks the report.
    const isShown = await show(state, runtime);
    if (isShown === "conflict" && conflicts++ < MAX_CONFLICTS) return { actions: [], again: true };
    if (!found.object && record.lastJob && record.rows.some(isPending)) return giveOwnConfigMap(record, runtime);
    return { ...decideRecord(state, isShown === true, settings, now()), record: nextRecord(state, settings, now()) };
  });
  return record;
}

/** Only a record with a ConfigMap of its own is sent again. The host refused one at the claim, so this keeps asking. */
async function giveOwnConfigMap(record: DeliveryRecord, { host, settings }: Runtime): Promise<Reconciliation> {
  try {
    await writeState(host, undefined, settings, recordState(record));
    return { actions: [], again: true };
  } catch (error) {
    if (!hasStatus(error, 400, 403, 409, 422)) throw error;
    if (error.status === 409) return { actions: [], again: true };
    const outputs = record.rows.filter(isPending).map(({ output }) => output);
    const message = `The report goes to ${outputs.join(", ")} once the operator's namespace takes a ConfigMap again. Ask the operator to raise its quota, or to allow that.`;
    const notice = { type: "Warning", reason: "DeliveryWaits", message } as const;
    return { actions: [recordEvent("ComplianceScan", { metadata: record.scan }, notice)] };
  }
}

async function withoutRecord(subject: Subject, found: Export, runtime: Runtime): Promise<Action[]> {
  const { objects, pods, receipts, isExporting } = found;
  if (isExporting) return [];
  const left = receipts.all.filter(({ scan, job }) => scan.uid === subject.uid && job === SCAN_JOB);
  const stray = [...left, ...(await strayReceipts(subject.uid, found, runtime))];
  return [
    ...withoutReceipts(receipts, stray, runtime.settings),
    ...(objects.length ? await withoutClaim(objects, pods, runtime) : await withoutAnything(subject, runtime)),
  ];
}

/** Parts without a record are an earlier release's, or were left by an exporter that died before its claim. */
async function withoutClaim(objects: Live<"ConfigMap">[], pods: Pod[], runtime: Runtime): Promise<Action[]> {
  const inUse = await migrate(objects, pods, runtime);
  return objects
    .filter(({ metadata }) => !inUse.includes(metadata.name))
    .map((one) => remove("host", "ConfigMap", one));
}

/** A status that still names pending outputs was written by a slow replica, or its record was lost. */
async function withoutAnything({ name, uid }: Subject, { scanned, host, settings }: Runtime): Promise<Action[]> {
  const scan = await scanned.get("ComplianceScan", { name });
  const { owed, outputs = [] } = scan?.status ?? {};
  if (!scan || !owed || scan.metadata.uid !== uid || (await readDelivery(host, settings, uid)).record) return [];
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

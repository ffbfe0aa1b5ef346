import { isDeepStrictEqual } from "node:util";
import { isFinished, type OutputStatus } from "../../crds/compliance-scan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { DAY_MS, formatTime } from "../../lib/time.ts";
import {
  type DeliveryRecord,
  type DeliveryRow,
  isPending,
  nextTryOf,
  partNames,
  pendingRows,
  recordState,
  TRY_NOW_ANNOTATION,
} from "../../state/delivery.ts";
import { outputStatusesOf } from "../../state/output-status.ts";
import { type Receipt, type Receipts, receiptsState, SCAN_JOB, type StoredDelivery } from "../../state/receipts.ts";
import { requiredState, requiredStateIn, withReport } from "../../state/required.ts";
import {
  type Action,
  type Notice,
  type Reconciliation,
  recordEvent,
  remove,
  saveState,
  updateStatus,
} from "../runtime/actions.ts";
import { type Attempt, withAttempt, withoutScan, withProgress, withRenamed, withTryNow } from "./rows.ts";

// The next step for one record. Pure.

export interface RecordState extends StoredDelivery {
  record: DeliveryRecord;
  /** A Pod of the scan's own Job has not ended. */
  isExporting: boolean;
  /** The scan's own exporter's. */
  receipt?: Receipt;
  /** Those of delivery Jobs that are gone. */
  strayReceipts: Receipt[];
  /** `unknown` if the scanned cluster does not answer. That must not hold up the operator's outputs. */
  scan: Live<"ComplianceScan"> | "gone" | "unknown";
  isScheduleGone: boolean;
  /** The state of the landscape's schedule that the scan is for. */
  required?: Live<"ConfigMap">;
  /** What a delivery Job that has ended came to. */
  lateAttempt?: Attempt;
}

/** Without the fields that are undefined, as the API server gives it back. */
const asStored = <T>(value: T): T => JSON.parse(JSON.stringify(value));

/** The record with the outcomes of the scan's own exporter, once that has ended. */
function withFirstAttempt(
  { record, receipt, isExporting }: RecordState,
  settings: Settings,
  now: number,
): DeliveryRecord {
  if (isExporting && !receipt?.end) return record;
  const end = receipt?.end ?? "lost";
  const attempt = { jobId: SCAN_JOB, outcomes: receipt?.outcomes ?? [], outages: new Map(), failingSince: () => now };
  return withAttempt({ ...record, cutOff: end === "finished" ? undefined : end }, attempt, settings, now);
}

export function nextRecord(state: RecordState, settings: Settings, now: Date): DeliveryRecord {
  const { record, object, scan, isScheduleGone, lateAttempt } = state;
  const exported = record.lastJob ? record : withFirstAttempt(state, settings, now.getTime());
  if (!exported.lastJob) return record;
  const due = withTryNow(exported, object?.metadata.annotations?.[TRY_NOW_ANNOTATION]);
  const tried = lateAttempt ? withAttempt(due, lateAttempt, settings, now.getTime()) : due;
  return withRenamed(scan === "gone" ? withoutScan(tried, isScheduleGone) : tried, settings);
}

/** Earlier releases kept an output's place and its last error in the status alone, so those stay. */
function withEarlier(outputs: OutputStatus[], { rows }: DeliveryRecord, earlier: OutputStatus[] = []): OutputStatus[] {
  const merged = outputs.map((own) => {
    const before = earlier.find(({ outputName }) => outputName === own.outputName);
    const hasOutcome = rows.some(({ output, outcome }) => output === own.outputName && outcome);
    return before?.phase === own.phase && !hasOutcome ? before : { ...own, details: own.details ?? before?.details };
  });
  const others = earlier.filter((one) => !outputs.some(({ outputName }) => outputName === one.outputName));
  return asStored([...merged, ...others]);
}

/** What the scan's status lacks of the record. The status is for display, and decides nothing. */
export function mirror(state: RecordState, scan: Live<"ComplianceScan">, settings: Settings, now: Date): Action[] {
  const next = nextRecord(state, settings, now);
  const record = next.lastJob ? next : withProgress(next, state.receipt?.outcomes ?? []);
  const pending = pendingRows(record);
  const nextTry = nextTryOf(record);
  const owed = pending.length
    ? {
        outputs: pending.map(({ output }) => output),
        until: formatTime(record.since + settings.outputRedeliverySeconds * 1000),
        ...(nextTry && { nextTryTime: formatTime(nextTry) }),
      }
    : undefined;
  const outputs = withEarlier(outputStatusesOf(record), record, scan.status?.outputs);
  return isDeepStrictEqual([owed, outputs], [scan.status?.owed, scan.status?.outputs])
    ? []
    : [updateStatus("ComplianceScan", scan, { owed: owed ? { nextTryTime: null, ...owed } : null, outputs })];
}

function notices(before: DeliveryRecord, after: DeliveryRecord): Action[] {
  const ended = after.rows.filter((row, index) => before.rows[index]?.state === "Pending" && !row.optional);
  const say = (rows: DeliveryRow[], type: Notice["type"], reason: string, message: (names: string) => string) =>
    rows.length
      ? [
          recordEvent(
            "ComplianceScan",
            { metadata: after.scan },
            { type, reason, message: message(rows.map(({ output }) => output).join(", ")) },
          ),
        ]
      : [];
  return [
    ...say(
      ended.filter(({ state }) => state === "Delivered" && before.lastJob),
      "Normal",
      "Delivered",
      (names) => `The report has reached ${names}.`,
    ),
    ...say(
      ended.filter(({ state }) => state === "Expired"),
      "Warning",
      "DeliveryGivenUp",
      (names) => `Gave up delivering the report to ${names}. Use "report send" if an output holds it.`,
    ),
    ...say(
      ended.filter(({ reason }) => reason === "ScanDeleted"),
      "Warning",
      "DeliveryAbandoned",
      (names) => `The scan was deleted, so ${names} will not get its report.`,
    ),
  ];
}

/** A record stays until its scan and its Pods have ended, since it is what keeps a second report from being claimed. */
function mayGo(
  { rows, since }: DeliveryRecord,
  { scan, isExporting }: RecordState,
  isMirrored: boolean,
  settings: Settings,
  now: Date,
): boolean {
  const isOver = scan === "gone" || (scan !== "unknown" && isFinished(scan) && isMirrored);
  return (
    !isExporting &&
    !rows.some(isPending) &&
    (isOver || now.getTime() > since + settings.outputRedeliverySeconds * 1000 + DAY_MS)
  );
}

export function withoutReceipts({ object, all }: Receipts, gone: Receipt[], settings: Settings): Action[] {
  const kept = all.filter((receipt) => !gone.includes(receipt));
  return kept.length < all.length ? saveState(object, settings, receiptsState(kept, settings)) : [];
}

/** A record without a ConfigMap of its own is kept in its receipt. */
function saveRecord({ object, receipts, receipt }: RecordState, next: DeliveryRecord, settings: Settings): Action[] {
  if (object) return saveState(object, settings, recordState(next));
  const all = receipts.all.map((one) => (one === receipt ? { ...one, record: next } : one));
  return saveState(receipts.object, settings, receiptsState(all, settings));
}

export function decideRecord(state: RecordState, isMirrored: boolean, settings: Settings, now: Date): Reconciliation {
  const { record, object, objects, required, receipts, receipt } = state;
  const next = nextRecord(state, settings, now);
  if (!next.lastJob) return { actions: [] };
  const run = requiredStateIn(required);
  const toSchedule =
    run && next.required
      ? saveState(required, settings, requiredState(next.required.name, withReport(run, next), settings))
      : [];
  // Nothing is removed in the round that changes the record, so a crash loses no outcome.
  if (!isDeepStrictEqual(asStored(next), asStored(record)))
    return { actions: [...toSchedule, ...saveRecord(state, next, settings), ...notices(record, next)], again: true };

  const isOver = mayGo(next, state, isMirrored, settings, now);
  const taken = receipt && (object || isOver) ? [receipt] : [];
  const inUse = isOver ? [] : [object?.metadata.name, ...partNames(next)];
  return {
    actions: [
      ...toSchedule,
      ...withoutReceipts(receipts, [...taken, ...state.strayReceipts], settings),
      ...objects
        .filter(({ metadata }) => !inUse.includes(metadata.name))
        .map((one) => remove("host", "ConfigMap", one)),
    ],
  };
}

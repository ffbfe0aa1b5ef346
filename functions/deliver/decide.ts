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
import { type Attempt, withAttempt, withoutScan, withRenamed, withUrge } from "./rows.ts";

// The next step for one record. Pure.

export interface RecordState {
  record: DeliveryRecord;
  /** The record's ConfigMap, and those with the further parts of a copy. */
  object: Live<"ConfigMap">;
  parts: Live<"ConfigMap">[];
  /** `unknown` if the scanned cluster does not answer. That must not hold up the operator's outputs. */
  scan: Live<"ComplianceScan"> | "gone" | "unknown";
  isScheduleGone: boolean;
  /** The state of the landscape's schedule that the scan is for. */
  required?: Live<"ConfigMap">;
  attempt?: Attempt;
}

export function nextRecord(
  { record: before, object, scan, isScheduleGone, attempt }: RecordState,
  settings: Settings,
  now: Date,
): DeliveryRecord {
  const record = withUrge(before, object.metadata.annotations?.[TRY_NOW_ANNOTATION]);
  const tried = attempt ? withAttempt(record, attempt, settings, now.getTime()) : record;
  return withRenamed(scan === "gone" ? withoutScan(tried, isScheduleGone) : tried, settings);
}

/** What the scan's status lacks of the record. The status is for display, and decides nothing. */
export function mirror(record: DeliveryRecord, scan: Live<"ComplianceScan">, settings: Settings): Action[] {
  const pending = pendingRows(record);
  const nextTry = nextTryOf(record);
  const owed = pending.length
    ? {
        outputs: pending.map(({ output }) => output),
        until: formatTime(record.since + settings.outputRedeliverySeconds * 1000),
        ...(nextTry && { nextTryTime: formatTime(nextTry) }),
      }
    : undefined;
  const isDelivered = (name: string) =>
    record.rows.some(({ output, state }) => output === name && state === "Delivered");
  const outputs = scan.status?.outputs?.map((one): OutputStatus => {
    const { message: _, ...rest } = one;
    return isDelivered(one.outputName) ? { ...rest, phase: "Completed" } : one;
  });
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

/** A record stays until its scan has ended, since it is what keeps a second run from starting. */
function mayGo(
  { rows, since }: DeliveryRecord,
  { scan }: RecordState,
  isMirrored: boolean,
  settings: Settings,
  now: Date,
): boolean {
  const isOver = scan === "gone" || (scan !== "unknown" && isFinished(scan) && isMirrored);
  return !rows.some(isPending) && (isOver || now.getTime() > since + settings.outputRedeliverySeconds * 1000 + DAY_MS);
}

export function decideRecord(state: RecordState, isMirrored: boolean, settings: Settings, now: Date): Reconciliation {
  const { record, object, parts, required } = state;
  const next = nextRecord(state, settings, now);
  const run = requiredStateIn(required);
  const inUse = mayGo(next, state, isMirrored, settings, now) ? [] : [object.metadata.name, ...partNames(next)];
  return {
    actions: [
      ...(run && next.required
        ? saveState(required, settings, requiredState(next.required.name, withReport(run, next), settings))
        : []),
      ...(inUse.length ? saveState(object, settings, recordState(next)) : []),
      ...notices(record, next),
      ...[object, ...parts]
        .filter(({ metadata }) => !inUse.includes(metadata.name))
        .map((one) => remove("host", "ConfigMap", one)),
    ],
  };
}

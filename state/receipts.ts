// How an exporter hands its outcomes to `deliver`. An exporter may change only states whose names are known beforehand,
// so all receipts share one. `deliver` removes each when it is in the report's record.

import * as v from "valibot";
import { receiptsName } from "../install/state-names.ts";
import type { Kube, Live } from "../kube/client.ts";
import { type ReconcileEvent, subjectSchema } from "../kube/events.ts";
import type { Subject } from "../kube/scan-objects.ts";
import { ALL_TIME } from "../reports/stored.ts";
import {
  type DeliveryRecord,
  deliveryChanged,
  listDeliveries,
  outcomeSchema,
  recordIn,
  recordName,
  recordSchema,
} from "./delivery.ts";
import { type HostState, type Install, packed, unpacked } from "./state.ts";

const KEY = "receipts.json.gz";
/** The bridge remembers only so much of one object. The others are announced as these go. */
const MAX_ANNOUNCED = 20;

/** Stands for the scan's own Job where a delivery Job has its id. */
export const SCAN_JOB: string = "scan";

const receipt = v.object({
  scan: subjectSchema,
  job: v.string(),
  outcomes: v.array(outcomeSchema),
  /** Absent while the exporter is at work. `stopped` if its Pod was told to stop. */
  end: v.optional(v.picklist(["finished", "stopped"])),
  /** The report's record, for as long as the host refuses a ConfigMap for it. */
  record: v.optional(recordSchema),
});
export type Receipt = v.InferOutput<typeof receipt>;

export interface Receipts {
  object?: Live<"ConfigMap">;
  all: Receipt[];
}

/** Has `deliver` create the state when the operator starts, so that it is there when a quota is full. */
export const RECEIPTS_MISSING: ReconcileEvent = deliveryChanged({ name: "receipts", uid: "0" });

export async function readReceipts(host: Kube, { instance, namespace }: Install): Promise<Receipts> {
  const object = await host.get("ConfigMap", { name: receiptsName(instance), namespace });
  try {
    return { object, all: object ? unpacked(KEY, v.array(receipt), object) : [] };
  } catch {
    // Without its receipt, an output is only tried again.
    return { object, all: [] };
  }
}

export function receiptsState(all: Receipt[], { instance }: Install): HostState {
  // A record that has no ConfigMap of its own must wake `status` too.
  const events = all
    .slice(0, MAX_ANNOUNCED)
    .map(
      ({ scan, record }): ReconcileEvent =>
        record ? { type: "cloud.gardener.diki.run.changed", subject: scan } : deliveryChanged(scan),
    );
  return {
    name: receiptsName(instance),
    purpose: "what exporters have just delivered. Deleting it has those reports sent again.",
    value: {},
    binaryData: packed(KEY, all),
    signals: events.length ? { events } : { events: [RECEIPTS_MISSING], dueAt: ALL_TIME.to },
  };
}

export function receiptOf({ all }: Receipts, { uid }: Pick<Subject, "uid">, job: string): Receipt | undefined {
  return all.find((one) => one.scan.uid === uid && one.job === job);
}

/** All that the host has of one scan's report. */
export interface StoredDelivery {
  receipts: Receipts;
  /** The record's ConfigMap, and those with the further parts of a copy. */
  objects: Live<"ConfigMap">[];
  /** The record's own. */
  object?: Live<"ConfigMap">;
  record?: DeliveryRecord;
}

export async function readDelivery(host: Kube, install: Install, uid: string): Promise<StoredDelivery> {
  // In this order, a receipt that is gone is already in the record.
  const receipts = await readReceipts(host, install);
  const objects = await listDeliveries(host, install, uid);
  const object = objects.find((one) => one.metadata.name === recordName(uid) && recordIn(one));
  return { receipts, objects, object, record: recordIn(object) ?? receiptOf(receipts, { uid }, SCAN_JOB)?.record };
}

import * as v from "valibot";
import { GROUP, type KubeObject } from "../crds/fields.ts";
import type { Sample } from "../crds/metrics.ts";
import { type Kube, type Live, whole } from "../kube/client.ts";
import { type ReconcileEvent, subjectSchema } from "../kube/events.ts";
import type { ConfigMap } from "../kube/kinds.ts";
import { deliveryMarks, deliverySelection, type Subject } from "../kube/scan-objects.ts";
import { formatTime } from "../lib/time.ts";
import { inWritingOrder, type ReportPart } from "../outputs/configmap/parts.ts";
import { type Delivery, FALLBACK_OUTPUT, isOperators } from "../outputs/delivery/delivery.ts";
import { FAILURE_REASONS } from "../outputs/failure.ts";
import { isReadable, takesWholeReport } from "../outputs/types.ts";
import { linkSchema } from "../reports/annex.ts";
import { type HostState, type Install, stateIn, stateMetadata, withFormerNames } from "./state.ts";

// The record of a report that is not yet everywhere. The exporter creates it, which claims the scan's one digest.
// From then on only the function `deliver` writes it.

/** What came of one try at one output. The exporter returns it, and the record keeps the latest. */
const outcome = v.object({
  output: v.string(),
  result: v.picklist(["Delivered", ...FAILURE_REASONS]),
  /** Why it failed, for the scan's user. */
  message: v.optional(v.string()),
  /** Where the report is. */
  details: v.optional(v.record(v.string(), v.unknown())),
  /** The exporter had not given up yet. */
  isRetrying: v.optional(v.boolean()),
});
export const outcomeSchema: typeof outcome = outcome;
export type Outcome = v.InferOutput<typeof outcome>;

/** Any failure but a refusal of this one report would meet the next report too. */
export function outagesIn(outcomes: Outcome[]): Outcome[] {
  return outcomes.filter(({ result }) => result !== "Delivered" && result !== "Rejected");
}

const position = v.pick(linkSchema, ["id", "number", "previous"]);
export const positionSchema: typeof position = position;
/** A report's place in its schedule's chain. */
export type Position = v.InferOutput<typeof position>;

const row = v.object({
  output: v.string(),
  state: v.picklist(["Pending", "Delivered", "Abandoned", "Expired"]),
  /** It is tried once. */
  optional: v.optional(v.boolean()),
  /** A user's output from which the report can be read back. One such makes the fallback needless. */
  isReadable: v.optional(v.boolean()),
  /** For the fallback: a required output takes the whole report, so the scan completes even if this row fails. */
  isExtra: v.optional(v.boolean()),
  attempts: v.number(),
  outcome: v.optional(outcome),
  nextTry: v.optional(v.number()),
  reason: v.optional(v.string()),
});
export type DeliveryRow = v.InferOutput<typeof row>;

// Times are in milliseconds.
const fields = v.object({
  scan: subjectSchema,
  schedule: v.optional(subjectSchema),
  sha256: v.string(),
  /** The ConfigMaps on the host that hold its bytes. With 0 they are only in the scan's outputs. */
  parts: v.number(),
  since: v.number(),
  position: v.optional(position),
  /** They are only ever appended to, since a delivery Job names them by their place. */
  rows: v.array(row),
  /** The last Job whose outcomes are in the rows. Absent while the scan's own exporter is at work. */
  lastJob: v.optional(v.string()),
  /** The scan's own exporter was told to stop, or ended without its last receipt. */
  cutOff: v.optional(v.picklist(["stopped", "lost"])),
  /** The value of the annotation that last asked for a try at once. */
  tryNow: v.optional(v.string()),
  /** For a landscape's scan. `result` counts rules, and is absent if the scan saw too little. */
  required: v.optional(
    v.object({ name: v.string(), result: v.optional(v.object({ failed: v.number(), errored: v.number() })) }),
  ),
});
export type DeliveryRecord = v.InferOutput<typeof fields>;
export const recordSchema: v.GenericSchema<unknown, DeliveryRecord> = withFormerNames({ urged: "tryNow" }, fields);

/** Wakes `deliver` alone. */
export function deliveryChanged(scan: Subject): ReconcileEvent {
  return { type: "cloud.gardener.diki.delivery.changed", subject: scan };
}

/** On a record: each new value makes its pending rows due at once. */
export const TRY_NOW_ANNOTATION: string = `${GROUP}/try-now`;

export function isPending({ state }: DeliveryRow): boolean {
  return state === "Pending";
}

export function rowsFor(deliveries: Delivery[]): DeliveryRow[] {
  const rows = deliveries.map(({ name, optional, output }) => ({
    output: name,
    optional: optional || undefined,
    isReadable: (isReadable(output) && !isOperators(name)) || undefined,
  }));
  const isExtra = deliveries.some((one) => !one.optional && !isOperators(one.name) && takesWholeReport(one.output));
  return [...rows, { output: FALLBACK_OUTPUT, isExtra: isExtra || undefined }].map((one) => ({
    ...one,
    state: "Pending",
    attempts: 0,
  }));
}

/** The record is on the first part of the copy, so that one write stores a small report and claims it. */
export function recordName(scanUid: string): string {
  return `diki-delivery-${scanUid}`;
}

/** The further parts have the digest in their name, since a run that was lost may have left others. */
export function partNames({ scan, sha256, parts }: DeliveryRecord): string[] {
  return Array.from(
    { length: parts },
    (_, index) => recordName(scan.uid) + (index ? `-${sha256.slice(0, 8)}-${index + 1}` : ""),
  );
}

/** The required outputs that lack the report after its exporter has ended. */
export function pendingRows({ lastJob, rows }: DeliveryRecord): DeliveryRow[] {
  return lastJob ? rows.filter((one) => isPending(one) && !one.optional) : [];
}

export function nextTryOf({ lastJob, rows }: DeliveryRecord): number | undefined {
  const times = lastJob ? rows.filter(isPending).map(({ nextTry = 0 }) => nextTry) : [];
  return times.length ? Math.min(...times) : undefined;
}

export function recordState(value: DeliveryRecord): HostState {
  return {
    name: recordName(value.scan.uid),
    purpose: "a report, and the outputs that still lack it. Deleting it gives those up.",
    value,
    marks: deliveryMarks(value.scan),
    signals: {
      events: [{ type: "cloud.gardener.diki.run.changed", subject: value.scan }],
      dueAt: nextTryOf(value),
      samples: pendingRows(value).flatMap(({ output }): Sample[] => [
        { metric: "reports_owed", labels: { output }, value: 1 },
        // Of several reports, the oldest counts.
        {
          metric: "delivery_pending_seconds",
          labels: { output },
          since: formatTime(value.since),
          asOf: `${9e15 - value.since}`,
        },
      ]),
    },
  };
}

export function recordIn(object: KubeObject | undefined): DeliveryRecord | undefined {
  return stateIn(recordSchema, object);
}

/** The ConfigMaps of one scan's report, or of all, without their data. */
export function listDeliveries(host: Kube, install: Install, scanUid?: string): Promise<Live<"ConfigMap">[]> {
  return host.list("ConfigMap", { ...deliverySelection(install, scanUid), metadataOnly: true }, whole);
}

/** In the order in which to create them. */
export function recordObjects(install: Install, value: DeliveryRecord, parts: ReportPart[]): ConfigMap[] {
  const state = recordState(value);
  const ofPart = (index: number) => ({
    ...state,
    name: partNames(value)[index] ?? "",
    purpose: "a part of a report.",
    value: {},
    signals: undefined,
  });
  return inWritingOrder(parts.length ? parts : [{}]).map(([index, part]) => ({
    metadata: stateMetadata(install, index ? ofPart(index) : state),
    ...part,
  }));
}

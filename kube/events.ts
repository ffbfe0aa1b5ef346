import * as v from "valibot";
import { matching, namespaceName, objectName } from "../crds/fields.ts";
import type { Subject } from "./scan-objects.ts";

// The events that the bridge sends, and those that are published for others.

export type EventType = `cloud.gardener.diki.${
  | "scan.changed"
  | "scan.deleted"
  | "scan.due"
  | "scan.completed"
  | "scan.failed"
  | "waiver.ending"
  | "attestation.ending"
  | "notification.due"
  | "run.changed"
  | "delivery.changed"
  | "schedule.changed"
  | "schedule.due"
  | "versions.changed"
  | "extension.changed"
  | "turns.changed"
  | "cluster.changed"
  | "report.ready"
  | "report.owed"}`;

export interface ReconcileEvent {
  type: EventType;
  subject: Subject;
  /** The scanned cluster, as `namespace/instance` of its install on the host. It travels as the extension `dikicluster`. */
  cluster?: string;
  /** Of an event that is published for others. A repeat has the same id, and no function reads the data. */
  published?: { id: string; data: object };
}

export const subjectSchema: v.GenericSchema<Subject> = v.object({
  name: objectName,
  namespace: v.optional(namespaceName),
  uid: matching(/^[0-9a-f]([-0-9a-f]*[0-9a-f])?$/, 36),
});

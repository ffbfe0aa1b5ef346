import * as v from "valibot";
import { scanSpecSchema } from "./compliance-scan.ts";
import { defaulted, field, integer, type KubeObject, optional, text, timestamp } from "./fields.ts";

const spec = v.object({
  schedule: defaulted(text(256), "0 0 * * 0", "When to scan, as a cron expression in the dialect of a CronJob."),
  timeZone: optional(text(64), "The IANA time zone of the schedule. Defaults to the operator's, which is UTC."),
  successfulScansHistoryLimit: defaulted(integer(0), 3, "How many completed scans to keep."),
  failedScansHistoryLimit: defaulted(integer(0), 1, "How many failed scans to keep."),
  scanTemplate: field(
    v.object({ spec: defaulted(scanSpecSchema, {}, "The spec of each ComplianceScan.") }),
    "What each run creates.",
  ),
});

const status = v.object({
  active: optional(
    v.object({
      apiVersion: optional(v.string(), "The scan's API version."),
      kind: optional(v.string(), "Always `ComplianceScan`."),
      name: field(v.string(), "The scan's name."),
      uid: optional(v.string(), "The scan's UID."),
    }),
    "The scan that has not finished yet.",
  ),
  lastScheduleTime: optional(timestamp, "The latest slot that a scan was created for."),
  lastCompletionTime: optional(timestamp, "When a scan last finished, whether it completed or failed."),
});

export const scheduleSpecSchema: typeof spec = spec;
export const scheduleStatusSchema: typeof status = status;

export type ScheduleSpec = v.InferOutput<typeof spec>;
export type ScheduleStatus = v.InferOutput<typeof status>;

export interface ScheduledComplianceScan extends KubeObject {
  spec: ScheduleSpec;
  status?: ScheduleStatus;
}

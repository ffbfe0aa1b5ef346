import * as v from "valibot";
import { scanSpecSchema } from "./compliance-scan.ts";
import {
  type CelRule,
  conditionSchema,
  defaulted,
  field,
  GROUP,
  integer,
  type KubeObject,
  optional,
  text,
  timestamp,
} from "./fields.ts";
import { MAX_FORMS, scheduleFormSchema } from "./schedule-forms.ts";
import { wakeUpsField } from "./wake-ups.ts";

/** Each new value starts one run. */
export const RUN_NOW_ANNOTATION: string = `${GROUP}/run-now`;
/** On each scan of a schedule. */
export const SCHEDULE_UID_LABEL: string = `${GROUP}/schedule-uid`;

/** What a scan was created for: a slot, or a request to run now. */
export const RUN_ANNOTATION: string = `${GROUP}/run`;

/** On the copy of a landscape's schedule, and on its scans. It informs, and proves nothing. */
export const LANDSCAPE_LABEL: string = `${GROUP}/landscape`;

function cronField(number: string, words = ""): string {
  const value = `([+]?0*(${number})${words && `|(?i:${words})`})`;
  const part = `([*?]|${value})(-${value})?(/[+]?0*[1-9][0-9]*)?`;
  return `,*${part}(,+${part})*,*`;
}

const FIVE_FIELDS = [
  cronField("[1-5]?[0-9]"),
  cronField("1?[0-9]|2[0-3]"),
  cronField("[1-9]|[12][0-9]|3[01]"),
  cronField("[1-9]|1[0-2]", "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec"),
  cronField("[0-6]", "sun|mon|tue|wed|thu|fri|sat"),
].join("[[:space:]]+");

// A range that runs backwards and a day that never comes are left to the webhook and the function.
const CRON_RULES: CelRule[] = [
  { rule: "!self.contains('TZ=')", message: "a TZ= prefix is not supported; set spec.timeZone instead" },
  { rule: "!self.contains('@every')", message: "@every has no fixed slots; write the times, such as '0 */6 * * *'" },
  {
    rule: `self.contains('TZ=') || self.contains('@every') || self.trim().matches('^(@(yearly|annually|monthly|weekly|daily|midnight|hourly)|${FIVE_FIELDS})$')`,
    message:
      "must be @daily or the like, or five fields: minute 0-59, hour 0-23, day of the month 1-31, month 1-12, day of the week 0-6",
  },
];

const spec = v.object({
  schedule: defaulted(
    text(256),
    "0 0 * * 0",
    "When to scan, as a cron expression in the dialect of a CronJob.",
    ...CRON_RULES,
  ),
  timeZone: optional(text(64), "The IANA time zone of the schedule. Defaults to UTC."),
  suspend: optional(v.boolean(), "If true, no slot starts a scan. One that runs goes on."),
  startingDeadlineSeconds: optional(
    integer(0),
    "How late a scan may start, counted from its jittered time. By default the latest missed slot always runs.",
  ),
  successfulScansHistoryLimit: defaulted(integer(0), 3, "How many completed scans to keep."),
  failedScansHistoryLimit: defaulted(integer(0), 1, "How many failed scans to keep."),
  scanTemplate: defaulted(
    v.object({ spec: defaulted(scanSpecSchema, {}, "The spec of each ComplianceScan.") }),
    {},
    "What each run creates.",
  ),
});

const status = v.object({
  observedGeneration: optional(integer(0), "The generation of the spec that this status is about."),
  conditions: optional(v.array(conditionSchema), "`Ready` says whether the schedule will run, and why not."),
  active: optional(
    v.object({
      apiVersion: optional(v.string(), "The scan's API version."),
      kind: optional(v.string(), "Always `ComplianceScan`."),
      name: field(v.string(), "The scan's name."),
      uid: optional(v.string(), "The scan's UID."),
    }),
    "The scan that has not finished yet.",
  ),
  nextScheduleTime: optional(timestamp, "When the next scan starts, with its jitter."),
  lastScheduleTime: optional(timestamp, "The latest slot that a scan was created for."),
  lastCompletionTime: optional(timestamp, "When a scan last finished, whether it completed or failed."),
  lastSuccessfulTime: optional(timestamp, "When a scan last completed."),
  lastRunRequest: optional(v.string(), `The value of the annotation ${RUN_NOW_ANNOTATION} that last started a scan.`),
  considered: optional(
    v.object({
      schedule: field(v.string(), "The expression and its time zone."),
      until: field(timestamp, "No slot up to this time will run any more."),
    }),
    "Keeps an edit from turning past times into missed slots.",
  ),
  forms: optional(
    v.array(scheduleFormSchema),
    `Up to ${MAX_FORMS} forms that the spec has had, which each report records.`,
  ),
  wakeUps: wakeUpsField,
});

export const scheduleSpecSchema: typeof spec = spec;
export const scheduleStatusSchema: typeof status = status;

export type ScheduleSpec = v.InferOutput<typeof spec>;
export type ScheduleStatus = v.InferOutput<typeof status>;

export interface ScheduledComplianceScan extends KubeObject {
  spec: ScheduleSpec;
  status?: ScheduleStatus;
}

/** The run that was asked for and has not started. */
export function openRunRequest({ metadata, status }: ScheduledComplianceScan): string | undefined {
  const request = metadata.annotations?.[RUN_NOW_ANNOTATION];
  return request && request !== status?.lastRunRequest ? request : undefined;
}

export function scheduleOf({ metadata }: KubeObject): { name: string; uid: string } | undefined {
  const owner = metadata.ownerReferences?.find(({ kind }) => kind === "ScheduledComplianceScan");
  return owner && { name: owner.name, uid: owner.uid };
}

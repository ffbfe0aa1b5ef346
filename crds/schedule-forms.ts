// The forms that a schedule has had. Its status keeps them, and each of its reports carries them under its signature.

import * as v from "valibot";
import { field, integer, optional, timestamp } from "./fields.ts";

export const MAX_FORMS: number = 20;

const form = v.object({
  generation: field(integer(0), "The generation of the spec."),
  since: field(timestamp, "When the operator first saw it."),
  author: optional(v.string(), "The user who wrote it."),
  cron: field(v.string(), "Its `schedule`."),
  timeZone: optional(v.string(), "Its `timeZone`."),
  suspend: optional(v.boolean(), "Its `suspend`."),
  rulesets: field(v.array(v.string()), "The ids of the rulesets that it names."),
  template: field(v.string(), "A digest of its `scanTemplate`."),
});
export const scheduleFormSchema: typeof form = form;
export type ScheduleForm = v.InferOutput<typeof form>;

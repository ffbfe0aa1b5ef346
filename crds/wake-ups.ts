// Functions keep no timers. Each writes the next moment that matters to it into `status.wakeUps`. The bridge sends an
// event at that moment, and again at each resync until the function has moved or removed it.

import * as v from "valibot";
import { optional, timestamp } from "./fields.ts";

const times = v.object({
  schedule: optional(timestamp, "For the function that creates a schedule's scans."),
  status: optional(timestamp, "For the function that follows a scan's Pod and removes expired policy reports."),
  deliver: optional(timestamp, "For the function that sends a report again."),
  notify: optional(timestamp, "For the function that tells chats and subscribers."),
  publish: optional(timestamp, "For the event that is published about this object."),
});
const wakeUps = optional(times, "When the operator looks at this object again. A time in the past means regularly.");

export const wakeUpsField: typeof wakeUps = wakeUps;
export type WakeUps = v.InferOutput<typeof times>;

/** A moment that has always passed, so the event is sent at once and at each resync. */
export const AT_ONCE: string = "1970-01-01T00:00:00Z";

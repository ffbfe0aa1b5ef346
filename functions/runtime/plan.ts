// What `launch` hands to `export`. The plan is in the Job's ConfigMap; deliveries hold credentials and are in its Secret.

import * as v from "valibot";
import { engineSchema } from "../../crds/compliance-scan.ts";
import { decisionsSchema } from "../../crds/decisions.ts";
import { turnedOffSchema } from "../../engine/diki/turned-off.ts";
import { notificationSchema } from "../../install/notifications.ts";
import { waiverSchema } from "../../reports/annex.ts";

export const CONFIG_KEY: string = "config.yaml";
export const SHOOT_OBJECTS_KEY: string = "objects.json";
export const PLAN_KEY: string = "plan.json";
export const SIGNING_KEY: string = "signing.key";
export const DELIVERIES_KEY: string = "deliveries.json";

const plan = v.object({
  formatVersion: v.literal(1),
  scan: v.object({ name: v.string(), uid: v.string() }),
  /** As `namespace/instance`. Without it, no copy is kept on the host. */
  install: v.optional(v.string()),
  /** The UID of the scan's schedule. */
  schedule: v.optional(v.string()),
  platform: v.optional(v.string()),
  engine: engineSchema,
  dikiVersion: v.optional(v.string()),
  cluster: v.record(v.string(), v.string()),
  fallbackNamespace: v.string(),
  /** Tried if that namespace refuses the report. */
  spareNamespace: v.optional(v.string()),
  rulesets: v.array(
    v.object({
      provider: v.string(),
      id: v.string(),
      version: v.string(),
      args: v.optional(v.unknown()),
      ruleOptions: v.array(v.unknown()),
      turnedOff: v.optional(v.array(turnedOffSchema)),
      acceptsPlatform: v.optional(v.boolean()),
    }),
  ),
  warnings: v.array(v.string()),
  waivers: v.array(waiverSchema),
  requestedBy: v.optional(v.picklist(["user", "landscape"])),
  /** The key is in the Job's Secret. */
  isSigned: v.optional(v.boolean()),
  /** Absent if the scan opts out. The scanned cluster's own are read when the report is there. */
  decisions: v.optional(
    v.object({ operator: decisionsSchema, fromCluster: v.boolean(), maxWaiverDays: v.optional(v.number()) }),
  ),
  /** The chats that want to know of new findings. */
  audiences: v.optional(v.array(v.pick(notificationSchema, ["name", "severity", "namespaces"]))),
  /** For a schedule's scan: the name of the one to compare with, or null if there is none. */
  previous: v.nullish(v.string()),
  /** The Job's deadline, counted from `status.run.startTime`. */
  deadlineSeconds: v.number(),
  retrySeconds: v.number(),
});

export type Plan = v.InferOutput<typeof plan>;

export function parsePlan(json: string): Plan {
  return v.parse(plan, JSON.parse(json));
}

export const RESEND_KEY: string = "resend.json";

/** What a Job needs to send a report again. */
const resend = v.object({
  ...v.pick(plan, ["scan", "install", "fallbackNamespace", "spareNamespace", "deadlineSeconds"]).entries,
  sha256: v.string(),
  owed: v.array(v.string()),
});

export type Resend = v.InferOutput<typeof resend>;

export function parseResend(json: string): Resend {
  return v.parse(resend, JSON.parse(json));
}

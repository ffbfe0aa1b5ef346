// What `launch` and `deliver` hand to `export`. The plan is in the Job's ConfigMap; deliveries hold credentials and are in its Secret.

import * as v from "valibot";
import { engineSchema } from "../crds/compliance-scan.ts";
import { DECISION_LIMITS, decisionsSchema } from "../crds/decisions.ts";
import { notificationSchema } from "../install/notifications.ts";
import { subjectSchema } from "../kube/events.ts";
import { linkSchema } from "../reports/annex.ts";
import { waiverOptionSchema } from "../reports/waiver-record.ts";
import { recordSchema } from "../state/delivery.ts";
import { turnedOffSchema } from "./diki/turned-off.ts";

export const CONFIG_KEY: string = "config.yaml";
export const SHOOT_OBJECTS_KEY: string = "objects.json";
export const PLAN_KEY: string = "plan.json";
export const SIGNING_KEY: string = "signing.key";
export const DELIVERIES_KEY: string = "deliveries.json";

const plan = v.object({
  formatVersion: v.literal(1),
  scan: v.object({ name: v.string(), uid: v.string() }),
  /** As `namespace/instance`. The first release's plans lack it, and reach only the export Service, which knows it. */
  install: v.optional(v.string(), ""),
  schedule: v.optional(subjectSchema),
  /** The name of the landscape's schedule that the scan is for. */
  required: v.optional(v.string()),
  /** For a schedule's scan. `key` tells its chain of reports from others. */
  chain: v.optional(v.object({ key: v.string(), ...v.pick(linkSchema, ["schedule", "slot"]).entries })),
  /** If this run is lost, no other follows. */
  isLastRun: v.optional(v.boolean()),
  platform: v.optional(v.string()),
  /** The cluster is a shoot that should have nodes. */
  hasWorkers: v.optional(v.boolean()),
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
  waivers: v.array(waiverOptionSchema),
  requestedBy: v.optional(v.picklist(["user", "landscape"])),
  /** The key is in the Job's Secret. */
  isSigned: v.optional(v.boolean()),
  /** Absent if the scan opts out. The scanned cluster's own are read when the report is there. */
  decisions: v.optional(v.object({ operator: decisionsSchema, fromCluster: v.boolean(), ...DECISION_LIMITS })),
  /** The chats that want to know of new findings. */
  audiences: v.optional(v.array(v.pick(notificationSchema, ["name", "severity", "namespaces"]))),
  /** Subscribers of CloudEvents want the findings that have changed. */
  hasSubscribers: v.optional(v.boolean()),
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

export const BACKLOG_KEY: string = "backlog.json";

/** The task of a delivery Job. */
const backlog = v.object({
  ...v.pick(plan, ["install", "fallbackNamespace", "spareNamespace", "deadlineSeconds"]).entries,
  id: v.string(),
  /** Those that are due. */
  outputs: v.array(v.string()),
  records: v.array(recordSchema),
});
export type Backlog = v.InferOutput<typeof backlog>;

export function parseBacklog(json: string): Backlog {
  return v.parse(backlog, JSON.parse(json));
}

/** How often a scan runs at most, if its Job is lost before it has claimed a report. */
export const MAX_RUNS: number = 3;

/** The exporter's exit code when the host did not take its claim. The run then counts as lost. */
export const EXIT_UNCLAIMED: number = 75;

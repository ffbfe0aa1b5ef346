// What every schedule shows in its status. Pure.

import type { ScheduleStatus } from "../../crds/scheduled-scan.ts";
import type { Live } from "../../kube/client.ts";
import { type ConditionState, stamped } from "../../kube/conditions.ts";
import { type Action, replaceStatus } from "../runtime/actions.ts";
import { historyStatus, type Scan } from "./history.ts";

export type ScheduleObject = Live<"ScheduledComplianceScan">;

export function ready(reason: string, message: string): ConditionState {
  return { type: "Ready", status: "True", reason, message };
}

export function notReady(reason: string, message: string): ConditionState {
  return { type: "Ready", status: "False", reason, message };
}

export function showStatus(
  object: ScheduleObject,
  scans: Scan[],
  condition: ConditionState,
  fields: ScheduleStatus,
  now: Date,
): Action[] {
  const before = object.status ?? {};
  return replaceStatus("ScheduledComplianceScan", object, {
    ...historyStatus(scans, before, now),
    ...fields,
    observedGeneration: object.metadata.generation,
    conditions: stamped([condition], before.conditions, now),
  });
}

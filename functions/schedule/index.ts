// Creates the ComplianceScans of a schedule, and prunes their history.

import { LANDSCAPE_LABEL, SCHEDULE_UID_LABEL, scheduleOf } from "../../crds/scheduled-scan.ts";
import { requiredScheduleName } from "../../install/required.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { scansLabelled } from "../../kube/schedule-scans.ts";
import { type Reconciliation, remove, settle, update } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Scan } from "./history.ts";
import { stepRequired } from "./required.ts";

async function readAndDecide(
  { name, uid }: Subject,
  { scanned, settings, now }: Runtime,
  rejection?: string,
): Promise<Reconciliation> {
  const schedule = await scanned.get("ScheduledComplianceScan", { name });
  if (schedule?.metadata.uid !== uid || schedule.metadata.deletionTimestamp) return { actions: [] };
  // The landscape no longer requires it.
  if (settings.shoot && schedule.metadata.labels?.[LANDSCAPE_LABEL])
    return { actions: [remove("scanned", "ScheduledComplianceScan", schedule)] };
  // The scans of upstream's operator have an owner, but not our label.
  const isInherited = schedule.status?.lastScheduleTime && !schedule.status.considered;
  const isOwn = (scan: Scan) => scheduleOf(scan)?.uid === uid;
  const [system, found] = await Promise.all([
    scanned.get("Namespace", { name: "kube-system" }),
    isInherited
      ? scanned.list("ComplianceScan", {}, (scan) => (isOwn(scan) ? [scan] : []))
      : scansLabelled(scanned, uid, schedule.status?.active?.name),
  ]);
  const scans = found.flat().filter(isOwn);
  const labels = { [SCHEDULE_UID_LABEL]: uid };
  const unlabelled = scans.filter(({ metadata }) => metadata.labels?.[SCHEDULE_UID_LABEL] !== uid);
  if (unlabelled.length)
    return {
      actions: unlabelled.map((scan) => update("scanned", "ComplianceScan", scan, { metadata: { labels } })),
      again: true,
    };

  // An install without schedules does not pay for the cron library.
  const { decideSchedule } = await import("./decide.ts");
  const state = { schedule, scans, clusterId: system?.metadata.uid ?? "", rejection };
  const decision = decideSchedule(state, settings, now());
  const [first] = decision.actions;
  const namesake = first?.verb === "create" ? await scanned.get("ComplianceScan", first.object.metadata) : undefined;
  if (!namesake) return decision;
  // One of its own is too new for the cache.
  const isMissed = isOwn(namesake) && namesake.metadata.labels?.[SCHEDULE_UID_LABEL] === uid;
  return decideSchedule(
    isMissed ? { ...state, scans: [...scans, namesake] } : { ...state, nameIsTaken: true },
    settings,
    now(),
  );
}

export const schedule: FunctionApp = eventApp("schedule", async (subject, runtime) => {
  const required = runtime.settings.required?.find((one) => requiredScheduleName(one) === subject.name);
  if (required) return void (await settle(runtime, () => stepRequired(required, runtime)));
  try {
    await settle(runtime, () => readAndDecide(subject, runtime));
  } catch (error) {
    if (!hasStatus(error, 400, 403, 422) || !error.message.startsWith("POST")) throw error;
    await settle(runtime, () => readAndDecide(subject, runtime, error.message));
  }
});

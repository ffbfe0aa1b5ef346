// Creates the ComplianceScans of a schedule, and prunes their history.

import { LANDSCAPE_LABEL, SCHEDULE_UID_LABEL, scheduleOf } from "../../crds/scheduled-scan.ts";
import { type RequiredSchedule, requiredScheduleName } from "../../install/required.ts";
import { isCreationRefused } from "../../kube/api-error.ts";
import { runName, type Subject } from "../../kube/scan-objects.ts";
import { scansLabelled } from "../../kube/schedule-scans.ts";
import { requiredRef, requiredStateIn } from "../../state/required.ts";
import { type Reconciliation, remove, settle, update } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Scan } from "./history.ts";

// The deciding code is loaded on demand, so that an install without schedules does not pay for the cron library.

async function stepRequired(required: RequiredSchedule, runtime: Runtime): Promise<Reconciliation> {
  const { host, scanned, settings, now } = runtime;
  const record = await host.get("ConfigMap", requiredRef(required.name, settings));
  const run = requiredStateIn(record)?.run;
  const copy = await scanned.get("ScheduledComplianceScan", { name: requiredScheduleName(required) });
  const scans = copy ? await scansLabelled(scanned, copy.metadata.uid, run?.name) : [];
  const scan = run && (await scanned.get("ComplianceScan", { name: run.name }));
  // After the scan, so that a finished one without a Job has had it.
  const job = run?.uid && (await host.get("Job", { name: runName(run.uid), namespace: settings.namespace }));
  const { reconcileRequired } = await import("./required.ts");
  return reconcileRequired({ required, record, copy, scans, scan, hasJob: Boolean(job) }, settings, now());
}

async function stepOwned(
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

  const { reconcileOwned } = await import("./owned.ts");
  const state = { object: schedule, scans, clusterId: system?.metadata.uid ?? "", rejection };
  const decision = reconcileOwned(state, settings, now());
  const [first] = decision.actions;
  const namesake = first?.verb === "create" ? await scanned.get("ComplianceScan", first.object.metadata) : undefined;
  if (!namesake) return decision;
  // One of its own is too new for the cache.
  const isMissed = isOwn(namesake) && namesake.metadata.labels?.[SCHEDULE_UID_LABEL] === uid;
  return reconcileOwned(
    isMissed ? { ...state, scans: [...scans, namesake] } : { ...state, nameIsTaken: true },
    settings,
    now(),
  );
}

export const schedule: FunctionApp = eventApp("schedule", async (subject, runtime) => {
  const required = runtime.settings.required?.find((one) => requiredScheduleName(one) === subject.name);
  if (required) return void (await settle(runtime, () => stepRequired(required, runtime)));
  try {
    await settle(runtime, () => stepOwned(subject, runtime));
  } catch (error) {
    if (!isCreationRefused(error)) throw error;
    await settle(runtime, () => stepOwned(subject, runtime, error.message));
  }
});

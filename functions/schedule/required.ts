import { type RequiredSchedule, requiredScheduleName } from "../../install/required.ts";
import { runName } from "../../kube/scan-objects.ts";
import { scansLabelled } from "../../kube/schedule-scans.ts";
import { requiredRef, requiredStateIn } from "../../state/required.ts";
import type { Reconciliation } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";

// Runs a schedule that the landscape requires, from the settings and the seed's record.

export async function stepRequired(schedule: RequiredSchedule, runtime: Runtime): Promise<Reconciliation> {
  const { host, scanned, settings, now } = runtime;
  const record = await host.get("ConfigMap", requiredRef(schedule.name, settings));
  const run = requiredStateIn(record)?.run;
  const copy = await scanned.get("ScheduledComplianceScan", { name: requiredScheduleName(schedule) });
  const scans = copy ? await scansLabelled(scanned, copy.metadata.uid, run?.name) : [];
  const scan = run && (await scanned.get("ComplianceScan", { name: run.name }));
  // After the scan, so that a finished one without a Job has had it.
  const job = run?.uid && (await host.get("Job", { name: runName(run.uid), namespace: settings.namespace }));
  const { decideRequired } = await import("./required-decide.ts");
  return decideRequired({ schedule, record, copy, scans, scan, hasJob: Boolean(job) }, settings, now());
}

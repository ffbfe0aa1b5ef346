import { isFinished } from "../../crds/compliance-scan.ts";
import { setUpCollectors } from "../../install/collector.ts";
import { type ApiError, isCreationRefused, isQuotaFull } from "../../kube/api-error.ts";
import { runName, type Subject } from "../../kube/scan-objects.ts";
import { messageOf } from "../../lib/errors.ts";
import { readPermits } from "../../state/permits.ts";
import { isWaiting } from "../jobs/permits.ts";
import { settle, updateStatus } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { decideLaunch, type LaunchState, refuse } from "./decide.ts";
import { readInputs } from "./inputs.ts";
import { Refused } from "./refusal.ts";

async function readState(subject: Subject, runtime: Runtime): Promise<LaunchState> {
  const { scanned, host, settings } = runtime;
  const ref = { name: runName(subject.uid), namespace: settings.namespace };
  const found = await scanned.get("ComplianceScan", { name: subject.name });
  const scan = found?.metadata.uid === subject.uid ? found : undefined;
  // In this order, a Job that the permit names and that is missing is gone, and not merely new.
  const table = await readPermits(runtime.host, runtime.settings);
  const [job, inputs] = await Promise.all([
    scan && !isFinished(scan) ? host.get("Job", ref) : undefined,
    scan && isWaiting(scan) ? readInputs(runtime, scan) : undefined,
  ]);
  if (!job || !inputs) return { subject, scan, table, job, inputs };
  const [ConfigMap, Secret] = await Promise.all([host.get("ConfigMap", ref), host.get("Secret", ref)]);
  return { subject, scan, table, job, inputs, files: { ConfigMap, Secret } };
}

async function launchScan(subject: Subject, runtime: Runtime): Promise<void> {
  const { settings, scanned, log } = runtime;
  await settle(runtime, async () => {
    const decision = decideLaunch(await readState(subject, runtime), settings, runtime.now());
    const createsJob = decision.actions.some(({ verb, kind }) => verb === "create" && kind === "Job");
    // If this fails, the scan says that its nodes gave no evidence.
    if (settings.shoot && settings.nodeAccess && createsJob)
      await setUpCollectors(scanned, settings.instance).catch((error) =>
        log.error("could not set up the collectors' namespace", { error: messageOf(error) }),
      );
    return decision;
  });
}

async function showFullQuota(subject: Subject, runtime: Runtime, error: ApiError): Promise<void> {
  const waiting = `A quota in the operator's namespace holds up the scan's Job (${error.message}). It starts when there is room.`;
  await settle(runtime, async () => {
    const { scan, inputs } = await readState(subject, runtime);
    return {
      actions: scan && inputs && !scan.status?.waiting ? [updateStatus("ComplianceScan", scan, { waiting })] : [],
    };
  });
}

async function refuseScan(subject: Subject, runtime: Runtime, error: ApiError): Promise<void> {
  const refusal = new Refused("JobRejected", [
    `The host refused the scan's Job (${error.message}). The operator must allow it.`,
  ]);
  await settle(runtime, async () => {
    const { scan, inputs } = await readState(subject, runtime);
    return { actions: scan && inputs ? [refuse(scan, refusal)] : [] };
  });
}

export async function startScan(subject: Subject, runtime: Runtime): Promise<void> {
  try {
    await launchScan(subject, runtime);
  } catch (error) {
    if (!isCreationRefused(error)) throw error;
    // A policy or a wrong setting on the host would refuse the Job again.
    if (!isQuotaFull(error)) return refuseScan(subject, runtime, error);
    await showFullQuota(subject, runtime, error);
    // The failure makes the bridge send the event again, until the quota has room.
    throw error;
  }
}

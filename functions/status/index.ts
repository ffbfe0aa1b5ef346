// Derives a scan's phase and conditions, and removes its Job when that is no longer needed.

import { isFinished } from "../../crds/compliance-scan.ts";
import type { KubeObject, Stored } from "../../crds/fields.ts";
import { whole } from "../../kube/client.ts";
import { INSTANCE_LABEL, runName, runSelection, type Subject, scanOf } from "../../kube/scan-objects.ts";
import { readDelivery } from "../../state/receipts.ts";
import { startFailureRef } from "../../state/start-failure.ts";
import { settle } from "../runtime/actions.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { removeCollectors } from "./collectors.ts";
import { decideStatus } from "./decide.ts";
import { RUNNING } from "./starting.ts";
import type { StatusState } from "./state.ts";
import { planAfterEnd } from "./wake-ups.ts";

/** Only an Event tells why a Pod was refused, or why a volume or a sandbox keeps it from starting. */
async function latestWarning(
  { host }: Runtime,
  { metadata: { namespace, uid } }: Stored<KubeObject>,
): Promise<string | undefined> {
  const query = { namespace, fieldSelector: `involvedObject.uid=${uid},type=Warning` };
  const warnings = await host.list(
    "Event",
    query,
    ({ lastTimestamp, eventTime, message = "" }) => `${lastTimestamp ?? eventTime} ${message}`,
  );
  return warnings.sort().at(-1)?.replace(/^\S* /, "");
}

async function readState({ name, uid }: Subject, runtime: Runtime): Promise<StatusState> {
  const { scanned, host, settings } = runtime;
  const ref = { name: runName(uid), namespace: settings.namespace };
  const readJob = async () => {
    const job = await host.get("Job", ref);
    return job?.metadata.labels?.[INSTANCE_LABEL] === settings.instance ? job : undefined;
  };
  let [job, pods] = await Promise.all([readJob(), host.list("Pod", runSelection(settings, uid), whole)]);
  // After the Pods, so that an exporter that has ended has made its claim.
  const { objects: stored, record } = await readDelivery(host, settings, uid);
  const delivery = record?.lastJob ? "recorded" : record || stored.length ? "open" : undefined;
  // The host says whose Job this is. A forged event could pair its UID with a name that does not exist.
  const owner = job ?? pods[0] ?? stored[0];
  const subject = { name: (owner && scanOf(owner)?.name) ?? record?.scan.name ?? name, uid };
  const found = await scanned.get("ComplianceScan", { name: subject.name });
  const scan = found?.metadata.uid === uid ? found : undefined;
  // A Job that was recorded between the two reads is not a Job that is gone.
  if (scan?.status?.run && scan.status.run.jobUID !== job?.metadata.uid) job = await readJob();
  const [pod] = pods;
  const isOverdue = job && Date.parse(scan?.status?.nextCheckTime ?? "") <= runtime.now().getTime();
  const warning =
    job && (isOverdue || (scan?.status?.nextCheckTime && scan.status.conditions?.[0]?.reason !== RUNNING))
      ? await latestWarning(runtime, pod ?? job)
      : undefined;
  const startFailure = job && settings.shoot && (await host.get("ConfigMap", startFailureRef(settings)));
  if (job || !pod) return { subject, scan, job, pods, delivery, record, warning, startFailure };
  const [configMap, secret] = await Promise.all([host.get("ConfigMap", ref), host.get("Secret", ref)]);
  return { subject, scan, pods, delivery, record, orphans: { configMap, secret } };
}

export const status: FunctionApp = eventApp("status", async (subject, runtime) => {
  const { state } = await settle(runtime, async () => {
    const state = await readState(subject, runtime);
    return { ...decideStatus(state, runtime.settings, runtime.now()), state };
  });
  if (state.scan)
    await Promise.all([
      isFinished(state.scan) && planAfterEnd(state.subject, runtime),
      removeCollectors(state, runtime),
    ]);
});

import { isFinished } from "../../crds/compliance-scan.ts";
import { collectorNamespace } from "../../install/collector.ts";
import { whole } from "../../kube/client.ts";
import { SCAN_UID_LABEL } from "../../kube/scan-objects.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { StatusState } from "./state.ts";

/** A scan deletes each collector's pod when it has answered. These are left by a run that was killed. */
export async function removeCollectors({ scan, job }: StatusState, { scanned, settings }: Runtime): Promise<void> {
  if (!settings.nodeAccess || !scan?.status?.run || (job && !isFinished(scan))) return;
  const query = {
    namespace: collectorNamespace(settings.instance),
    labelSelector: `${SCAN_UID_LABEL}=${scan.metadata.uid}`,
    metadataOnly: true,
  };
  for (const { metadata } of await scanned.list("Pod", query, whole)) await scanned.delete("Pod", metadata);
}

import { type ComplianceScan, isFinished } from "../../crds/compliance-scan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import type { Job } from "../../kube/kinds.ts";
import { type PermitTable, permitsState } from "../../state/permits.ts";
import { type Action, saveState } from "../runtime/actions.ts";

// What waits for a permit, and how a Job that has one is let run.

export function writePermits(table: PermitTable, settings: Settings): Action[] {
  return saveState(table.object, settings, permitsState(table, settings));
}

export function isWaiting(scan: ComplianceScan): boolean {
  return !isFinished(scan) && !scan.status?.run && !scan.status?.refusal && !scan.metadata.deletionTimestamp;
}

export function isReleased({ metadata, spec }: Job): boolean {
  return !spec?.suspend || Boolean(metadata.labels?.[WANTS_TURN_LABEL]);
}

/** Lets a Job with a permit run. Where a seed has a limit, its extension does the rest. */
export function release({ metadata: { name, namespace, uid } }: Live<"Job">, { waitsForSeed }: Settings): Action {
  // The Job's controller writes to it too, so the precondition is its UID.
  const patch = waitsForSeed
    ? { metadata: { uid, labels: { [WANTS_TURN_LABEL]: "true" } } }
    : { metadata: { uid }, spec: { suspend: false } };
  return { verb: "patch", cluster: "host", kind: "Job", ref: { name, namespace }, patch };
}

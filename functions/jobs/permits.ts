import * as v from "valibot";
import { type ComplianceScan, isFinished } from "../../crds/compliance-scan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { subjectSchema } from "../../kube/events.ts";
import { WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import { stateIn } from "../../kube/host-state.ts";
import type { Job } from "../../kube/kinds.ts";
import { type Action, saveState } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";

// The limit on unfinished Pods: one state on the host, changed by compare-and-swap.

const permit = v.object({
  /** For a delivery Job, its name and id. */
  scan: subjectSchema,
  party: v.optional(v.string(), ""),
  takenAt: v.string(),
  /** Written before the Job is released. Until then the permit can be taken back without harm. */
  jobUID: v.optional(v.string()),
});
export type Permit = v.InferOutput<typeof permit>;

const table = v.object({
  permits: v.array(permit),
  /** The parties that got a permit, the latest last. */ served: v.array(v.string()),
});
export type PermitTable = v.InferOutput<typeof table> & { object?: Live<"ConfigMap"> };

const MAX_SERVED = 200;

const nameOf = ({ instance }: Settings) => `${instance}-slots`;

export async function readPermits({ host, settings }: Runtime): Promise<PermitTable> {
  const object = await host.get("ConfigMap", { name: nameOf(settings), namespace: settings.namespace });
  // A damaged table counts as empty, and is rebuilt from the Jobs that run.
  return { object, permits: [], served: [], ...stateIn(table, object) };
}

export function writePermits({ object, permits, served }: PermitTable, settings: Settings): Action[] {
  const value = v.parse(table, { permits, served: [...new Set(served.toReversed())].slice(0, MAX_SERVED).reverse() });
  return saveState(object, settings, {
    name: nameOf(settings),
    purpose: "the Jobs that may run now. It is rebuilt if deleted.",
    value,
  });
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

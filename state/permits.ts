// The limit on unfinished Pods: a permit for each Job that may run.

import * as v from "valibot";
import type { Kube, Live } from "../kube/client.ts";
import { subjectSchema } from "../kube/events.ts";
import { type HostState, type Install, readState, withFormerNames } from "./state.ts";

const permit = v.object({
  /** For a delivery Job, its name and id. */
  scan: subjectSchema,
  /** Whose turn it was: a user's, all schedules' or the deliveries'. */
  owner: v.optional(v.string(), ""),
  takenAt: v.string(),
  /** Written before the Job is released. Until then the permit can be taken back without harm. */
  jobUID: v.optional(v.string()),
});
export type Permit = v.InferOutput<typeof permit>;

const table = v.object({
  permits: v.array(withFormerNames({ party: "owner" }, permit)),
  /** The owners that got a permit, the latest last. */
  served: v.array(v.string()),
});
export type PermitTable = v.InferOutput<typeof table> & { object?: Live<"ConfigMap"> };

const MAX_SERVED = 200;

const nameOf = ({ instance }: Install) => `${instance}-slots`;

export async function readPermits(host: Kube, install: Install): Promise<PermitTable> {
  const { object, value } = await readState(host, install, nameOf(install), table);
  // A damaged table counts as empty, and is rebuilt from the Jobs that run.
  return { object, permits: [], served: [], ...value };
}

export function permitsState({ permits, served }: PermitTable, install: Install): HostState {
  return {
    name: nameOf(install),
    purpose: "the Jobs that may run now. It is rebuilt if deleted.",
    value: v.parse(table, { permits, served: [...new Set(served.toReversed())].slice(0, MAX_SERVED).reverse() }),
  };
}

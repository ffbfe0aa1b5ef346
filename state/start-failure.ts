import * as v from "valibot";
import { GROUP, type KubeObject } from "../crds/fields.ts";
import type { Ref } from "../kube/kinds.ts";
import { type HostState, type Install, stateIn } from "./state.ts";

// A state on the host that exists while scans cannot start for a cause that is the host's own.

export const START_FAILURE_LABEL: string = `${GROUP}/start-failure`;

export function startFailureRef({ instance, namespace }: Install): Ref {
  return { name: `${instance}-start-failure`, namespace };
}

export function startFailureState(install: Install, cause: string): HostState {
  const marks = { labels: { [START_FAILURE_LABEL]: "true" } };
  return { ...startFailureRef(install), purpose: "says why scans cannot start.", value: { cause }, marks };
}

export function startFailureIn(object: KubeObject | undefined): string | undefined {
  return stateIn(v.object({ cause: v.string() }), object)?.cause;
}

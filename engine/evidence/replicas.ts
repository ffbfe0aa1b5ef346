// The pods of one controller nearly always have the same spec, and so the same verdicts. Two pods count as replicas
// only if they are equal in all that a rule on pods is given, but for what is listed here.

import type { Pod } from "../../kube/kinds.ts";
import { writtenOf } from "./targets.ts";

/** Where a pod runs and what it is called there. No rule reads these. */
const OF_ONE_POD = new Set(["nodeName", "hostname", "affinity"]);
/** Network plugins note a pod's address in these. */
const OF_THE_NETWORK = /^(cni\.projectcalico\.org|k8s\.v1\.cni\.cncf\.io|k8s\.ovn\.org)\//;

/** The API server gives each pod this volume, under a random name. No rule objects to it, and so none names it. */
function tokenVolumeOf({ spec }: Pod): string | undefined {
  const volume = spec.volumes?.at(-1);
  const isToken = volume?.name.startsWith("kube-api-access-") && "projected" in volume;
  return isToken && Object.keys(volume ?? {}).length === 2 ? volume?.name : undefined;
}

type Values = Record<string, unknown>;

function areEqual(these: Values, those: Values, isEqualAt: (key: string) => boolean): boolean {
  for (const key in these) if (!isEqualAt(key)) return false;
  for (const key in those) if (!(key in these) && !isEqualAt(key)) return false;
  return true;
}

export function isReplicaOf(pod: Pod, other: Pod): boolean {
  const ownToken = tokenVolumeOf(pod);
  const otherToken = tokenVolumeOf(other);
  function isSame(a: unknown, b: unknown): boolean {
    if (a === b) return true;
    if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
    if (Array.isArray(a) || Array.isArray(b))
      return Array.isArray(a) && Array.isArray(b) && a.length === b.length && a.every((one, at) => isSame(one, b[at]));
    const these = a as Values;
    const those = b as Values;
    const isToken = ownToken && otherToken && these.name === ownToken && those.name === otherToken;
    const isVolume = isToken && ("projected" in these || "mountPath" in these);
    for (const key in these) if (!isSame(these[key], those[key]) && !(isVolume && key === "name")) return false;
    for (const key in those) if (!(key in these)) return false;
    return true;
  }
  const { namespace, labels, ownerReferences, annotations = {} } = pod.metadata;
  const { annotations: others = {} } = other.metadata;
  const spec = pod.spec as unknown as Values;
  const otherSpec = other.spec as unknown as Values;
  return (
    namespace === other.metadata.namespace &&
    writtenOf(pod).cluster === writtenOf(other).cluster &&
    writtenOf(pod).template === writtenOf(other).template &&
    isSame(ownerReferences, other.metadata.ownerReferences) &&
    isSame(labels, other.metadata.labels) &&
    areEqual(annotations, others, (key) => annotations[key] === others[key] || OF_THE_NETWORK.test(key)) &&
    areEqual(spec, otherSpec, (key) => OF_ONE_POD.has(key) || isSame(spec[key], otherSpec[key]))
  );
}

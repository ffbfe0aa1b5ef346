import type { Volume } from "../../../kube/kinds.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { all, type Cel, each, inVolume, literal, only } from "../admission.ts";
import { inPod } from "../causes.ts";

export const SAFE_VOLUME_TYPES: readonly string[] = [
  "configMap",
  "csi",
  "downwardAPI",
  "emptyDir",
  "ephemeral",
  "persistentVolumeClaim",
  "projected",
  "secret",
];

/** The volume's type, unless it is a safe one. A volume without a source is an emptyDir. */
export function unsafeTypeOf(volume: Volume, ...alsoSafe: string[]): string | undefined {
  for (const key in volume)
    if (key !== "name" && !SAFE_VOLUME_TYPES.includes(key) && !alsoSafe.includes(key)) return key;
  return undefined;
}

/** Among the fields of a check that can object to a volume of any type. */
export const ANY_VOLUME: string = "volumes";

/** A host's folder gives access to all that is below it. */
export function volumeFact({ hostPath }: Volume, type: string): Fact {
  return type === "hostPath" ? { ...inPod(type, `${hostPath?.path ?? ""}`), covers: "below" } : inPod(type);
}

/** These two see `volume`. */
export function hostPathOffence(details?: Cel): Cel {
  return only("has(volume.hostPath)", inVolume({ path: "hostPath", value: "volume.hostPath.path", details }));
}

export function unsafeTypeOffence(...alsoSafe: string[]): Cel {
  const others = `volume.filter(key, !(key in ${literal(["name", "hostPath", ...SAFE_VOLUME_TYPES, ...alsoSafe])}))`;
  return all(hostPathOffence(), each("key", others, inVolume({ field: "key" })));
}

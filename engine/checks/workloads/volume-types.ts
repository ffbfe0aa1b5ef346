import type { Volume } from "../../../kube/kinds.ts";
import { dig } from "../../../lib/input/record.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { all, type Cel, each, inVolume, literal, named, only } from "../admission.ts";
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

/** By a volume's type, the fields that say which storage it reaches. A gitRepo is not here, since its URL can hold a password. */
const STORAGE_FIELDS = new Map([
  ["hostPath", ["path"]],
  ["nfs", ["server", "path"]],
  ["cephfs", ["path"]],
  ["glusterfs", ["endpoints", "path"]],
  ["iscsi", ["targetPortal", "iqn", "lun"]],
  ["rbd", ["image"]],
  ["flexVolume", ["driver"]],
  ["awsElasticBlockStore", ["volumeID"]],
  ["azureDisk", ["diskURI"]],
  ["azureFile", ["shareName"]],
  ["cinder", ["volumeID"]],
  ["gcePersistentDisk", ["pdName"]],
  ["portworxVolume", ["volumeID"]],
  ["vsphereVolume", ["volumePath"]],
]);

/** A folder gives access to all that is below it. */
export function volumeFact(volume: Volume, type: string): Fact {
  const fields = STORAGE_FIELDS.get(type);
  const fact = inPod(type, fields?.map((field) => dig(volume, `${type}.${field}`) ?? "").join(":"));
  return fields?.at(-1) === "path" ? { ...fact, covers: "below" } : fact;
}

/** These two see `volume`. */
export function hostPathOffence(details?: Cel): Cel {
  return only("has(volume.hostPath)", inVolume({ path: "hostPath", value: "volume.hostPath.path", details }));
}

export function unsafeTypeOffence(...alsoSafe: string[]): Cel {
  const others = `volume.filter(key, !(key in ${literal(["name", "hostPath", ...SAFE_VOLUME_TYPES, ...alsoSafe])}))`;
  const storage = '"=" + fields.map(field, string(volume[key][?field].orValue(dyn("")))).join(":")';
  const fields = `${literal(Object.fromEntries(STORAGE_FIELDS))}[?key].orValue([])`;
  const cause = `key + ${named("fields", fields, only("size(fields) > 0", storage))}`;
  return all(hostPathOffence(), each("key", others, inVolume({ field: cause })));
}

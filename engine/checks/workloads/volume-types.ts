import type { Volume } from "../../../kube/kinds.ts";
import { dig } from "../../../lib/input/record.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { all, at, type Cel, each, inVolume, literal, named, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import { partsOfImage, qualifiedOf, repositoryOf } from "./image-references.ts";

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

/**
 * By a volume's type, the fields or the `options` that say which storage it reaches. A gitRepo's URL and a driver's
 * other options are not here, since they can hold a password.
 */
const STORAGE_FIELDS = new Map([
  ["hostPath", ["path"]],
  ["nfs", ["server", "path"]],
  ["cephfs", ["path"]],
  ["glusterfs", ["endpoints", "path"]],
  ["iscsi", ["targetPortal", "iqn", "lun"]],
  ["rbd", ["image"]],
  ["flexVolume", ["driver", "networkPath", "server", "share", "path", "volumeID"]],
  ["awsElasticBlockStore", ["volumeID"]],
  ["azureDisk", ["diskURI"]],
  ["azureFile", ["shareName"]],
  ["cinder", ["volumeID"]],
  ["gcePersistentDisk", ["pdName"]],
  ["portworxVolume", ["volumeID"]],
  ["vsphereVolume", ["volumePath"]],
]);

/** Not `image`, which is the cause where a rule objects to the image and not to mounting it. */
const MOUNTED_IMAGE = "image.reference";

/** A folder gives access to all that is below it. */
export function volumeFact(volume: Volume, type: string): Fact {
  if (type === "image") return inPod(MOUNTED_IMAGE, partsOfImage(volume.image?.reference ?? "").repository);
  const fields = STORAGE_FIELDS.get(type);
  const values = fields?.flatMap(
    (field) => dig(volume, `${type}.${field}`) ?? dig(volume, `${type}.options.${field}`) ?? [],
  );
  const fact = inPod(type, values?.join(":"));
  return fields?.at(-1) === "path" ? { ...fact, covers: "below" } : fact;
}

/** These two see `volume`. */
export function hostPathOffence(details?: Cel): Cel {
  return only("has(volume.hostPath)", inVolume({ path: "hostPath", value: "volume.hostPath.path", details }));
}

export function unsafeTypeOffence(...alsoSafe: string[]): Cel {
  const others = `volume.filter(key, !(key in ${literal(["name", "hostPath", ...SAFE_VOLUME_TYPES, ...alsoSafe])}))`;
  const values = 'fields.map(field, volume[key][?field].or(volume[key][?"options"][?field]))';
  const storage = `"=" + ${values}.filter(one, one.hasValue()).map(one, string(dyn(one.value()))).join(":")`;
  const fields = `${literal(Object.fromEntries(STORAGE_FIELDS))}[?key].orValue([])`;
  const cause = `key + ${named("fields", fields, only("size(fields) > 0", storage))}`;
  const image = named(
    "image",
    qualifiedOf(`string(${at("volume.image.reference", "")})`),
    `"${MOUNTED_IMAGE}=" + ${repositoryOf("image")}`,
  );
  return all(hostPathOffence(), each("key", others, inVolume({ field: only('key == "image"', image, cause) })));
}

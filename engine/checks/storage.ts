import * as v from "valibot";
import type { Volume } from "../../kube/kinds.ts";
import { matchesText } from "../../lib/wildcard.ts";
import { clusterWaivers, namespacedWaivers, type Waiver } from "../options/selectors.ts";
import { type Cel, eachVolume, forPods, offence, only } from "./admission.ts";
import { inObject } from "./causes.ts";
import { type Check, check } from "./check.ts";
import { checkObjects, checkPods, gather, type Objection } from "./shapes.ts";
import {
  ANY_VOLUME,
  hostPathOffence,
  SAFE_VOLUME_TYPES,
  unsafeTypeOf,
  unsafeTypeOffence,
  volumeFact,
} from "./workloads/volume-types.ts";

export const deletedVolumes: Check = check({
  fix: "Recreate the StorageClass with reclaimPolicy: Delete.",
  admission: {
    kinds: ["StorageClass"],
    offences: () => only(`it.reclaimPolicy != "Delete"`, offence({ path: "reclaimPolicy" })),
  },
  options: v.object({ acceptedStorageClasses: clusterWaivers({}) }),
  async run(scope) {
    const any = await checkObjects(scope, {
      kind: "StorageClass",
      waivers: scope.options?.acceptedStorageClasses,
      causes: ({ reclaimPolicy }) => (reclaimPolicy === "Delete" ? [] : [inObject("reclaimPolicy")]),
      failed: "The reclaim policy is not Delete.",
      passed: "The reclaim policy is Delete.",
    });
    if (!any) scope.report("Passed", "There are no StorageClasses.");
  },
});

const glob = v.pipe(
  v.string(),
  v.regex(/^[a-z0-9*]([-a-z0-9*]*[a-z0-9*])?$/, "must be a volume name, in which * stands for any text"),
);
const volumeOptions = v.object({
  acceptedPods: namespacedWaivers({ volumeNames: v.pipe(v.array(glob), v.nonEmpty()) }),
});

function volumeCheck(
  field: string,
  fix: string,
  passed: string,
  offence: (volume: Volume) => Objection | undefined,
  express: () => Cel,
): Check {
  return check({
    fix,
    fields: [field],
    admission: forPods(() => eachVolume(express())),
    options: volumeOptions,
    async run(scope) {
      const any = await checkPods<Waiver & { volumeNames: string[] }>(scope, {
        waivers: scope.options?.acceptedPods,
        offences: ({ spec }) =>
          gather(spec.volumes ?? [], (volume) => {
            const found = offence(volume);
            const coveredBy = ({ volumeNames }: { volumeNames: string[] }) =>
              volumeNames.some((one) => matchesText(one, volume.name));
            return found ? [{ ...found, where: { volume: volume.name }, coveredBy }] : [];
          }),
        passed,
      });
      if (!any) scope.report("Passed", "There are no pods.");
    },
  });
}

export const safeVolumeTypes: Check = volumeCheck(
  ANY_VOLUME,
  `Use only ${SAFE_VOLUME_TYPES.join(", ")}.`,
  "All volumes have a safe type.",
  (volume) => {
    const type = unsafeTypeOf(volume);
    return type ? { message: `The volume has the type ${type}.`, facts: [volumeFact(volume, type)] } : undefined;
  },
  unsafeTypeOffence,
);

export const noHostPaths: Check = volumeCheck(
  "hostPath",
  "Replace the hostPath volume with an emptyDir or a PersistentVolumeClaim.",
  "No volume is a hostPath.",
  (volume) => volume.hostPath && { message: "The volume is a hostPath.", facts: [volumeFact(volume, "hostPath")] },
  hostPathOffence,
);

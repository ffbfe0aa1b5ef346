import type { Check } from "../check.ts";
import { ANY_VOLUME, unsafeTypeOf, unsafeTypeOffence, volumeFact } from "../workloads/volume-types.ts";
import { control, inVolumes, is } from "./control.ts";

const alsoSafeIn = (minor: number) => (minor >= 33 ? ["image"] : []);

export const restrictedVolumeTypes: Check = control(
  "Reach the storage through a PersistentVolumeClaim.",
  inVolumes(
    (volume, minor) => {
      const type = unsafeTypeOf(volume, ...alsoSafeIn(minor));
      return type ? [is("the volume's type", type, volumeFact(volume, type))] : [];
    },
    (minor) => unsafeTypeOffence(...alsoSafeIn(minor)),
  ),
  ANY_VOLUME,
);

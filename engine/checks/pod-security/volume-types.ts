import type { Check } from "../check.ts";
import { ANY_VOLUME, unsafeTypeOf, volumeFact } from "../workloads/volume-types.ts";
import { control, inVolumes, is } from "./control.ts";

export const restrictedVolumeTypes: Check = control(
  "Reach the storage through a PersistentVolumeClaim.",
  inVolumes((volume, minor) => {
    const type = unsafeTypeOf(volume, ...(minor >= 33 ? ["image"] : []));
    return type ? [is("the volume's type", type, volumeFact(volume, type))] : [];
  }),
  ANY_VOLUME,
);

import type { Check } from "../check.ts";
import { unsafeTypeOf } from "../workloads/volume-types.ts";
import { control, inVolumes, when } from "./control.ts";

export const restrictedVolumeTypes: Check = control(
  "Reach the storage through a PersistentVolumeClaim.",
  inVolumes((volume, minor) => {
    const type = unsafeTypeOf(volume, ...(minor >= 33 ? ["image"] : []));
    return when(type, "the volume's type", type);
  }),
);

import type { Check } from "../check.ts";
import { hostPathOffence, volumeFact } from "../workloads/volume-types.ts";
import { control, inVolumes, is } from "./control.ts";

export const noHostPathVolumes: Check = control(
  "Use an emptyDir or a PersistentVolumeClaim.",
  inVolumes(
    (volume) => {
      const { hostPath } = volume;
      return hostPath
        ? [{ ...is("hostPath.path", hostPath.path, volumeFact(volume, "hostPath")), details: hostPath.path }]
        : [];
    },
    () => hostPathOffence("volume.hostPath.path"),
  ),
  "hostPath",
);

import type { Check } from "../check.ts";
import { control, inVolumes, is } from "./control.ts";

export const noHostPathVolumes: Check = control(
  "Use an emptyDir or a PersistentVolumeClaim.",
  inVolumes(({ hostPath }) => (hostPath ? [{ ...is("hostPath.path", hostPath.path), value: hostPath.path }] : [])),
);

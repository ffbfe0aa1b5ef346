import type { Check, Remedy } from "../check.ts";
import { control, setInContainers } from "./control.ts";

export const UNPRIVILEGED: Remedy = { path: "securityContext.privileged", value: false };

export const noPrivilegedContainers: Check = control(
  "Remove securityContext.privileged.",
  setInContainers(UNPRIVILEGED, false),
  UNPRIVILEGED,
);

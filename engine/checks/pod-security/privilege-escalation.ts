import type { Remedy } from "../check.ts";
import { type Control, control, onLinux, setInContainers, since } from "./control.ts";

export const NO_ESCALATION: Remedy = { path: "securityContext.allowPrivilegeEscalation", value: false, isSafe: true };

export const escalationForbidden: Control = control(
  "Set allowPrivilegeEscalation: false on each container.",
  since(8, onLinux(setInContainers(NO_ESCALATION, true))),
  NO_ESCALATION,
);

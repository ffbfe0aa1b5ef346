import type { Remedy } from "../check.ts";
import { type Control, control, inContainers, onLinux, since, when } from "./control.ts";

export const NO_ESCALATION: Remedy = { path: "securityContext.allowPrivilegeEscalation", value: false, isSafe: true };

export const escalationForbidden: Control = control(
  "Set allowPrivilegeEscalation: false on each container.",
  since(
    8,
    onLinux(
      inContainers(({ securityContext: { allowPrivilegeEscalation: allowed } = {} }) =>
        when(allowed !== false, NO_ESCALATION.path, allowed),
      ),
    ),
  ),
  NO_ESCALATION,
);

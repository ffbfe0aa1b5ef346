import type { Check } from "../check.ts";
import { control, inContainers, onLinux, since, when } from "./control.ts";

export const escalationForbidden: Check = control(
  "Set allowPrivilegeEscalation: false on each container.",
  since(
    8,
    onLinux(
      inContainers(({ securityContext: { allowPrivilegeEscalation: allowed } = {} }) =>
        when(allowed !== false, "securityContext.allowPrivilegeEscalation", allowed),
      ),
    ),
  ),
);

import type { Check } from "../check.ts";
import { control, inContainers, when } from "./control.ts";

export const noPrivilegedContainers: Check = control(
  "Remove securityContext.privileged.",
  inContainers(({ securityContext }) => when(securityContext?.privileged, "securityContext.privileged", true)),
);

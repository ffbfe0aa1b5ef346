import type { Check, Remedy } from "../check.ts";
import { control, inContainers, when } from "./control.ts";

export const UNPRIVILEGED: Remedy = { path: "securityContext.privileged", value: false };

export const noPrivilegedContainers: Check = control(
  "Remove securityContext.privileged.",
  inContainers(({ securityContext }) => when(securityContext?.privileged, UNPRIVILEGED.path, true)),
  UNPRIVILEGED,
);

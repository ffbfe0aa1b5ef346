import type { Check } from "../check.ts";
import { control, inContexts, when } from "./control.ts";

const SELINUX_TYPES = new Set(["container_t", "container_init_t", "container_kvm_t"]);

export const usualSeLinux: Check = control(
  "Remove user and role from seLinuxOptions, and use a container type.",
  inContexts(({ seLinuxOptions: { user, role, type } = {} }, minor) => [
    ...when(user, "securityContext.seLinuxOptions.user", user),
    ...when(role, "securityContext.seLinuxOptions.role", role),
    ...when(
      type && !SELINUX_TYPES.has(type) && !(minor >= 31 && type === "container_engine_t"),
      "securityContext.seLinuxOptions.type",
      type,
    ),
  ]),
);

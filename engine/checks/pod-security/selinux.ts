import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { control, inContexts, is, type Violation } from "./control.ts";

const SELINUX_TYPES = new Set(["container_t", "container_init_t", "container_kvm_t"]);

function option(name: string, value: string): Violation {
  const path = `securityContext.seLinuxOptions.${name}`;
  return is(path, value, inPod(path, value));
}

export const usualSeLinux: Check = control(
  "Remove user and role from seLinuxOptions, and use a container type.",
  inContexts(({ seLinuxOptions: { user, role, type } = {} }, minor) => [
    ...(user ? [option("user", user)] : []),
    ...(role ? [option("role", role)] : []),
    ...(type && !SELINUX_TYPES.has(type) && !(minor >= 31 && type === "container_engine_t")
      ? [option("type", type)]
      : []),
  ]),
);

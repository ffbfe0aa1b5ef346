import { all, at, literal, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { control, inContexts, is, type Violation } from "./control.ts";

const TYPES = ["container_t", "container_init_t", "container_kvm_t"];
const LATER_TYPES = [...TYPES, "container_engine_t"];
const typesIn = (minor: number) => (minor >= 31 ? LATER_TYPES : TYPES);

function option(name: string, value: string): Violation {
  const path = `securityContext.seLinuxOptions.${name}`;
  return is(path, value, inPod(path, value));
}

export const usualSeLinux: Check = control(
  "Remove user and role from seLinuxOptions, and use a container type.",
  inContexts(
    ({ seLinuxOptions: { user, role, type } = {} }, minor) => [
      ...(user ? [option("user", user)] : []),
      ...(role ? [option("role", role)] : []),
      ...(type && !typesIn(minor).includes(type) ? [option("type", type)] : []),
    ],
    (context, tell, minor) =>
      all(
        ...Object.entries({ user: [], role: [], type: typesIn(minor) }).map(([name, allowed]) => {
          const value = at(`${context}.seLinuxOptions.${name}`, "");
          return only(
            `!(${value} in ${literal(["", ...allowed])})`,
            tell({ path: `securityContext.seLinuxOptions.${name}`, value }),
          );
        }),
      ),
  ),
);

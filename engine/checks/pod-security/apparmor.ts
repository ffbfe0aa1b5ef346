import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { annotated, both, control, unconfined } from "./control.ts";

export const appArmorOn: Check = control(
  "Use the AppArmor profile RuntimeDefault or Localhost.",
  both(
    unconfined("appArmorProfile", inPod("securityContext.appArmorProfile")),
    annotated(/^container\.apparmor\.security\.beta\.kubernetes\.io\//, /^(runtime\/default$|localhost\/|$)/),
  ),
);

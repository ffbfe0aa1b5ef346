import type { Check, Remedy } from "../check.ts";
import { both, control, inContainers, when, withHostUsers } from "./control.ts";

export const NON_ROOT: Remedy = { path: "securityContext.runAsNonRoot", value: true, isForPod: true };

export const runsAsNonRoot: Check = control(
  "Set runAsNonRoot: true on the pod.",
  withHostUsers(
    both(
      ({ spec }) => when(spec.securityContext?.runAsNonRoot === false, NON_ROOT.path, false),
      inContainers((one, { spec }) => {
        const value = one.securityContext?.runAsNonRoot ?? spec.securityContext?.runAsNonRoot;
        return when(!value, NON_ROOT.path, value);
      }),
    ),
  ),
  NON_ROOT,
);

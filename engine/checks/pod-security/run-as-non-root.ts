import type { Check } from "../check.ts";
import { both, control, inContainers, when, withHostUsers } from "./control.ts";

export const runsAsNonRoot: Check = control(
  "Set runAsNonRoot: true on the pod.",
  withHostUsers(
    both(
      ({ spec }) => when(spec.securityContext?.runAsNonRoot === false, "securityContext.runAsNonRoot", false),
      inContainers((one, { spec }) => {
        const value = one.securityContext?.runAsNonRoot ?? spec.securityContext?.runAsNonRoot;
        return when(!value, "securityContext.runAsNonRoot", value);
      }),
    ),
  ),
);

import { at, inContainer, inherited, offence, only } from "../admission.ts";
import type { Check, Remedy } from "../check.ts";
import { both, control, inContainers, inSpec, when, withHostUsers } from "./control.ts";

export const NON_ROOT: Remedy = { path: "securityContext.runAsNonRoot", value: true, isForPod: true };

export const runsAsNonRoot: Check = control(
  "Set runAsNonRoot: true on the pod.",
  withHostUsers(
    both(
      inSpec(
        ({ spec }) => when(spec.securityContext?.runAsNonRoot === false, NON_ROOT.path, false),
        () => only(`!${at(`it.spec.${NON_ROOT.path}`, true)}`, offence({ path: NON_ROOT.path })),
      ),
      inContainers(
        (one, { spec }) => {
          const value = one.securityContext?.runAsNonRoot ?? spec.securityContext?.runAsNonRoot;
          return when(!value, NON_ROOT.path, value);
        },
        () => only(`!${inherited("runAsNonRoot", false)}`, inContainer({ path: NON_ROOT.path })),
      ),
    ),
  ),
  NON_ROOT,
);

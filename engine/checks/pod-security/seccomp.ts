import { inContainer, inherited, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check, Remedy } from "../check.ts";
import { annotated, both, type Control, control, inContainers, onLinux, since, unconfined, when } from "./control.ts";

const DEFAULT_PROFILE: Remedy = {
  path: "securityContext.seccompProfile.type",
  value: "RuntimeDefault",
  isForPod: true,
  isSafe: true,
};

// That is worse than no profile, which a kubelet can fill in.
const seccompFieldOff = unconfined("seccompProfile", { ...inPod(DEFAULT_PROFILE.path, "Unconfined"), degree: 1 });

const seccompAnnotationOff = annotated(
  /seccomp\.security\.alpha\.kubernetes\.io\//,
  /^((runtime|docker)\/default$|localhost\/)/,
);

export const seccompNotOff: Check = control(
  "Use the seccomp profile RuntimeDefault or Localhost.",
  since(19, seccompFieldOff, seccompAnnotationOff),
  DEFAULT_PROFILE,
);

export const seccompOn: Control = control(
  "Set seccompProfile.type: RuntimeDefault on the pod.",
  since(
    19,
    onLinux(
      both(
        seccompFieldOff,
        inContainers(
          (one, { spec }) =>
            when(
              !(one.securityContext?.seccompProfile ?? spec.securityContext?.seccompProfile),
              "securityContext.seccompProfile",
              undefined,
              inPod(DEFAULT_PROFILE.path),
            ),
          () => only(`${inherited("seccompProfile.type", "")} == ""`, inContainer({ path: DEFAULT_PROFILE.path })),
        ),
      ),
    ),
  ),
  DEFAULT_PROFILE,
);

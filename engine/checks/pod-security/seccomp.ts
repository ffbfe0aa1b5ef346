import type { Check } from "../check.ts";
import { annotated, both, control, inContainers, onLinux, since, unconfined, when } from "./control.ts";

const seccompFieldOff = unconfined("seccompProfile");

const seccompAnnotationOff = annotated(
  /seccomp\.security\.alpha\.kubernetes\.io\//,
  /^((runtime|docker)\/default$|localhost\/)/,
);

export const seccompNotOff: Check = control("Use the seccomp profile RuntimeDefault or Localhost.", (pod, minor) =>
  (minor >= 19 ? seccompFieldOff : seccompAnnotationOff)(pod, minor),
);

export const seccompOn: Check = control(
  "Set seccompProfile.type: RuntimeDefault on the pod.",
  since(
    19,
    onLinux(
      both(
        seccompFieldOff,
        inContainers((one, { spec }) =>
          when(
            !(one.securityContext?.seccompProfile ?? spec.securityContext?.seccompProfile),
            "securityContext.seccompProfile",
            undefined,
          ),
        ),
      ),
    ),
  ),
);

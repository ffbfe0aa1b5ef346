import type { Check } from "../check.ts";
import { control, inContexts, when } from "./control.ts";

export const noHostProcess: Check = control(
  "Remove windowsOptions.hostProcess.",
  inContexts(({ windowsOptions }) =>
    when(windowsOptions?.hostProcess, "securityContext.windowsOptions.hostProcess", true),
  ),
);

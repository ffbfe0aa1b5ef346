import { at, only } from "../admission.ts";
import type { Check } from "../check.ts";
import { control, inContexts, when } from "./control.ts";

export const HOST_PROCESS: string = "securityContext.windowsOptions.hostProcess";

export const noHostProcess: Check = control(
  "Remove windowsOptions.hostProcess.",
  inContexts(
    ({ windowsOptions }) => when(windowsOptions?.hostProcess, HOST_PROCESS, true),
    (context, tell) => only(at(`${context}.windowsOptions.hostProcess`, false), tell({ path: HOST_PROCESS })),
  ),
  HOST_PROCESS,
);

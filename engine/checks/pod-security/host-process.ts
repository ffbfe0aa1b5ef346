import type { Check } from "../check.ts";
import { control, inContexts, when } from "./control.ts";

export const HOST_PROCESS: string = "securityContext.windowsOptions.hostProcess";

export const noHostProcess: Check = control(
  "Remove windowsOptions.hostProcess.",
  inContexts(({ windowsOptions }) => when(windowsOptions?.hostProcess, HOST_PROCESS, true)),
  HOST_PROCESS,
);

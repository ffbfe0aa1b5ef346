import type { Check, Remedy } from "../check.ts";
import { control, inContainers, since, when, withHostUsers } from "./control.ts";

const MASKED: Remedy = { path: "securityContext.procMount", value: "Default" };

const unmaskedProc = inContainers(({ securityContext: { procMount = "Default" } = {} }) =>
  when(procMount !== "Default", MASKED.path, procMount),
);

export const maskedProc: Check = control("Remove securityContext.procMount.", withHostUsers(unmaskedProc), MASKED);

/** What baseline has allowed to a pod with its own users since 1.35, and restricted has not. */
export const maskedProcWithOwnUsers: Check = control(
  "Remove securityContext.procMount.",
  since(35, (pod, minor) => (pod.spec.hostUsers === false ? unmaskedProc(pod, minor) : [])),
  MASKED,
);

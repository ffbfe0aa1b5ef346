import type { Check } from "../check.ts";
import { control, inContainers, since, when, withHostUsers } from "./control.ts";

const unmaskedProc = inContainers(({ securityContext: { procMount = "Default" } = {} }) =>
  when(procMount !== "Default", "securityContext.procMount", procMount),
);

export const maskedProc: Check = control("Remove securityContext.procMount.", withHostUsers(unmaskedProc));

/** What baseline has allowed to a pod with its own users since 1.35, and restricted has not. */
export const maskedProcWithOwnUsers: Check = control(
  "Remove securityContext.procMount.",
  since(35, (pod, minor) => (pod.spec.hostUsers === false ? unmaskedProc(pod, minor) : [])),
);

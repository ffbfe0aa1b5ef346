import type { Check } from "../check.ts";
import { control, inContexts, since, when, withHostUsers } from "./control.ts";

export const notUserZero: Check = control(
  "Set runAsUser to another user.",
  since(23, withHostUsers(inContexts(({ runAsUser }) => when(runAsUser === 0, "securityContext.runAsUser", 0)))),
);

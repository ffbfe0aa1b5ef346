import { at, only } from "../admission.ts";
import type { Check } from "../check.ts";
import { control, inContexts, since, when, withHostUsers } from "./control.ts";

const path = "securityContext.runAsUser";

export const notUserZero: Check = control(
  "Set runAsUser to another user.",
  since(
    23,
    withHostUsers(
      inContexts(
        ({ runAsUser }) => when(runAsUser === 0, path, 0),
        (context, tell) => only(`${at(`${context}.runAsUser`, 1)} == 0`, tell({ path })),
      ),
    ),
  ),
);

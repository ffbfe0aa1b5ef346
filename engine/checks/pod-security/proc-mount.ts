import { at } from "../admission.ts";
import type { Check, Remedy } from "../check.ts";
import { control, setInContainers, since, unless, withHostUsers } from "./control.ts";

const MASKED: Remedy = { path: "securityContext.procMount", value: "Default" };

const unmaskedProc = setInContainers(MASKED, "Default");
const withOwnUsers = unless(0, ({ spec }) => spec.hostUsers !== false, at("it.spec.hostUsers", true));

export const maskedProc: Check = control("Remove securityContext.procMount.", withHostUsers(unmaskedProc), MASKED);

/** What baseline has allowed to a pod with its own users since 1.35, and restricted has not. */
export const maskedProcWithOwnUsers: Check = control(
  "Remove securityContext.procMount.",
  since(35, withOwnUsers(unmaskedProc)),
  MASKED,
);

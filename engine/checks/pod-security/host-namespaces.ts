import type { Check } from "../check.ts";
import { control, is } from "./control.ts";

export const noHostNamespaces: Check = control("Remove hostNetwork, hostPID and hostIPC.", ({ spec }) =>
  (["hostNetwork", "hostPID", "hostIPC"] as const)
    .filter((field) => spec[field])
    .map((field) => ({ ...is(field, true), value: field })),
);

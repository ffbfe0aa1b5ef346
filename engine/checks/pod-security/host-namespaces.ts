import type { Check } from "../check.ts";
import { control, is, when } from "./control.ts";

const FIELDS = ["hostNetwork", "hostPID", "hostIPC"] as const;

export const noHostNamespaces: Check = control(
  "Remove hostNetwork, hostPID and hostIPC.",
  ({ spec }) => FIELDS.filter((field) => spec[field]).map((field) => ({ ...is(field, true), details: field })),
  ...FIELDS.map((path) => ({ path, value: false })),
);

export function noHostNamespace(path: (typeof FIELDS)[number]): Check {
  return control(`Remove ${path}.`, ({ spec }) => when(spec[path], path, true), { path, value: false });
}

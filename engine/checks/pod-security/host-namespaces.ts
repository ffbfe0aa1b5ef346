import { all, at, type Cel, literal, offence, only } from "../admission.ts";
import type { Check } from "../check.ts";
import { control, inSpec, is, when } from "./control.ts";

const FIELDS = ["hostNetwork", "hostPID", "hostIPC"] as const;

const shared = (path: string, details?: Cel) => only(at(`it.spec.${path}`, false), offence({ path, details }));

export const noHostNamespaces: Check = control(
  "Remove hostNetwork, hostPID and hostIPC.",
  inSpec(
    ({ spec }) => FIELDS.filter((field) => spec[field]).map((field) => ({ ...is(field, true), details: field })),
    () => all(...FIELDS.map((field) => shared(field, literal(field)))),
  ),
  ...FIELDS.map((path) => ({ path, value: false })),
);

export function noHostNamespace(path: (typeof FIELDS)[number]): Check {
  return control(
    `Remove ${path}.`,
    inSpec(
      ({ spec }) => when(spec[path], path, true),
      () => shared(path),
    ),
    { path, value: false },
  );
}

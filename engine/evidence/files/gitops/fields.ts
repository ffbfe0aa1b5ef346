// A release is judged only if we know what each of its fields does to the render.

import { shorten } from "../../../../lib/errors.ts";
import { isRecord } from "../../../../lib/input/record.ts";

/** What becomes of a field, with all that is below it. A list has the treatment of its items. */
export type Treatment = "honoured" | "harmless" | "not judged" | FieldList;

export interface FieldList {
  [name: string]: Treatment;
}

/** `names` has spaces between. */
export function fields(treatment: Treatment, names: string): FieldList {
  return Object.fromEntries(names.split(" ").map((name) => [name, treatment]));
}

/** The paths of the fields that are set, and are neither honoured nor harmless. */
export function unjudgedFields(value: unknown, treatment: Treatment | undefined, path: string): string[] {
  if (value === undefined || value === null || treatment === "honoured" || treatment === "harmless") return [];
  if (Array.isArray(value)) return [...new Set(value.flatMap((item) => unjudgedFields(item, treatment, path)))];
  if (typeof treatment !== "object" || !isRecord(value)) return [path];
  return Object.entries(value).flatMap(([name, inner]) =>
    unjudgedFields(inner, Object.hasOwn(treatment, name) ? treatment[name] : undefined, `${path}.${name}`),
  );
}

/** Undefined if the list covers all that is set. `whose` is `it`, or such as `its GitRepository`. */
export function describeUnjudgedFields(
  value: unknown,
  list: FieldList,
  path: string,
  whose = "it",
): string | undefined {
  const paths = unjudgedFields(value, list, path);
  return paths.length
    ? `${whose} sets ${shorten(paths.join(", "), 200)}, whose effect a scan does not know.`
    : undefined;
}

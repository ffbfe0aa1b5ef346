// The values of a chart, as mappings.

import { UserError } from "../../../../lib/errors.ts";
import { isRecord } from "../../../../lib/input/record.ts";
import { parseManifestYaml } from "../manifest-yaml.ts";

export type Values = Record<string, unknown>;

export function valuesInText(text: string | Buffer, origin: string): Values {
  const values = parseManifestYaml(`${text}`, origin, 1)[0] ?? {};
  if (!isRecord(values)) throw new UserError(`its values in ${origin} are no mapping.`);
  return values;
}

/** Mappings are merged, and anything else is replaced. What only one side has is shared, and not copied. */
export function mergedValues(lower: Values, upper: Values): Values {
  const merged = Object.entries(upper).map(([key, value]) => {
    const below = lower[key];
    return [key, isRecord(value) && isRecord(below) ? mergedValues(below, value) : value];
  });
  return { ...lower, ...Object.fromEntries(merged) };
}

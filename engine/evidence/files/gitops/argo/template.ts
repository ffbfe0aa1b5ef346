// Fills an ApplicationSet's templates with a generator's parameters, in either of its two styles.

import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { listAt, type Manifest } from "../deployment.ts";
import { printed, renderGoTemplate } from "./go-template.ts";

export function usesGoTemplates(set: Manifest): boolean {
  return dig(set, "spec.goTemplate") === true;
}

/** Every value under a key such as `cluster.zones.0`. */
export function flattened(value: unknown, prefix = ""): Manifest {
  if (typeof value !== "object" || value === null) return { [prefix]: value };
  const inner = Object.entries(value).map(([key, one]) => flattened(one, prefix ? `${prefix}.${key}` : key));
  return Object.fromEntries(inner.flatMap((one) => Object.entries(one)));
}

export function filledText(set: Manifest, text: string, parameters: Manifest): string {
  // In the older style, what is no parameter stays as it is written.
  if (!usesGoTemplates(set))
    return text.replace(/\{\{(.*?)\}\}/gs, (whole, key: string) =>
      Object.hasOwn(parameters, key.trim()) ? printed(parameters[key.trim()]) : whole,
    );
  const options = listAt(set, "spec.goTemplateOptions");
  if (options.some((one) => !/^missingkey=(error|default|invalid|zero)$/.test(`${one}`)))
    throw new UserError("it has goTemplateOptions that a scan does not know.");
  return renderGoTemplate(text, { parameters, isStrict: options.at(-1) === "missingkey=error" });
}

/** Each key and each text is a template of its own, so a parameter cannot add a field. */
export function filled(set: Manifest, value: unknown, parameters: Manifest): unknown {
  if (typeof value === "string") return filledText(set, value, parameters);
  if (Array.isArray(value)) return value.map((item) => filled(set, item, parameters));
  if (!isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [filledText(set, key, parameters), filled(set, inner, parameters)]),
  );
}

// The values that Flux gives a chart: those of `valuesFrom` in their order, and then the release's own.

import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { parseManifestYaml } from "../../manifest-yaml.ts";
import { mergedValues, type Values, valuesInText } from "../../render/values.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";

const describe = (reference: unknown) => `the ${dig(reference, "kind")} ${dig(reference, "name")}`;

/** What `helm --set` makes of a word. */
function typed(word: string): unknown {
  return /^(true|false|null|0|-?[1-9]\d*)$/i.test(word) ? parseManifestYaml(word.toLowerCase(), "", 1)[0] : word;
}

/** Flux reads the text as `helm --set` does, or if it is quoted as `--set-string` does. */
function valueAtPath(text: string, reference: unknown): unknown {
  if (dig(reference, "literal")) return text;
  const isQuoted = /^(".*"|'.*')$/s.test(text);
  const plain = isQuoted ? text.replace(/^["']+|["']+$/g, "") : text;
  const [, list] = /^\{([^}]*)\}$/.exec(plain) ?? [];
  const words = (list ?? plain).split(/(?<!\\),/);
  if (plain.includes("\\\\") || (list === undefined && (words.length > 1 || plain.startsWith("{"))))
    throw new UserError(`its value in ${describe(reference)} may set other keys than its targetPath. Set literal.`);
  const items = words.map((word) => word.replace(/\\(.)/gs, "$1")).map((word) => (isQuoted ? word : typed(word)));
  return list === undefined ? items[0] : items;
}

function setAtPath(values: Values, path: string, value: unknown): void {
  const steps = [...path.matchAll(/\[(\d{1,5})\]|(?:\\.|[^.[\\])+/g)].map(([name, index]) =>
    index ? Number(index) : name.replace(/\\(.)/g, "$1"),
  );
  if (steps.includes("__proto__")) throw new UserError(`its targetPath ${path} has a key that a scan cannot set.`);
  let holder = values;
  for (const [at, step] of steps.entries()) {
    const next = steps[at + 1];
    const present = Object.hasOwn(holder, step) ? holder[step] : undefined;
    if (next === undefined) holder[step] = value;
    else if (typeof next === "number") holder[step] = Array.isArray(present) ? present : [];
    else holder[step] = isRecord(present) ? present : {};
    holder = holder[step] as Values;
  }
}

/** Undefined for an optional one that is absent. */
function textIn({ leaveUnjudged }: Deployment, reference: unknown, found: Manifest | undefined): string | undefined {
  const isOptional = dig(reference, "optional") === true;
  if (!found && isOptional) {
    leaveUnjudged(`its optional values in ${describe(reference)} are not in the files, and may be in the cluster.`);
    return undefined;
  }
  const key = textAt(reference, "valuesKey") ?? "values.yaml";
  const [plain, stored] = [found?.stringData, found?.data].map((all) => (isRecord(all) ? all[key] : undefined));
  const written = plain ?? stored;
  if (written === undefined && isOptional) return undefined;
  if (typeof written !== "string") throw new UserError(`its values in ${describe(reference)} are not in the files.`);
  if (found?.sops || written.startsWith("ENC["))
    throw new UserError(`its values in ${describe(reference)} are encrypted.`);
  return found?.kind === "Secret" && plain === undefined ? Buffer.from(written, "base64").toString() : written;
}

export async function valuesOfRelease(deployment: Deployment): Promise<Values> {
  const { spec, metadata } = deployment.release;
  const references = listAt(spec, "valuesFrom");
  const namespace = textAt(metadata, "namespace");
  // Each is an input, even if one before it fails.
  const lookups = references.map((one) => deployment.lookup(`${dig(one, "kind")}`, `${dig(one, "name")}`, namespace));
  await Promise.allSettled(lookups);
  const own = structuredClone(dig(spec, "values") ?? {}) as Values;
  let values: Values = {};
  for (const [index, reference] of references.entries()) {
    const text = textIn(deployment, reference, await lookups[index]);
    const path = textAt(reference, "targetPath");
    if (text === undefined) continue;
    // As in Flux, the result shares mappings with the release's own values, and what is set in those lasts.
    values = mergedValues(values, path ? own : valuesInText(text, describe(reference)));
    if (path) setAtPath(values, path, valueAtPath(text, reference));
  }
  return mergedValues(values, own);
}

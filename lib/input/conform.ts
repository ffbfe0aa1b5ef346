import { isRecord } from "./record.ts";

// Reads what a person wrote against a schema, and words each mistake with its place and the way out.

import * as v from "valibot";
import { UserError } from "../errors.ts";
import { quoted, suggest } from "./nearest.ts";
import { expandsTooFar, FALSE_WORDS, TRUE_WORDS } from "./yaml.ts";

export interface Problems {
  errors: string[];
  warnings: string[];
}

/** The parts of valibot's schemas that the walk needs. */
interface Shape {
  type: string;
  entries?: Record<string, Shape>;
  wrapped?: Shape;
  item?: Shape;
  value?: Shape;
}

const A_LIST = Symbol("a list");
/** A list or a mapping can hold anything, a password too. */
const shown = (input: unknown): string =>
  input === A_LIST || Array.isArray(input)
    ? "a list"
    : input === null
      ? "empty"
      : isRecord(input)
        ? "a mapping"
        : quoted(input);

/** The fields of a manifest in which passwords are written. */
const SENSITIVE = /^(env|envFrom|args|command|data|stringData)$/;

const child = (path: string, key: unknown): string =>
  typeof key === "number" ? `${path}[${key}]` : `${path}${path.at(-1)?.trim() ? "." : ""}${String(key)}`;

const at = (path: string): string => (path.trim() ? `${path.trim().replace(/:$/, "")}: ` : "");

/** An unknown key is an error in a `strictObject`, and a warning in an `object`. */
function tidyObject(shape: Shape, input: Record<string, unknown>, path: string, problems: Problems): unknown {
  const { entries = {} } = shape;
  const strict = shape.type === "strict_object";
  const output: Record<string, unknown> = {};
  for (const written of Object.keys(input)) {
    const value = input[written];
    // Diki matches field names in any case.
    const key = Object.hasOwn(entries, written)
      ? written
      : Object.keys(entries).find((name) => name.toLowerCase() === written.toLowerCase());
    const entry = key && entries[key];
    if (!key || !entry) {
      const hint = suggest(written, Object.keys(shape.entries ?? {}));
      if (strict) problems.errors.push(`${at(path)}unknown key ${quoted(written)}. ${hint}`);
      else problems.warnings.push(`${at(path)}ignored the unknown key ${quoted(written)}. ${hint}`);
    } else if (key in output) problems.errors.push(`${at(path)}"${key}" is given twice. Remove one.`);
    // An empty value counts as absent, unless absence is what widens: `matchLabels:` with its labels misindented.
    else if (value !== null || (strict && /^match/.test(key))) output[key] = tidyAt(entry, value, path, key, problems);
  }
  return output;
}

function tidyRecord(value: Shape, input: Record<string, unknown>, path: string, problems: Problems): unknown {
  // valibot drops these keys without a word, which would widen a selector.
  for (const key of ["constructor", "prototype", "__proto__"].filter((one) => Object.hasOwn(input, one)))
    problems.errors.push(`${at(path)}"${key}" cannot be a key here. In a selector, use matchExpressions for it.`);
  return Object.fromEntries(Object.entries(input).map(([key, one]) => [key, tidyAt(value, one, path, key, problems)]));
}

/** Only a mapping or a list can have a mistake to name, so a scalar's path is not worked out. */
function tidyAt(shape: Shape, input: unknown, parent: string, key: unknown, problems: Problems): unknown {
  return tidy(shape, input, typeof input === "object" ? child(parent, key) : parent, problems);
}

function tidy(shape: Shape, input: unknown, path: string, problems: Problems): unknown {
  const { type, wrapped, item, value } = shape;
  if (wrapped) return tidy(wrapped, input, path, problems);
  if (isRecord(input) && (type === "object" || type === "strict_object"))
    return tidyObject(shape, input, path, problems);
  if (isRecord(input) && value) return tidyRecord(value, input, path, problems);
  if (Array.isArray(input) && item) return input.map((one, index) => tidyAt(item, one, path, index, problems));
  // valibot would take a list for a mapping, and `labelSelector: []` would then match everything.
  if (Array.isArray(input) && (shape.entries || value)) return A_LIST;
  if (typeof input !== "string") return input;
  if (type === "boolean") return TRUE_WORDS.test(input) ? true : FALSE_WORDS.test(input) ? false : input;
  if (type === "number") return /^[-+]?\d+(\.\d+)?$/.test(input) ? Number(input) : input;
  return input;
}

const TYPE_NAMES: Record<string, string> = {
  string: "text",
  number: "a number",
  boolean: "true or false",
  array: "a list",
};

function causeOf(issue: v.BaseIssue<unknown>): string {
  const { input, type, kind, message, expected, path = [] } = issue;
  const isHidden = typeof input !== "object" && path.some(({ key }) => SENSITIVE.test(String(key)));
  const found = isHidden ? (TYPE_NAMES[typeof input] ?? "something else") : shown(input);
  if (input === undefined) return "is missing. Add it.";
  // A schema's own message says what is wanted; valibot's start with "Invalid".
  if (!message.startsWith("Invalid")) return isRecord(input) ? `${message}.` : `${message}, but is ${found}.`;
  if (type === "picklist") {
    const valid = [...(expected ?? "").matchAll(/"([^"]*)"/g)].map((match) => match[1] ?? "");
    return `${quoted(input)} is not known. ${suggest(String(input), valid)}`;
  }
  if (kind === "schema") return `must be ${TYPE_NAMES[type] ?? "a mapping"}, but is ${found}.`;
  if (type === "min_length" || type === "non_empty") return "must not be empty.";
  if (type === "max_length") return `is too long: its length must be ${expected}.`;
  return `must be ${type === "regex" ? `of the form ${expected}` : (expected ?? `a valid ${type}`)}, but is ${found}.`;
}

export function describeIssue(issue: v.BaseIssue<unknown>, path = ""): string {
  const place = (issue.path ?? []).reduce((parent, { key }) => child(parent, key), path);
  return `${at(place)}${causeOf(issue)}`;
}

/** Of more values only the first mistake is named, since each costs a kilobyte. */
const MAX_FULLY_CHECKED = 2000;

/** Returns the value, or undefined after adding errors. End `path` with a space to keep a dot from following it. */
export function conform<T>(
  schema: v.GenericSchema<unknown, T>,
  input: unknown,
  path: string,
  problems: Problems,
): T | undefined {
  const before = problems.errors.length;
  const tidied = tidy(schema as Shape, input, path, problems);
  const first = v.safeParse(schema, tidied, { abortEarly: true });
  const result =
    first.success || expandsTooFar([input], MAX_FULLY_CHECKED)
      ? first
      : v.safeParse(schema, tidied, { abortPipeEarly: true });
  if (!result.success) problems.errors.push(...result.issues.map((issue) => describeIssue(issue, path)));
  return result.success && problems.errors.length === before ? result.output : undefined;
}

const MAX_LISTED = 10;

export function listProblems(problems: string[], separator = "\n"): string {
  const more = problems.length - MAX_LISTED;
  return [...problems.slice(0, MAX_LISTED), ...(more > 0 ? [`And ${more} more.`] : [])].join(separator);
}

/** For settings, where a key that is ignored could be `tls`. */
export function conformExactly<T>(schema: v.GenericSchema<unknown, T>, input: unknown, origin: string): T {
  const problems: Problems = { errors: [], warnings: [] };
  const value = conform(schema, input, `${origin}: `, problems);
  const all = [
    ...problems.errors,
    ...problems.warnings.map((warning) => warning.replace("ignored the unknown", "unknown")),
  ];
  if (value === undefined || all.length) throw new UserError(listProblems(all));
  return value;
}

export function conformOrThrow<T>(schema: v.GenericSchema<unknown, T>, input: unknown, origin: string): T {
  const problems: Problems = { errors: [], warnings: [] };
  const value = conform(schema, input, `${origin}: `, problems);
  if (value === undefined) throw new UserError(listProblems(problems.errors));
  return value;
}

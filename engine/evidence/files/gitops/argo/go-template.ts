// The part of Go's templates that a scan evaluates: fields, literals, pipelines, `if` and a few functions.

import { shorten, UserError } from "../../../../../lib/errors.ts";
import { isRecord } from "../../../../../lib/input/record.ts";
import type { Manifest } from "../deployment.ts";

export interface Scope {
  parameters: Manifest;
  /** With `missingkey=error`. */
  isStrict: boolean;
}

const MAX_TEXT = 2 ** 20;

function refuse(what: string): never {
  throw new UserError(`its template has ${shorten(what, 100)}, which a scan does not evaluate.`);
}

/** Only what Go prints as JavaScript does. It writes a million as 1e+06. */
export function printed(value: unknown): string {
  const isPlainNumber = typeof value === "number" && Math.abs(value) < 1e6 && (value === 0 || Math.abs(value) >= 1e-4);
  if (typeof value === "string" || typeof value === "boolean" || isPlainNumber) return `${value}`;
  return refuse("a value that is missing or is no plain text");
}

/** A name as DNS allows it. */
export function normalizedName(name: string): string {
  const allowed = name.toLowerCase().replace(/[^-a-z0-9.]/gu, "-");
  return allowed.slice(0, 253).replace(/^[-.]+|[-.]+$/g, "");
}

const isTrue = (value: unknown) => Boolean(value && (typeof value !== "object" || Object.keys(value).length));
const asText = (value: unknown) => (typeof value === "string" ? value : refuse("a text function on what is no text"));
const ownValue = (holder: Manifest, key: string) => (Object.hasOwn(holder, key) ? holder[key] : undefined);

function itemOf(holder: unknown, key: unknown): unknown {
  if (isRecord(holder)) return ownValue(holder, asText(key));
  return Array.isArray(holder) && typeof key === "number" && key in holder
    ? holder[key]
    : refuse("an index of nothing");
}

function equal(a: unknown, b: unknown): boolean {
  const isComparable = typeof a === typeof b && (typeof a === "string" || typeof a === "boolean");
  return isComparable ? a === b : refuse("a comparison of what is not two texts");
}

function replaced(old: string, by: string, text: string): string {
  return old && text.length * by.length < MAX_TEXT ? text.split(old).join(by) : refuse("an empty or huge replacement");
}

/** Each takes exactly as many arguments as it declares. */
const FUNCTIONS = new Map<string, (...values: unknown[]) => unknown>([
  ["index", itemOf],
  ["default", (fallback, value) => (isTrue(value) ? value : fallback)],
  ["hasKey", (holder, key) => (isRecord(holder) ? Object.hasOwn(holder, asText(key)) : refuse("hasKey of no mapping"))],
  ["eq", equal],
  ["ne", (a, b) => !equal(a, b)],
  ["not", (value) => !isTrue(value)],
  ["and", (a, b) => (isTrue(a) ? b : a)],
  ["or", (a, b) => (isTrue(a) ? a : b)],
  ["toString", printed],
  ["lower", (text) => asText(text).toLowerCase()],
  ["normalize", (text) => normalizedName(asText(text))],
  ["replace", (old, by, text) => replaced(asText(old), asText(by), asText(text))],
  [
    "trimPrefix",
    (start, text) => asText(text).slice(asText(text).startsWith(asText(start)) ? asText(start).length : 0),
  ],
  [
    "trimSuffix",
    (end, text) => (end && asText(text).endsWith(asText(end)) ? asText(text).slice(0, -asText(end).length) : text),
  ],
]);

function fieldOf(path: string, { parameters, isStrict }: Scope): unknown {
  let value: unknown = parameters;
  for (const key of path.split(".").filter(Boolean)) {
    value = isRecord(value) ? ownValue(value, key) : value === undefined ? value : refuse(`${path} of no mapping`);
    if (value === undefined && isStrict) refuse(`the missing key ${path}`);
  }
  return value;
}

/** Takes one operand from the start of `tokens`. */
function takeOperand(tokens: string[], scope: Scope): unknown {
  const token = tokens.shift() ?? "";
  if (token === "(") {
    const value = takePipeline(tokens, scope);
    return tokens.shift() === ")" ? value : refuse("an open bracket");
  }
  if (/^(\.|(\.[A-Za-z_]\w*)+)$/.test(token)) return fieldOf(token, scope);
  if (/^("[^"\\]*"|`[^`]*`)$/.test(token)) return token.slice(1, -1);
  return /^(true|false|0|[1-9]\d*)$/.test(token) ? JSON.parse(token) : refuse(token || "an empty action");
}

/** Takes a pipeline from the start of `tokens`. `piped` holds the result of the command before it. */
function takePipeline(tokens: string[], scope: Scope, piped: unknown[] = []): unknown {
  const [name = ""] = tokens;
  const call = FUNCTIONS.get(name);
  if (call) tokens.shift();
  const operands: unknown[] = [];
  while (tokens.length && tokens[0] !== "|" && tokens[0] !== ")") operands.push(takeOperand(tokens, scope));
  operands.push(...piped);
  if (operands.length !== (call?.length ?? 1)) refuse(`${name} with ${operands.length} arguments`);
  const value = call ? call(...operands) : operands[0];
  if (tokens[0] !== "|") return value;
  tokens.shift();
  return takePipeline(tokens, scope, [value]);
}

function evaluate(pipeline: string, scope: Scope): unknown {
  const tokens = [...(pipeline.match(/"[^"]*"|`[^`]*`|\)\.|[()|]|[^\s()|]+/g) ?? [])];
  const value = takePipeline(tokens, scope);
  return tokens.length ? refuse(pipeline) : value;
}

interface Condition {
  /** Whether the branch that is being read is printed. */
  isOn: boolean;
  /** Whether no later branch can be. */
  isDecided: boolean;
}

export function renderGoTemplate(template: string, scope: Scope): string {
  const parts = template.split(/\{\{(.*?)\}\}/s);
  const open: Condition[] = [];
  const isOn = () => open.every((condition) => condition.isOn);
  let result = "";
  for (const [index, part] of parts.entries()) {
    if (index % 2 === 0) {
      if (part.includes("{{")) refuse("an open action");
      const trimmed = /^-\s/.test(parts[index + 1] ?? "") ? part.trimEnd() : part;
      if (isOn()) result += /\s-$/.test(parts[index - 1] ?? "") ? trimmed.trimStart() : trimmed;
      continue;
    }
    const action = part.replace(/^-\s|\s-$/g, "").trim();
    const [, keyword, rest = ""] = /^(if|else if|else|end|range|with|define|block)\b(.*)$/s.exec(action) ?? [];
    if (keyword === "if") open.push({ isOn: false, isDecided: !isOn() });
    const condition = open.at(-1);
    if (!keyword) result += isOn() ? printed(evaluate(action, scope)) : "";
    else if (condition && keyword === "end") open.pop();
    else if (condition && (keyword.endsWith("if") || action === "else")) {
      condition.isOn = !condition.isDecided && (action === "else" || isTrue(evaluate(rest, scope)));
      condition.isDecided ||= condition.isOn;
    } else refuse(keyword);
    if (result.length > MAX_TEXT) refuse("a text of over 1 MiB");
  }
  return open.length ? refuse("an if without an end") : result;
}

// The functions on text. Kubernetes counts and orders code points, where JavaScript takes halves of some.

import { type CelFunc, type CelInput, type CelList, CelScalar, celFunc, celMethod, listType } from "@bufbuild/cel";
import { fail } from "./errors.ts";

const { DYN, INT, STRING } = CelScalar;
const LIST = listType(DYN);

const within = (index: bigint, points: string[]) =>
  index >= 0n && index <= points.length ? Number(index) : fail(`index out of range: ${index}`);

function substring(text: string, start: bigint, end?: bigint): string {
  const points = [...text];
  const from = within(start, points);
  const to = end === undefined ? points.length : within(end, points);
  return from > to ? fail("the substring starts after its end") : points.slice(from, to).join("");
}

function search(text: string, part: string, direction: "indexOf" | "lastIndexOf", offset?: bigint): bigint {
  const points = [...text];
  if (offset !== undefined && part === "") return offset;
  if (offset !== undefined && offset >= points.length) return -1n;
  const from = offset === undefined ? undefined : points.slice(0, within(offset, points)).join("").length;
  const found = text[direction](part, from);
  return BigInt(found < 0 ? -1 : [...text.slice(0, found)].length);
}

/** At most `limit` pieces, of which the last holds the rest. */
function split(text: string, separator: string, limit = -1n): string[] {
  const pieces = separator ? text.split(separator) : [...text];
  if (limit < 0n || limit >= pieces.length) return pieces;
  const last = Number(limit) - 1;
  return last < 0 ? [] : [...pieces.slice(0, last), pieces.slice(last).join(separator)];
}

function replace(text: string, old: string, replacement: string, limit = -1n): string {
  const pieces = old ? text.split(old) : ["", ...text, ""];
  const end = limit < 0n || limit >= pieces.length ? pieces.length : Number(limit) + 1;
  return [pieces.slice(0, end).join(replacement), ...pieces.slice(end)].join(old);
}

const join = (list: CelList, separator = "") =>
  [...list].map((item) => (typeof item === "string" ? item : fail("only text can be joined"))).join(separator);

/** Kubernetes' other placeholders follow Go's formats of numbers. */
export const OTHER_PLACEHOLDER: RegExp = /^(?:[^%]|%[%sd])*(%[^%sd]|%$)/;

function format(text: string, list: CelList): string {
  const values = [...list];
  return text.replace(/%.?/gs, (placeholder) => {
    if (placeholder === "%%") return "%";
    const value = values.shift();
    const fits =
      typeof value === "bigint" ? /%[sd]/ : typeof value === "string" || typeof value === "boolean" ? /%s/ : undefined;
    return fits?.test(placeholder)
      ? `${value}`
      : fail("format takes only %s with text, a boolean or an integer, and %d with an integer");
  });
}

const ESCAPES: Record<string, string> = {
  "\x07": "a",
  "\b": "b",
  "\f": "f",
  "\n": "n",
  "\r": "r",
  "\t": "t",
  "\v": "v",
  "\\": "\\",
  '"': '"',
};
const quote = (text: string) =>
  `"${[...text].map((point) => (ESCAPES[point] ? `\\${ESCAPES[point]}` : point)).join("")}"`;

function trim(text: string): string {
  const points = [...text];
  const isInk = (point: string) => !/\p{White_Space}/u.test(point);
  return points.slice(Math.max(points.findIndex(isInk), 0), points.findLastIndex(isInk) + 1).join("");
}

type Argument = typeof STRING | typeof INT | typeof LIST;

/** One overload for each number of arguments from `least` on. */
function method(
  name: string,
  types: Argument[],
  least: number,
  compute: (text: string, ...args: never[]) => CelInput,
): CelFunc[] {
  return Array.from({ length: types.length - least + 1 }, (_, more) =>
    celMethod(name, STRING, types.slice(0, least + more), DYN, function (...args) {
      return compute(this, ...(args as never[]));
    }),
  );
}

export const STRINGS: CelFunc[] = [
  ...method("charAt", [INT], 1, (text, index: bigint) => [...text][within(index, [...text])] ?? ""),
  ...(["indexOf", "lastIndexOf"] as const).flatMap((name) =>
    method(name, [STRING, INT], 1, (text, part: string, offset?: bigint) => search(text, part, name, offset)),
  ),
  ...method("lowerAscii", [], 0, (text) => text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase())),
  ...method("upperAscii", [], 0, (text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase())),
  ...method("replace", [STRING, STRING, INT], 2, replace),
  ...method("split", [STRING, INT], 1, split),
  ...method("substring", [INT, INT], 1, substring),
  ...method("trim", [], 0, trim),
  ...method("format", [LIST], 1, format),
  celMethod("join", LIST, [], STRING, function () {
    return join(this);
  }),
  celMethod("join", LIST, [STRING], STRING, function (separator) {
    return join(this, separator);
  }),
  celFunc("strings.quote", [STRING], STRING, quote),
];

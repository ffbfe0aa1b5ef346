// The functions that Kubernetes adds to CEL, as far as they are offered here. A name with @ is put in by `compile`.

import {
  type CelFunc,
  type CelInput,
  type CelList,
  type CelMap,
  CelScalar,
  type CelValue,
  celFunc,
  celMethod,
  isCelList,
  isCelMap,
  listType,
  mapType,
} from "@bufbuild/cel";
import { RE2JS } from "re2js";
import { COMPARISONS, compareText } from "./comparisons.ts";
import { CONVERSIONS } from "./conversions.ts";
import { fail, int64 } from "./errors.ts";
import { QUANTITIES } from "./quantities.ts";
import { STRINGS } from "./strings.ts";
import { TIMES } from "./times.ts";

const { BOOL, DYN, INT, STRING } = CelScalar;
const LIST = listType(DYN);
const MAP = mapType(DYN, DYN);

// An optional is a map with these keys. No object from JSON has a key that is not text.
const OPTIONAL = 1n;
const VALUE = 2n;

const optional = (value?: CelValue) =>
  new Map<bigint, CelInput>(
    value === undefined
      ? [[OPTIONAL, true]]
      : [
          [OPTIONAL, true],
          [VALUE, value],
        ],
  );
const isOptional = (value: CelValue): value is CelMap => isCelMap(value) && value.has(OPTIONAL);
const valueIn = (value: CelValue) => (isOptional(value) ? value.get(VALUE) : fail("it is not an optional"));

function entryOf(holder: CelValue | undefined, key: CelValue): CelValue | undefined {
  if (holder === undefined) return undefined;
  if (isOptional(holder)) return entryOf(holder.get(VALUE), key);
  if (isCelMap(holder)) return holder.get(key as string);
  return isCelList(holder) && typeof key === "bigint" ? holder.get(Number(key)) : fail(`no such key: ${key}`);
}

const OPTIONALS = [
  celFunc("@optional", [DYN, DYN], DYN, (holder, key) => optional(entryOf(holder, key))),
  celFunc("@has", [DYN, DYN], BOOL, (holder, key) => entryOf(holder, key) !== undefined),
  celFunc("@evaluated", [DYN], BOOL, () => true),
  celFunc("optional.of", [DYN], DYN, optional),
  celFunc("optional.none", [], DYN, () => optional()),
  celMethod("hasValue", MAP, [], BOOL, function () {
    return valueIn(this) !== undefined;
  }),
  celMethod("value", MAP, [], DYN, function () {
    return valueIn(this) === undefined ? fail("the optional has no value") : (valueIn(this) as CelValue);
  }),
  celMethod("orValue", MAP, [DYN], DYN, function (other) {
    return valueIn(this) === undefined ? other : (valueIn(this) as CelValue);
  }),
  celMethod("or", MAP, [MAP], DYN, function (other) {
    return valueIn(this) === undefined ? other : this;
  }),
];

const patterns = new Map<string, RE2JS>();

export function compilePattern(text: string): RE2JS {
  if (patterns.size > 1000) patterns.clear();
  if (!patterns.has(text)) patterns.set(text, RE2JS.compile(text));
  return patterns.get(text) as RE2JS;
}

function findAll(text: string, pattern: string, limit = -1n): string[] {
  const matcher = compilePattern(pattern).matcher(text);
  const found = [] as string[];
  for (let end = -1; BigInt(found.length) !== limit && matcher.find(); end = matcher.end())
    // Go passes over an empty match that touches the one before.
    if (matcher.end() > end) found.push(matcher.group() ?? "");
  return found;
}

type Scalar = string | number | bigint | boolean;
const scalarsOf = (list: CelList) =>
  [...list].map((item) =>
    typeof item === "object" ? fail("only lists of numbers, text or booleans are supported here") : item,
  ) as Scalar[];
const isSame = (a: Scalar, b: CelValue) =>
  a === b ||
  (typeof a !== typeof b && [a, b].every((one) => /^(number|bigint)$/.test(typeof one)) && Number(a) === Number(b));
const holdsAll = (all: CelList, some: CelList) =>
  scalarsOf(some).every((item) => scalarsOf(all).some((one) => isSame(one, item)));
const compare = (a: Scalar, b: Scalar) =>
  typeof a === "string" && typeof b === "string"
    ? compareText(a, b)
    : [a, b].every((one) => /^(number|bigint)$/.test(typeof one)) || typeof a === typeof b
      ? Number(a > b) - Number(a < b)
      : fail("the list mixes types that cannot be compared");
const add = (a: Scalar, b: Scalar) =>
  typeof a === "bigint" ? int64(a + (b as bigint)) : (a as number) + (b as number);
const sorted = (items: Scalar[]) => items.toSorted(compare);
const onList = (name: string, compute: (items: Scalar[]) => CelInput) =>
  celMethod(name, LIST, [], DYN, function () {
    return compute(scalarsOf(this));
  });

const MAX_SIZE = 2 ** 20;

export const FUNCTIONS: CelFunc[] = [
  ...STRINGS,
  ...CONVERSIONS,
  ...TIMES,
  ...COMPARISONS,
  ...QUANTITIES,
  ...OPTIONALS,
  celFunc("matches", [STRING, STRING], BOOL, (text, pattern) => compilePattern(pattern).test(text)),
  celMethod("find", STRING, [STRING], STRING, function (pattern) {
    return findAll(this, pattern, 1n)[0] ?? "";
  }),
  celMethod("findAll", STRING, [STRING], LIST, function (pattern) {
    return findAll(this, pattern);
  }),
  celMethod("findAll", STRING, [STRING, INT], LIST, function (pattern, limit) {
    return findAll(this, pattern, limit);
  }),
  onList("isSorted", (items) =>
    items.every((item, index) => index === 0 || compare(items[index - 1] as Scalar, item) <= 0),
  ),
  onList("min", (items) => sorted(items)[0] ?? fail("the list is empty")),
  onList("max", (items) => sorted(items).at(-1) ?? fail("the list is empty")),
  onList("sum", (items) =>
    items.some((item) => typeof item !== "bigint" && typeof item !== "number")
      ? fail("it is not a list of numbers")
      : items.length
        ? items.reduce(add)
        : 0n,
  ),
  celMethod("indexOf", LIST, [DYN], INT, function (item) {
    return BigInt(scalarsOf(this).findIndex((one) => isSame(one, item)));
  }),
  celMethod("lastIndexOf", LIST, [DYN], INT, function (item) {
    return BigInt(scalarsOf(this).findLastIndex((one) => isSame(one, item)));
  }),
  celFunc("sets.contains", [LIST, LIST], BOOL, holdsAll),
  celFunc("sets.equivalent", [LIST, LIST], BOOL, (a, b) => holdsAll(a, b) && holdsAll(b, a)),
  celFunc("sets.intersects", [LIST, LIST], BOOL, (a, b) =>
    scalarsOf(a).some((item) => scalarsOf(b).some((one) => isSame(one, item))),
  ),
  celFunc("@bounded", [DYN], DYN, (value) =>
    (typeof value === "string" ? value.length : isCelList(value) ? value.size : 0) > MAX_SIZE
      ? fail(`a value is longer than the limit of ${MAX_SIZE}`)
      : value,
  ),
];

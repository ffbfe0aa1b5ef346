// Kubernetes' quantities, such as 500m and 2Gi.

import {
  type CelFunc,
  type CelInput,
  type CelMap,
  CelScalar,
  type CelValue,
  celFunc,
  celMap,
  celMethod,
  isCelMap,
  mapType,
} from "@bufbuild/cel";
import { quoted } from "../../../../lib/input/nearest.ts";
import { fail, isInt64 } from "./errors.ts";

const { BOOL, DYN, STRING } = CelScalar;
const MAP = mapType(DYN, DYN);

interface Quantity {
  nanos: bigint;
  /** The power of ten that Kubernetes counts it in. It calls `2000m` no integer, since that is counted in thousandths. */
  scale: number;
  /** Kubernetes holds it as a long decimal, and calls no such one an integer. */
  isLong: boolean;
}

const POWERS: Record<string, number> = { n: -9, u: -6, m: -3, "": 0, k: 3, M: 6, G: 9, T: 12, P: 15, E: 18 };
const MAX_BINARY = (2n ** 63n - 1n) * 10n ** 9n;

const unitsOf = ({ nanos, scale }: Quantity) => nanos / 10n ** BigInt(scale + 9);

function parse(text: string): Quantity | undefined {
  const parts = /^([-+]?)0*(\d*)(?:\.(\d*))?(?:[eE]([-+]?\d{1,3})|([KMGTPE])i|([numkMGTPE]))?$/.exec(text);
  if (!parts || !text) return undefined;
  const [, sign, whole, fraction = "", exponent, binary, decimal = ""] = parts;
  const steps = binary ? "KMGTPE".indexOf(binary) + 1 : 0;
  const scale = Number(exponent ?? POWERS[decimal]) - fraction.length;
  const length = (whole || "0").length + fraction.length;
  const isLong = scale < -9 || (binary ? fraction !== "" || length + 3 * steps > 14 : length > 18);
  if (isLong && !/^[-+]?\.?\d/.test(text)) return undefined;

  const digits = BigInt(`0${whole}${fraction}`) * 1024n ** BigInt(steps);
  const factor = 10n ** BigInt(Math.abs(scale + 9));
  // What is finer than a billionth is rounded away from zero.
  const nanos = scale >= -9 ? digits * factor : (digits + factor - 1n) / factor;
  const isCapped = binary && nanos > MAX_BINARY;
  return {
    nanos: (isCapped ? MAX_BINARY : nanos) * (sign === "-" ? -1n : 1n),
    scale: isCapped ? 0 : isLong ? -9 : scale,
    isLong,
  };
}

function sum(a: Quantity, b: Quantity): Quantity {
  const isLong = a.isLong || b.isLong;
  if (!isLong && b.nanos === 0n) return a;
  if (!isLong && a.nanos === 0n) return b;
  const total = { nanos: a.nanos + b.nanos, scale: Math.min(a.scale, b.scale), isLong };
  return { ...total, isLong: isLong || ![a, b, total].every(({ nanos }) => isInt64(unitsOf({ ...total, nanos }))) };
}

// In an expression it is a map that holds only its amount, so that `==` compares amounts.
const quantities = new WeakMap<CelMap, Quantity>();

function toValue(quantity: Quantity): CelMap {
  const value = celMap(new Map([[0n, quantity.nanos]]));
  quantities.set(value, quantity);
  return value;
}

const quantityIn = (value: CelValue) => (isCelMap(value) && quantities.get(value)) || fail("it is not a quantity");
const termIn = (value: CelValue): Quantity =>
  typeof value === "bigint" ? { nanos: value * 10n ** 9n, scale: 0, isLong: false } : quantityIn(value);
const signOf = (value: bigint) => BigInt(Number(value > 0n) - Number(value < 0n));
const isInteger = ({ nanos, scale, isLong }: Quantity) => !isLong && scale >= 0 && isInt64(nanos / 10n ** 9n);
const powerOfTen = (power: number) => (power < 0 ? 1 / Number(`1e${-power}`) : Number(`1e${power}`));

const method = (name: string, compute: (own: Quantity) => CelInput) =>
  celMethod(name, MAP, [], DYN, function () {
    return compute(quantityIn(this));
  });
const withOther = (name: string, compute: (own: Quantity, other: CelValue) => CelInput) =>
  celMethod(name, MAP, [DYN], DYN, function (other) {
    return compute(quantityIn(this), other);
  });

export const QUANTITIES: CelFunc[] = [
  celFunc("quantity", [STRING], DYN, (text) => toValue(parse(text) ?? fail(`${quoted(text)} is not a quantity`))),
  celFunc("isQuantity", [STRING], BOOL, (text) => parse(text) !== undefined),
  celFunc("sign", [MAP], DYN, (value) => signOf(quantityIn(value).nanos)),
  method("isInteger", isInteger),
  method("asInteger", (own) => (isInteger(own) ? own.nanos / 10n ** 9n : fail("the quantity is not an integer"))),
  method("asApproximateFloat", (own) => Number(unitsOf(own)) * powerOfTen(own.scale)),
  withOther("compareTo", (own, other) => signOf(own.nanos - quantityIn(other).nanos)),
  withOther("isGreaterThan", (own, other) => own.nanos > quantityIn(other).nanos),
  withOther("isLessThan", (own, other) => own.nanos < quantityIn(other).nanos),
  withOther("add", (own, other) => toValue(sum(own, termIn(other)))),
  withOther("sub", (own, other) => toValue(sum(own, { ...termIn(other), nanos: -termIn(other).nanos }))),
];

// The comparisons in which the CEL library differs from Kubernetes.

import { type CelFunc, CelScalar, type CelValue, celEnv, celFunc, isCelUint } from "@bufbuild/cel";
import { fail } from "./errors.ts";

const { BOOL, DOUBLE, DYN, INT, STRING, UINT } = CelScalar;

/** By code points. */
export function compareText(a: string, b: string): number {
  return Buffer.compare(Buffer.from(a), Buffer.from(b));
}

const isNumeric = (value: CelValue) => typeof value === "number" || typeof value === "bigint" || isCelUint(value);
const toDouble = (value: CelValue) => Number(isCelUint(value) ? value.value : value);

/** Beside a double, an integer is rounded to one. */
function compareAsDoubles(a: CelValue, b: CelValue): number {
  const left = toDouble(a);
  const right = toDouble(b);
  return Number.isNaN(left) || Number.isNaN(right)
    ? fail("NaN cannot be ordered")
    : Number(left > right) - Number(left < right);
}

const libraryEquals = celEnv().funcs.find("_==_");
const equals = (a: CelValue, b: CelValue) =>
  (typeof a === "number" && isNumeric(b)) || (typeof b === "number" && isNumeric(a))
    ? toDouble(a) === toDouble(b)
    : libraryEquals?.call(0, undefined, [a, b]) === true;

const ORDERS: Record<string, (sign: number) => boolean> = {
  "_<_": (sign) => sign < 0,
  "_<=_": (sign) => sign <= 0,
  "_>_": (sign) => sign > 0,
  "_>=_": (sign) => sign >= 0,
};

export const COMPARISONS: CelFunc[] = [
  celFunc("_==_", [DYN, DYN], BOOL, equals),
  celFunc("_!=_", [DYN, DYN], BOOL, (a, b) => !equals(a, b)),
  ...Object.entries(ORDERS).flatMap(([name, holds]) => [
    celFunc(name, [STRING, STRING], BOOL, (a, b) => holds(compareText(a, b))),
    ...[DOUBLE, INT, UINT].flatMap((type) => [
      celFunc(name, [DOUBLE, type], BOOL, (a, b) => holds(compareAsDoubles(a, b))),
      celFunc(name, [type, DOUBLE], BOOL, (a, b) => holds(compareAsDoubles(a, b))),
    ]),
  ]),
];

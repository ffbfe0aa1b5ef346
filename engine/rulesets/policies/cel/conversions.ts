// The conversions and divisions in which the CEL library differs from Kubernetes.

import { type CelFunc, CelScalar, celFunc, celUint } from "@bufbuild/cel";
import { quoted } from "../../../../lib/input/nearest.ts";
import { fail, int64 } from "./errors.ts";

const { BOOL, BYTES, DOUBLE, INT, STRING, UINT } = CelScalar;

const notA = (type: string, value: string | number) => fail(`${quoted(`${value}`)} cannot be converted to ${type}`);

function toDouble(text: string): number {
  if (/^[-+]?inf(inity)?$/i.test(text)) return text.startsWith("-") ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return Number.NaN;
  const plain = text.replace(/(?<=\d)_(?=\d)/g, "");
  const value = /^[-+]?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(plain) ? Number(plain) : Number.NaN;
  return Number.isFinite(value) ? value : notA("double", text);
}

function doubleToText(value: number): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "NaN" : value > 0 ? "+Inf" : "-Inf";
  const [digits, exponent] = value.toExponential().split("e") as [string, string];
  if (Number(exponent) >= -4 && Number(exponent) < 6) return Object.is(value, -0) ? "-0" : `${value}`;
  return `${digits}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

export const CONVERSIONS: CelFunc[] = [
  celFunc("int", [STRING], INT, (text) => (/^[-+]?\d+$/.test(text) ? int64(BigInt(text)) : notA("int", text))),
  celFunc("int", [DOUBLE], INT, (value) =>
    Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : notA("int", value),
  ),

  celFunc("uint", [STRING], UINT, (text) =>
    /^\d+$/.test(text) && BigInt(text) < 2n ** 64n ? celUint(BigInt(text)) : notA("uint", text),
  ),
  celFunc("uint", [DOUBLE], UINT, (value) =>
    value >= 0 && value < 2 ** 64 ? celUint(BigInt(Math.trunc(value))) : notA("uint", value),
  ),
  celFunc(
    "bool",
    [STRING],
    BOOL,
    (text) =>
      /^(1|t|T|true|True|TRUE)$/.test(text) || (!/^(0|f|F|false|False|FALSE)$/.test(text) && notA("bool", text)),
  ),
  celFunc("string", [BYTES], STRING, (bytes) =>
    new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes),
  ),
  celFunc("double", [STRING], DOUBLE, toDouble),
  celFunc("string", [DOUBLE], STRING, doubleToText),
  celFunc("_%_", [INT, INT], INT, (a, b) => (b === 0n ? fail("modulus by zero") : a - int64(a / b) * b)),
  celFunc("_/_", [UINT, UINT], UINT, (a, b) =>
    b.value === 0n ? fail("division by zero") : celUint(a.value / b.value),
  ),
];

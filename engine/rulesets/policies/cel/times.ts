// Timestamps and durations, where the CEL library differs from Kubernetes.

import { type CelFunc, CelScalar, celFunc, celMethod, objectType } from "@bufbuild/cel";
import { create } from "@bufbuild/protobuf";
import { type Duration, DurationSchema, type Timestamp, TimestampSchema } from "@bufbuild/protobuf/wkt";
import { quoted } from "../../../../lib/input/nearest.ts";
import { fail, int64 } from "./errors.ts";

const { INT, STRING } = CelScalar;
const DURATION = objectType(DurationSchema);
const TIMESTAMP = objectType(TimestampSchema);
const SECOND = 10n ** 9n;
const FIRST_SECOND = -62_135_596_800n;
const LAST_SECOND = 253_402_300_799n;

const nanosOf = ({ message }: { message: Duration | Timestamp }) => message.seconds * SECOND + BigInt(message.nanos);
const duration = (nanos: bigint) =>
  create(DurationSchema, { seconds: int64(nanos) / SECOND, nanos: Number(nanos % SECOND) });

function timestamp(nanos: bigint): Timestamp {
  const rest = ((nanos % SECOND) + SECOND) % SECOND;
  const seconds = (nanos - rest) / SECOND;
  return seconds < FIRST_SECOND || seconds > LAST_SECOND
    ? fail("timestamp overflow")
    : create(TimestampSchema, { seconds, nanos: Number(rest) });
}

const scaled = (whole: string, fraction: string, unit: bigint) =>
  (BigInt(`0${whole}${fraction}`) * unit) / 10n ** BigInt(fraction.length);
const UNITS: Record<string, bigint> = {
  ns: 1n,
  us: 1000n,
  µs: 1000n,
  μs: 1000n,
  ms: 10n ** 6n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3600n * SECOND,
};
const TERM = /(?=\.?\d)(\d*)(?:\.(\d*))?(ns|us|µs|μs|ms|s|m|h)/gy;

function parseDuration(text: string): Duration {
  const unsigned = text.replace(/^[-+]/, "");
  const terms = [...unsigned.matchAll(TERM)];
  if (unsigned !== "0" && (!unsigned || terms.map(([all]) => all).join("") !== unsigned))
    fail(`${quoted(text)} is not a duration`);
  const nanos = terms.reduce(
    (sum, [, whole = "", fraction = "", unit = ""]) => sum + scaled(whole, fraction, UNITS[unit] ?? 0n),
    0n,
  );
  return duration(text.startsWith("-") ? -nanos : nanos);
}

/** Kubernetes keeps the offset for printing, and takes the parts of a date in UTC. */
function parseTimestamp(text: string): Timestamp {
  const [, local = "", fraction = "", offset] =
    /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:[.,](\d+))?(Z|[-+]\d\d:\d\d)$/.exec(text) ?? [];
  if (!new Date(`${local}Z`).toJSON()?.startsWith(local) || !offset) fail(`${quoted(text)} is not a timestamp`);
  const time = timestamp(BigInt(Date.parse(local + offset)) * 10n ** 6n + scaled("", fraction, SECOND));
  if (offset !== "Z") withOffset.add(time);
  return time;
}

const withOffset = new WeakSet<Timestamp>();
const dateOf = ({ seconds, nanos }: Timestamp) => new Date(Number(seconds) * 1000 + Math.floor(nanos / 1e6));
const decimals = (nanos: number) => `.${`${Math.abs(nanos)}`.padStart(9, "0")}`.replace(/\.?0*$/, "");

/** A sum keeps the offset of its timestamp. */
function shifted(time: { message: Timestamp }, nanos: bigint): Timestamp {
  const result = timestamp(nanosOf(time) + nanos);
  if (withOffset.has(time.message)) withOffset.add(result);
  return result;
}

const DATE_PARTS: Record<string, (date: Date) => number> = {
  getFullYear: (date) => date.getUTCFullYear(),
  getMonth: (date) => date.getUTCMonth(),
  getDate: (date) => date.getUTCDate(),
  getDayOfMonth: (date) => date.getUTCDate() - 1,
  getDayOfWeek: (date) => date.getUTCDay(),
  getDayOfYear: (date) => Math.round((date.getTime() - new Date(date).setUTCMonth(0, 1)) / 86_400_000),
  getHours: (date) => date.getUTCHours(),
  getMinutes: (date) => date.getUTCMinutes(),
  getSeconds: (date) => date.getUTCSeconds(),
  getMilliseconds: (date) => date.getUTCMilliseconds(),
};

/** Which zones are known depends on the API server's machine. */
export function isWithTimeZone(name: string, argumentCount: number): boolean {
  return Object.hasOwn(DATE_PARTS, name) && argumentCount > 0;
}

export const TIMES: CelFunc[] = [
  celFunc("timestamp", [STRING], TIMESTAMP, parseTimestamp),
  celFunc("timestamp", [INT], TIMESTAMP, (seconds) => timestamp(seconds * SECOND)),
  celFunc("duration", [STRING], DURATION, parseDuration),
  celFunc("duration", [INT], DURATION, () => fail("a duration needs a unit")),
  celFunc("int", [DURATION], INT, nanosOf),
  celFunc("string", [DURATION], STRING, (value) =>
    `${Number(value.message.seconds) + value.message.nanos / 1e9}s`.replace(
      /^(-?)(\d)\.?(\d*)e-(\d+)/,
      (_, sign, first, rest, places) => `${sign}0.${"0".repeat(places - 1)}${first}${rest}`,
    ),
  ),
  celFunc("string", [TIMESTAMP], STRING, ({ message }) =>
    withOffset.has(message)
      ? fail("a timestamp with an offset cannot be turned into text in a scan")
      : `${dateOf(message).toISOString().slice(0, 19)}${decimals(message.nanos)}Z`,
  ),
  celFunc("_+_", [DURATION, DURATION], DURATION, (a, b) => duration(nanosOf(a) + nanosOf(b))),
  celFunc("_-_", [DURATION, DURATION], DURATION, (a, b) => duration(nanosOf(a) - nanosOf(b))),
  celFunc("_-_", [TIMESTAMP, TIMESTAMP], DURATION, (a, b) => duration(nanosOf(a) - nanosOf(b))),
  celFunc("_+_", [TIMESTAMP, DURATION], TIMESTAMP, (time, length) => shifted(time, nanosOf(length))),
  celFunc("_+_", [DURATION, TIMESTAMP], TIMESTAMP, (length, time) => shifted(time, nanosOf(length))),
  celFunc("_-_", [TIMESTAMP, DURATION], TIMESTAMP, (time, length) => shifted(time, -nanosOf(length))),
  ...Object.entries(DATE_PARTS).map(([name, partOf]) =>
    celMethod(name, TIMESTAMP, [], INT, function () {
      return BigInt(partOf(dateOf(this.message)));
    }),
  ),
  celMethod("getMilliseconds", DURATION, [], INT, function () {
    return nanosOf(this) / 10n ** 6n;
  }),
];

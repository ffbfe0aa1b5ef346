// JSON as CEL values, converted only where an expression looks. What was looked at is remembered, so that
// an outcome can be reused for any object that is the same in those places, as the pods of one workload are.

import { type CelInput, celList, celMap } from "@bufbuild/cel";
import { isRecord } from "../../../../lib/input/record.ts";

export interface Trace {
  input: CelInput;
  /** Whether an evaluation that has read only this much would have read the same of `other`. */
  fits(other: unknown): boolean;
}

/** An object from a file has the hidden field `written`. Asking about every field is slow. */
const isOwn = (object: object, key: string) =>
  key === "written" ? Object.prototype.propertyIsEnumerable.call(object, key) : Object.hasOwn(object, key);
const own = (object: object, key: string): unknown =>
  isOwn(object, key) ? (object as Record<string, unknown>)[key] : undefined;
const keysOf = (object: object) => Object.keys(object).filter((key) => own(object, key) !== undefined);
const areSame = (keys: string[], others: string[]) =>
  keys.length === others.length && keys.every((key, index) => key === others[index]);

function tracedMap(object: object): Trace {
  const read = new Map<string, Trace | undefined>();
  let listed: string[] | undefined;
  function get(key: unknown): CelInput | undefined {
    if (typeof key !== "string") return undefined;
    const value = own(object, key);
    if (!read.has(key)) read.set(key, value === undefined ? undefined : traced(value));
    return read.get(key)?.input;
  }
  function keys(): string[] {
    listed ??= keysOf(object);
    return listed;
  }
  const whole = () => new Map(keys().map((key) => [key, get(key) as CelInput]));
  const view = {
    get,
    get size() {
      return keys().length;
    },
    keys: () => keys().values(),
    values: () => whole().values(),
    entries: () => whole().entries(),
    forEach: (visit: (value: CelInput, key: string) => void) => whole().forEach(visit),
  };
  return {
    input: celMap(view as unknown as Map<string, CelInput>),
    fits(other) {
      if (!isRecord(other) || (listed && !areSame(listed, keysOf(other)))) return false;
      for (const [key, trace] of read)
        if (trace ? !trace.fits(own(other, key)) : own(other, key) !== undefined) return false;
      return true;
    },
  };
}

export function traced(value: unknown): Trace {
  if (isRecord(value)) return tracedMap(value);
  if (!Array.isArray(value))
    return {
      input: Number.isSafeInteger(value) ? BigInt(value as number) : (value as CelInput),
      fits: (other) => other === value,
    };
  const items = value.map(traced);
  return {
    input: celList(items.map(({ input }) => input)),
    fits: (other) =>
      Array.isArray(other) && other.length === items.length && items.every((item, index) => item.fits(other[index])),
  };
}

const REMEMBERED = 4;

/** Remembers the last few outcomes of a pure function of a JSON value. */
export function memoised<T>(evaluate: (input: CelInput) => T): (value: unknown) => T {
  const recent: { trace: Trace; outcome: T }[] = [];
  return (value) => {
    const known = recent.find(({ trace }) => trace.fits(value));
    if (known) return known.outcome;
    const trace = traced(value);
    const outcome = evaluate(trace.input);
    recent.unshift({ trace, outcome });
    recent.length = Math.min(recent.length, REMEMBERED);
    return outcome;
  };
}

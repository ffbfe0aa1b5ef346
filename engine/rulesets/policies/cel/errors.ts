/** An error thrown by a function is the value of its call, as CEL has it. */
export function fail(message: string): never {
  throw new Error(message);
}

export function isInt64(value: bigint): boolean {
  return BigInt.asIntN(64, value) === value;
}

export function int64(value: bigint): bigint {
  return isInt64(value) ? value : fail("integer overflow");
}

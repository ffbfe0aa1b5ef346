import { isRecord } from "./input/record.ts";

const ITEMS_AT_ONCE = 1000;
/** A mapping with more keys is a table of small values, and is written whole. */
const MAX_KEYS = 100;
const PIECE_LENGTH = 2 ** 16;

function* partsOf(value: unknown): Generator<string> {
  if (Array.isArray(value)) {
    const isLong = value.length > ITEMS_AT_ONCE || !value.some((item) => isRecord(item) && holdsList(item));
    const step = isLong ? ITEMS_AT_ONCE : 1;
    yield "[";
    for (let start = 0; start < value.length; start += step) {
      if (start) yield ",";
      if (isLong) yield JSON.stringify(value.slice(start, start + step)).slice(1, -1);
      else yield* partsOf(value[start] ?? null);
    }
    yield "]";
  } else if (isRecord(value) && Object.keys(value).length <= MAX_KEYS) {
    let separator = "";
    yield "{";
    for (const [key, inner] of Object.entries(value).filter(([, inner]) => inner !== undefined)) {
      yield `${separator}${JSON.stringify(key)}:`;
      yield* partsOf(inner);
      separator = ",";
    }
    yield "}";
  } else yield JSON.stringify(value);
}

const holdsList = (item: Record<string, unknown>) => Object.values(item).some(Array.isArray);

/** Together they are `JSON.stringify` of plain data, which for a large report would take twice its size in memory. */
export function* jsonPieces(value: unknown): Generator<string> {
  let piece = "";
  for (const part of partsOf(value)) {
    piece += part;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}

// A large report names the same workload under dozens of rules. So its long lists of targets are cut out of the bytes
// and read one by one, and equal targets become one object. Parsed whole, it takes five times its size.

import { randomUUID } from "node:crypto";
import { decodeText } from "../lib/input/text.ts";

const KEY = '"targets":';
const OPENING = `${KEY}[{"`;
const CLOSING = '"}]';
const BETWEEN = '"},{"';
const MIN_LIST_BYTES = 2 ** 14;
/** A smaller report is quicker to parse whole. */
const MIN_REPORT_BYTES = 2 ** 23;

/**
 * The marks can also stand inside a text. A cut there leaves a piece that is not JSON, so a guess that parses is right,
 * and the others throw.
 */
function parseInPieces(bytes: Buffer, origin: string): unknown {
  const placeholder = randomUUID();
  const known = new Map<string, unknown>();
  function targetOf(inner: string): unknown {
    const found = known.get(inner);
    if (found) return found;
    // A part of a text keeps the whole alive, and a new text does not.
    const own = ['{"', inner, '"}'].join("");
    const target = JSON.parse(own);
    known.set(own.slice(2, -2), target);
    return target;
  }
  // Most rules pass the very same list.
  const byLength = new Map<number, { written: Buffer; targets: unknown[] }>();
  function targetsIn(written: Buffer): unknown[] {
    const earlier = byLength.get(written.length);
    if (earlier?.written.equals(written)) return [...earlier.targets];
    // With its opening, since a decoder drops a byte order mark at the start.
    const targets = decodeText(written, origin).slice(OPENING.length).split(BETWEEN).map(targetOf);
    byLength.set(written.length, { written, targets });
    return targets;
  }
  const lists = new Map<string, unknown[]>();
  const rest: Buffer[] = [];
  let done = 0;
  for (let at = bytes.indexOf(OPENING); at >= 0; ) {
    const end = bytes.indexOf(CLOSING, at);
    if (end - at > MIN_LIST_BYTES) {
      const name = `${placeholder} ${lists.size}`;
      lists.set(name, targetsIn(bytes.subarray(at, end)));
      rest.push(bytes.subarray(done, at + KEY.length), Buffer.from(`"${name}"`));
      done = end + CLOSING.length;
    }
    at = end < 0 ? -1 : bytes.indexOf(OPENING, end);
  }
  const document = JSON.parse(decodeText(Buffer.concat([...rest, bytes.subarray(done)]), origin));
  putBack(document, lists);
  if (lists.size) throw new SyntaxError("A list was cut out under another key.");
  return document;
}

function putBack(value: unknown, lists: Map<unknown, unknown[]>): void {
  if (typeof value !== "object" || value === null) return;
  const holder = value as Record<string, unknown>;
  for (const key in holder) putBack(holder[key], lists);
  const { targets: name } = holder;
  if (lists.has(name)) holder.targets = lists.get(name);
  lists.delete(name);
}

/** JSON ends in a bracket. A report that ends inside a character was cut off, and the error must say that. */
function withoutHalfCharacter(bytes: Buffer): Buffer {
  const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
  return end < bytes.length ? Buffer.concat([bytes.subarray(0, end), Buffer.from("?")]) : bytes;
}

/** Gives what `JSON.parse` gives, or throws its error. */
export function parseWithSharedTargets(bytes: Buffer, origin: string, minBytes: number = MIN_REPORT_BYTES): unknown {
  try {
    if (bytes.length >= minBytes) return parseInPieces(bytes, origin);
  } catch {
    // A guess was wrong, or the report is broken.
  }
  return JSON.parse(decodeText(withoutHalfCharacter(bytes), origin));
}

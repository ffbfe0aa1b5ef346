// Sets values in a manifest's text, and leaves every other character as it is.

import { isDeepStrictEqual } from "node:util";
import { isCollection, isMap, isNode, isScalar, isSeq, type Node } from "yaml";
import { UserError } from "../../lib/errors.ts";
import { isRecord } from "../../lib/input/record.ts";
import type { Remedy } from "../checks/check.ts";
import { parseManifestYaml } from "../evidence/files/manifest-yaml.ts";
import type { Reach } from "./locate.ts";
import type { Cursor, Piece, Step } from "./syntax.ts";

export interface Change extends Reach {
  value: Remedy["value"];
}

/** Offsets count from the start of the piece. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

type Value = Change["value"] | { [key: string]: Value };

const startOf = (node: unknown) => (isNode(node) ? (node.range?.[0] ?? 0) : 0);

/** The end of its last value, before any comment that follows. */
function endOf(node: unknown): number {
  const last = isCollection(node) && !node.flow ? node.items.at(-1) : undefined;
  if (last) return isMap(node) ? Math.max(endOf(node.items.at(-1)?.value), endOf(node.items.at(-1)?.key)) : endOf(last);
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

const columnAt = ({ text }: Piece, offset: number) =>
  text.slice(text.lastIndexOf("\n", offset - 1) + 1, offset).replace("\ufeff", "").length;

/** JSON and what looks like it get JSON. */
function inline(value: Value, isJson: boolean): string {
  if (Array.isArray(value)) return `[${value.map((one) => inline(one, isJson)).join(", ")}]`;
  if (typeof value !== "object") return isJson ? JSON.stringify(value) : `${value}`;
  return `{${Object.entries(value)
    .map(([key, one]) => `${inline(key, isJson)}: ${inline(one, isJson)}`)
    .join(", ")}}`;
}

function blockLines(value: object, step: string): string[] {
  return Object.entries(value).flatMap(([key, one]) =>
    isRecord(one)
      ? [`${key}:`, ...blockLines(one, step).map((line) => step + line)]
      : [`${key}: ${inline(one, false)}`],
  );
}

/** The document's own step of indentation. */
function stepOf({ piece, document }: Cursor): string {
  const nested = isMap(document.contents) && document.contents.items.find(({ value }) => isMap(value) && !value.flow);
  return " ".repeat(
    nested ? Math.max(columnAt(piece, startOf(nested.value)) - columnAt(piece, startOf(nested.key)), 1) : 2,
  );
}

function addition(cursor: Cursor, value: Value, isJson: boolean): Edit {
  const { piece } = cursor;
  const node = cursor.node as Node & { flow?: boolean; items: unknown[] };
  const lineBreak = piece.text[piece.text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n";
  if (node.flow) {
    const last = isMap(node) ? node.items.at(-1) : { key: node.items.at(-1), value: node.items.at(-1) };
    const isOnOwnLine = piece.text.slice(startOf(node), startOf(last?.key)).includes("\n");
    const lineStart = piece.text.lastIndexOf("\n", startOf(last?.key)) + 1;
    const gap = isOnOwnLine ? lineBreak + /^[ \t]*/.exec(piece.text.slice(lineStart, startOf(last?.key)))?.[0] : " ";
    const start = node.items.length ? Math.max(endOf(last?.value), endOf(last?.key)) : startOf(node) + 1;
    return { start, end: start, text: (node.items.length ? `,${gap}` : "") + inline(value, isJson).slice(1, -1) };
  }
  const indent = " ".repeat(columnAt(piece, startOf(isMap(node) ? node.items[0]?.key : node)));
  const lines = Array.isArray(value) ? value.map((one) => `- ${one}`) : blockLines(value as object, stepOf(cursor));
  // A block scalar ends with its line break.
  const end = endOf(node) - Number(piece.text[endOf(node) - 1] === "\n");
  const lineEnd = end + piece.text.slice(end).search(/\r?\n|$/);
  const start = lineEnd - Number(piece.text[lineEnd - 1] === "\r");
  return { start, end: start, text: lines.map((line) => lineBreak + indent + line).join("") };
}

function editAt(cursor: Cursor, value: Value): Edit {
  const { node, piece, document } = cursor;
  const isJson = isCollection(document.contents) && Boolean(document.contents.flow);
  if (typeof value === "object" && (Array.isArray(value) ? isSeq(node) : isMap(node)))
    return addition(cursor, value, isJson);
  const [start, end] = node?.range ?? [0, 0];
  const quote =
    typeof value === "string" && !isJson && isScalar(node) && node.type !== "PLAIN" ? piece.text[start] : "";
  const before = start === end && piece.text[start - 1] === ":" ? " " : "";
  return { start, end, text: before + quote + inline(value, isJson) + quote + (piece.text[end] === "#" ? " " : "") };
}

function withValue(base: unknown, [step, ...rest]: Step[], value: Change["value"]): Value {
  if (step === undefined)
    return Array.isArray(value) && Array.isArray(base) ? [...new Set([...base, ...value])] : value;
  const copy = (Array.isArray(base) ? [...base] : { ...(isRecord(base) && base) }) as Record<Step, Value>;
  copy[step] = withValue(copy[step], rest, value);
  return copy;
}

/** Of one piece. Changes under the same node become one edit. */
export function editsFor(changes: Change[]): Edit[] {
  const byNode = new Map<Node | null, { cursor: Cursor; value: Value }>();
  for (const { cursor, missing, value } of changes)
    byNode.set(cursor.node, { cursor, value: withValue(byNode.get(cursor.node)?.value, missing, value) });
  // Where two start at one place, the deeper node's lines come first.
  return [...byNode.values()]
    .sort((a, b) => b.cursor.steps.length - a.cursor.steps.length)
    .map(({ cursor, value }) => editAt(cursor, value))
    .sort((a, b) => a.start - b.start);
}

/** The piece's new text. Undefined unless kubectl would read it as the old one with exactly these changes. */
export function changed(piece: Piece, changes: Change[]): string | undefined {
  const edits = editsFor(changes);
  const parts = edits.map(({ start, text }, index) => piece.text.slice(edits[index - 1]?.end ?? 0, start) + text);
  const text = parts.join("") + piece.text.slice(edits.at(-1)?.end ?? 0);
  const read = (yaml: string) => parseManifestYaml(yaml.replace("\ufeff", ""), piece.file, piece.line)[0];
  try {
    const wanted = changes.reduce(
      (sofar, { cursor, missing, value }) => withValue(sofar, [...cursor.steps, ...missing], value),
      read(piece.text),
    );
    return isDeepStrictEqual(read(text), wanted) ? text : undefined;
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

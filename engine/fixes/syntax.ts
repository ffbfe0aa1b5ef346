// A manifest as it is written, with the place of each field.

import { isUtf8 } from "node:buffer";
import { readFileSync, statSync } from "node:fs";
import { type Document, isAlias, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument } from "yaml";

/** One document of a file. */
export interface Piece {
  file: string;
  text: string;
  /** Where it starts in the file. */
  offset: number;
  line: number;
  /** It is a patch inside a kustomization's string, and cannot be edited. */
  isInline?: boolean;
}

export type Step = string | number;

/** Points at one node of a YAML document, and knows the way to it. */
export interface Cursor {
  piece: Piece;
  document: Document;
  node: Node | null;
  /** The key under which it stands. */
  key?: Node;
  steps: Step[];
  /** An anchor or an alias makes it stand for other places too. */
  isShared?: boolean;
}

const MAX_PIECE_LENGTH = 2 ** 20;
const MAX_FILE_BYTES = 2 ** 26;

/** Undefined for what cannot be read, or is not UTF-8. */
export function readText(file: string): string | undefined {
  const isReadable = statSync(file, { throwIfNoEntry: false });
  const bytes = isReadable?.isFile() && isReadable.size <= MAX_FILE_BYTES ? readFileSync(file) : undefined;
  return bytes && isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : undefined;
}

export function piecesOf(file: string, text: string): Piece[] {
  let offset = 0;
  let line = 1;
  return text.split(/^(?=---(?:\s|$))/m).map((own) => {
    const piece = { file, text: own, offset, line };
    offset += own.length;
    line += own.split("\n").length - 1;
    return piece;
  });
}

export function rootOf(piece: Piece): Cursor | undefined {
  if (piece.text.length > MAX_PIECE_LENGTH) return undefined;
  // The parser takes the mark only before a document's content, and a comment as wide keeps every offset.
  const text = piece.text.replace(/^\ufeff(?=[#\r\n])/, "#");
  const document = parseDocument(text, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  return document.errors.length ? undefined : { piece, document, node: document.contents, steps: [] };
}

export function child(parent: Cursor | undefined, step: Step): Cursor | undefined {
  if (!parent) return undefined;
  const { node, document, steps } = parent;
  const named = (name: Step) => isMap(node) && node.items.findLast(({ key }) => isScalar(key) && key.value === name);
  const pair = named(step);
  const written = pair ? pair.value : isSeq(node) ? node.items[Number(step)] : undefined;
  if (!pair && !isNode(written)) {
    const merged = step !== "<<" && named("<<") ? child({ ...parent, isShared: true }, "<<") : undefined;
    const sources = isSeq(merged?.node) ? itemsOf(merged) : [merged];
    return sources.map((source) => child(source, step)).find(Boolean);
  }
  const value = (isAlias(written) ? written.resolve(document) : (written as Node)) ?? null;
  const isShared = parent.isShared || Boolean(value?.anchor);
  return { ...parent, node: value, key: pair ? (pair.key as Node) : undefined, steps: [...steps, step], isShared };
}

export function itemsOf(list: Cursor | undefined): Cursor[] {
  return isSeq(list?.node) ? list.node.items.flatMap((_, index) => child(list, index) ?? []) : [];
}

export function keysOf({ node }: Cursor): string[] {
  return isMap(node) ? node.items.map(({ key }) => `${isScalar(key) ? key.value : ""}`) : [];
}

export function at(cursor: Cursor | undefined, path: string): Cursor | undefined {
  return path.split(".").reduce(child, cursor);
}

export function textAt(cursor: Cursor | undefined, path: string): string | undefined {
  const { node } = at(cursor, path) ?? {};
  return isScalar(node) ? `${node.value}` : undefined;
}

const lineStarts = new WeakMap<Piece, LineCounter>();

export function positionOf(piece: Piece, offset: number): { line: number; column: number } {
  let counter = lineStarts.get(piece);
  if (!counter) {
    counter = new LineCounter();
    for (const { index, 0: lineBreak } of piece.text.matchAll(/^\ufeff|\n|^/g))
      counter.addNewLine(index + lineBreak.length);
    lineStarts.set(piece, counter);
  }
  const { line, col } = counter.linePos(offset);
  return { line: piece.line + line - 1, column: col };
}

export function lineOf({ piece, key, node }: Cursor): number {
  return positionOf(piece, (key ?? node)?.range?.[0] ?? 0).line;
}

/** The objects of a document, which can be a list of them. */
export function objectsIn(root: Cursor | undefined): Cursor[] {
  const inner = itemsOf(isSeq(root?.node) ? root : child(root, "items"));
  return inner.length ? inner.flatMap(objectsIn) : root ? [root] : [];
}

// The repository's files as they are written. A document is parsed only once something of its kind is wanted.

import { groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { findIn, type Repository } from "../evidence/files/repository.ts";
import { type Cursor, objectsIn, type Piece, piecesOf, readText, rootOf, textAt } from "./syntax.ts";

export interface WrittenFiles {
  has(path: string): boolean;
  textOf(file: string): string | undefined;
  piecesIn(file: string): Piece[];
  rootOf(piece: Piece): Cursor | undefined;
  rootsIn(file: string): Cursor[];
  objectsOfKind(file: string, kind: string | undefined): Cursor[];
}

/** Undefined for a list, and for a document that must be parsed to tell. */
function plainKindOf({ text }: Piece): string | undefined {
  const [, kind] = /^kind: *["']?(\w+)["']?\s*$/m.exec(text) ?? [];
  return kind?.endsWith("List") ? undefined : kind;
}

/** Parses at most `budget` characters of YAML, since its syntax tree costs ten times as much as its values. */
export function writtenFilesWithin(budget: number, repository: Repository): WrittenFiles {
  let left = budget;
  const has = memoized((path: string) => findIn(repository, path) !== undefined);
  const textOf = memoized((file: string) => (has(file) ? readText(file) : undefined));
  const piecesIn = memoized((file: string) => piecesOf(file, textOf(file) ?? ""));
  const piecesByKind = memoized((file: string) => groupBy(piecesIn(file), plainKindOf));
  const parsed = memoized((piece: Piece) => {
    left -= Math.min(piece.text.length, 2 ** 20);
    return left < 0 ? undefined : rootOf(piece);
  });
  const objectsOf = memoized((piece: Piece) => objectsIn(parsed(piece)));
  return {
    has,
    textOf,
    piecesIn,
    rootOf: parsed,
    rootsIn: (file) => piecesIn(file).flatMap((piece) => parsed(piece) ?? []),
    objectsOfKind: (file, kind) =>
      [...new Set([kind, undefined])]
        .flatMap((one) => piecesByKind(file).get(one) ?? [])
        .flatMap(objectsOf)
        .filter((cursor) => textAt(cursor, "kind") === kind),
  };
}

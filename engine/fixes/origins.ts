// The places that make an object: its manifest, or a kustomization's base and patches.

import { basename, dirname, join } from "node:path";
import { isScalar } from "yaml";
import { addToGroup, groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import type { Location } from "../../reports/locations.ts";
import type { Target } from "../../reports/schema.ts";
import { KUSTOMIZATION_FILES } from "../evidence/files/paths.ts";
import { findIn, type Repository } from "../evidence/files/repository.ts";
import {
  type Cursor,
  child,
  itemsOf,
  lineOf,
  objectsIn,
  type Piece,
  piecesOf,
  readText,
  rootOf,
  textAt,
} from "./syntax.ts";

/** The base comes first, and then the patches in the order in which they apply. */
export type Layers = Cursor[];

interface Patch {
  roots: Cursor[];
  /** Without one, it names its object itself. */
  target?: Cursor;
}

interface Sources {
  /** By kind. */
  resources: Map<string | undefined, Cursor[]>;
  patches: Patch[];
}

export interface Origins {
  layersOf(target: Target, location: Location): Layers;
  textOf(file: string): string | undefined;
}

const nameOf = (cursor: Cursor) => textAt(cursor, "metadata.name") ?? textAt(cursor, "metadata.generateName") ?? "";

/** kustomize takes a name as a regular expression. What does not look like a plain name may match. */
function isAimedAt(target: Cursor, kind: string | undefined, names: string[]): boolean {
  const fits = (pattern: string | undefined, values: (string | undefined)[]) =>
    !pattern || /[^-\w]/.test(pattern) || values.includes(pattern);
  return fits(textAt(target, "kind"), [kind]) && fits(textAt(target, "name"), names);
}

/** Reads at most `budget` characters of YAML, since its syntax tree costs ten times as much as its values. */
export function originsWithin(budget: number, repository: Repository): Origins {
  let left = budget;
  const textOf = memoized((file: string) => findIn(repository, file) && readText(file));
  const piecesIn = memoized((file: string) => piecesOf(file, textOf(file) ?? ""));
  const parsed = memoized((piece: Piece) => {
    left -= Math.min(piece.text.length, 2 ** 20);
    return left < 0 ? undefined : rootOf(piece);
  });
  const rootsIn = (file: string) => piecesIn(file).flatMap((piece) => parsed(piece) ?? []);
  const pieceByLine = memoized((file: string) =>
    piecesIn(file).flatMap((piece, index, all) =>
      Array<Piece>((all[index + 1]?.line ?? piece.line + piece.text.split("\n").length) - piece.line).fill(piece),
    ),
  );
  const objectsByName = memoized((piece: Piece) => groupBy(objectsIn(parsed(piece)), nameOf));

  function patchOf(entry: Cursor, folder: string): Patch {
    const written = isScalar(entry.node) ? entry : (child(entry, "patch") ?? child(entry, "path") ?? entry);
    const text = isScalar(written.node) ? `${written.node.value}` : "";
    const inline = piecesOf(entry.piece.file, text).flatMap(
      (piece) =>
        (text.includes("\n") && rootOf({ ...piece, line: piece.line + lineOf(written), isInline: true })) || [],
    );
    return {
      roots: inline.length ? inline : rootsIn(join(folder, text.slice(0, 200))),
      target: child(entry, "target"),
    };
  }

  const sourcesOf = memoized((kustomization: string): Sources => {
    const sources: Sources = { resources: new Map(), patches: [] };
    const seen = new Set<string>();
    function visit(path: string): void {
      if (seen.size === seen.add(path).size) return;
      const file = KUSTOMIZATION_FILES.map((name) => join(path, name)).find((one) => findIn(repository, one));
      for (const cursor of file ? [] : rootsIn(path).flatMap(objectsIn)) {
        addToGroup(sources.resources, textAt(cursor, "kind"), cursor);
      }
      const [root] = file ? rootsIn(file) : [];
      const entries = (keys: string) => keys.split(" ").flatMap((key) => itemsOf(child(root, key)));
      for (const { node } of entries("resources bases components"))
        if (isScalar(node)) visit(join(path, `${node.value}`));
      for (const entry of entries("patchesStrategicMerge patches patchesJson6902"))
        sources.patches.push(patchOf(entry, path));
    }
    visit(dirname(kustomization));
    return sources;
  });

  function inKustomization({ kind, name = "", namespace }: Target, file: string): Layers {
    const { resources, patches } = sourcesOf(file);
    // A prefix or a suffix may have been added to the name.
    const closeness = (cursor: Cursor) =>
      2 * nameOf(cursor).length + Number(textAt(cursor, "metadata.namespace") === namespace);
    const [base] = (resources.get(kind) ?? [])
      .filter((cursor) => name.includes(nameOf(cursor)))
      .sort((a, b) => closeness(b) - closeness(a));
    if (!base) return [];
    const names = [name, nameOf(base)];
    const applying = patches.flatMap(({ roots, target }) =>
      roots.filter((root) =>
        target ? isAimedAt(target, kind, names) : textAt(root, "kind") === kind && names.includes(nameOf(root)),
      ),
    );
    return [base, ...applying];
  }

  return {
    textOf,
    layersOf(target, { file, line }) {
      if (KUSTOMIZATION_FILES.includes(basename(file))) return inKustomization(target, file);
      const piece = pieceByLine(file)[line - 1];
      const namesakes = (piece && objectsByName(piece).get(target.name ?? "")) ?? [];
      const own = namesakes.filter((cursor) => (textAt(cursor, "kind") ?? target.kind) === target.kind);
      return [own.find((cursor) => lineOf(cursor) >= line) ?? own[0] ?? []].flat();
    },
  };
}

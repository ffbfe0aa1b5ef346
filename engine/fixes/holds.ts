// Finds why a change may not be made. A base or a patch is shared, so every object that is built from it has a say.

import { dirname, join, resolve } from "node:path";
import { addToGroup } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import type { Target } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";
import type { HeldField } from "../evidence/files/held-fields.ts";
import type { HeldObject } from "../evidence/files/inventory.ts";
import { KUSTOMIZATION_FILES } from "../evidence/files/paths.ts";
import type { Change } from "./edit.ts";
import type { Layers, Origins } from "./origins.ts";
import { at, type Cursor, itemsOf, piecesOf, rootOf, textAt } from "./syntax.ts";

type HoldLookup = (change: Change, layers: Layers, path: string, target: Target) => string | undefined;

function contains({ piece, steps }: Cursor, inner: Cursor): boolean {
  return piece === inner.piece && steps.every((step, index) => step === inner.steps[index]);
}

function patchesNamedIn(folder: string, origins: Origins): string[] {
  const roots = KUSTOMIZATION_FILES.flatMap((name) => piecesOf(name, origins.textOf(join(folder, name)) ?? "")).map(
    rootOf,
  );
  const paths = roots.flatMap((root) => [
    ...itemsOf(at(root, "patches")).map((entry) => textAt(entry, "path")),
    ...itemsOf(at(root, "patchesStrategicMerge")).map(({ node }) => `${node}`),
  ]);
  return paths.flatMap((path) => (path ? resolve(folder, path) : []));
}

export function holdLookup(held: HeldObject[], origins: Origins): HoldLookup {
  const patchesIn = memoized((folder: string) => patchesNamedIn(folder, origins));
  // A patch can look like a whole workload, and is taken for one if it is scanned without its kustomization.
  const isPatch = memoized((file: string) =>
    [dirname(file), dirname(dirname(file))].some((folder) => patchesIn(folder).includes(resolve(file))),
  );
  let byLayer: Map<Cursor["node"], (HeldField & { object: string })[]> | undefined;
  function traceAll(): NonNullable<typeof byLayer> {
    const traced: NonNullable<typeof byLayer> = new Map();
    // What a chart renders is never edited.
    for (const { target, location, fields } of held.filter(({ location }) => !location.template && !location.release))
      for (const { node } of origins.layersOf(target, location))
        for (const field of fields) addToGroup(traced, node, { ...field, object: objectOf(target) });
    return traced;
  }
  return ({ cursor }, layers, path, target) => {
    if (layers[0] && isPatch(layers[0].piece.file))
      return "Kubernetes might refuse that, since the file is a patch, whose base was not scanned with it.";
    byLayer ??= traceAll();
    const changed = layers.find((layer) => contains(layer, cursor));
    const hold = (changed && byLayer.get(changed.node))?.find(
      (one) => (one.path ?? path) === path && (!one.container || one.container === target.container),
    );
    return hold && `Kubernetes ${hold.path ? "would" : "might"} refuse that, since ${hold.object} ${hold.why}.`;
  };
}

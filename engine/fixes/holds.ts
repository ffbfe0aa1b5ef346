// Finds why a change may not be made. A base or a patch is shared, so every object that is built from it has a say.

import { addToGroup } from "../../lib/group-by.ts";
import type { Target } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";
import type { HeldField } from "../evidence/files/held-fields.ts";
import type { HeldObject } from "../evidence/files/inventory.ts";
import type { Change } from "./edit.ts";
import type { Layers, Origins } from "./origins.ts";
import type { Cursor } from "./syntax.ts";

type HoldLookup = (change: Change, layers: Layers, path: string, target: Target) => string | undefined;

function contains({ piece, steps }: Cursor, inner: Cursor): boolean {
  return piece === inner.piece && steps.every((step, index) => step === inner.steps[index]);
}

export function holdLookup(held: HeldObject[], origins: Origins): HoldLookup {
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
    byLayer ??= traceAll();
    const changed = layers.find((layer) => contains(layer, cursor));
    const hold = (changed && byLayer.get(changed.node))?.find(
      (one) => (one.path ?? path) === path && (!one.container || one.container === target.container),
    );
    return hold && `Kubernetes ${hold.path ? "would" : "might"} refuse that, since ${hold.object} ${hold.why}.`;
  };
}

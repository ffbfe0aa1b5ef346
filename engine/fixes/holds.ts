// Finds why a change may not be made. A base or a patch is shared, so every object that is built from it has a say.

import { dirname, join, resolve } from "node:path";
import { isSeq } from "yaml";
import { addToGroup } from "../../lib/group-by.ts";
import { dig } from "../../lib/input/record.ts";
import { memoized } from "../../lib/memoized.ts";
import type { Target } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";
import type { HeldField } from "../evidence/files/held-fields.ts";
import { KUSTOMIZATION_FILES } from "../evidence/files/paths.ts";
import { realPathOf } from "../evidence/files/repository.ts";
import type { FileSource } from "../evidence/files/source.ts";
import type { Change } from "./edit.ts";
import { containerOf } from "./locate.ts";
import type { Layers, Origins } from "./origins.ts";
import { at, type Cursor, itemsOf, piecesOf, rootOf, textAt } from "./syntax.ts";

type HoldLookup = (change: Change, layers: Layers, path: string, target: Target) => string | undefined;

/** With a `pointer`, as in a JSON patch, it holds what lies there. */
type Hold = HeldField & { pointer?: string };

interface ChangedField {
  path: string;
  container?: string;
  /** From the object, with a slash at its end. */
  pointer: string;
}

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

const OF_SECURITY = /\/(securityContext|mountPropagation|spec\/os)(\/|$)/;

/** The paths of the values that hold a variable. An operation of a JSON patch goes by the path that it names. */
function* pathsWithVariables(value: unknown, path = ""): Generator<string> {
  if (typeof value === "string" && value.includes("${")) yield path;
  if (typeof value !== "object" || value === null) return;
  const own = dig(value, "op") ? dig(value, "path") : path;
  for (const [key, inner] of Object.entries(value)) yield* pathsWithVariables(inner, `${own}/${key}`);
}

/** What an object's layers say that its render does not show. */
function heldByLayers(layers: Layers): Hold[] {
  const tested = layers
    .flatMap((layer) => (isSeq(layer.node) ? itemsOf(layer) : []))
    .flatMap((operation) => (textAt(operation, "op") === "test" ? (textAt(operation, "path") ?? []) : []));
  const hasVariable = layers.some(
    ({ node, piece }) =>
      piece.text.includes("${") && [...pathsWithVariables(node?.toJSON())].some((path) => OF_SECURITY.test(path)),
  );
  return [
    ...tested.map((pointer) => ({ pointer, why: `has a patch that tests ${pointer}` })),
    ...(hasVariable ? [{ why: "takes a security setting from a variable" }] : []),
  ];
}

function isHeldBy({ path, container, pointer }: Hold, changed: ChangedField): boolean {
  if (pointer !== undefined)
    return `${pointer}/`.startsWith(changed.pointer) || changed.pointer.startsWith(`${pointer}/`);
  return (path ?? changed.path) === changed.path && (!container || container === changed.container);
}

/** Whether a patch says anything that a remedy can contradict. */
function patchesSecurity({ node }: Cursor): boolean {
  return /securityContext|mountPropagation|seccomp|["/]os["/]|"op":"(test|copy|move)"/.test(JSON.stringify(node));
}

export type Holders = Pick<FileSource, "held" | "heldFiles" | "account">;

export function holdLookup({ held, heldFiles, account }: Holders, origins: Origins): HoldLookup {
  const patchesIn = memoized((folder: string) => patchesNamedIn(folder, origins));
  // A patch can look like a whole workload, and is taken for one if it is scanned without its kustomization.
  const isPatch = memoized((file: string) =>
    [dirname(file), dirname(dirname(file))].some((folder) => patchesIn(folder).includes(resolve(file))),
  );
  const readerOf = memoized((file: string) => heldFiles.get(realPathOf(file) ?? file));
  let byLayer: Map<Cursor["node"], (Hold & { object: string })[]> | undefined;
  function traceAll(): NonNullable<typeof byLayer> {
    const traced: NonNullable<typeof byLayer> = new Map();
    // What a chart renders is never edited.
    for (const { target, location, fields } of held.filter(({ location }) => !location.template && !location.release)) {
      const layers = origins.layersOf(target, location);
      const isWritten = (container?: string) => container && containerOf(layers, { container });
      const own = fields.map((field) => (isWritten(field.container) ? field : { ...field, container: undefined }));
      for (const hold of [...own, ...heldByLayers(layers)])
        for (const { node } of layers) addToGroup(traced, node, { ...hold, object: objectOf(target) });
      for (const { node } of fields.length ? origins.possibleSourcesOf(target, location).flat() : [])
        for (const field of fields)
          addToGroup(traced, node, { ...field, container: undefined, object: objectOf(target) });
    }
    for (const { path } of account.unrendered.filter(({ kind }) => kind === "Kustomization"))
      for (const layers of origins.workloadsOf(path).filter(([, ...patches]) => patches.some(patchesSecurity)))
        for (const { node } of layers)
          addToGroup(traced, node, {
            object: `the kustomization ${path}`,
            why: "patches its security settings, and was not built",
          });
    return traced;
  }
  return ({ cursor, missing }, layers, path, { container }) => {
    if (layers[0] && isPatch(layers[0].piece.file))
      return "Kubernetes might refuse that, since the file is a patch, whose base was not scanned with it.";
    const reader = readerOf(cursor.piece.file);
    if (reader)
      return `Kubernetes might refuse that, since ${reader} may use this file and was not judged. Pass --exclude for it to fix the file anyway.`;
    byLayer ??= traceAll();
    const layer = layers.find((one) => contains(one, cursor));
    const pointer = `/${[...cursor.steps.slice(layer?.steps.length), ...missing].join("/")}/`;
    const hold = (layer && byLayer.get(layer.node))?.find((one) => isHeldBy(one, { path, container, pointer }));
    const refusal = hold?.pointer ? "kustomize would" : `Kubernetes ${hold?.path ? "would" : "might"}`;
    return hold && `${refusal} refuse that, since ${hold.object} ${hold.why}.`;
  };
}

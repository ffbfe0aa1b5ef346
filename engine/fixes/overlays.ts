// Follows an object through kustomizations: from its manifest, past each patch and each new name.

import { join } from "node:path";
import { isScalar } from "yaml";
import { memoized } from "../../lib/memoized.ts";
import { KUSTOMIZATION_FILES } from "../evidence/files/paths.ts";
import { at, type Cursor, child, itemsOf, lineOf, piecesOf, rootOf, textAt } from "./syntax.ts";
import type { WrittenFiles } from "./written-files.ts";

interface Patch {
  /** Its documents. Those that name their object themselves are parsed only for that kind. */
  rootsFor(kind: string | undefined): Cursor[];
  /** Without one, it names its object itself. */
  target?: Cursor;
}

/** What one kustomization, or one release, does to the objects below it. */
export interface Overlay {
  patches: Patch[];
  prefix?: string;
  suffix?: string;
  namespace?: string;
  /** Its `replacements` can copy a security setting from one object into another. */
  copiesSecurity: boolean;
}

/** A file of manifests, and the overlays above it, the innermost first. */
export interface Resource {
  file: string;
  overlays: Overlay[];
}

export interface Traced {
  /** The manifest, and then the patches in the order in which they apply. */
  layers: Cursor[];
  /** Each that it had on the way, the last one first. */
  names: string[];
  namespace?: string;
}

/** Bases that each include the next one twice would double the work at each level. */
const MAX_RESOURCES = 50_000;

export function nameOf(cursor: Cursor): string {
  return textAt(cursor, "metadata.name") ?? textAt(cursor, "metadata.generateName") ?? "";
}

/** Whether the parts stand in the text in this order, with anything between them. */
export function fitsParts([first = "", ...rest]: string[], text: string): boolean {
  if (rest.length === 0) return text === first;
  let from = text.startsWith(first) ? first.length : -1;
  for (const part of rest.slice(0, -1)) {
    const found = from < 0 ? -1 : text.indexOf(part, from);
    from = found < 0 ? -1 : found + part.length;
  }
  return from >= 0 && text.slice(from).endsWith(rest.at(-1) ?? "");
}

/** kustomize takes a regular expression. A stranger's is never run, so any but the plainest may match. */
function fitsPattern(pattern: string | undefined, values: (string | undefined)[]): boolean {
  if (!pattern) return true;
  const choices = pattern.replace(/^\^?\(?|\)?\$?$/g, "").split("|");
  return choices
    .map((choice) => choice.split(".*"))
    .some((parts) => /[^-.:\w]/.test(parts.join("")) || values.some((value) => fitsParts(parts, value ?? "")));
}

/** Only a value that is written on the object and differs rules it out, since an overlay can add labels. */
function fitsSelector(selector: string | undefined, layers: Cursor[], field: string): boolean {
  return (selector ?? "").split(",").every((term) => {
    const [, key, operator, wanted] = /^([-./\w]+)(==?|!=)([-.\w]*)$/.exec(term.trim()) ?? [];
    const written = key && layers.map((layer) => child(at(layer, field), key)?.node).findLast(isScalar);
    return !written || (written.value === wanted) === (operator !== "!=");
  });
}

function isAimedAt(target: Cursor, kind: string | undefined, { layers, names }: Traced): boolean {
  return (
    fitsPattern(textAt(target, "kind"), [kind]) &&
    fitsPattern(textAt(target, "name"), names) &&
    fitsSelector(textAt(target, "labelSelector"), layers, "metadata.labels") &&
    fitsSelector(textAt(target, "annotationSelector"), layers, "metadata.annotations")
  );
}

/** The name that a JSON patch gives its object. */
function newNameIn(patch: Cursor): string | undefined {
  return textAt(
    itemsOf(patch).findLast((operation) => textAt(operation, "path") === "/metadata/name"),
    "value",
  );
}

export function trace(manifest: Cursor, overlays: Overlay[]): Traced {
  const kind = textAt(manifest, "kind");
  const traced = { layers: [manifest], names: [nameOf(manifest)], namespace: textAt(manifest, "metadata.namespace") };
  const { layers, names } = traced;
  for (const { patches, prefix = "", suffix = "", namespace } of overlays) {
    for (const { rootsFor, target } of patches) {
      if (target && !isAimedAt(target, kind, traced)) continue;
      for (const root of rootsFor(kind).filter((one) => target || names.includes(nameOf(one)))) {
        layers.push(root);
        const newName = newNameIn(root);
        if (newName) names.unshift(newName);
      }
    }
    if ((prefix || suffix) && kind !== "Namespace") names.unshift(prefix + names[0] + suffix);
    if (namespace && kind === "Namespace") names.unshift(namespace);
    traced.namespace = namespace ?? traced.namespace;
  }
  return traced;
}

function patchOf(files: WrittenFiles, entry: Cursor, folder: string): Patch {
  const written = isScalar(entry.node) ? entry : (child(entry, "patch") ?? child(entry, "path") ?? entry);
  const text = isScalar(written.node) ? `${written.node.value}` : "";
  const target = child(entry, "target");
  const file = join(folder, text.slice(0, 200));
  const isInline = child(entry, "patch") !== undefined || /\n|^\{/.test(text);
  // A block's text starts on the line after its key.
  const linesBefore = () =>
    lineOf(written) - Number(!(isScalar(written.node) && written.node.type?.startsWith("BLOCK")));
  const inline = memoized(() =>
    piecesOf(entry.piece.file, text).flatMap(
      (piece) => rootOf({ ...piece, line: piece.line + linesBefore(), isInline: true }) ?? [],
    ),
  );
  const rootsFor = memoized((kind: string | undefined) => {
    if (isInline) return inline(undefined).filter((root) => target || textAt(root, "kind") === kind);
    return target ? files.rootsIn(file) : files.objectsOfKind(file, kind);
  });
  return { target, rootsFor };
}

const entriesOf = (settings: Cursor | undefined, ...keys: string[]) =>
  keys.flatMap((key) => itemsOf(child(settings, key)));

/** Of a replacement's source: a security setting, or a part of a pod that holds some. */
const HOLDS_SECURITY = /securityContext|(^|\.)(spec|template|(initC|c)ontainers(\.(\d+|\[[^\]]*\]))?)$/;

function copiesSecurity(files: WrittenFiles, settings: Cursor | undefined, folder: string): boolean {
  const inFile = (path: string) => files.rootsIn(join(folder, path)).flatMap((root) => [root, ...itemsOf(root)]);
  return entriesOf(settings, "replacements")
    .flatMap((entry) => (textAt(entry, "path") ? inFile(`${textAt(entry, "path")}`) : [entry]))
    .some((replacement) => HOLDS_SECURITY.test(textAt(replacement, "source.fieldPath") ?? ""));
}

const pathsOf = (entries: Cursor[], folder: string) =>
  entries.flatMap(({ node }) => (isScalar(node) ? join(folder, `${node.value}`) : []));

export interface Kustomizations {
  /** Of a kustomization's folder, or of a file. */
  resourcesAt(path: string): Resource[];
  /** `settings` are a kustomization, or the like in a release. Their paths start at `folder`. */
  overlaid(below: Resource[], settings: Cursor | undefined, folder: string): Resource[];
}

export function kustomizationsIn(files: WrittenFiles): Kustomizations {
  const entered = new Set<string>();
  const fileIn = (folder: string) => KUSTOMIZATION_FILES.map((name) => join(folder, name)).find(files.has);
  let resourcesLeft = 100 * MAX_RESOURCES;

  /** A component also changes what the kustomization that includes it has gathered so far. */
  function built(folder: string, gathered: Resource[]): Resource[] {
    const file = fileIn(folder);
    if (!file || entered.has(folder) || resourcesLeft < 0) return gathered;
    entered.add(folder);
    const [settings] = files.rootsIn(file);
    const own = pathsOf(entriesOf(settings, "resources", "bases"), folder).flatMap(resourcesAt);
    const resources = overlaid([...gathered, ...own].slice(0, MAX_RESOURCES), settings, folder);
    entered.delete(folder);
    return resources;
  }

  function overlaid(below: Resource[], settings: Cursor | undefined, folder: string): Resource[] {
    let resources = below;
    for (const component of pathsOf(entriesOf(settings, "components"), folder)) resources = built(component, resources);
    const patches = entriesOf(settings, "patchesStrategicMerge", "patches", "patchesJson6902");
    const overlay: Overlay = {
      patches: patches.map((entry) => patchOf(files, entry, folder)),
      prefix: textAt(settings, "namePrefix"),
      suffix: textAt(settings, "nameSuffix"),
      namespace: textAt(settings, "namespace") ?? textAt(settings, "targetNamespace"),
      copiesSecurity: copiesSecurity(files, settings, folder),
    };
    resourcesLeft -= resources.length + 100;
    return resources.map(({ file, overlays }) => ({ file, overlays: [...overlays, overlay] }));
  }

  const resourcesAt = memoized((path: string): Resource[] =>
    fileIn(path) ? built(path, []) : [{ file: path, overlays: [] }],
  );
  return { resourcesAt, overlaid };
}

// The places that make an object: its manifest, or a kustomization's base and patches.

import { basename, dirname, join } from "node:path";
import { groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import type { Target } from "../../reports/schema.ts";
import type { Origin } from "../evidence/files/locations.ts";
import { KUSTOMIZATION_FILES } from "../evidence/files/paths.ts";
import type { Repository } from "../evidence/files/repository.ts";
import { WORKLOAD_KINDS } from "../evidence/templates.ts";
import { fitsParts, kustomizationsIn, nameOf, type Resource, type Traced, trace } from "./overlays.ts";
import { at, type Cursor, itemsOf, lineOf, objectsIn, type Piece, textAt } from "./syntax.ts";
import { writtenFilesWithin } from "./written-files.ts";

/** The base comes first, and then the patches in the order in which they apply. */
export type Layers = Cursor[];

export interface Origins {
  layersOf(target: Target, origin: Origin): Layers;
  /** For an object that may have its security settings from any workload of its build: all of those. Otherwise none. */
  possibleSourcesOf(target: Target, origin: Origin): Layers[];
  /** Of each workload that a kustomization names, however indirectly. It need not build. */
  workloadsOf(folder: string): Layers[];
  textOf(file: string): string | undefined;
}

type Built = NonNullable<Origin["built"]>;

/** Flux replaces these after the build. */
const VARIABLE = /\$\{[^{}]*\}/;
/** More than the length of any name. */
const WHOLE_NAME = 1000;

/** Zero if it cannot be the object. A transformer that we do not follow may have added to its name. */
function closeness({ names: [last = ""], namespace }: Traced, { name = "", namespace: wanted }: Target): number {
  const parts = last.split(VARIABLE);
  const isWhole = fitsParts(parts, name);
  if (!isWhole && !name.includes(last)) return 0;
  return 1 + (isWhole ? WHOLE_NAME : 0) + 2 * parts.join("").length + Number(namespace === wanted);
}

/** `budget` is the number of characters of YAML that may be parsed. */
export function originsWithin(budget: number, repository: Repository): Origins {
  const files = writtenFilesWithin(budget, repository);
  const { resourcesAt, overlaid } = kustomizationsIn(files);
  const pieceByLine = memoized((file: string) =>
    files
      .piecesIn(file)
      .flatMap((piece, index, all) =>
        Array<Piece>((all[index + 1]?.line ?? piece.line + piece.text.split("\n").length) - piece.line).fill(piece),
      ),
  );
  const objectsByName = memoized((piece: Piece) => groupBy(objectsIn(files.rootOf(piece)), nameOf));
  const manifestsIn = memoized((resources: Resource[]) =>
    memoized((kind: string | undefined) =>
      resources.flatMap(({ file, overlays }) => files.objectsOfKind(file, kind).map((one) => trace(one, overlays))),
    ),
  );

  /** Where a Flux Kustomization or an Application has its own patches. A later list replaces an earlier one. */
  function settingsOf({ by }: Built): Cursor | undefined {
    const candidates = (by ? layersOf(by.target, by.location) : []).flatMap((layer) =>
      by?.target.kind === "Kustomization"
        ? at(layer, "spec")
        : [at(layer, "spec.source"), ...itemsOf(at(layer, "spec.sources"))].map((source) => at(source, "kustomize")),
    );
    return candidates.findLast((one) => at(one, "patches")) ?? candidates.find(Boolean);
  }

  // Each object has an origin of its own, and those of one release share the work.
  const builds = new Map<unknown, Map<string, Resource[]>>();
  function resourcesOf(built: Built): Resource[] {
    const { folder, resources = ["."], by } = built;
    const ofRelease = builds.get(by) ?? new Map<string, Resource[]>();
    const below = () => resources.flatMap((path) => resourcesAt(join(folder, path)));
    const all = ofRelease.get(folder) ?? overlaid(below(), settingsOf(built), folder);
    builds.set(by, ofRelease.set(folder, all));
    return all;
  }

  function among(resources: Resource[], target: Target): Layers {
    let best = { layers: [] as Layers, score: 0 };
    for (const traced of manifestsIn(resources)(target.kind)) {
      const score = closeness(traced, target);
      if (score > best.score) best = { layers: traced.layers, score };
    }
    return best.layers;
  }

  function inFile(target: Target, { file, line }: Origin): Layers {
    const piece = pieceByLine(file)[line - 1];
    const namesakes = (piece && objectsByName(piece).get(target.name ?? "")) ?? [];
    const own = namesakes.filter((cursor) => (textAt(cursor, "kind") ?? target.kind) === target.kind);
    const found = own.find((cursor) => lineOf(cursor) >= line) ?? own[0];
    // Of a release that deploys itself, only the file is known.
    if (!found && target.kind === "Kustomization") return among(resourcesAt(file), target);
    return found ? [found] : [];
  }

  /** Undefined for an object that stands in its file as it is. */
  function buildOf({ file, built }: Origin): Resource[] | undefined {
    if (built) return resourcesOf(built);
    return KUSTOMIZATION_FILES.includes(basename(file)) ? resourcesAt(dirname(file)) : undefined;
  }

  function layersOf(target: Target, origin: Origin): Layers {
    const resources = buildOf(origin);
    return resources ? among(resources, target) : inFile(target, origin);
  }

  const workloadsIn = memoized((resources: Resource[]) =>
    WORKLOAD_KINDS.flatMap((kind) => manifestsIn(resources)(kind).map(({ layers }) => layers)),
  );
  const copiesSecurity = memoized((resources: Resource[]) =>
    resources.some(({ overlays }) => overlays.some((overlay) => overlay.copiesSecurity)),
  );

  function possibleSourcesOf(target: Target, origin: Origin): Layers[] {
    const resources = buildOf(origin);
    if (!resources) return [];
    if (copiesSecurity(resources)) return workloadsIn(resources);
    // Only a patch gives an object another kind, or a name that we do not follow.
    return among(resources, target).length ? [] : workloadsIn(resources).filter((layers) => layers.length > 1);
  }

  return {
    textOf: files.textOf,
    layersOf,
    possibleSourcesOf,
    workloadsOf: (folder) => workloadsIn(resourcesAt(folder)),
  };
}

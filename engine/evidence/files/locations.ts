// Remembers where each object of the files is written, and tells apart those that share a name.

import { dirname } from "node:path";
import { groupBy } from "../../../lib/group-by.ts";
import { describePlace, type Location, parsePlace, withPlace } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import type { Written } from "../targets.ts";

export interface Origin extends Location {
  /** What a chart renders is written where its release is. A template in the repository may stand for it. */
  template?: string;
  release?: Target;
  releaseOrigin?: Origin;
  /** For what a release had kustomize build. That release can have patches of its own. */
  built?: { folder: string; resources?: string[]; by?: { target: Target; location: Origin } };
}

export interface Deployed {
  /** Its file and line. */
  place: string;
  cluster?: string;
  /** Its deployer skips it, or its release is suspended or not listed. */
  isUnapplied?: boolean;
}

export class Locations {
  /** Where each object is written, under its `locationKey`. */
  readonly byKey: Map<string, Origin> = new Map();
  /** The keys of the objects that the files hold themselves, and do not only mention. */
  readonly #declared = new Set<string>();
  /** By each key that several objects have, the files of those that have no cluster. */
  readonly #repeated = new Map<string, Set<string>>();
  readonly #namespaces = new Map<string, Map<string | undefined, Origin>>();
  readonly #unused = new Set<string>();

  /** The object itself is written here. If another has the same key, each of the two also gets a key with its place. */
  declare(key: string, location: Origin): void {
    const first = this.byKey.get(key);
    if (first && this.#declared.has(key)) {
      const files = this.#repeated.get(key) ?? new Set();
      this.#repeated.set(key, files);
      for (const one of [first, location]) {
        this.byKey.set(withPlace(key, describePlace(one)), one);
        if (one.cluster === undefined) files.add(one.file);
      }
    } else this.byKey.set(key, location);
    this.#declared.add(key);
  }

  /** The object is named here, for example as an owner. That place serves unless the object itself turns up. */
  mention(key: string, location: Origin): void {
    if (!this.byKey.has(key)) this.byKey.set(key, location);
  }

  /** A namespace is in each cluster that has an object in it. */
  mentionNamespace(name: string, location: Origin): void {
    const key = objectOf({ kind: "Namespace", name });
    this.mention(key, location);
    const byCluster = this.#namespaces.get(name) ?? new Map<string | undefined, Origin>();
    if (byCluster.has(location.cluster)) return;
    this.#namespaces.set(name, byCluster.set(location.cluster, location));
    if (byCluster.size > 1)
      for (const one of byCluster.values()) this.byKey.set(withPlace(key, describePlace(one)), one);
  }

  /** Undefined unless several clusters have the namespace. */
  placeOfNamespace(name: string, cluster: string | undefined): string | undefined {
    const byCluster = this.#namespaces.get(name);
    const location = byCluster && byCluster.size > 1 ? byCluster.get(cluster) : undefined;
    return location && describePlace(location);
  }

  /** Those that hold an object of one name beside each other, as `dev.yaml` and `prod.yaml` do. */
  filesOfEnvironments(): string[] {
    const byFolder = [...this.#repeated.values()].flatMap((files) => [...groupBy([...files], dirname).values()]);
    return byFolder.filter((files) => files.length > 1).flat();
  }

  /** Nothing shows that the objects of these files are deployed as they stand. */
  noteUnused(files: string[]): void {
    for (const file of files) this.#unused.add(file);
  }

  #mayBeUnused({ place, cluster, isUnapplied = false }: Deployed): boolean {
    return isUnapplied || (cluster === undefined && this.#unused.size > 0 && this.#unused.has(parsePlace(place).file));
  }

  /** What tells the object at this place from others with the same key, and whether it counts for any others. */
  amongOthers(key: string, deployed: Deployed): Pick<Written, "writtenAt" | "namesakes" | "mayBeUnused"> {
    const { place } = deployed;
    const mayBeUnused = this.#mayBeUnused(deployed);
    const files = this.#repeated.get(key);
    const own = files && this.byKey.get(withPlace(key, place));
    if (!own) return { mayBeUnused };
    return {
      mayBeUnused,
      writtenAt: place,
      namesakes: files.size > 1 && own.cluster === undefined ? files : undefined,
    };
  }
}

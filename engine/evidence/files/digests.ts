// The digests by which a gate tells whether something that it could not judge has changed. No path goes into one,
// so what has only moved stays the same.

import { hash } from "node:crypto";
import { readFileSync, readlinkSync } from "node:fs";
import { join, posix } from "node:path";
import { addToGroup, groupBy } from "../../../lib/group-by.ts";
import { dig } from "../../../lib/input/record.ts";
import { memoized } from "../../../lib/memoized.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import type { Unjudged } from "../../../reports/coverage/coverage.ts";
import { plainPath } from "../../../reports/coverage/record.ts";
import type { Location } from "../../../reports/locations.ts";
import type { Target } from "../../../reports/schema.ts";
import { objectOf } from "../../../reports/targets.ts";
import { type ChartEntry, entriesOfChart } from "./chart-files.ts";
import { ReferredObjects } from "./referred-objects.ts";
import type { Release } from "./releases.ts";
import { findIn, type Repository } from "./repository.ts";

export function shortHash(content: string | Buffer): string {
  return hash("sha256", content).slice(0, 16);
}

const digestOfAll = (parts: string[]) => shortHash([...new Set(parts)].sort().join());

/** With dev's values beside two copies of others, prod could otherwise take dev's unseen. */
function counted(digests: string[]): string[] {
  return [...groupBy(digests, (one) => one)].map(([one, { length }]) => (length > 1 ? `${one} ${length}` : one));
}

function digestOf(read: () => string | Buffer): string {
  try {
    return shortHash(read());
  } catch {
    return "unreadable";
  }
}

/** Of where a link leads, and not of what is there. */
export function digestOfLink(path: string): string {
  return digestOf(() => readlinkSync(path));
}

/** A chart can be a repository's root, beside waivers and a baseline that are no part of it. */
const OF_A_CHART = /^(Chart\.(yaml|lock)|requirements\.\w+|values.*|\.helmignore)$|^(?!\.|node_modules\/).*\//;

export function digestOfChart(folder: string, entries: ChartEntry[]): string[] {
  return digestOfEntries(
    folder,
    entries.filter(({ name, realPath }) => OF_A_CHART.test(name) || !realPath),
  );
}

export function digestOfEntries(folder: string, entries: ChartEntry[]): string[] {
  return entries.map(
    ({ name, realPath }) =>
      `${name} ${realPath ? digestOf(() => readFileSync(realPath)) : digestOfLink(join(folder, name))}`,
  );
}

export interface Digests {
  /** `key` is the object that findings name, and empty if no rule reads its kind. */
  add(key: string, written: Record<string, unknown>, location: Location, release?: Release): void;
  /** What one deployment of a release that is not wholly judged may read. */
  addInputs(release: Target, inputs: string[]): void;
  /** For a file that stands for an environment, as a folder would. */
  addAsFolder(file: string): void;
  /** Of the objects in each folder, by which a gate recognises one that was renamed. */
  ofFolders(): Record<string, string>;
  /** For a chart, a kustomization or a link that was not rendered: the digests of what it is made from. */
  addUnrendered(target: Target, inputs: Iterable<string>): void;
  /** For a template that asks the cluster, or a submodule that is absent. Several releases can add to one template. */
  addUndecided(kind: string, name: string, inputs: string[]): void;
  ofUndecided(): Unjudged[];
  /** Undefined for what is not in the files. */
  of(target: Target): string | undefined;
}

export function collectDigests({ rendered, unrendered }: FilesAccount, repository: Repository): Digests {
  const ofUnrendered = new Map<string, string[]>();
  const byFolder = new Map<string, string[]>();
  const folderOf = memoized((file: string) => posix.dirname(plainPath(file)));
  const ofReleases = new Map<string, string[]>();
  const undecided = new Map<string, { target: Target; parts: string[] }>();
  const byKey = new Map<string, string>();
  const referred = new ReferredObjects();
  const releases = new Map<string, Release[]>();
  /** By a binding's key: its roles, as `KIND NAME`. It is not judged if those lie only in another cluster's files. */
  const roleRefs = new Map<string, string[]>();
  const ofReferred = (references: string[]) => references.flatMap((one) => counted(referred.digestsOf(one)));
  function partsOf(target: Target): string[] | undefined {
    if (ofUnrendered.has(objectOf(target))) return ofUnrendered.get(objectOf(target));
    const own = byKey.get(objectOf(target))?.split(" ");
    if (!own) return undefined;
    if (!releases.has(objectOf(target))) return [...own, ...ofReferred(roleRefs.get(objectOf(target)) ?? [])];
    const charts = [...rendered, ...unrendered.map(({ path }) => path)];
    const used = (releases.get(objectOf(target)) ?? []).flatMap(({ references, paths }) => [
      ...ofReferred(references),
      ...charts
        .filter(
          (chart) =>
            paths.some((path) => `/${plainPath(chart)}`.endsWith(`/${plainPath(path)}`)) &&
            findIn(repository, join(chart, "Chart.yaml")),
        )
        .flatMap(
          (chart) =>
            ofUnrendered.get(objectOf({ kind: "Chart", name: chart })) ??
            digestOfChart(chart, entriesOfChart(repository, chart)),
        ),
    ]);
    return [...counted(own), ...used, ...counted(ofReleases.get(objectOf(target)) ?? [])];
  }
  return {
    ofFolders: () =>
      Object.fromEntries(
        [...byFolder].sort().map(([folder, all]) => [folder, shortHash(all.sort().join()).slice(0, 8)]),
      ),
    addAsFolder: (file) => void byFolder.set(plainPath(file), []),
    addInputs(release, inputs) {
      addToGroup(ofReleases, objectOf(release), digestOfAll(inputs));
    },
    add(key, written, { file, cluster }, release) {
      const json = JSON.stringify(written);
      const digest = shortHash(json);
      addToGroup(byFolder, folderOf(file), digest);
      if (cluster && !byFolder.has(cluster)) byFolder.set(cluster, []);
      if (key) byKey.set(key, byKey.has(key) ? `${byKey.get(key)} ${digest}` : digest);
      if (written.roleRef) addToGroup(roleRefs, key, `${dig(written, "roleRef.kind")} ${dig(written, "roleRef.name")}`);
      if (release) addToGroup(releases, key, release);
      else referred.add(written, json, digest);
    },
    addUnrendered: (target, inputs) =>
      void ofUnrendered.set(objectOf(target), [...(ofUnrendered.get(objectOf(target)) ?? []), ...inputs]),
    addUndecided(kind, name, inputs) {
      const key = objectOf({ kind, name });
      if (inputs.length && !undecided.has(key)) undecided.set(key, { target: { kind, name }, parts: [] });
      for (const input of inputs) undecided.get(key)?.parts.push(input);
    },
    ofUndecided: () => [...undecided.values()].map(({ target, parts }) => ({ target, digest: digestOfAll(parts) })),
    of(target) {
      const parts = partsOf(target);
      return parts && digestOfAll(parts);
    },
  };
}

// Files can hold an object once for each deployment, as in `dev/` and `prod/`. If all that lies in one of them counted
// for the other too, a NetworkPolicy or a wide role in `dev/` would hide what has changed in `prod/`.

import type { KubeObject } from "../../crds/fields.ts";
import { addToGroup, groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { plainPath } from "../../reports/coverage/record.ts";
import { parsePlace } from "../../reports/locations.ts";
import { writtenOf } from "./targets.ts";

const fileOf = (object: KubeObject) => parsePlace(writtenOf(object).place ?? "").file;
const segmentsOf = (file: string) => file.split(/[/\\]/);
const parentOf = (file: string) => segmentsOf(file).slice(0, -1).join("/");

export function folderOf(object: KubeObject): string {
  return parentOf(fileOf(object));
}

/** Its file, and then each folder above that, up to the empty one. */
function pathsAround(object: KubeObject): string[] {
  const segments = segmentsOf(fileOf(object));
  return [...segments.keys(), segments.length].map((cut) => segments.slice(0, segments.length - cut).join("/"));
}

/** Kustomize's words for any environment. */
const OF_EVERY_LAYOUT = /^(bases?|overlays?)$/;

/** By file, the names in its path that tell it from the others, such as `prod` and `eu`. */
function environmentsOf(files: Set<string>): Map<string, string[]> {
  const byFolder = groupBy([...files], parentOf);
  const paths = [...files].map((file) => {
    const isAlone = byFolder.get(parentOf(file))?.length === 1;
    return { file, names: [...new Set(segmentsOf(isAlone ? parentOf(file) : file))] };
  });
  const uses = groupBy(
    paths.flatMap(({ names }) => names),
    (name) => name,
  );
  const tellsApart = (name: string) => name && !OF_EVERY_LAYOUT.test(name) && uses.get(name)?.length !== files.size;
  return new Map(paths.map(({ file, names }) => [file, names.filter(tellsApart)]));
}

/** Gives those of `others` that go with the namesake in one of `files`. */
function byEnvironment(others: KubeObject[], files: Set<string>): (file: string) => KubeObject[] {
  const environments = environmentsOf(files);
  const known = new Set([...environments.values()].flat());
  const byName = new Map<string, { other: KubeObject; names: string[] }[]>();
  const ofAll: KubeObject[] = [];
  for (const other of others) {
    const names = segmentsOf(fileOf(other)).filter((name) => known.has(name));
    if (names.length === 0) ofAll.push(other);
    for (const name of names) addToGroup(byName, name, { other, names });
  }
  return (file) => {
    const own = environments.get(file) ?? [];
    if (own.length === 0) return others;
    // `prod` goes with `prod/eu`, and `prod/us` does not.
    const fits = (names: string[]) =>
      names.every((name) => own.includes(name)) || own.every((name) => names.includes(name));
    const named = own.flatMap((name) => byName.get(name) ?? []).filter(({ names }) => fits(names));
    return [...new Set(named.map(({ other }) => other)), ...ofAll];
  };
}

const lookups = new WeakMap<KubeObject[], (files: Set<string>) => (file: string) => KubeObject[]>();

const surelyUsed = new WeakMap<KubeObject[], KubeObject[]>();

/**
 * Those of `others` that may protect `object`. An overlay has its own copy of all that it takes from a base, so a base's
 * policy does not protect one that drops it. The rest may be applied after all, and a check must count their harm.
 */
export function usedWith<T extends KubeObject>(object: KubeObject, others: T[]): T[] {
  if (others.length === 0 || writtenOf(object).mayBeUnused) return others;
  const used = surelyUsed.get(others) ?? others.filter((one) => !writtenOf(one).mayBeUnused);
  surelyUsed.set(others, used);
  return used as T[];
}

/** Leaves out those of `others` whose path names the environment of a namesake of `object`, and not its own. */
export function deployedWith<T extends KubeObject>(object: KubeObject, others: T[]): T[] {
  const { namesakes } = writtenOf(object);
  if (!namesakes || others.length === 0) return others;
  const lookupFor = lookups.get(others) ?? memoized((files: Set<string>) => byEnvironment(others, files));
  lookups.set(others, lookupFor);
  return lookupFor(namesakes)(fileOf(object)) as T[];
}

const lastByPath = new WeakMap<KubeObject[], Map<string, KubeObject>>();

/** Of those that lie equally near, the last one. */
export function nearestTo<T extends KubeObject>(object: KubeObject, namesakes: T[] = []): T | undefined {
  if (namesakes.length < 2) return namesakes[0];
  const byPath =
    lastByPath.get(namesakes) ?? new Map(namesakes.flatMap((one) => pathsAround(one).map((path) => [path, one])));
  lastByPath.set(namesakes, byPath);
  return byPath.get(pathsAround(object).find((path) => byPath.has(path)) ?? "") as T;
}

/** The roles whose rights a binding gives in one environment. That is named only if the binding serves several. */
export interface Bound<T> {
  environment?: string;
  roles: T[];
}

/** `named` has the copies of each role. Were their rights added up, prod's copy could take over dev's unseen. */
function inEachEnvironment<T extends KubeObject>(named: T[][]): Bound<T>[] {
  const spread = named.filter((copies) => new Set(copies.map(fileOf)).size > 1);
  if (spread.length === 0) return [{ roles: named.flat() }];
  const isByFile = spread.some((copies) => new Set(copies.map(folderOf)).size < new Set(copies.map(fileOf)).size);
  return [...groupBy(spread.flat(), isByFile ? fileOf : folderOf)].map(([path, own]) => ({
    environment: plainPath(path || "."),
    roles: [
      ...new Set([
        ...own,
        ...named.flatMap((copies) => (spread.includes(copies) ? (nearestTo(own[0] as T, copies) ?? []) : copies)),
      ]),
    ],
  }));
}

/**
 * `roles` are all that give rights to these `bindings`. Of several with one name, each counts for the bindings that lie
 * nearest to it. A binding that is nearest to none gets them all.
 */
export function rolesNearest<T extends KubeObject>(
  roles: T[],
  bindings: KubeObject[],
): (binding: KubeObject) => Bound<T>[] {
  if (!roles.some((role) => writtenOf(role).writtenAt)) return () => [{ roles }];
  const bound = new Set(bindings.flatMap(pathsAround));
  const named = [...groupBy(roles, ({ metadata }) => metadata.name).values()].map((copies) => ({
    copies,
    byPath: groupBy(copies, (role) => (copies.length > 1 && pathsAround(role).find((path) => bound.has(path))) || ""),
  }));
  return (binding) => {
    const paths = pathsAround(binding);
    const byDistance = named.map(({ copies, byPath }) => {
      const groups = paths.flatMap((path) => (byPath.has(path) ? [byPath.get(path) as T[]] : []));
      return groups.length ? groups : [copies];
    });
    if (writtenOf(binding).cluster !== undefined) return [{ roles: byDistance.flat(2) }];
    const farther = byDistance.flatMap(([, ...rest]) => rest.flat());
    return inEachEnvironment(byDistance.map(([nearest = []]) => nearest)).map(({ environment, roles: own }) => ({
      environment,
      roles: [...own, ...farther],
    }));
  };
}

// Files can hold an object once for each deployment, as in `dev/` and `prod/`. If all that lies in one of them counted
// for the other too, a NetworkPolicy or a wide role in `dev/` would hide what has changed in `prod/`.

import type { KubeObject } from "../../crds/fields.ts";
import { groupBy } from "../../lib/group-by.ts";
import { memoized } from "../../lib/memoized.ts";
import { parsePlace } from "../../reports/locations.ts";
import { writtenOf } from "./targets.ts";

/** The file, and then each folder above that, up to the empty one. */
function pathsAroundFile(file: string): string[] {
  const segments = file.split(/[/\\]/);
  return [...segments.keys(), segments.length].map((cut) => segments.slice(0, segments.length - cut).join("/"));
}

const pathsAround = (object: KubeObject) => pathsAroundFile(parsePlace(writtenOf(object).place ?? "").file);

export function folderOf(object: KubeObject): string {
  return pathsAround(object)[1] ?? "";
}

/** Shares `objects` out among the holders at these paths. Each goes to those that lie nearest to it. */
function sharedOut<T extends KubeObject>(objects: T[], paths: Set<string>): (holder: KubeObject) => T[] {
  const byPath = groupBy(objects, (one) => pathsAround(one).find((path) => paths.has(path)) ?? "");
  return (holder) => pathsAround(holder).flatMap((path) => byPath.get(path) ?? []);
}

const shares = new WeakMap<KubeObject[], (namesakes: Set<string>) => (holder: KubeObject) => KubeObject[]>();

/** Those of `others` that lie no nearer to a namesake of `object` than to itself. */
export function deployedWith<T extends KubeObject>(object: KubeObject, others: T[]): T[] {
  const { namesakes } = writtenOf(object);
  if (!namesakes || others.length === 0) return others;
  const share =
    shares.get(others) ??
    memoized((files: Set<string>) => sharedOut(others, new Set([...files].flatMap(pathsAroundFile))));
  shares.set(others, share);
  return share(namesakes)(object) as T[];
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

/**
 * `roles` are all that give rights to these `bindings`. Of several with one name, each counts for the bindings that lie
 * nearest to it. A binding that is nearest to none gets them all.
 */
export function rolesNearest<T extends KubeObject>(roles: T[], bindings: KubeObject[]): (binding: KubeObject) => T[] {
  if (!roles.some((role) => writtenOf(role).writtenAt)) return () => roles;
  const bound = new Set(bindings.flatMap(pathsAround));
  const named = [...groupBy(roles, ({ metadata }) => metadata.name).values()].map((copies) => ({
    copies,
    near: copies.length > 1 ? sharedOut(copies, bound) : () => copies,
  }));
  return (binding) =>
    named.flatMap(({ copies, near }) => {
      const found = near(binding);
      return found.length ? found : copies;
    });
}

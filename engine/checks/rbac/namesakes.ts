// Files can hold a role once for each deployment, as in `dev/` and `prod/`. If each binding got the rights of all, a
// wide role in one folder would hide that its namesake in another has widened.

import type { KubeObject } from "../../../crds/fields.ts";
import { groupBy } from "../../../lib/group-by.ts";
import { parsePlace } from "../../../reports/locations.ts";
import { writtenOf } from "../../evidence/targets.ts";

/** Its file, and then each folder above that, up to the empty one. */
function pathsAround(object: KubeObject): string[] {
  const segments = parsePlace(writtenOf(object).place ?? "").file.split(/[/\\]/);
  return [...segments.keys(), segments.length].map((cut) => segments.slice(0, segments.length - cut).join("/"));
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
    byPath: groupBy(copies, (role) => (copies.length > 1 && pathsAround(role).find((path) => bound.has(path))) || ""),
  }));
  return (binding) =>
    named.flatMap(({ copies, byPath }) => {
      const near = pathsAround(binding).flatMap((path) => byPath.get(path) ?? []);
      return near.length ? near : copies;
    });
}

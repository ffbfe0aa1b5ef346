import { UserError } from "../lib/errors.ts";
import { suggest } from "../lib/input/nearest.ts";
import type { Kube, Live } from "../lib/kube/client.ts";
import type { Kind } from "../lib/kube/kinds.ts";

/** One of our resources, or an error with the nearest name. */
export async function findByName<K extends Kind>(kube: Kube, kind: K, name: string): Promise<Live<K>> {
  const found = await kube.get(kind, { name });
  if (found) return found;
  const names = await kube.list(kind, { metadataOnly: true }, ({ metadata }) => metadata.name).catch(() => []);
  throw new UserError(`There is no ${kind} "${name}". ${names.length ? suggest(name, names) : "Create one first."}`);
}

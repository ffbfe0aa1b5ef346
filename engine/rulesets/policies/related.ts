import type { KubeObject } from "../../../crds/fields.ts";
import { UserError } from "../../../lib/errors.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import { allOf } from "../../checks/check.ts";
import { deployedWith, usedWith } from "../../evidence/namesakes.ts";
import { inClusterOf } from "../../evidence/targets.ts";
import type { PolicyAccess } from "./access.ts";
import type { Policy } from "./documents.ts";

// The other objects that a policy looks at. Only a scan has them, and no API server.

export type Related = Record<string, KubeObject[]>;

/**
 * Gives, for an object, those of each resource that are in its namespace or in none. If some of them may not be applied,
 * the policy must hold without those and with them, so it gives both.
 */
export async function relatedTo(
  { related: names, origin }: Policy,
  access: PolicyAccess,
): Promise<(object: KubeObject) => Related[]> {
  const lists = names.map(async (name) => {
    const [plural = "", ...group] = name.split(".");
    const resources = (await access.resources([group.join(".")], () => false)).filter((one) => one.plural === plural);
    if (access.live && resources.length === 0)
      throw new UserError(`${origin}: the cluster has no resource ${name}. Write it as RESOURCE.GROUP, in the plural.`);
    const byNamespace = new Map<string, KubeObject[]>();
    const keep = (one: KubeObject) => addToGroup(byNamespace, inClusterOf(one, one.metadata.namespace), one);
    await allOf(resources.map((resource) => access.each(resource, keep)));
    return { plural, byNamespace };
  });
  const all = await Promise.all(lists);
  return (object) => {
    const near: Related = {};
    const used: Related = {};
    for (const { plural, byNamespace } of all) {
      const inScope =
        byNamespace.get(inClusterOf(object, object.metadata.namespace)) ??
        byNamespace.get(inClusterOf(object, undefined));
      near[plural] = deployedWith(object, inScope ?? []);
      used[plural] = usedWith(object, near[plural]);
    }
    return all.every(({ plural }) => used[plural]?.length === near[plural]?.length) ? [near] : [used, near];
  };
}

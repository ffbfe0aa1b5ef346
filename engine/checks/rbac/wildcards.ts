// Each right that a wildcard gives is a finding, so that a role which fails already cannot gain another unnoticed.

import * as v from "valibot";
import type { PolicyRule } from "../../../kube/kinds.ts";
import { sha256 } from "../../../lib/digest.ts";
import { targetOf } from "../../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, type Waiver, waiverFor } from "../../options/selectors.ts";
import { anyOf, type Check, check } from "../check.ts";
import { reportOffence } from "../shapes.ts";

type Field = "resources" | "verbs" | "apiGroups";

/** Such as `* on secrets` and `get on *.apps named web`. */
function wildRights({ rules }: { rules?: PolicyRule[] }, fields: Field[]): Set<string> {
  const rights = new Set<string>();
  for (const { verbs = [], apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [] } of rules ?? []) {
    const isWild = (field: Field, value: string) => fields.includes(field) && value.includes("*");
    // The API server refuses a rule without these, but a file can have one.
    const objects = (resources.length || nonResourceURLs.length ? resources : ["nothing"]).flatMap((resource) =>
      (apiGroups.length ? apiGroups : [""]).map((group) => ({
        name: group ? `${resource}.${group}` : resource,
        isWild: isWild("resources", resource) || isWild("apiGroups", group),
      })),
    );
    for (const verb of verbs.length ? verbs : ["no verb"])
      for (const object of [...objects, ...nonResourceURLs.map((name) => ({ name, isWild: false }))])
        if (object.isWild || isWild("verbs", verb))
          for (const named of resourceNames.length ? resourceNames.map((name) => ` named ${name}`) : [""])
            rights.add(`${verb} on ${object.name}${named}`);
  }
  return rights;
}

/** Past this many rights of one role, the rest are one finding with their digest. */
const MAX_RIGHTS = 100;

function noWildcardIn(what: string, fields: Field[]): Check {
  return check({
    fix: `Replace * with the ${what} that the role needs.`,
    options: v.object({ acceptedRoles: namespacedWaivers({}), acceptedClusterRoles: clusterWaivers({}) }),
    async run({ cluster, options, report }) {
      let any = false;
      const judge = (kind: "Role" | "ClusterRole", waivers?: Waiver[]) =>
        cluster.each(kind, (role) => {
          any = true;
          const target = targetOf(kind, role);
          const rights = [...wildRights(role, fields)].sort();
          if (rights.length === 0) return report("Passed", `The role names all its ${what}.`, target);
          const rest = rights.splice(MAX_RIGHTS);
          if (rest.length)
            rights.push(`${rest.length} more rights, with the digest ${sha256(rest.join()).slice(0, 12)}`);
          const waiver = waiverFor(waivers, role, cluster);
          for (const details of rights)
            reportOffence(report, `The role has a wildcard in its ${what}.`, { ...target, details }, waiver);
        });
      await anyOf([judge("Role", options?.acceptedRoles), judge("ClusterRole", options?.acceptedClusterRoles)]);
      if (!any) report("Passed", "There are no Roles or ClusterRoles.");
    },
  });
}

export const noWildcardResources: Check = noWildcardIn("resources", ["resources"]);
export const noWildcardResourcesOrGroups: Check = noWildcardIn("resources and API groups", ["resources", "apiGroups"]);
export const noWildcardVerbs: Check = noWildcardIn("verbs", ["verbs"]);

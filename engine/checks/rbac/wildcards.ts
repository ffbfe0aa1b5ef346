// Each right that a wildcard gives is a finding, so that a role which fails already cannot gain another unnoticed.

import * as v from "valibot";
import type { PolicyRule } from "../../../kube/kinds.ts";
import { sha256 } from "../../../lib/digest.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import type { Right } from "../../../reports/facts/fact.ts";
import { targetOf } from "../../evidence/targets.ts";
import { clusterWaivers, namespacedWaivers, type Waiver, waiverFor } from "../../options/selectors.ts";
import { all, at, type Cel, each, offence, only } from "../admission.ts";
import { inObject } from "../causes.ts";
import { anyOf, type Check, check } from "../check.ts";
import { reportOffence } from "../shapes.ts";

type Field = "resources" | "verbs" | "apiGroups";

/** By a text such as `* on secrets` and `get on *.apps named web`. All URLs and all core resources have the same. */
function wildRights({ rules }: { rules?: PolicyRule[] }, fields: Field[]): Map<string, Right[]> {
  const rights = new Map<string, Right[]>();
  for (const { verbs = [], apiGroups = [], resources = [], resourceNames = [], nonResourceURLs = [] } of rules ?? []) {
    const isWild = (field: Field, value: string) => fields.includes(field) && value.includes("*");
    // The API server refuses a rule without these, but a file can have one.
    const objects = (resources.length || nonResourceURLs.length ? resources : ["nothing"]).flatMap((resource) =>
      (apiGroups.length ? apiGroups : [""]).map((group) => ({
        name: group ? `${resource}.${group}` : resource,
        on: { groups: [group], resources: [resource] },
        isWild: isWild("resources", resource) || isWild("apiGroups", group),
      })),
    );
    for (const verb of verbs.length ? verbs : ["no verb"])
      for (const object of [
        ...objects,
        ...nonResourceURLs.map((name) => ({ name, on: { urls: [name] }, isWild: false })),
      ])
        if (object.isWild || isWild("verbs", verb))
          for (const name of resourceNames.length ? resourceNames : [undefined]) {
            const right = { verbs: [verb], ...object.on, ...(name !== undefined && { names: [name] }) };
            addToGroup(rights, `${verb} on ${object.name}${name === undefined ? "" : ` named ${name}`}`, right);
          }
  }
  return rights;
}

/** `wildRights` in CEL. */
function wildOffences(path: string, fields: Field[]): Cel {
  const wildOf: Record<Field, Cel> = {
    verbs: 'verb.contains("*")',
    resources: 'resource.contains("*")',
    apiGroups: 'group.contains("*")',
  };
  const names = only("has(rule.resourceNames)", 'rule.resourceNames.map(name, " named " + name)', '[""]');
  const rightsOn = (object: Cel, prefix = "") =>
    each(
      "named",
      names,
      offence({
        path,
        value: `verb + " on ${prefix}" + ${object} + named`,
        details: `verb + " on " + ${object} + named`,
      }),
    );
  const ofObject = only(
    fields.map((field) => wildOf[field]).join(" || "),
    rightsOn('resource + (group == "" ? "" : "." + group)'),
  );
  const ofObjects = each("resource", at("rule.resources", []), each("group", at("rule.apiGroups", [""]), ofObject));
  const ofUrls = fields.includes("verbs")
    ? [only(wildOf.verbs, each("url", at("rule.nonResourceURLs", []), rightsOn("url", "the URL ")))]
    : [];
  // A role without rules has null there.
  const rules = `(has(it.rules) && it.rules != null ? it.rules : [])`;
  const isWild = fields.map((field) => `${at(`rule.${field}`, [])}.exists(one, one.contains("*"))`).join(" || ");
  return each("rule", `${rules}.filter(rule, ${isWild})`, each("verb", "rule.verbs", all(ofObjects, ...ofUrls)));
}

/** Past this many rights of one role, the rest are one finding with their digest. */
const MAX_RIGHTS = 100;

function noWildcardIn(what: string, fields: Field[]): Check {
  const path = `rules.${fields[0]}`;
  return check({
    fields: [path],
    fix: `Replace * with the ${what} that the role needs.`,
    admission: { kinds: ["Role", "ClusterRole"], offences: () => wildOffences(path, fields) },
    options: v.object({ acceptedRoles: namespacedWaivers({}), acceptedClusterRoles: clusterWaivers({}) }),
    async run({ cluster, options, report, listedKinds }) {
      let any = false;
      const judge = (kind: "Role" | "ClusterRole", waivers?: Waiver[]) =>
        cluster
          .each(kind, (role) => {
            any = true;
            const target = targetOf(kind, role);
            const rights = wildRights(role, fields);
            if (rights.size === 0) return report("Passed", `The role names all its ${what}.`, target);
            const waiver = waiverFor(waivers, role, cluster);
            function object(details: string, texts: string[]): void {
              const facts = texts
                .flatMap((text) => rights.get(text) ?? [])
                .map((right) => ({ ...inObject(path), rights: [right] }));
              reportOffence(
                report,
                { message: `The role has a wildcard in its ${what}.`, facts },
                { ...target, details },
                waiver,
              );
            }
            const texts = [...rights.keys()].sort();
            const rest = texts.splice(MAX_RIGHTS);
            for (const text of texts) object(text, [text]);
            if (rest.length)
              object(`${rest.length} more rights, with the digest ${sha256(rest.join()).slice(0, 12)}`, rest);
          })
          .then(() => listedKinds.add(kind));
      await anyOf([judge("Role", options?.acceptedRoles), judge("ClusterRole", options?.acceptedClusterRoles)]);
      if (!any) report("Passed", "There are no Roles or ClusterRoles.");
    },
  });
}

export const noWildcardResources: Check = noWildcardIn("resources", ["resources"]);
export const noWildcardResourcesOrGroups: Check = noWildcardIn("resources and API groups", ["resources", "apiGroups"]);
export const noWildcardVerbs: Check = noWildcardIn("verbs", ["verbs"]);

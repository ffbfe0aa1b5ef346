// The entry of a role or a binding that a finding is about.

import { isRecord } from "../../lib/input/record.ts";
import { identityOf } from "../../reports/changes/identity.ts";
import type { Right } from "../../reports/facts/fact.ts";
import type { Target } from "../../reports/schema.ts";
import { subjectNameOf } from "../checks/rbac/grants.ts";
import type { Layers } from "./origins.ts";
import { type Cursor, child, itemsOf } from "./syntax.ts";

/** A patch replaces these lists whole, so the last layer that has the entry counts. */
function entryIn(layers: Layers, list: string, fits: (entry: Record<string, unknown>) => boolean): Cursor | undefined {
  return layers
    .flatMap(
      (layer) => itemsOf(child(layer, list)).find(({ node }) => isRecord(node?.toJSON()) && fits(node?.toJSON())) ?? [],
    )
    .at(-1);
}

export function ruleGiving(layers: Layers, { verbs, groups, resources, names, urls }: Right): Cursor | undefined {
  const wanted = { verbs, apiGroups: groups, resources, resourceNames: names, nonResourceURLs: urls };
  return entryIn(layers, "rules", (rule) =>
    Object.entries(wanted).every(([key, values = []]) => values.every((one) => [rule[key]].flat().includes(one))),
  );
}

/** A kustomization can change a ServiceAccount's namespace, so an entry of the same kind and name does too. */
export function subjectOf(layers: Layers, target: Target): Cursor | undefined {
  const { holder } = identityOf(target);
  const withoutNamespace = (subject: string) => subject.replace(/^ServiceAccount [^/]*\//, "");
  const nameOf = ({ kind, name, namespace }: Record<string, unknown>) =>
    subjectNameOf({ kind: `${kind}`, name: `${name}`, namespace: `${namespace ?? target.namespace}` });
  return (
    entryIn(layers, "subjects", (one) => nameOf(one) === holder) ??
    entryIn(layers, "subjects", (one) => withoutNamespace(nameOf(one)) === withoutNamespace(holder))
  );
}

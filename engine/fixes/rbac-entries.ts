// The entry of a role or a binding that a finding is about.

import { isRecord } from "../../lib/input/record.ts";
import { identityOf } from "../../reports/changes/identity.ts";
import type { Right } from "../../reports/facts/fact.ts";
import type { Target } from "../../reports/schema.ts";
import { subjectNameOf } from "../checks/rbac/grants.ts";
import type { Layers } from "./origins.ts";
import { type Cursor, child, itemsOf } from "./syntax.ts";

/** By a list's node. Each finding of a large role or binding searches the same list. */
const entriesByList = new WeakMap<object, { cursor: Cursor; value: unknown }[]>();

function entriesOf(list: Cursor | undefined): { cursor: Cursor; value: unknown }[] {
  if (!list?.node) return [];
  const entries =
    entriesByList.get(list.node) ?? itemsOf(list).map((cursor) => ({ cursor, value: cursor.node?.toJSON() }));
  entriesByList.set(list.node, entries);
  return entries;
}

/** A patch replaces these lists whole, so the last layer that has the entry counts. */
function entryIn(layers: Layers, list: string, fits: (entry: Record<string, unknown>) => boolean): Cursor | undefined {
  return layers
    .flatMap((layer) => entriesOf(child(layer, list)).find(({ value }) => isRecord(value) && fits(value))?.cursor ?? [])
    .at(-1);
}

export function ruleGiving(layers: Layers, { verbs, groups, resources, names, urls }: Right): Cursor | undefined {
  const wanted = Object.entries({ verbs, apiGroups: groups, resources, resourceNames: names, nonResourceURLs: urls });
  const lists = (written: unknown, one: string) => (Array.isArray(written) ? written.includes(one) : written === one);
  return entryIn(layers, "rules", (rule) =>
    wanted.every(([key, values = []]) => values.every((one) => lists(rule[key], one))),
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

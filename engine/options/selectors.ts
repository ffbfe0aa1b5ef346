// The selectors of accept lists. Every key here is strict: one that is ignored would accept more than was meant.

import * as v from "valibot";
import type { KubeObject } from "../../crds/fields.ts";
import { type LabelSelector, type Labels, labelValue, selects } from "../../kube/label-selector.ts";
import type { Evidence } from "../checks/check.ts";
import { WAIVER_TERMS } from "./terms.ts";

const NAME = "[A-Za-z0-9]([-A-Za-z0-9_.]{0,61}[A-Za-z0-9])?";
const PREFIX = "[a-z0-9]([-a-z0-9.]{0,251}[a-z0-9])?/";

export const labelKey: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(new RegExp(`^(${PREFIX})?${NAME}$`), "must be a label key such as app.kubernetes.io/name"),
);
const labelText = v.pipe(
  v.string(),
  v.regex(
    new RegExp(`^(${NAME})?$`),
    "must be a label value: up to 63 letters, digits, '-', '_' and '.', without wildcards",
  ),
);
const labels = v.record(labelKey, labelText);
const someLabels = v.pipe(
  labels,
  v.minEntries(1, "must have at least one label; to select everything use labelSelector: {}"),
);

const requirement = v.pipe(
  v.strictObject({
    key: labelKey,
    operator: v.picklist(["In", "NotIn", "Exists", "DoesNotExist"]),
    values: v.optional(v.array(labelText)),
  }),
  v.check(
    ({ operator, values = [] }) => operator.endsWith("In") === values.length > 0,
    "In and NotIn need values, and Exists and DoesNotExist take none",
  ),
);
const labelSelector = v.strictObject({
  matchLabels: v.optional(labels),
  matchExpressions: v.optional(v.array(requirement)),
});

export interface Selector {
  labelSelector?: LabelSelector;
  namespaceLabelSelector?: LabelSelector;
  /** The spelling before Diki v0.20. */
  matchLabels?: Labels;
  namespaceMatchLabels?: Labels;
}

export interface Waiver extends Selector {
  id?: string;
  justification?: string;
}

export const CLUSTER_SELECTOR: v.ObjectEntries = {
  labelSelector: v.optional(labelSelector),
  matchLabels: v.optional(someLabels),
};
const NAMESPACED_SELECTOR: v.ObjectEntries = {
  ...CLUSTER_SELECTOR,
  namespaceLabelSelector: v.optional(labelSelector),
  namespaceMatchLabels: v.optional(someLabels),
};

type Extra<E extends v.ObjectEntries> = v.InferOutput<v.StrictObjectSchema<E, undefined>>;
type WaiverList<E extends v.ObjectEntries> = v.OptionalSchema<
  v.GenericSchema<unknown, (Waiver & Extra<E>)[]>,
  undefined
>;

function waivers<E extends v.ObjectEntries>(selector: v.ObjectEntries, spellings: string[][], extra: E): WaiverList<E> {
  const entries: v.ObjectEntries = { ...selector, justification: v.optional(v.string()), ...WAIVER_TERMS, ...extra };
  const usesOneSpelling = (entry: Record<string, unknown>) =>
    spellings.some((keys) => Object.keys(selector).every((key) => key in entry === keys.includes(key)));
  const wanted = spellings.map((keys) => keys.join(" with ")).join(", or else ");
  const entry = v.pipe(
    v.strictObject(entries),
    v.check(usesOneSpelling, `needs ${wanted}. A selector {} matches everything`),
  );
  return v.optional(v.array(entry) as v.GenericSchema<unknown, (Waiver & Extra<E>)[]>);
}

/** An accept list for cluster-scoped objects. */
export function clusterWaivers<E extends v.ObjectEntries>(extra: E): WaiverList<E> {
  return waivers(CLUSTER_SELECTOR, [["labelSelector"], ["matchLabels"]], extra);
}

/** An accept list for objects in namespaces. */
export function namespacedWaivers<E extends v.ObjectEntries>(extra: E): WaiverList<E> {
  const spellings = [
    ["labelSelector", "namespaceLabelSelector"],
    ["matchLabels", "namespaceMatchLabels"],
  ];
  return waivers(NAMESPACED_SELECTOR, spellings, extra);
}

/** In the old spelling an empty value also matches an absent key, and an object without labels matches nothing. */
function matchesLabels(
  selector: LabelSelector | undefined,
  old: Labels | undefined,
  actual: Labels | undefined,
): boolean {
  if (selector) return selects(selector, actual);
  if (!old || !actual || Object.keys(actual).length === 0) return false;
  return Object.entries(old).every(([key, value]) => (labelValue(actual, key) ?? "") === value);
}

export const NAME_LABEL: string = "kubernetes.io/metadata.name";

function matchesNamespace(
  { namespaceLabelSelector: selector, namespaceMatchLabels: old }: Selector,
  object: KubeObject,
  evidence: Evidence,
): boolean {
  const known = evidence.namespaceLabels(object);
  if (known) return matchesLabels(selector, old, known);
  // Of a namespace that was not seen only the name is certain, so a selector on other labels must not match.
  const keys = [
    ...Object.keys(selector?.matchLabels ?? old ?? {}),
    ...(selector?.matchExpressions ?? []).map(({ key }) => key),
  ];
  return (
    keys.every((key) => key === NAME_LABEL) &&
    matchesLabels(selector, old, { [NAME_LABEL]: object.metadata.namespace ?? "" })
  );
}

export function matches(selector: Selector, object: KubeObject, evidence: Evidence): boolean {
  if (!matchesLabels(selector.labelSelector, selector.matchLabels, object.metadata.labels)) return false;
  const isNamespaced = selector.namespaceLabelSelector || selector.namespaceMatchLabels;
  return !isNamespaced || matchesNamespace(selector, object, evidence);
}

/** The first entry that selects the object and covers the offence. */
export function waiverFor<W extends Waiver>(
  list: W[] | undefined,
  object: KubeObject,
  evidence: Evidence,
  covers: (waiver: W) => boolean = () => true,
): W | undefined {
  return list?.find((waiver) => covers(waiver) && matches(waiver, object, evidence));
}

/** A namespace's name label is not counted, since nobody can set it. */
export function selectsByLabel({
  labelSelector,
  namespaceLabelSelector,
  matchLabels,
  namespaceMatchLabels,
}: Selector): boolean {
  const keysOf = (selector?: LabelSelector, old?: Labels) => [
    ...Object.keys(selector?.matchLabels ?? old ?? {}),
    ...(selector?.matchExpressions ?? []).map(({ key }) => key),
  ];
  return (
    keysOf(labelSelector, matchLabels).length > 0 ||
    keysOf(namespaceLabelSelector, namespaceMatchLabels).some((key) => key !== NAME_LABEL)
  );
}

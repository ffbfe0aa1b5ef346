// Finds the line that sets a finding's field, or under which it is missing.

import { isMap, isScalar, isSeq } from "yaml";
import type { Field } from "../../reports/facts/stored.ts";
import type { Target } from "../../reports/schema.ts";
import { HOST_PORT, numberOfHostPort } from "../checks/pod-security/host-ports.ts";
import type { Layers } from "./origins.ts";
import { type Cursor, child, itemsOf, keysOf, textAt } from "./syntax.ts";

const CONTAINER_LISTS = ["containers", "initContainers", "ephemeralContainers"];
/** A set of jobs holds its pods ten steps down. */
const MAX_POD_DEPTH = 12;
/** A container takes these from its pod, unless it has its own. */
const INHERITED = /^securityContext\.(runAs|seccomp|appArmor|seLinux|windows)/;

/** How far a path is written. `missing` are the keys that are not there. */
export interface Reach {
  cursor: Cursor;
  missing: string[];
}

function podSpecsIn(cursor: Cursor, depth = 0): Cursor[] {
  const keys = keysOf(cursor);
  const canBePodSpec = !keys.includes("template");
  if (canBePodSpec && keys.some((key) => CONTAINER_LISTS.includes(key))) return [cursor];
  const inner = isSeq(cursor.node)
    ? itemsOf(cursor)
    : keys.flatMap((key) => (key === "metadata" || key === "status" ? [] : (child(cursor, key) ?? [])));
  const deeper = depth < MAX_POD_DEPTH && !cursor.isShared ? inner.flatMap((one) => podSpecsIn(one, depth + 1)) : [];
  // A patch may have no containers. But a template can also be that of a set of jobs, whose pods lie deeper.
  return canBePodSpec && deeper.length === 0 && cursor.steps.slice(-2).join() === "template,spec" ? [cursor] : deeper;
}

// A pod can have thousands of containers, and each has its findings.
const podSpecs = new WeakMap<Cursor, Cursor[]>();
const entriesByName = new WeakMap<Cursor, Map<string, Cursor>>();

/** As in `spec.groups[0].template.spec`. */
function pathWithin(object: Cursor, { steps }: Cursor): string {
  const parts = steps.slice(object.steps.length).map((step) => (typeof step === "number" ? `[${step}]` : `.${step}`));
  return parts.join("").slice(1);
}

export function podSpecOf(object: Cursor, { container, template }: Target): Cursor | undefined {
  const all = podSpecs.get(object) ?? podSpecsIn(object);
  podSpecs.set(object, all);
  // A patch that lacks this template must not lend another's container of the same name.
  if (template) return all.find((spec) => pathWithin(object, spec) === template);
  return (
    all.find((spec) => entryNamed(spec, CONTAINER_LISTS, container)) ??
    all[0] ??
    (textAt(object, "kind") === "Pod" ? child(object, "spec") : undefined)
  );
}

function entryNamed(spec: Cursor | undefined, lists: string[], name: string | undefined): Cursor | undefined {
  if (!spec) return undefined;
  const named = (list: string) =>
    itemsOf(child(spec, list)).map((entry) => [`${list} ${textAt(entry, "name")}`, entry] as const);
  const byName = entriesByName.get(spec) ?? new Map([...CONTAINER_LISTS, "volumes"].flatMap(named).reverse());
  entriesByName.set(spec, byName);
  return lists.map((list) => byName.get(`${list} ${name}`)).find(Boolean);
}

/** Where the field's path starts. */
function holderOf(object: Cursor, target: Target, field: Field): Cursor | undefined {
  if (field.in === "object") return object;
  const spec = podSpecOf(object, target);
  if (target.container) return entryNamed(spec, CONTAINER_LISTS, target.container);
  return target.volume ? entryNamed(spec, ["volumes"], target.volume) : spec;
}

/** Where it is first written. Undefined if a JSON patch may have renamed or copied it, since it can then be any of the base's. */
export function containerOf(layers: Layers, target: Target): Cursor | undefined {
  const [inBase, ...inPatches] = layers.map((layer) =>
    entryNamed(podSpecOf(layer, target), CONTAINER_LISTS, target.container),
  );
  return inBase ?? (layers.some(({ node }) => isSeq(node)) ? undefined : inPatches.find(Boolean));
}

function mentions({ node }: Cursor, value: string): boolean {
  const isIt = (inner: unknown): boolean =>
    isScalar(inner)
      ? inner.value === value
      : isMap(inner)
        ? inner.items.some((pair) => isIt(pair.value))
        : isSeq(inner) && inner.items.some(isIt);
  return isIt(node);
}

/** In a list it goes on with the entry that has the value. */
export function reach(holder: Cursor, path: string, value?: string): Reach {
  let cursor = holder;
  const missing = path
    ? path.split(".")
    : keysOf(holder)
        .filter((key) => key !== "name")
        .slice(0, 1);
  for (;;) {
    const entries = value === undefined ? [] : itemsOf(cursor);
    const next =
      entries.find((entry) => mentions(entry, value ?? "")) ??
      entries.find((entry) => mentions(entry, "*")) ??
      (missing[0] && child(cursor, missing[0]));
    if (!next) return { cursor, missing };
    if (!entries.includes(next)) missing.shift();
    cursor = next;
  }
}

/** The line of a JSON patch's operation that names the field. */
function inOperations(patch: Cursor, { path }: Field): Reach | undefined {
  const leaf = path.split(".").findLast((key) => key !== "type") || "hostPath";
  const operation = itemsOf(patch).findLast(
    (one) => textAt(one, "op") !== "remove" && new RegExp(`[/"]${leaf}\\b`).test(JSON.stringify(one.node)),
  );
  return operation && { cursor: { ...operation, isShared: true }, missing: [] };
}

/** The last layer that sets the field, or else how far the first that holds its container has it. */
export function locate(layers: Layers, target: Target, field: Field): Reach | undefined {
  const value = field.value && field.path === HOST_PORT ? numberOfHostPort(field.value) : field.value;
  const within = (layer: Cursor, whose: Target) => {
    const holder = holderOf(layer, whose, field);
    return isSeq(layer.node) ? inOperations(layer, field) : holder && reach(holder, field.path, value);
  };
  const own = layers.map((layer) => within(layer, target));
  const inherited =
    target.container && INHERITED.test(field.path)
      ? layers.map((layer) => within(layer, target.template ? { template: target.template } : {}))
      : [];
  const isSet = (found?: Reach) => found?.missing.length === 0;
  return own.findLast(isSet) ?? inherited.findLast(isSet) ?? own.find(Boolean);
}

/** A template is no YAML. From the object's kind on, this takes the first line with the field's key, or with that of a parent. */
export function lineInTemplate(text: string, { kind, container, volume }: Target, field: Field | undefined): number {
  const lines = text.split("\n");
  const find = (start: number, key: string, value = "") =>
    lines.findIndex(
      (line, index) =>
        index >= start && !/^\s*#/.test(line) && new RegExp(`(^|[\\s{,"])${key}"?:`).test(line) && line.includes(value),
    );
  const ofKind = Math.max(find(0, "kind", kind), 0);
  if (!field) return ofKind + 1;
  const list =
    field.in === "object" ? -1 : find(ofKind, volume ? "volumes" : container ? "(init)?[cC]ontainers" : "template");
  const name = container ?? volume;
  const ofEntry = name && list >= 0 ? find(list, "name", name) : -1;
  const start = Math.max(ofEntry, list, field.in === "object" ? 0 : ofKind);
  const keys = (field.path || "hostPath").split(".").filter((key) => key !== "type" || field.in === "object");
  return (keys.map((key) => find(start, key)).findLast((index) => index >= 0) ?? Math.max(start, ofKind)) + 1;
}

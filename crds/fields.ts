// Building blocks of the API's schemas. Metadata passes through to the CRD, which is how CEL rules get there.
import * as v from "valibot";

export const GROUP: string = "diki.gardener.cloud";
export const VERSION: string = "v1alpha1";
export const API_VERSION: string = `${GROUP}/${VERSION}`;

export type Text = v.GenericSchema<string>;
export type Described<S extends v.GenericSchema> = v.GenericSchema<v.InferInput<S>, v.InferOutput<S>>;

export interface CelRule {
  rule: string;
  message: string;
}

/** Adds the text that `kubectl explain` shows, and rules that the API server enforces. */
export function field<S extends v.GenericSchema>(schema: S, description: string, ...rules: CelRule[]): Described<S> {
  const base: Described<S> = schema;
  return v.pipe(base, v.metadata({ description, ...(rules.length && { "x-kubernetes-validations": rules }) }));
}

export function optional<S extends v.GenericSchema>(
  schema: S,
  description: string,
  ...rules: CelRule[]
): v.OptionalSchema<Described<S>, undefined> {
  return v.optional(field(schema, description, ...rules));
}

export function defaulted<S extends v.GenericSchema>(
  schema: S,
  fallback: v.InferInput<S>,
  description: string,
  ...rules: CelRule[]
): v.OptionalSchema<Described<S>, v.InferInput<S>> {
  return v.optional(field(schema, description, ...rules), fallback);
}

export function text(maxLength: number): Text {
  return v.pipe(v.string(), v.minLength(1), v.maxLength(maxLength));
}

export function matching(pattern: RegExp, maxLength: number): Text {
  return v.pipe(v.string(), v.maxLength(maxLength), v.regex(pattern));
}

export function integer(min: number, max = 2 ** 31 - 1): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}

export const objectName: Text = matching(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$/, 253);
export const namespaceName: Text = matching(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/, 63);
export const dataKey: Text = matching(/^[-._a-zA-Z0-9]+$/, 253);
export const timestamp: Text = v.pipe(v.string(), v.metadata({ format: "date-time" }));

export function immutable(kind: string): CelRule {
  return { rule: "self == oldSelf", message: `the spec of a ${kind} cannot change; create a new one instead` };
}

const condition = v.object({
  type: field(v.string(), "What the condition is about."),
  status: field(v.picklist(["True", "False", "Unknown"]), "Whether it holds."),
  reason: field(v.string(), "The cause, as one word for programs."),
  message: field(v.string(), "The cause and the way out, for people."),
  lastUpdateTime: field(timestamp, "When any field of the condition last changed."),
  lastTransitionTime: field(timestamp, "When `status` last changed."),
});
export type Condition = v.InferOutput<typeof condition>;
export const conditionSchema: v.GenericSchema<Condition> = condition;

export interface OwnerReference {
  apiVersion: string;
  kind: string;
  name: string;
  uid: string;
  controller?: boolean;
}

export interface Metadata {
  name: string;
  namespace?: string;
  uid?: string;
  resourceVersion?: string;
  generation?: number;
  creationTimestamp?: string;
  deletionTimestamp?: string;
  deletionGracePeriodSeconds?: number;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
  finalizers?: string[];
  ownerReferences?: OwnerReference[];
}

export interface KubeObject {
  apiVersion?: string;
  kind?: string;
  metadata: Metadata;
}

/** An object as the API server returns it. */
export type Stored<T> = T & { metadata: { uid: string; resourceVersion: string; creationTimestamp: string } };

export const MANAGED_BY: Record<string, string> = { "app.kubernetes.io/managed-by": "diki-functions" };

/** Marks an object that is no interface. Helm owns the label `managed-by` on what it installs. */
export const INTERNAL_LABELS: Record<string, string> = { [`${GROUP}/internal`]: "true" };

export function internalNote(purpose: string): Record<string, string> {
  return { "kubernetes.io/description": `Internal to diki-functions, and may change in any release: ${purpose}` };
}

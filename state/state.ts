import { gunzipSync, gzipSync } from "node:zlib";
import * as v from "valibot";
import { GROUP, type KubeObject, type Metadata } from "../crds/fields.ts";
import type { Sample } from "../crds/metrics.ts";
import { isTransient } from "../kube/api-error.ts";
import type { Kube, Live } from "../kube/client.ts";
import { type ReconcileEvent, subjectSchema } from "../kube/events.ts";
import type { ConfigMap } from "../kube/kinds.ts";
import { internalMarks } from "../kube/scan-objects.ts";
import { jsonOrNothing } from "../lib/input/json.ts";
import { retry } from "../lib/time.ts";

// The one way to read, write and migrate state on the host. A state is JSON in an annotation of a ConfigMap, so it is
// listed without any data. Each write is a compare-and-swap. A schema also reads what earlier releases wrote, and
// gives it in today's form.

const STATE_ANNOTATION = `${GROUP}/state`;
const SIGNALS_ANNOTATION = `${GROUP}/signals`;

/** All that the bridge reads of a state. */
export interface Signals {
  /** Sent when the state changes. The first is also sent at `dueAt`, or without that at each resync. */
  events: ReconcileEvent[];
  dueAt?: number;
  samples?: Sample[];
}

/** As `dueAt`, it asks for no event but those of changes. It is the latest time that a Date can hold. */
export const NEVER: number = 8.64e15;

const signals = v.object({
  events: v.array(
    v.object({
      type: v.string(),
      subject: subjectSchema,
      published: v.optional(v.object({ id: v.string(), data: v.looseObject({}) })),
    }),
  ),
  dueAt: v.optional(v.number()),
  samples: v.optional(v.array(v.looseObject({ metric: v.string() }))),
});

export interface Install {
  instance: string;
  namespace: string;
}

export interface HostState {
  name: string;
  /** For whoever finds the ConfigMap: what it is, and what deleting it does. */
  purpose: string;
  value: unknown;
  signals?: Signals;
  marks?: Pick<Metadata, "labels" | "annotations">;
  /** What is too large for an annotation, from `packed`. */
  binaryData?: Record<string, string>;
}

/** A state as it was read. */
export interface Found<T> {
  object?: Live<"ConfigMap">;
  /** Undefined if there is no object, or its state is damaged. */
  value?: T;
}

export function stateMetadata(install: Install, { name, purpose, value, signals, marks }: HostState): Metadata {
  const { labels, annotations } = internalMarks(install, purpose);
  return {
    name,
    namespace: install.namespace,
    labels: { ...labels, ...marks?.labels },
    annotations: {
      ...annotations,
      ...marks?.annotations,
      [STATE_ANNOTATION]: JSON.stringify(value),
      ...(signals && signalsAnnotation(signals)),
    },
  };
}

/** Undefined if there is none, or it is damaged. */
export function stateIn<T>(schema: v.GenericSchema<unknown, T>, object: KubeObject | undefined): T | undefined {
  return jsonOrNothing(schema, object?.metadata.annotations?.[STATE_ANNOTATION]);
}

export async function readState<T>(
  host: Kube,
  { namespace }: Install,
  name: string,
  schema: v.GenericSchema<unknown, T>,
): Promise<Found<T>> {
  const object = await host.get("ConfigMap", { name, namespace });
  return { object, value: stateIn(schema, object) };
}

/** Reads fields that an earlier release wrote under other names. `names` gives today's name for each. */
export function withFormerNames<T>(
  names: Record<string, string>,
  schema: v.GenericSchema<unknown, T>,
): v.GenericSchema<unknown, T> {
  const renamed = (written: Record<string, unknown>): unknown =>
    Object.fromEntries(Object.entries(written).map(([name, value]) => [names[name] ?? name, value]));
  return v.pipe(v.looseObject({}), v.transform(renamed), schema);
}

export function packed(key: string, value: unknown): Record<string, string> {
  return { [key]: gzipSync(JSON.stringify(value)).toString("base64") };
}

/** Throws if it is damaged. */
export function unpacked<T>(key: string, schema: v.GenericSchema<unknown, T>, { binaryData }: ConfigMap): T {
  return v.parse(schema, JSON.parse(`${gunzipSync(Buffer.from(binaryData?.[key] ?? "", "base64"))}`));
}

/** The object to create, or the patch for the one that was found. Undefined if that has the state already. */
export function writeFor(
  found: Live<"ConfigMap"> | undefined,
  install: Install,
  state: HostState,
): ConfigMap | undefined {
  const metadata = stateMetadata(install, state);
  const data = state.binaryData && { binaryData: state.binaryData };
  if (!found) return { metadata, ...data };
  const isIn = (present: Record<string, string> = {}, wanted: Record<string, string> = {}) =>
    Object.entries(wanted).every(([key, value]) => present[key] === value);
  if (isIn(found.metadata.annotations, metadata.annotations) && isIn(found.binaryData, state.binaryData))
    return undefined;
  return { metadata: { ...metadata, resourceVersion: found.metadata.resourceVersion }, ...data };
}

/** For code that does not return its writes as actions. It fails with a conflict if the state has changed. */
export async function writeState(
  host: Kube,
  found: Live<"ConfigMap"> | undefined,
  install: Install,
  state: HostState,
): Promise<void> {
  const write = writeFor(found, install, state);
  if (write) await (found ? host.patch("ConfigMap", write.metadata, write) : host.create("ConfigMap", write));
}

/** Repeats a step that reads and writes states, while it meets conflicts or outages. */
export function untilWritten<T>(windowMs: number, step: () => Promise<T>): Promise<T> {
  return retry(step, { windowMs, isTransient });
}

export function signalsAnnotation(wanted: Signals): Record<string, string> {
  return { [SIGNALS_ANNOTATION]: JSON.stringify(wanted) };
}

export function signalsIn({ metadata }: KubeObject): Signals | undefined {
  return jsonOrNothing(signals, metadata.annotations?.[SIGNALS_ANNOTATION]) as Signals | undefined;
}

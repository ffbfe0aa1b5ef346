import * as v from "valibot";
import { GROUP, type KubeObject, type Metadata } from "../crds/fields.ts";
import type { Sample } from "../crds/metrics.ts";
import { jsonOrNothing } from "../lib/input/json.ts";
import { type ReconcileEvent, subjectSchema } from "./events.ts";
import { internalMarks } from "./scan-objects.ts";

// The one way to keep state on the host: JSON in an annotation of a ConfigMap. So it is listed without any data.

const STATE_ANNOTATION = `${GROUP}/state`;
const SIGNALS_ANNOTATION = `${GROUP}/signals`;

/** All that the bridge reads of a state. */
export interface Signals {
  /** Sent when the state changes. The first is also sent at `dueAt`, or without that at each resync. */
  events: ReconcileEvent[];
  dueAt?: number;
  samples?: Sample[];
}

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
      ...(signals && { [SIGNALS_ANNOTATION]: JSON.stringify(signals) }),
    },
  };
}

/** Undefined if there is none, or it is damaged. */
export function stateIn<T>(schema: v.GenericSchema<unknown, T>, object: KubeObject | undefined): T | undefined {
  return jsonOrNothing(schema, object?.metadata.annotations?.[STATE_ANNOTATION]);
}

export function signalsIn({ metadata }: KubeObject): Signals | undefined {
  return jsonOrNothing(signals, metadata.annotations?.[SIGNALS_ANNOTATION]) as Signals | undefined;
}

// What the bridge needs to know of a kind of object.

import type { Sample } from "../../crds/metrics.ts";
import type { Clusters } from "../../functions/runtime/runtime.ts";
import type { Live } from "../../kube/client.ts";
import type { ReconcileEvent } from "../../kube/events.ts";
import type { Kind } from "../../kube/kinds.ts";
import type { ListQuery } from "../../kube/list.ts";

export interface WakeUp {
  event: ReconcileEvent;
  /** The event is sent at this time, and at each resync after it. Without a time it is sent at each resync. */
  at?: number;
  /** Only every so many resyncs count for it. */
  resyncStride?: number;
}

/** All that the bridge remembers of an object. */
export interface Observation {
  changed: ReconcileEvent[];
  deleted: ReconcileEvent[];
  wakeUps: WakeUp[];
}

export interface EventSource<K extends Kind = Kind> {
  cluster: keyof Clusters;
  kind: K;
  selection?: ListQuery;
  /** Sent at the start, and at each resync until an object has it among its wake-ups. */
  initial?: ReconcileEvent[];
  observe(object: Live<K>): Observation | undefined;
  samples?(object: Live<K>): Sample[];
}

export function isDue({ at }: WakeUp, now: number): boolean {
  return at === undefined || at <= now;
}

// Turns watches into CloudEvents. It holds the timers and the retries, so that functions need none.

import { isDeepStrictEqual } from "node:util";
import type { Sample } from "../crds/metrics.ts";
import { toMessage } from "../functions/runtime/event.ts";
import type { Clusters } from "../functions/runtime/runtime.ts";
import type { Live } from "../kube/client.ts";
import type { Connection } from "../kube/connection.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import type { Kind } from "../kube/kinds.ts";
import type { Subject } from "../kube/scan-objects.ts";
import { watch } from "../kube/watch.ts";
import { messageOf } from "../lib/errors.ts";
import type { Log } from "../lib/log.ts";
import { formatTime, isAhead } from "../lib/time.ts";
import { createQueue } from "./queue.ts";
import type { Sink } from "./sinks.ts";
import type { EventSource, Observation } from "./sources/operator.ts";

export interface BridgeOptions {
  connections: Record<keyof Clusters, Connection>;
  sources: EventSource[];
  sink: Sink;
  /** The CloudEvents' `source`, and attributes to add to each. */
  source: string;
  extensions?: Record<string, string>;
  /** The cluster that an event is about. */
  clusterOf?(subject: Subject): string | undefined;
  resyncSeconds: number;
  renewSeconds?: number;
  concurrency?: number;
  /** Follows the host in the place of a watch of this bridge's own. */
  followHost?: typeof watch;
  /** For a scanned cluster that shares the process: how many objects of a kind are followed, and how many events wait. */
  maxObjects?: number;
  /** Is told whenever a watch of the scanned cluster works or breaks. */
  onScannedHealth?(error?: unknown): void;
  log: Log;
}

export interface Bridge {
  /** The kinds whose watch does not work now. */
  brokenWatches(): string[];
  queueDepth(): number;
  samples(): Sample[];
  stop(): Promise<void>;
}

type Entry = Observation & { timer?: NodeJS.Timeout; samples?: Sample[] };

/** Scans that wait can be thousands, and must not hold up the news of those that run. */
const canWait = ({ type }: ReconcileEvent) =>
  type === "cloud.gardener.diki.scan.changed" || type === "cloud.gardener.diki.scan.due";
/** Timers overflow after 24.8 days and do not follow the wall clock, so long waits go in steps. */
const MAX_TIMER_MS = 60_000;

/** Of one object, where `maxObjects` is set. Its owner decides how long its names and lists are. */
const MAX_REMEMBERED_BYTES = 8192;

const isRetried = (status: number) => status >= 500 || [404, 408, 409, 429].includes(status);

export function startBridge(options: BridgeOptions): Bridge {
  const { connections, sources, sink, source, extensions, renewSeconds, maxObjects, log } = options;
  const stopping = new AbortController();
  const known = new Map<string, Entry>();
  const broken = new Set<string>(sources.map(({ kind }) => kind));

  async function send(event: ReconcileEvent): Promise<void> {
    const about = { event: event.type, ...event.subject };
    const status = await sink(
      toMessage({ ...event, cluster: options.clusterOf?.(event.subject) }, source, extensions),
    ).catch((error) => {
      log.error("could not send an event", { ...about, error: messageOf(error) });
      throw error;
    });
    if (isRetried(status)) throw new Error(`the sink answered ${status}`);
    if (status >= 300) log.error("the sink refused an event", { ...about, status });
  }
  const queue = createQueue(send, options.concurrency ?? 4, canWait);

  function arm(entry: Entry): void {
    const { due, alarms = [] } = entry;
    const now = Date.now();
    entry.alarms = alarms.filter((at) => at > now);
    if (due && entry.alarms.length < alarms.length) queue.add(due);
    if (entry.alarms.length)
      entry.timer = setTimeout(arm, Math.min(Math.min(...entry.alarms) - now, MAX_TIMER_MS), entry);
  }

  /** What is dropped here is repaired from the host's side, or when the object next changes. */
  function addFrom(cluster: keyof Clusters, events: ReconcileEvent[] = []): void {
    if (cluster === "host" || queue.depth() < (maxObjects ?? Number.POSITIVE_INFINITY)) events.forEach(queue.add);
  }

  function forget(uid: string): Observation | undefined {
    const entry = known.get(uid);
    clearTimeout(entry?.timer);
    known.delete(uid);
    return entry;
  }

  const watches = sources.map(({ cluster, kind, selection, observe, samples }) => {
    let complained = false;
    function look(object: Live<Kind>): [Observation?, Sample[]?] {
      try {
        const observation = observe(object);
        const sampled = samples?.(object);
        const fits = (part: unknown) => !maxObjects || !part || JSON.stringify(part).length <= MAX_REMEMBERED_BYTES;
        return fits(observation) ? [observation, fits(sampled) ? sampled : undefined] : [];
      } catch (error) {
        // It must not break the watch for all others.
        log.error("could not read an object", { kind, name: object.metadata.name, error: messageOf(error) });
        return [];
      }
    }
    return ((cluster === "host" && options.followHost) || watch)(
      connections[cluster],
      kind,
      { ...selection, renewSeconds, maxObjects, signal: stopping.signal },
      {
        changed(object) {
          forget(object.metadata.uid);
          const [observation, sampled] = look(object);
          if (!observation) return;
          const entry = {
            ...observation,
            changed: [],
            samples: sampled,
            alarms: [observation.alarms ?? [], observation.dueAt ?? []].flat(),
          };
          known.set(object.metadata.uid, entry);
          addFrom(cluster, observation.changed);
          arm(entry);
        },
        deleted: (uid) => addFrom(cluster, forget(uid)?.deleted),
        health(error) {
          if (error && !complained) log.error("a watch broke and is being restored", { kind, error: messageOf(error) });
          if (!error && broken.has(kind)) log.info("watching", { kind });
          complained = Boolean(error);
          if (kind === "ComplianceScan") options.onScannedHealth?.(error);
          if (error) broken.add(kind);
          else broken.delete(kind);
        },
      },
    );
  });

  function askForMissing(): void {
    for (const initial of sources.flatMap((one) => one.initial ?? []))
      if (![...known.values()].some(({ due }) => isDeepStrictEqual(due, initial))) queue.add(initial);
  }
  askForMissing();

  let resyncs = 0;
  let lastResync = formatTime(Date.now());
  // Repairs events that the sink took and then lost.
  const resync = setInterval(() => {
    askForMissing();
    resyncs++;
    // What waits for its time would wait until the clock has caught up.
    const wasSetBack = isAhead(lastResync, Date.now());
    lastResync = formatTime(Date.now());
    if (wasSetBack) for (const { due, dueAt } of known.values()) if (due && dueAt) queue.add(due);
    for (const { due, dueAt = Number.POSITIVE_INFINITY, unfinished, resyncStride = 1 } of known.values())
      if (due && resyncs % resyncStride === 0 && (unfinished || dueAt <= Date.now())) queue.add(due);
  }, options.resyncSeconds * 1000);

  return {
    brokenWatches: () => [...broken],
    queueDepth: queue.depth,
    samples: () => [...known.values()].flatMap(({ samples = [] }) => samples),
    async stop() {
      stopping.abort();
      clearInterval(resync);
      await Promise.all([queue.stop(), ...watches]);
      for (const uid of known.keys()) forget(uid);
    },
  };
}

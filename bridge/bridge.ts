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
import { type EventSource, isDue, type Observation, type WakeUp } from "./sources/source.ts";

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

/** What a source has made of an object. */
interface Reading {
  observation?: Observation;
  samples?: Sample[];
}

interface Entry extends Pick<Observation, "deleted" | "wakeUps"> {
  timer?: NodeJS.Timeout;
  samples?: Sample[];
}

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

  /** Sends each event that has a time once, when that has come. */
  function arm(entry: Entry, wakeUps: WakeUp[]): void {
    const now = Date.now();
    for (const { event, at } of wakeUps) if (at !== undefined && at <= now) queue.add(event);
    const later = wakeUps.filter((one) => !isDue(one, now));
    if (later.length === 0) return;
    const waitMs = Math.min(...later.map(({ at = now }) => at - now), MAX_TIMER_MS);
    entry.timer = setTimeout(arm, waitMs, entry, later);
  }

  /** What is dropped here is repaired from the host's side, or when the object next changes. */
  function addFrom(cluster: keyof Clusters, events: ReconcileEvent[] = []): void {
    if (cluster === "host" || queue.depth() < (maxObjects ?? Number.POSITIVE_INFINITY)) events.forEach(queue.add);
  }

  function forget(uid: string): Entry | undefined {
    const entry = known.get(uid);
    clearTimeout(entry?.timer);
    known.delete(uid);
    return entry;
  }

  const watches = sources.map(({ cluster, kind, selection, observe, samples }) => {
    let complained = false;
    function look(object: Live<Kind>): Reading {
      try {
        const observation = observe(object);
        const sampled = samples?.(object);
        const fits = (part: unknown) => !maxObjects || !part || JSON.stringify(part).length <= MAX_REMEMBERED_BYTES;
        return fits(observation) ? { observation, samples: fits(sampled) ? sampled : undefined } : {};
      } catch (error) {
        // It must not break the watch for all others.
        log.error("could not read an object", { kind, name: object.metadata.name, error: messageOf(error) });
        return {};
      }
    }
    return ((cluster === "host" && options.followHost) || watch)(
      connections[cluster],
      kind,
      { ...selection, renewSeconds, maxObjects, signal: stopping.signal },
      {
        changed(object) {
          forget(object.metadata.uid);
          const { observation, samples: sampled } = look(object);
          if (!observation) return;
          const entry: Entry = { deleted: observation.deleted, wakeUps: observation.wakeUps, samples: sampled };
          known.set(object.metadata.uid, entry);
          addFrom(cluster, observation.changed);
          arm(entry, entry.wakeUps);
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

  const allWakeUps = () => [...known.values()].flatMap(({ wakeUps }) => wakeUps);

  function askForMissing(): void {
    for (const initial of sources.flatMap((one) => one.initial ?? []))
      if (!allWakeUps().some(({ event }) => isDeepStrictEqual(event, initial))) queue.add(initial);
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
    for (const wakeUp of allWakeUps())
      if (wasSetBack || (isDue(wakeUp, Date.now()) && resyncs % (wakeUp.resyncStride ?? 1) === 0))
        queue.add(wakeUp.event);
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

// Sends each event until it is taken. Equal events merge, and one object has one event in flight at a time.
import type { ReconcileEvent } from "../kube/events.ts";
import { backoffMs } from "../lib/time.ts";

export interface Queue {
  add(event: ReconcileEvent): void;
  /** Objects with an event that waits, is in flight or is due for a retry. */
  depth(): number;
  /** Drops what waits, and resolves when nothing is in flight. */
  stop(): Promise<void>;
}

interface Entry {
  events: Map<string, ReconcileEvent>;
  failures: number;
  inFlight?: Promise<void>;
  retry?: NodeJS.Timeout;
}

const MAX_BACKOFF_MS = 10_000;

/** `send` rejects to ask for a retry. An object whose events all `canWait` comes after the others. */
export function createQueue(
  send: (event: ReconcileEvent) => Promise<void>,
  concurrency: number,
  canWait: (event: ReconcileEvent) => boolean,
): Queue {
  const entries = new Map<string, Entry>();
  const ready = new Set<string>();
  const urgent = new Set<string>();
  let busy = 0;
  let stopped = false;

  function wake(uid: string): void {
    ready.add(uid);
    if (![...(entries.get(uid)?.events.values() ?? [])].every(canWait)) urgent.add(uid);
    pump();
  }

  async function sendFirst(uid: string, entry: Entry, event: ReconcileEvent): Promise<void> {
    entry.events.delete(event.type);
    const failed = await send(event).then(
      () => false,
      () => true,
    );
    entry.inFlight = undefined;
    busy--;
    if (failed && !stopped) {
      entry.events.set(event.type, event);
      entry.retry = setTimeout(() => wake(uid), backoffMs(entry.failures++, 100, MAX_BACKOFF_MS));
    } else if (entry.events.size > 0) {
      entry.failures = 0;
      wake(uid);
    } else entries.delete(uid);
    pump();
  }

  function pump(): void {
    while (!stopped && busy < concurrency) {
      const [uid] = urgent.size ? urgent : ready;
      if (uid === undefined) return;
      for (const waiting of [ready, urgent]) waiting.delete(uid);
      const entry = entries.get(uid);
      const [event] = entry?.events.values() ?? [];
      if (!entry || !event) continue;
      busy++;
      entry.retry = undefined;
      entry.inFlight = sendFirst(uid, entry, event);
    }
  }

  return {
    add(event) {
      const { uid } = event.subject;
      const entry: Entry = entries.get(uid) ?? { events: new Map(), failures: 0 };
      entries.set(uid, entry);
      entry.events.set(event.type, event);
      if (!entry.inFlight && !entry.retry) wake(uid);
    },
    depth: () => entries.size,
    async stop() {
      stopped = true;
      for (const { retry } of entries.values()) clearTimeout(retry);
      await Promise.all([...entries.values()].map(({ inFlight }) => inFlight));
    },
  };
}

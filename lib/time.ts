import { setTimeout as sleep } from "node:timers/promises";

/** RFC 3339 in whole seconds, as Kubernetes writes times. */
export function formatTime(time: Date | number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** The wait before the next try: it doubles with each failure, with jitter so that clients drift apart. */
export function backoffMs(failures: number, firstMs: number, maxMs: number): number {
  return Math.min(firstMs * 2 ** failures, maxMs) * (0.75 + Math.random() / 4);
}

/** Waits, and returns early instead of throwing if the signal aborts. */
export async function pause(ms: number, signal?: AbortSignal): Promise<void> {
  await sleep(ms, undefined, { signal }).catch(() => {});
}

/** Repeats `attempt` while its failure can pass and the window is open, then throws the last failure. */
export async function retry<T>(
  attempt: () => Promise<T>,
  { windowMs, canPass }: { windowMs: number; canPass: (error: unknown) => boolean },
): Promise<T> {
  const deadline = Date.now() + windowMs;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const left = deadline - Date.now();
      if (left <= 0 || !canPass(error)) throw error;
      await pause(Math.min(left, backoffMs(failures, 100, 10_000)));
    }
  }
}

import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, UserError } from "./errors.ts";

export const DAY_MS: number = 86_400_000;

/** RFC 3339 in whole seconds, as Kubernetes writes times. */
export function formatTime(time: Date | number): string {
  return `${new Date(time).toISOString().slice(0, 19)}Z`;
}

/** The date in UTC, such as 2027-06-30. */
export function formatDay(time: number): string {
  return formatTime(time).slice(0, 10);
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
  {
    windowMs,
    isTransient,
    askedWaitMs,
  }: { windowMs: number; isTransient(error: unknown): boolean; askedWaitMs?(error: unknown): number },
): Promise<T> {
  const deadline = Date.now() + windowMs;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const left = deadline - Date.now();
      const asked = askedWaitMs?.(error) ?? 0;
      if (left <= asked || !isTransient(error)) throw error;
      await pause(Math.max(asked, Math.min(left, backoffMs(failures, 100, 5000))));
    }
  }
}

/** Asks until the answer is truthy. An error counts as "not yet", and the last one is named if time runs out. */
export async function until<T>(
  what: string,
  ask: () => T | Promise<T>,
  timeoutMs = 60_000,
): Promise<NonNullable<Exclude<T, false>>> {
  const started = Date.now();
  let cause = "";
  while (Date.now() - started < timeoutMs) {
    try {
      const answer = await ask();
      if (answer) return answer as NonNullable<Exclude<T, false>>;
      cause = "";
    } catch (error) {
      if (error instanceof GiveUp) throw error;
      cause = `: ${messageOf(error)}`;
    }
    await pause(Math.min(25 + (Date.now() - started) / 20, 500));
  }
  throw new UserError(`Waited ${timeoutMs / 1000} s in vain for ${what}${cause}`);
}

/** Ends an `until` at once. */
export class GiveUp extends UserError {}

/** A Lease's times need six fractional digits. */
export function microTime(time: Date): string {
  return time.toISOString().replace("Z", "000Z");
}

/** Whether a time in the past is so far ahead that the clock must have been set back since. */
export function isAhead(time: string | undefined, now: number): boolean {
  return Date.parse(time ?? "") > now + 300_000;
}

/** The wait that an HTTP header Retry-After asks for. */
export function retryAfterMs(header = ""): number | undefined {
  const ms = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0);
}

/** When to try again what has been failing `since`: after a quarter of that time, from 10 s to an hour. */
export function nextTryAfter(since: number, now: number): number {
  return now + Math.min(Math.max(Math.round((now - since) / 4), 10_000), 3_600_000);
}

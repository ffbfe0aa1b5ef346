import { isTransient } from "../../kube/api-error.ts";
import { pause, retry } from "../../lib/time.ts";
import { OutputError } from "../failure.ts";
import type { Details, SealedReport } from "../output.ts";
import { type DeliveryContext, openStore } from "../types.ts";

const DISCARD_MS = 30_000;
/** A pod that is told to stop has little time left. */
const HURRIED_DISCARD_MS = 5000;

function unlessAborted<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = () =>
      reject(
        new OutputError(
          "Unavailable",
          `${typeof signal?.reason === "string" ? signal.reason : "the time ran out"} before the store confirmed the report. Check its health.`,
        ),
      );
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}

/** Tries again while the failure can pass, for `retrySeconds` from the first one. */
export async function deliver(
  context: DeliveryContext,
  sealed: SealedReport,
  retrySeconds: number,
  onRetry: (error: unknown) => void = () => {},
): Promise<Details> {
  const store = await openStore(context);
  function mayRetry(error: unknown): boolean {
    const passes =
      !context.signal?.aborted && (error instanceof OutputError ? error.reason === "Unavailable" : isTransient(error));
    if (passes) onRetry(error);
    return passes;
  }
  const askedWaitMs = (error: unknown) => (error instanceof OutputError ? error.retryAfterMs : 0);
  async function persist(first: unknown): Promise<Details> {
    const deadline = Date.now() + retrySeconds * 1000;
    const asked = askedWaitMs(first);
    if (asked >= retrySeconds * 1000 || !mayRetry(first)) throw first;
    if (asked) await pause(asked, context.signal);
    context.signal?.throwIfAborted();
    return retry(() => store.write(sealed), { windowMs: deadline - Date.now(), isTransient: mayRetry, askedWaitMs });
  }
  const attempts = store.write(sealed).catch(persist);
  try {
    return await unlessAborted(attempts, context.signal);
  } catch (error) {
    // The delivery's own signal may have ended it.
    const signal = AbortSignal.timeout(context.signal?.aborted ? HURRIED_DISCARD_MS : DISCARD_MS);
    const { discard } = await openStore({ ...context, signal });
    if (discard) await unlessAborted(discard(sealed), signal).catch(() => {});
    throw error;
  }
}

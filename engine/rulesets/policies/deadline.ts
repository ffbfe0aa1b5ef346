import { createContext, Script } from "node:vm";
import { UserError } from "../../../lib/errors.ts";

const BATCH_SIZE = 250;
const BATCH_MS = 3000;
const TOTAL_MS = 60_000;

// Only the engine itself can stop code that does not return. This context shields nothing, and needs not.
const context = createContext({ work: undefined });
const script = new Script("work()");

export function withDeadline<T>(work: () => T, timeout: number = BATCH_MS): T {
  context.work = work;
  try {
    return script.runInContext(context, { timeout });
  } catch (error) {
    if ((error as { code?: string }).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new UserError(
      `The policy took over ${BATCH_MS / 1000} s for up to ${BATCH_SIZE} objects, or ${TOTAL_MS / 1000} s in all, and was stopped. Make its loops smaller.`,
    );
  }
}

/** Runs one policy's work in batches, since each deadline costs a thread. */
export function batched(): { add(work: () => void): void; flush(): void } {
  const waiting: (() => void)[] = [];
  let left = TOTAL_MS;
  function flush(): void {
    const started = performance.now();
    const batch = waiting.splice(0);
    if (batch.length === 0) return;
    try {
      withDeadline(
        () => {
          for (const work of batch) work();
        },
        Math.max(1, Math.ceil(Math.min(left, BATCH_MS))),
      );
    } catch (error) {
      left = 0;
      throw error;
    }
    left -= performance.now() - started;
  }
  return { add: (work) => void (waiting.push(work) >= BATCH_SIZE && flush()), flush };
}

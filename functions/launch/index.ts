// Starts the Job of a scan that is valid and has a permit, and then those of the scans that the queue admits next.

import { admitJobs } from "../jobs/queue.ts";
import { eventApp, type FunctionApp } from "../runtime/app.ts";
import { startScan } from "./start.ts";

export const launch: FunctionApp = eventApp("launch", async (subject, runtime) => {
  // One scan's failure must not hold up the queue, so each step runs whatever became of the one before.
  const outcomes: PromiseSettledResult<unknown>[] = await Promise.allSettled([startScan(subject, runtime)]);
  for (const scan of await admitJobs(runtime))
    outcomes.push(...(await Promise.allSettled([startScan(scan, { ...runtime, log: runtime.log.with({ ...scan }) })])));
  for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
});

// Reads a package's batches side by side, each in a thread. `package-thread.ts` is the other end.

import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { packagePath } from "../../lib/package.ts";
import type { PackageTerms } from "../../reports/package/contents.ts";
import { type BatchReader, batchReader } from "../../reports/package/reading.ts";

/** Each takes about 160 MiB. */
const MAX_THREADS = 4;
/** A report that is dropped before this is full is never copied. */
const YOUNG_GENERATION_MIB = 96;

export function threadedReader(terms: PackageTerms): BatchReader {
  const readHere = batchReader(terms);
  const { fixOf: _, frameworksOf: __, ...workerData } = terms;
  const options = { workerData, resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MIB } };
  const limit = pLimit(Math.min(availableParallelism(), MAX_THREADS));
  const idle: Worker[] = [];
  const readInThread: BatchReader = async (batch, stage) => {
    const thread = idle.pop() ?? new Worker(packagePath("dist", "all", "package-thread.js"), options);
    thread.ref();
    thread.postMessage([{ ...batch, sources: batch.sources.map(({ fetch: _, ...source }) => source) }, stage]);
    const [reading] = await once(thread, "message");
    thread.unref();
    idle.push(thread);
    return reading;
  };
  // The connection to a store stays in this thread.
  return (batch, stage) => limit(batch.sources.every(({ isFile }) => isFile) ? readInThread : readHere, batch, stage);
}

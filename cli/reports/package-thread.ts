import { parentPort, workerData } from "node:worker_threads";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import type { Batch } from "../../reports/package/batches.ts";
import { batchReader } from "../../reports/package/reading.ts";
import { readSigned } from "../../reports/stored.ts";

const read = batchReader({ ...workerData, ...KNOWLEDGE });

parentPort?.on("message", async ([batch, stage]: [Batch, string]) => {
  const sources = batch.sources.map((source) => ({ ...source, fetch: async () => readSigned(source.origin) }));
  parentPort?.postMessage(await read({ ...batch, sources }, stage));
});

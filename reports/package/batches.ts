// Guesses which reports are one cluster's, so that each is parsed only once. A wrong guess costs time and nothing else.

import { closeSync, openSync, readSync } from "node:fs";
import type { StoredReport } from "../stored.ts";

/** Most reports name their cluster near their start, and Diki's at their end. */
const START_BYTES = 2 ** 16;
const MOST_BYTES = 2 ** 23;

/** Reports that one thread reads, one after the other. */
export interface Batch {
  sources: StoredReport[];
  /** They are thought to be all of one cluster's reports, in the order of time. */
  isCluster: boolean;
  /** The cluster's name in the package, if that is known. */
  name?: string;
}

type Guess = { cluster?: string; time?: string };

function peek(path: string, room: Buffer): Guess {
  try {
    const file = openSync(path, "r");
    const bytes = room.subarray(0, readSync(file, room));
    closeSync(file);
    const textAt = (key: string) => bytes.subarray(bytes.indexOf(key)).toString("latin1", 0, 1000);
    return {
      cluster: /^[^}]*"id":\s*"([^"]*)/.exec(textAt('"cluster":'))?.[1],
      time: /^"time":\s*"([^"]*)/.exec(textAt('"time":'))?.[1],
    };
  } catch {
    // The cause is reported when the file is read.
    return {};
  }
}

function guessAt({ origin, isFile, listed }: StoredReport, room: Buffer): Guess {
  if (!isFile) return { cluster: listed?.clusterId ?? listed?.cluster, time: listed?.time };
  const start = peek(origin, room.subarray(0, START_BYTES));
  return start.cluster ? start : peek(origin, room);
}

export function batchesOf(sources: StoredReport[]): Batch[] {
  const room = Buffer.allocUnsafe(MOST_BYTES);
  const byCluster = new Map<string | StoredReport, { source: StoredReport; time: number }[]>();
  for (const source of sources) {
    const { cluster = source, time = "" } = guessAt(source, room);
    const own = byCluster.get(cluster) ?? [];
    byCluster.set(cluster, own);
    own.push({ source, time: Date.parse(time) || 0 });
  }
  return [...byCluster].map(([cluster, own]) => ({
    sources: own.sort((a, b) => a.time - b.time).map(({ source }) => source),
    isCluster: typeof cluster === "string",
  }));
}

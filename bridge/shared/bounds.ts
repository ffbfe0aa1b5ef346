import pLimit from "p-limit";
import { ApiError } from "../../kube/api-error.ts";
import { type ApiRequest, type Connection, readAll } from "../../kube/connection.ts";
import { tokenBucket } from "../../lib/bucket.ts";
import { pause } from "../../lib/time.ts";

// What one shoot may take of a process that it shares.

import { Readable } from "node:stream";

const KIB = 1024;
const SEED_CONNECTIONS = 8;

export const BOUNDS: Record<"objects" | "events" | "requestsAtOnce" | "bytesPerEvent", number> &
  Record<"requests" | "bytes", [perSecond: number, burst: number]> = {
  objects: 1000,
  events: 2,
  requestsAtOnce: 4,
  bytesPerEvent: 24 * KIB * KIB,
  requests: [50, 1000],
  bytes: [256 * KIB, 4 * KIB * KIB],
};

/** The connection, with each request and each piece of an answer passing through these first. */
function through(
  inner: Connection,
  before: (request: ApiRequest) => unknown,
  onChunk: (chunk: Buffer, request: ApiRequest) => unknown,
): Connection {
  async function* pieces(body: AsyncIterable<Buffer>, request: ApiRequest): AsyncGenerator<Buffer> {
    for await (const chunk of body) {
      await onChunk(chunk, request);
      yield chunk;
    }
  }
  async function stream(request: ApiRequest): Promise<AsyncIterable<Buffer>> {
    await before(request);
    return pieces(await inner.stream(request), request);
  }
  return { ...inner, stream, json: async (request) => JSON.parse(`${await readAll(await stream(request))}`) };
}

/** Slows the connection down to the shoot's rates. Waiting leaves an answer in the socket, not in memory. */
export function throttled(inner: Connection, stopped: AbortSignal): Connection {
  const requests = tokenBucket(...BOUNDS.requests);
  const bytes = tokenBucket(...BOUNDS.bytes);
  async function wait(ms: number): Promise<void> {
    if (ms > 0) await pause(ms, stopped);
    if (stopped.aborted) throw new ApiError(0, "this shoot is no longer served here");
  }
  return through(
    inner,
    () => wait(requests.take(1)),
    ({ length }) => wait(bytes.take(length)),
  );
}

/** For the handling of one event. */
export function rationed(inner: Connection): Connection {
  const few = pLimit(BOUNDS.requestsAtOnce);
  let left = BOUNDS.bytesPerEvent;
  const counted = through(
    inner,
    () => {},
    ({ length }) => {
      left -= length;
      if (left < 0)
        throw new ApiError(
          0,
          `one event read over ${BOUNDS.bytesPerEvent / KIB / KIB} MiB. Delete large or old scans in this shoot.`,
        );
    },
  );
  return { ...counted, json: (request) => few(() => counted.json(request)) };
}

/** Whatever a function is led to ask for, it stays in its shoot's namespace on the seed. */
export function confined(inner: Connection, namespace: string): Connection {
  return through(
    inner,
    ({ path }) => {
      const [, asked] =
        /^\/(?:api|apis\/[^/]+)\/[^/]+\/namespaces\/([^/]+)\/./.exec(new URL(path, "http://seed").pathname) ?? [];
      if (asked !== namespace) throw new Error(`${path.split("?")[0]} is outside the namespace ${namespace}`);
    },
    () => {},
  );
}

/** All shoots' requests to the seed take turns on a few connections. Each answer is read at once, so no slow reader holds one. */
export function pooled(seed: Connection): Connection {
  const few = pLimit(SEED_CONNECTIONS);
  return {
    ...seed,
    stream: async (request) => Readable.from([await few(async () => readAll(await seed.stream(request)))]),
  };
}

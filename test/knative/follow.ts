import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { pause } from "../../lib/time.ts";

/** The objects under an API path, by `namespace/name`, kept up to date until the site stops. */
export function follow(site, { connection }, path, changed) {
  const objects = new Map();
  const stopping = new AbortController();
  const { signal } = stopping;
  site.onStop(() => stopping.abort());

  async function watch() {
    const body = await connection.stream({
      path: `${path}?watch=true&resourceVersion=0`,
      signal,
      timeoutMs: 3_600_000,
    });
    // A watch from version 0 starts with all that exists.
    objects.clear();
    for await (const line of createInterface({ input: Readable.from(body) })) {
      const { type, object } = JSON.parse(line);
      if (type === "ERROR") throw new Error(`watch of ${path}: ${object.message}`);
      const key = `${object.metadata.namespace}/${object.metadata.name}`;
      if (type === "DELETED") objects.delete(key);
      else objects.set(key, object);
      changed(object);
    }
  }
  void (async () => {
    while (!signal.aborted) {
      await watch().catch((error) => signal.aborted || console.error(error));
      await pause(200, signal);
    }
  })();
  return objects;
}

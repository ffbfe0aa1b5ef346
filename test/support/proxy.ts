// A TCP proxy on loopback that can do what networks do.
import { connect, createServer } from "node:net";
import { listen } from "../../lib/listen.ts";

export async function faultyProxy(port) {
  const pairs = new Set();
  const proxy = {
    down: false,
    /** Called with each chunk from the client and the total so far on its connection. Returning "cut" ends that. */
    onData: undefined,
    open: () => pairs.size,
    reset() {
      for (const { client } of pairs) client.resetAndDestroy();
    },
    /** The open connections stay open and carry nothing more. */
    mute() {
      for (const pair of pairs) pair.muted = true;
    },
    close() {
      proxy.reset();
      server.close();
    },
  };
  const server = createServer((client) => {
    if (proxy.down) return client.resetAndDestroy();
    const pair = { client, sent: 0 };
    const upstream = connect(port, "127.0.0.1");
    pairs.add(pair);
    client.on("error", () => {}).on("close", () => pairs.delete(pair) && upstream.destroy());
    upstream.on("error", () => {}).on("close", () => pair.muted || client.end());
    upstream.on("data", (chunk) => pair.muted || client.write(chunk));
    client.on("data", (chunk) => {
      pair.sent += chunk.length;
      if (proxy.onData?.(chunk, pair.sent) === "cut") client.resetAndDestroy();
      else if (!pair.muted) upstream.write(chunk);
    });
  });
  proxy.port = await listen(server);
  return proxy;
}

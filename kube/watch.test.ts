import { createServer } from "node:http";
import { expect, test } from "vitest";
import { listen } from "../lib/listen.ts";
import { connect } from "./connection.ts";
import { watch } from "./watch.ts";

const pod = (uid, resourceVersion) => ({ metadata: { name: uid, uid, resourceVersion } });

test("lists again after an in-stream 410, and reports only what changed meanwhile", async () => {
  const lists = [
    [pod("stays", "1"), pod("goes", "2"), pod("changes", "3")],
    [pod("stays", "1"), pod("changes", "9")],
  ];
  const server = createServer(({ url }, response) => {
    if (!url.includes("watch=true"))
      response.end(JSON.stringify({ metadata: { resourceVersion: "9" }, items: lists.shift() }));
    else if (lists.length) response.end(JSON.stringify({ type: "ERROR", object: { code: 410, message: "too old" } }));
  });
  const connection = connect({ cluster: { server: `http://127.0.0.1:${await listen(server)}` }, user: {} });
  const stopping = new AbortController();
  const calls = [];
  const watching = watch(
    connection,
    "Pod",
    { signal: stopping.signal },
    {
      changed: ({ metadata }) => calls.push(metadata.uid),
      deleted: (uid) => calls.push(`-${uid}`),
    },
  );
  await expect.poll(() => calls).toEqual(["stays", "goes", "changes", "changes", "-goes"]);
  stopping.abort();
  await watching;
  server.close();
});

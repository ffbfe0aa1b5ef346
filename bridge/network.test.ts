import { setMaxListeners } from "node:events";
import { writeFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { connect } from "../kube/connection.ts";
import { watch } from "../kube/watch.ts";
import { silentLog } from "../lib/log.ts";
import { pause } from "../lib/time.ts";
import { folderWith } from "../test/support/cli.ts";
import { startReceiver } from "../test/support/receiver.ts";
import { campaign } from "./manager/leader.ts";
import { httpSink } from "./sinks.ts";

test("events carry the current token of Eventing's OIDC authentication, if there is one", async () => {
  const { url, requests } = await startReceiver();
  const file = folderWith({})("token");
  const sink = httpSink(url, undefined, file);
  for (const token of [undefined, "first\n", "second"]) {
    if (token) writeFileSync(file, token);
    await sink({ headers: {}, body: "" });
  }
  expect(requests.map(({ headers }) => headers.authorization)).toEqual([undefined, "Bearer first", "Bearer second"]);
});

const EMPTY = JSON.stringify({ metadata: { resourceVersion: "1" }, items: [] });

test("watches that start together end at different times", async () => {
  const { url, requests } = await startReceiver(({ url }, response) =>
    url.includes("watch=") ? pause(600_000) : response.write(EMPTY),
  );
  const connection = connect({ cluster: { server: url }, user: {} });
  const stopping = new AbortController();
  setMaxListeners(100, stopping.signal);
  for (let count = 0; count < 20; count++) void watch(connection, "Pod", { signal: stopping.signal }, {});
  await vi.waitUntil(() => requests.length === 40, { timeout: 20_000 });
  stopping.abort();
  expect(new Set(requests.map(({ url }) => /timeoutSeconds=(\d+)/.exec(url)?.[1])).size).toBeGreaterThan(5);
});

test("a request for the Lease that hangs is given up, and another follows", async () => {
  let hangs = 1;
  const { url } = await startReceiver(({ method, url }, response) => {
    if (url.includes("?")) return pause(600_000);
    if (hangs-- > 0) return pause(600_000);
    response.writeHead(method === "GET" ? 404 : 201).write("{}");
  });
  const connection = connect({ cluster: { server: url }, user: {} }, 600_000);
  const election = campaign({
    connection,
    lease: { name: "a", namespace: "a" },
    identity: "me",
    durationSeconds: 3,
    log: silentLog,
  });
  await election.elected;
  expect(hangs).toBeLessThan(0);
  await election.resign();
});

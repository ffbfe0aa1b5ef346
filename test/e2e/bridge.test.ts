// The bridge against a real API server, behind a proxy that breaks the connection.

import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { startBridge } from "../../bridge/bridge.ts";
import { httpSink } from "../../bridge/sinks.ts";
import { operatorSources } from "../../bridge/sources/operator.ts";
import { fromMessage } from "../../functions/runtime/event.ts";
import { customResourceDefinitions } from "../../install/api.ts";
import { connect } from "../../kube/connection.ts";
import { requestToken } from "../../kube/tokens.ts";
import { listen } from "../../lib/listen.ts";
import { silentLog } from "../../lib/log.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { folderWith } from "../support/cli.ts";
import { testSettings } from "../support/fake-kube.ts";
import { faultyProxy } from "../support/proxy.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan } from "../support/scans.ts";

const tokenFile = folderWith()("token");
const seen = new Set();
const refusals = [];

async function newToken(cluster, name) {
  const account = await cluster.kube.create("ServiceAccount", { metadata: { name, namespace: "default" } });
  writeFileSync(tokenFile, await requestToken(cluster.connection, account.metadata, {}));
}

const world = useSite(async (site) => {
  const cluster = await startControlPlane(site, "bridge");
  await cluster.apply(...customResourceDefinitions());
  await cluster.kubectl([
    "create",
    "clusterrolebinding",
    "all",
    "--clusterrole=cluster-admin",
    "--group=system:serviceaccounts",
  ]);
  await newToken(cluster, "first");
  const proxy = await faultyProxy(new URL(cluster.connection.access.cluster.server).port);
  const connection = connect({
    cluster: { ...cluster.connection.access.cluster, server: `https://127.0.0.1:${proxy.port}` },
    user: { tokenFile },
  });
  const receiver = createServer(async (request, response) => {
    const { type, subject } = fromMessage({ headers: request.headers, body: await text(request) });
    const refusal = refusals.shift();
    if (!refusal) seen.add(`${type.split(".").pop()} ${subject.name}`);
    response.writeHead(refusal ?? 202).end();
  });
  const bridge = startBridge({
    connections: { host: connection, scanned: connection },
    sources: operatorSources(testSettings()),
    sink: httpSink(`http://127.0.0.1:${await listen(receiver)}/`),
    source: "/test",
    resyncSeconds: 3,
    renewSeconds: 2,
    log: silentLog,
  });
  for (const step of [cluster.connection.close, connection.close, proxy.close, () => receiver.close(), bridge.stop])
    site.onStop(step);
  return { ...cluster, proxy, bridge };
});

const hears = (event) => expect.poll(() => seen.has(event)).toBe(true);
const healthy = () => expect.poll(() => world.bridge.brokenWatches()).toEqual([]);

async function hearsOfNew(name) {
  const scan = await createScan(world, name);
  await hears(`changed ${name}`);
  return scan;
}

test("sends again what the sink could not take, and repeats unfinished scans", async () => {
  await healthy();
  refusals.push(503, 429, 404);
  await hearsOfNew("retried");
  expect(refusals).toEqual([]);
  await hears("due retried");
});

test.for(["reset", "mute"])("survives a connection's %s", async (fault) => {
  await healthy();
  world.proxy[fault]();
  await hearsOfNew(fault);
});

test("reports a deletion that happened during an outage", async () => {
  const scan = await hearsOfNew("doomed");
  world.proxy.down = true;
  world.proxy.reset();
  await expect.poll(() => world.bridge.brokenWatches()).toContain("ComplianceScan");
  await world.kube.delete("ComplianceScan", scan.metadata);
  world.proxy.down = false;
  await hears("deleted doomed");
});

test("survives a restart of the API server that ends its token", async () => {
  await newToken(world, "second");
  await world.kubectl(["delete", "serviceaccount", "first"]);
  await world.restartApiServer();
  await hearsOfNew("restarted");
});

test("keeps sockets and memory flat over many broken connections", async () => {
  setFlagsFromString("--expose-gc");
  async function heapAfterFaults(round) {
    for (let count = 0; count < 4; count++) {
      await healthy();
      world.proxy.reset();
      await hearsOfNew(`flat-${round}-${count}`);
    }
    runInNewContext("gc")();
    return process.memoryUsage().heapUsed;
  }
  const before = await heapAfterFaults(1);
  const after = await heapAfterFaults(2);
  expect(after - before).toBeLessThan(2 * 2 ** 20);
  // One for each watch, and one that waits for the next list.
  await expect.poll(world.proxy.open).toBeLessThanOrEqual(operatorSources(testSettings()).length + 1);
});

// A live cluster at Kubernetes' own limit of 150,000 pods and 5,000 nodes. PODS names a smaller size.

import { readFileSync } from "node:fs";
import { whole } from "../kube/client.ts";
import { sendRequest } from "../lib/http.ts";
import { until } from "../lib/time.ts";
import { openStore } from "../outputs/types.ts";
import { countOutcomes } from "../reports/summary.ts";

import { HARDENED_KUBELET } from "../sandbox/node/node.ts";
import { launchChromium } from "../test/support/browser.ts";
import { CLI, folderWith } from "../test/support/cli.ts";
import { bareCluster } from "../test/support/conformance.ts";
import { contextFor, sealedOf } from "../test/support/reports.ts";
import { createWorkload, PODS_PER_DEPLOYMENT, prepareCluster } from "./big-cluster.ts";
import { fetchAll } from "./floor.ts";
import { costOf, goal, inParallel, range, seconds, show } from "./measure.ts";

const PODS = Number(process.env.PODS ?? 150_000);
const NODES = PODS / 30;

/** Through the API server this would take half an hour, so the first workload's defaults and managed fields are copied into etcd. */
async function loadThroughEtcd({ kube, etcdUrl }) {
  const models = {};
  await createWorkload(0, async (kind, object) => {
    const created = await kube.create(kind, object);
    models[kind] = object.status
      ? await kube.patch(kind, created.metadata, { status: object.status }, "status")
      : created;
    return created;
  });
  await inParallel(range(PODS / PODS_PER_DEPLOYMENT / 10), 4, async (batch) => {
    const success = [];
    function put(kind, object) {
      const { resourceVersion: _, ...metadata } = {
        ...models[kind].metadata,
        ...object.metadata,
        uid: crypto.randomUUID(),
      };
      const stored = {
        ...models[kind],
        metadata,
        spec: { ...models[kind].spec, ...object.spec },
        status: object.status,
      };
      const key = `/registry/${kind.toLowerCase()}s/${metadata.namespace}/${metadata.name}`;
      success.push({ requestPut: { key: btoa(key), value: btoa(JSON.stringify(stored)) } });
      return stored;
    }
    for (const index of range(10)) if (batch + index) await createWorkload(batch * 10 + index, put, NODES);
    const answer = await sendRequest(
      `${etcdUrl}/v3/kv/txn`,
      { method: "POST" },
      Buffer.from(JSON.stringify({ success })),
    );
    if (answer.resume().statusCode !== 200) throw new Error(`etcd answered ${answer.statusCode}`);
  });
  const fieldSelector = `metadata.name=app-${PODS / PODS_PER_DEPLOYMENT - 1}-7d9f-4`;
  const last = { fieldSelector, cached: true };
  await until("the API server's cache", async () => (await kube.list("Pod", last, whole)).length, 600_000);
}

export default async function bench(site) {
  const cluster = await bareCluster(site, () => HARDENED_KUBELET);
  const file = folderWith();
  const diki = (...args) => costOf([process.execPath, CLI, ...args], { KUBECONFIG: cluster.kubeconfig });
  await prepareCluster(cluster, NODES);
  await loadThroughEtcd(cluster);
  const list = () => seconds(() => fetchAll(cluster.connection));
  const before = await list();
  const { time, peak } = await diki("scan", `--output=${file("report.json")}`);
  // The first list can meet a server that is still filling its cache.
  const floor = Math.min(before, await list());
  show(`${PODS} pods on ${NODES} nodes`, time, `s; the floor is ${floor.toFixed(1)} s`);
  const report = JSON.parse(readFileSync(file("report.json"), "utf8"));
  goal("rules that errored", countOutcomes(report).errored, { atMost: 0 }, "");
  goal("time / floor", time / floor, { atMost: 1.2 });
  goal("peak memory", peak, { atMost: 400 }, "MiB");

  const sealed = sealedOf(report);
  const store = await openStore(contextFor({ configMap: { namespace: "default" } }, {}, cluster.kube));
  show(
    `storing its ${(sealed.bytes.length / 2 ** 20).toFixed(0)} MiB in ConfigMaps`,
    await seconds(() => store.write(sealed)),
    "s",
  );
  await site.stop();
  const compared = await diki("report", "diff", "--old", file("report.json"), "--new", file("report.json"));
  goal(`comparing it with another, in ${compared.time.toFixed(1)} s`, compared.peak, { atMost: 400 }, "MiB");
  const made = await diki("report", "generate", file("report.json"), "--output", file("page.html"));
  goal(`making its page, in ${made.time.toFixed(1)} s`, made.peak, { atMost: 400 }, "MiB");
  const browser = await launchChromium();
  const page = await browser.newPage();
  show("opening that", await seconds(() => page.goto(`file://${file("page.html")}`)), "s");
  await browser.close();
}

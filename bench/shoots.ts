// The shared operator with 250 shoots. The seed, the extension and the scans' processes are real. The shoots' API servers
// are a stand-in, since 250 real ones do not fit on a machine, and each shoot's objects on the seed are applied directly.

import * as v from "valibot";
import { LANDSCAPE_LABEL } from "../crds/scheduled-scan.ts";
import { webhookConfigurations } from "../crds/webhook.ts";
import { operatorObjects } from "../functions/extension/operator-objects.ts";
import { operatorSettings, SHOOT_KUBECONFIG_MOUNT } from "../functions/extension/operator-settings.ts";
import { placeOf } from "../functions/extension/place.ts";
import { landscapeSchema } from "../install/landscape.ts";
import { encodedData } from "../kube/client.ts";
import { SERVED_ANNOTATION } from "../kube/gardener.ts";
import { isDone } from "../kube/jobs.ts";
import { kubeconfigOf } from "../kube/kubeconfig.ts";
import { SCAN_UID_LABEL } from "../kube/scan-objects.ts";
import { watch } from "../kube/watch.ts";
import { parseOneYaml } from "../lib/input/yaml.ts";
import { pause, until } from "../lib/time.ts";
import { startSeed } from "../sandbox/gardener/seed.ts";
import { clusterResource, createShootNamespace } from "../sandbox/gardener/shoot.ts";
import { stateIn } from "../state/state.ts";
import { seedOptions } from "../test/support/gardener.ts";
import { createOptions, HARDENED, resource, rulesFrom, runScan } from "../test/support/scans.ts";
import { apiRequests, goal, inParallel, median, memoryOf, range, repeated, seconds, show } from "./measure.ts";
import { startStandInShoots } from "./stand-in-shoots.ts";

const SHOOTS = Number(process.env.BENCH_SHOOTS ?? 250);
const LIMIT = 4;

const stateOf = (object) => stateIn(v.looseObject({}), object);

export default async function bench(site) {
  const shoots = {
    operator: "Shared",
    maxScansPerSeed: LIMIT,
    required: [{ name: "weekly", rulesets: HARDENED.rulesets }],
  };
  const hosts = range(SHOOTS).map((index) => `kube-apiserver.shoot--demo--s${index}.svc`);
  const [seed, standIn] = await Promise.all([
    startSeed(site, seedOptions({ shoots })),
    startStandInShoots(site, hosts),
  ]);
  for (const host of hosts) seed.network.routes.set(`${host}:443`, standIn.port);
  await seed.stopResourceManager();
  const own = { name: "gardener-extension-diki", namespace: "extension-diki" };
  const landscape = v.parse(
    landscapeSchema,
    parseOneYaml((await seed.kube.get("ConfigMap", own)).data["settings.yaml"], { origin: "", scalars: "kubernetes" }),
  );
  async function leader() {
    const { spec } = await seed.kube.get("Lease", { ...own, name: `${own.name}-operator-0-leader` });
    return until("the leader", () =>
      seed.node
        .pods()
        .find(({ pod }) => pod.metadata.name === spec.holderIdentity)
        .processes.get("operator"),
    );
  }
  await pause(20_000);
  const base = memoryOf((await leader()).pid).resident;

  const kubes = [];
  const settingsOf = [];
  await inParallel(range(SHOOTS), 8, async (index) => {
    const name = `s${index}`;
    const namespace = await createShootNamespace(seed.kube, name);
    const cluster = clusterResource(name);
    kubes[index] = standIn.add(name);
    await kubes[index].create("Namespace", { metadata: { name: "kube-system" } });
    // A shoot's scan waits until it has a node that is ready.
    const ready = { conditions: [{ type: "Ready", status: "True" }] };
    await kubes[index].create("Node", { metadata: { name: "worker" }, status: ready });
    for (const one of webhookConfigurations({})) await kubes[index].create(one.kind, one);
    await kubes[index].create(
      "ComplianceWaiver",
      resource("ComplianceWaiver", "own", { rules: [2001], targets: [{ name }], justification: "Needed." }),
    );
    const place = placeOf({ metadata: { namespace }, spec: {} }, landscape, cluster);
    const kubeconfig = kubeconfigOf({
      cluster: standIn.cluster,
      user: { tokenFile: `${SHOOT_KUBECONFIG_MOUNT}/token` },
    });
    const token = { token: `token-of-${name}` };
    const secrets = {
      [Object.values(cluster.metadata.annotations)[0]]: { kubeconfig },
      "shoot-access-diki-operator": token,
      "shoot-access-diki-runner": token,
    };
    for (const [secret, data] of Object.entries(secrets))
      await seed.kube.create("Secret", { metadata: { name: secret, namespace }, data: encodedData(data) });
    for (const object of operatorObjects(place, operatorSettings(place, {}, landscape), "", []))
      if (object.metadata.annotations?.[SERVED_ANNOTATION]) settingsOf.push(object);
      else await seed.kube.create(object.kind, object);
  });

  const started = new Map();
  const running = new Map();
  const stopping = new AbortController();
  site.onStop(() => stopping.abort());
  let most = 0;
  void watch(
    seed.connection,
    "Pod",
    { labelSelector: SCAN_UID_LABEL, signal: stopping.signal },
    {
      changed(pod) {
        started.set(pod.metadata.uid, pod.metadata.namespace);
        running.set(pod.metadata.uid, !isDone(pod));
        most = Math.max(most, [...running.values()].filter(Boolean).length);
      },
      deleted: (uid) => running.delete(uid),
    },
  );
  const scanned = async () =>
    (await seed.kube.list("ConfigMap", { labelSelector: LANDSCAPE_LABEL, metadataOnly: true }, stateOf)).filter(
      (state) => state.good,
    ).length;
  let peak = 0;
  const time = await seconds(async () => {
    await inParallel(settingsOf, 16, (object) => seed.kube.create("ConfigMap", object));
    for (const share of [1 / 3, 2 / 3]) {
      await until("scans", () => started.size >= SHOOTS * share, 900_000);
      peak = Math.max(peak, memoryOf((await leader()).pid).peak);
      await (await leader()).stop("SIGKILL");
    }
    await until("all scans", async () => (await scanned()) === SHOOTS && running.size === 0, 900_000);
  });
  show(`${SHOOTS} shoots due at once, with two kills of the leader`, time, `s, ${peak.toFixed(0)} MiB at peak`);
  goal(`scans at once, of the limit of ${LIMIT}`, most, { atMost: LIMIT }, "");
  const completed = (kube) =>
    kube
      .all("ComplianceScan")
      .map(({ status }) => status.phase)
      .join() === "Completed";
  goal(
    "shoots that were not scanned exactly once",
    Math.max(started.size - new Set(started.values()).size, kubes.filter((kube) => !completed(kube)).length),
    { atMost: 0 },
    "",
  );

  await pause(60_000);
  const ofSeed = () =>
    apiRequests(
      seed,
      (line) =>
        /resource="(configmaps|secrets|jobs|pods|extensions|clusters)"/.test(line) && !/verb="WATCH"/.test(line),
    );
  const before = (await ofSeed()) + standIn.requests.others;
  await pause(130_000);
  const idle = memoryOf((await leader()).pid).resident;
  show("the process without shoots", base, `MiB; ${idle.toFixed(0)} MiB with ${standIn.watches()} watches of shoots`);
  goal("memory of an idle shoot", (idle - base) / SHOOTS, { atMost: 1 }, "MiB");
  goal(
    "requests in 130 idle seconds, beyond watches and Leases",
    (await ofSeed()) + standIn.requests.others - before,
    { atMost: 0 },
    "",
  );

  const [neighbour, hostile] = kubes;
  const scanTime = async (prefix) =>
    median(
      await repeated(9, (index) =>
        seconds(() => runScan({ kube: neighbour }, `${prefix}-${index}`)).finally(() => pause(1000)),
      ),
    );
  const quiet = await scanTime("quiet");
  const flooding = new AbortController();
  async function flood() {
    const options = Array.from({ length: 6000 }, (_, index) => ({
      matchLabels: { app: `a${index}` },
      namespaceMatchLabels: { team: "t" },
      justification: "x".repeat(40),
    }));
    await createOptions({ kube: hostile }, "large", [{ ruleID: "2001", args: { acceptedPods: options } }]);
    for (let index = 0; !flooding.signal.aborted; index++) {
      const annotations = index % 50 === 0 ? { filler: "x".repeat(1_000_000) } : {};
      await hostile.create("ComplianceScan", {
        metadata: { name: `hangs-${index}`, annotations },
        spec: index % 2 ? rulesFrom("large") : HARDENED,
      });
      await pause(10);
    }
  }
  const flooded = flood();
  await pause(5000);
  const disturbed = await scanTime("disturbed");
  flooding.abort();
  await flooded;
  show(
    "a neighbour's scan, median of 9",
    quiet,
    `s; ${memoryOf((await leader()).pid).resident.toFixed(0)} MiB after the flood`,
  );
  goal("beside a shoot that floods with large scans and options / alone", disturbed / quiet, { atMost: 2 });
}

// A seed with three shoots: the landscape's own scans, the shared operator, and a shoot that is hostile or hangs.

import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { API_VERSION } from "../../crds/fields.ts";
import { shardOf } from "../../install/landscape.ts";
import { whole } from "../../kube/client.ts";
import { isDone } from "../../kube/jobs.ts";
import { SCAN_UID_LABEL, scanOf } from "../../kube/scan-objects.ts";
import { watch } from "../../kube/watch.ts";
import { pause, until } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { startSeed } from "../../sandbox/gardener/seed.ts";
import { joinShoot, startShootApi } from "../../sandbox/gardener/shoot.ts";
import { openCrd } from "../../sandbox/open-crd.ts";
import { requiredStateIn } from "../../state/required.ts";
import { cli, folderWith } from "../support/cli.ts";
import { seedOptions } from "../support/gardener.ts";
import { startReceiver } from "../support/receiver.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, finished, HARDENED, outcomeOf, resource, runScan, scanWhen } from "../support/scans.ts";

const LANDSCAPE = "diki.gardener.cloud/landscape";
const world = useSite(async (site) => {
  const [archive, own] = await Promise.all([startReceiver(), startReceiver()]);
  const tolerated = {
    matchLabels: { tolerated: "yes" },
    namespaceMatchLabels: { "kubernetes.io/metadata.name": "default" },
  };
  const required = [
    {
      name: "weekly",
      rulesets: [{ id: "security-hardened-k8s", ruleOptions: [{ ruleID: 2001, args: { acceptedPods: [tolerated] } }] }],
      waivers: [
        {
          name: "ours",
          rules: ["security-hardened-k8s/2000"],
          targets: [{ namespace: "default" }],
          justification: "The landscape's.",
        },
      ],
      outputs: [{ name: "own", output: { webhook: { url: own.url } } }],
    },
    { name: "strict", purposes: ["infrastructure"], rulesets: [{ id: "disa-kubernetes-stig" }] },
  ];
  const settings = { outputs: [{ name: "archive", output: { webhook: { url: archive.url } } }], resyncSeconds: 5 };
  const names = ["calm", "hostile", "hung"];
  const [seed, ...apis] = await Promise.all([
    startSeed(site, seedOptions({ settings, shoots: { operator: "Shared", maxScansPerSeed: 3, required } })),
    ...names.map((name) => startShootApi(site, name)),
  ]);
  const jobs = new Map();
  const seen = { most: 0, started: [] };
  const stopping = new AbortController();
  site.onStop(() => stopping.abort());
  void watch(
    seed.connection,
    "Job",
    { signal: stopping.signal },
    {
      changed(job) {
        if (!job.spec.suspend && !seen.started.some(({ uid }) => uid === job.metadata.uid))
          seen.started.push({ ...job.metadata, scan: scanOf(job) });
      },
      deleted() {},
    },
  );
  void watch(
    seed.connection,
    "Pod",
    { labelSelector: SCAN_UID_LABEL, signal: stopping.signal },
    {
      changed(pod) {
        jobs.set(pod.metadata.uid, !isDone(pod));
        seen.most = Math.max(seen.most, [...jobs.values()].filter(Boolean).length);
      },
      deleted: (uid) => jobs.delete(uid),
    },
  );
  const shoots = await Promise.all(
    names.map(async (name, index) => {
      const shoot = await joinShoot(site, seed, name, apis[index]);
      await shoot.kube.create("ServiceAccount", { metadata: { name: "default", namespace: "default" } });
      await shoot.kube.create("Pod", {
        metadata: { name: "loose", namespace: "default", labels: { tolerated: "yes" } },
        spec: { containers: [{ name: "app", image: "app:1", securityContext: { allowPrivilegeEscalation: true } }] },
      });
      await shoot.gardenlet.reconcile();
      return [name, shoot];
    }),
  );
  return { seed, archive, own, seen, ...Object.fromEntries(shoots) };
});

const reportsAt = ({ requests }) =>
  requests.map(({ body, headers }) => JSON.parse(headers["content-encoding"] === "gzip" ? gunzipSync(body) : body));
const landscapesOf = (name) => reportsAt(world.own).filter((report) => annexOf(report).cluster.name === name);
const record = ({ namespace }) => world.seed.kube.get("ConfigMap", { name: "diki-required-weekly", namespace });
const goodScanOf = (shoot) => until("a good scan", async () => requiredStateIn(await record(shoot))?.good);
async function scanAgain(shoot) {
  await world.seed.kube.delete("ConfigMap", (await record(shoot)).metadata);
  return until(
    "the run",
    async () => requiredStateIn(await record(shoot))?.run?.uid && requiredStateIn(await record(shoot))?.run,
  );
}
const podsRunning = (container) =>
  world.seed.node.pods().filter(({ processes, isReady }) => processes.has(container) && isReady());
const metricsOf = async (container) =>
  (
    await Promise.all(
      podsRunning(container).map(async ({ address, port }) =>
        (await fetch(`http://${address}:${port}/metrics`)).text(),
      ),
    )
  ).join("");
async function fleet(...flags) {
  const folder = folderWith(
    Object.fromEntries(reportsAt(world.archive).map((report, index) => [`${index}.json`, report])),
  );
  const { code, stdout, stderr } = await cli(["report", "fleet", folder(), "--format=csv", ...flags]);
  const [head, ...rows] = stdout
    .trim()
    .split("\r\n")
    .map((line) => line.split(","));
  const columns = ["cluster", "state", "security-hardened-k8s/2000", "accepted_by_label"].map((name) =>
    head.indexOf(name),
  );
  return {
    code,
    stderr,
    rows: rows.map((row) =>
      columns
        .map((index) => row[index])
        .join(" ")
        .trim(),
    ),
  };
}

test("each new shoot is scanned at once, within the seed's limit, by the one shared operator", async () => {
  const { seed, calm, hostile, hung, seen } = world;
  await Promise.all([calm, hostile, hung].map(goodScanOf));
  expect([seen.started.length, seen.most <= 3]).toEqual([3, true]);
  expect((await seed.kube.list("Deployment", {}, ({ metadata }) => metadata.name)).sort()).toEqual([
    "gardener-extension-diki",
    "gardener-extension-diki-operator-0",
  ]);
  const [report] = landscapesOf("calm");
  expect([
    annexOf(report).requestedBy,
    annexOf(report)
      .waivers.filter(({ targets }) => targets)
      .map(({ name, by }) => `${name} ${by}`),
  ]).toEqual(["landscape", ["ours operator"]]);
  await expect
    .poll(() => calm.kubectl(["get", "scscan,cscan"]))
    .toMatch(/landscape-weekly +0 0 \* \* 0 +Scheduled.*landscape-weekly-\S+ +Completed/s);
  expect(await calm.kubectl(["get", "scscan"])).not.toContain("strict");
  await expect
    .poll(() => metricsOf("extension"))
    .toContain(`diki_shoot_failing_rules{shoot="${calm.namespace}",schedule="weekly"} ${countOutcomes(report).failed}`);
  await expect(createScan(calm, "wrong", { dikiVersion: "v9" })).rejects.toThrow("not in the catalogue");
});

test("an owner cannot change, suspend, delete or imitate the landscape's schedule, even without its policies", async () => {
  const { hostile } = world;
  const suspend = () =>
    hostile.kube.patch(
      "ScheduledComplianceScan",
      { name: "landscape-weekly" },
      { spec: { suspend: true, scanTemplate: { spec: { ignoreDecisions: true } } } },
    );
  const imitate = (name) =>
    hostile.kube.create("ComplianceScan", { metadata: { name, labels: { [LANDSCAPE]: "true" } }, spec: HARDENED });
  await expect(suspend()).rejects.toThrow("the landscape's operator decides");
  await expect(hostile.kubectl(["delete", "scscan", "landscape-weekly"])).rejects.toThrow(
    "the landscape's operator decides",
  );
  await expect(imitate("fake")).rejects.toThrow("only the landscape's scans");
  await hostile.kubectl(["delete", "validatingadmissionpolicybinding", "--all"]);
  await until("the policy to go", suspend);
  const copy = () => hostile.kube.get("ScheduledComplianceScan", { name: "landscape-weekly" });
  await expect
    .poll(async () => [(await copy()).spec.suspend, (await copy()).spec.scanTemplate.spec.ignoreDecisions])
    .toEqual([undefined, undefined]);
  const { uid } = (await copy()).metadata;
  await hostile.kubectl(["delete", "scscan", "landscape-weekly"]);
  await expect.poll(async () => (await copy())?.metadata.uid ?? uid).not.toBe(uid);

  const { name } = annexOf(landscapesOf("hostile")[0]).scan;
  await hostile.kubectl(["delete", "cscan", name]);
  await imitate(name);
  expect(outcomeOf(await finished(hostile, name)).reason).toBe("NotTheLandscapes");

  // Its own waiver counts in its own scan, and that scan is shown apart.
  await hostile.apply(
    resource("ComplianceWaiver", "all", {
      rules: ["security-hardened-k8s/2000"],
      targets: [{ namespace: "*" }],
      justification: "Mine.",
    }),
  );
  const run = await scanAgain(hostile);
  await hostile.kubectl(["delete", "cscan", run.name, "--ignore-not-found"]);
  await goodScanOf(hostile);
  await runScan(hostile, "landscape-weekly-mine");
  expect((await fleet()).rows).toEqual([
    ...["calm", "hostile", "hung"].map((one) =>
      expect.stringContaining(`demo/${one} current Failed security-hardened-k8s/2001`),
    ),
    expect.stringMatching(/^demo.hostile owner's scan Accepted(?!.*2001)/),
  ]);
  expect(reportsAt(world.own).every((report) => annexOf(report).requestedBy === "landscape")).toBe(true);
});

test("a shoot that hangs and one that floods and forges delay no neighbour, and reach nothing of it", async () => {
  const { seed, calm, hostile, hung, seen } = world;
  await hostile.kubectl(["delete", "validatingwebhookconfiguration", "--all"]);
  await createScan(hung, "hangs-caught");
  await scanWhen(hung, "hangs-caught", ({ status }) => status.phase === "Running");
  await createScan(hung, "caught", { outputs: [{ name: "absent" }] });
  process.kill(hung.apiServerPid(), "SIGSTOP");
  try {
    const victim = await runScan(calm, "before");
    const create = (name, owner) =>
      hostile.kube.create("ComplianceScan", {
        metadata: {
          name,
          ownerReferences: [
            { apiVersion: API_VERSION, kind: "ScheduledComplianceScan", name: owner, uid: victim.metadata.uid },
          ],
        },
        spec: HARDENED,
      });
    await Promise.all(Array.from({ length: 12 }, (_, index) => create(`hangs-${index}`, calm.namespace)));
    const forged = { ...victim.status.run, jobName: `../../${calm.namespace}/jobs/${victim.status.run.jobName}` };
    await hostile.kube.patch(
      "ComplianceScan",
      { name: "hangs-9" },
      { status: { phase: "Running", run: forged } },
      "status",
    );
    const waiting = () => seed.kube.list("Job", { namespace: hostile.namespace }, ({ spec }) => spec.suspend);
    await expect.poll(async () => (await waiting()).sort()).toEqual([false, true, true]);
    await expect.poll(() => hostile.kubectl(["get", "cscan", "-o", "jsonpath={..reason}"])).toContain("WaitingForSeed");
    await Promise.all([1, 2, 3].map((index) => create(`huge-${index}`, "x".repeat(900_000))));
    expect(outcomeOf(await runScan(calm, "during")).phase).toBe("Completed");
    expect([seen.most <= 3, (await waiting()).sort()]).toEqual([true, [false, true, true]]);

    expect(
      seen.started
        .filter(({ namespace }) => namespace === calm.namespace)
        .map(({ scan }) => scan.name)
        .slice(1),
    ).toEqual(["before", "during"]);
    expect(podsRunning("operator").length).toBe(2);
  } finally {
    process.kill(hung.apiServerPid(), "SIGCONT");
  }
  await hostile.kubectl(["delete", "--raw", "/apis/diki.gardener.cloud/v1alpha1/compliancescans"]);
  await seed.kubectl(["delete", "jobs", "--all", "--all-namespaces"]);
  expect(outcomeOf(await finished(hung, "caught")).reason).toBe("OutputNotFound");
  await scanWhen(hung, "hangs-caught", ({ status }) => status.lostRuns?.length === 1);
  await hung.kubectl(["delete", "cscan", "hangs-caught"]);
  const account = "--as=system:serviceaccount:extension-diki:gardener-extension-diki-operator";
  await expect(seed.kubectl(["get", "secrets", "-n", "garden", account])).rejects.toThrow("forbidden");
});

test("a new token is taken up without a restart, and a shoot that takes the scan's rights away is missing", async () => {
  const { seed, hung: shoot } = world;
  const pids = () => podsRunning("operator").map(({ processes }) => processes.get("operator").pid);
  const before = pids();
  await shoot.kubectl(["delete", "serviceaccount", "diki-operator", "-n", "kube-system"]);
  await seed.kube.patch(
    "Secret",
    { name: "shoot-access-diki-operator", namespace: shoot.namespace },
    { data: { token: null } },
  );
  const { rules } = await shoot.kube.get("ClusterRole", { name: "diki-runner" });
  await shoot.kube.patch(
    "ClusterRole",
    { name: "diki-runner" },
    { rules: rules.filter(({ resources }) => !resources.includes("pods")) },
  );
  await until("the rights to go", () =>
    shoot
      .kubectl(["auth", "can-i", "list", "pods", "--as=system:serviceaccount:kube-system:diki-runner"])
      .then(() => false, Boolean),
  );
  await scanAgain(shoot);
  await until("the report", () => landscapesOf("hung").length === 2);
  await expect.poll(async () => requiredStateIn(await record(shoot))).toMatchObject({ retry: { failures: 1 } });
  expect([requiredStateIn(await record(shoot)).good, pids()]).toEqual([undefined, before]);

  await seed.apply(openCrd("core.gardener.cloud/v1beta1", "Shoot"));
  const enabled = { "extensions.extensions.gardener.cloud/diki": "true" };
  await until("the CRD", () => seed.kube.list("Shoot", {}, whole));
  for (const name of ["calm", "hostile", "hung", "asleep"])
    await seed.kube
      .create("Shoot", {
        metadata: { name, namespace: "garden", labels: name === "hostile" ? {} : enabled },
        spec: { seedName: "sandbox" },
      })
      .then(({ metadata }) =>
        seed.kube.patch(
          "Shoot",
          metadata,
          { status: { technicalID: `shoot--demo--${name}`, isHibernated: name === "asleep" } },
          "status",
        ),
      );
  const file = folderWith()("expected.csv");
  await cli(["report", "expected", "--kubeconfig", seed.kubeconfig, "--output", file]);
  const { code, rows, stderr } = await fleet("--expect", file);
  expect([code, ...rows.slice(0, 4).map((row) => row.split(" ", 2).join(" "))]).toEqual([
    2,
    "demo/asleep hibernated",
    "demo/calm current",
    "demo/hostile missing",
    "demo/hung missing",
  ]);
  expect(stderr).toMatch(
    /hostile is missing: it does not have the extension.*hung is missing: the scan was denied its rights/s,
  );
  await shoot.edit({ metadata: { annotations: { "confirmation.gardener.cloud/force-deletion": "true" } } });
  await shoot.gardenlet.delete();
  await expect.poll(() => metricsOf("operator")).toContain("diki_shoots_served 2");
  await expect
    .poll(() => metricsOf("extension"))
    .toMatch(new RegExp(`diki_shoot_scan_overdue_seconds{shoot="${shoot.namespace}",schedule="weekly"} [1-9]`));
});

test("switching the mode either way, and splitting the shoots, loses no scan and runs none twice", async () => {
  const { seed, calm, hostile, seen } = world;
  const landscapes = landscapesOf("calm").length;
  const earlier = seen.started.length;
  const names = [];
  for (const shoots of [{ operator: "PerShoot" }, { operator: "Shared", shards: 2 }]) {
    const start = async (when) => {
      names.push(`${shoots.operator}-${when}`.toLowerCase());
      await createScan(calm, names.at(-1));
    };
    await start("before");
    await Promise.all([seed.install("extension-diki", { shoots }), pause(1000).then(() => start("during"))]);
    await start("after");
    const ownOperator = async () =>
      Boolean(await seed.kube.get("Deployment", { name: "diki-operator", namespace: calm.namespace }));
    await expect.poll(ownOperator, { timeout: 60_000 }).toBe(shoots.operator === "PerShoot");
    for (const name of names) expect(outcomeOf(await finished(calm, name)).phase).toBe("Completed");
    await expect
      .poll(() => createScan(calm, `wrong-${Date.now()}`, { dikiVersion: "v9" }).then(() => "", String))
      .toContain("not in the catalogue");
  }
  const started = seen.started.slice(earlier).filter(({ namespace }) => namespace === calm.namespace);
  expect([started.map(({ scan }) => scan.name).sort(), landscapesOf("calm").length]).toEqual([
    names.sort(),
    landscapes,
  ]);
  const inFirst = [calm, hostile].filter(({ namespace }) => shardOf(namespace, { shoots: { shards: 2 } }) === 0).length;
  await expect
    .poll(async () =>
      (await metricsOf("operator"))
        .match(/(?<=^diki_shoots_served )\d/gm)
        .map(Number)
        .sort(),
    )
    .toEqual([inFirst, 2 - inFirst].sort());
});

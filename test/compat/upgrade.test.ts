// Each release in turn is restored with its own chart, and upgraded. They share one control plane and the stores.

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";
import { beforeAll, describe, expect, test } from "vitest";
import { isFinished } from "../../crds/compliance-scan.ts";
import { whole } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { readParts } from "../../outputs/configmap/parts.ts";
import { readAccess } from "../../outputs/credentials.ts";
import { openStore } from "../../outputs/types.ts";
import { annexOf } from "../../reports/annex.ts";
import { findingsOf } from "../../reports/findings.ts";
import { firstSeenLookup } from "../../reports/first-seen.ts";
import { OPERATOR_NAMESPACE, RELEASE, startSandbox } from "../../sandbox/sandbox.ts";
import { startStores } from "../../sandbox/stores/stores.ts";
import { listDeliveries } from "../../state/delivery.ts";
import { cli, folderWith } from "../support/cli.ts";
import { startReceiver } from "../support/receiver.ts";
import { contextFor, keyPair } from "../support/reports.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, finished, HARDENED, reportOf, scanWhen } from "../support/scans.ts";
import { RELEASES } from "./releases.ts";
import { reinstall, restoreObjects, restoreStores } from "./restore.ts";
import { metricsIn, surfaceOf } from "./surface.ts";

const key = keyPair();
const subscriber = await startReceiver();

/** The output and the subscriber that were failing when the releases were captured. Both now work. */
const SETTINGS = {
  outputs: [{ name: "archive", output: { configMap: { namespace: "late", namePrefix: "archive-" } } }],
  notifications: [{ name: "tickets", type: "CloudEvents", urlSecretRef: { name: "tickets" } }],
  signingKeyRef: { name: "signing" },
  // No scan runs unless the permit that a release left behind is freed.
  maxConcurrentScans: 1,
};

const sandbox = useSite(async (site) => {
  const [cluster, stores, surface] = await Promise.all([
    startSandbox(site, { chart: RELEASES[0].chart, values: [{ replicas: 0 }] }),
    startStores(site),
    surfaceOf(packagePath(), site.programs.helm),
  ]);
  const createSecret = (name, stringData) =>
    cluster.kube.create("Secret", { metadata: { name, namespace: OPERATOR_NAMESPACE }, stringData });
  await createSecret("signing", { "key.pem": key.pem });
  await createSecret("tickets", { url: subscriber.url });
  await cluster.kube.create("Namespace", { metadata: { name: "late" } });
  // Without it, the namespace would be a new finding.
  await cluster.kube.create("NetworkPolicy", {
    metadata: { name: "deny-all", namespace: "late" },
    spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"] },
  });
  return { ...cluster, ...stores, surface };
});

const diki = (...args) => cli([...args, "--kubeconfig", sandbox.kubeconfig]);

async function runSchedule(name, earlier) {
  await diki("schedule", "run", name);
  const isNew = ({ metadata }) =>
    metadata.name.startsWith(`${name}-`) && !earlier.some((one) => one.metadata.uid === metadata.uid);
  return until(`the next scan of ${name}`, async () =>
    (await sandbox.kube.list("ComplianceScan", {}, whole)).filter(isNew).find(isFinished),
  );
}

/** On the day of a capture, a date that was lost would be set to the same day again. */
const OLD_DAY = "2026-01-01";

function backdated(object) {
  if (object.metadata.name !== "diki-first-seen") return object;
  const dates = `${gunzipSync(Buffer.from(object.binaryData["ledger.json.gz"], "base64"))}`;
  const packed = gzipSync(dates.replace(/\d{4}-\d\d-\d\d/g, OLD_DAY)).toString("base64");
  return { ...object, binaryData: { "ledger.json.gz": packed } };
}

const scansIn = (objects) => objects.filter(({ kind }) => kind === "ComplianceScan");

function testUpgradeFrom(release) {
  const { chart, objects, pending, data, text, path, has } = release;
  const scans = scansIn(objects);
  const stored = scans.find(({ metadata }) => metadata.name === "stored");
  const stores = ["postgresql", "opensearch", ...(has("s3.yaml") ? ["s3"] : [])];

  beforeAll(async () => {
    if (release !== RELEASES[0]) await reinstall(sandbox, chart);
    await restoreStores(sandbox, release);
    // The UID of kube-system is what tells a cluster from others.
    const system = await sandbox.kube.get("Namespace", { name: "kube-system" });
    system.metadata.uid = annexOf(JSON.parse(text("reports/stored.json"))).cluster.id;
    // The stores have other ports than at the capture, so their ReportOutputs are made anew.
    const isStore = ({ kind, spec }) => kind === "ReportOutput" && !spec.output.configMap;
    await restoreObjects(sandbox, [
      { ...system, apiVersion: "v1", kind: "Namespace" },
      ...objects.filter((one) => !isStore(one)),
      ...pending.map(backdated),
    ]);
    await sandbox.apply(...sandbox.objects.filter((one) => !isStore(one) || stores.includes(one.metadata.name)));
    const outputs = ["in-cluster", ...stores].map((name) => ({ name }));
    await createScan(sandbox, "waiting", { ...HARDENED, outputs });
    await sandbox.upgrade({ replicas: 1, settings: SETTINGS });
  });

  test("a scan that waited through helm upgrade runs, and the finished ones stay as they were", async () => {
    expect((await finished(sandbox, "waiting")).status.phase).toBe("Completed");
    for (const { metadata, status } of scans) {
      expect((await sandbox.kube.get("ComplianceScan", metadata)).status).toMatchObject(status);
      const { stdout } = await diki("report", "get", metadata.name);
      expect(stdout && sha256(stdout)).toBe(status.report?.sha256 ?? "");
    }
  });

  test("its schedule goes on, and compares with the earlier report", async () => {
    const { status } = await runSchedule("nightly", scans);
    expect(status.changes).toMatchObject({ since: expect.stringMatching(/^nightly-\d+$/), new: 0, waived: 0 });
  });

  test.for(stores)("%s gives its report, and takes a new one beside it", async (name) => {
    const scan = await finished(sandbox, "waiting");
    const { output } = (await sandbox.kube.get("ReportOutput", { name })).spec;
    const store = await openStore(contextFor(output, await readAccess(sandbox.kube, output)));
    const read = ({ metadata, status }) =>
      store.read(metadata, status.outputs.find(({ outputName }) => outputName === name).details);
    expect(sha256((await read(scan)).bytes)).toBe(scan.status.report.sha256);
    expect(`${(await read(stored)).bytes}`).toBe(text("reports/stored.json"));
  });

  describe.runIf(pending.length)("with pending reports and first-seen dates", () => {
    test("each report reaches the outputs that lacked it, and nothing of it stays on the host", async () => {
      const owed = scansIn(pending).filter(({ status }) => status.owed);
      expect(owed.flatMap(({ status }) => status.owed.outputs)).toEqual(
        expect.arrayContaining(["late", "operator:archive"]),
      );
      const prefixes = { late: "compliance-scan-report-", "operator:archive": "archive-" };
      for (const { metadata, status: before } of owed) {
        const { status } = await scanWhen(sandbox, metadata.name, (scan) => !scan.status.owed);
        expect(status).toMatchObject({ phase: before.phase, report: before.report, summary: before.summary });
        for (const outputName of before.owed.outputs) {
          const part = { name: prefixes[outputName] + metadata.uid, namespace: "late" };
          expect(sha256((await readParts(sandbox.kube, [part])).bytes)).toBe(before.report.sha256);
          expect(status.outputs).toContainEqual(expect.objectContaining({ outputName, phase: "Completed" }));
        }
      }
      const install = { instance: RELEASE, namespace: OPERATOR_NAMESPACE };
      await expect.poll(() => listDeliveries(sandbox.kube, install)).toEqual([]);
    });

    test("the dates are kept", async () => {
      const report = await reportOf(sandbox, await finished(sandbox, "waiting"));
      const failed = [...findingsOf(report)].filter(
        ({ status, target }) => status === "Failed" && target.namespace === "shop",
      );
      expect([...new Set(failed.map(firstSeenLookup(report)))]).toEqual([OLD_DAY]);
    });
  });

  describe.runIf(has("chain-package"))("with a chain, signatures and pending notifications", () => {
    test("the schedule's next report continues the chain, and a package finds it whole", async () => {
      const earlier = scansIn(pending).filter(({ metadata }) => metadata.name.startsWith("chained-"));
      const [first, , third] = earlier;
      const next = await runSchedule("chained", earlier);
      expect(annexOf(await reportOf(sandbox, next)).chain).toMatchObject({
        id: first.metadata.uid,
        number: 4,
        previous: third.status.report.sha256,
      });

      const file = folderWith();
      const reports = [...earlier, next].map(({ metadata }) => `cscan/${metadata.name}`);
      const [since, today] = [first, next].map(({ status }) => status.completionTime.slice(0, 10));
      const keys = ["--key", path("key.pub"), "--key", key.public];
      const period = ["--since", since, "--until", today];
      const packed = await diki("report", "package", ...reports, "--dir", file("package"), ...period, ...keys);
      expect(packed.stdout).toContain("4 reports of 1 cluster");
      // How many slots have passed without a scan depends on the day on which this runs.
      const remarks = packed.stdout.match(/the schedule chained (?!has no report for).*/g);
      expect(remarks).toEqual([expect.stringContaining(`starts a new chain on ${since}`)]);
    });

    test.for(["in-cluster", ...stores])("the exporter's signature in %s verifies", async (name) => {
      const { code, stdout, stderr } = await diki("report", "get", "stored", "--from", name, "--key", path("key.pub"));
      expect(code, stderr).toBe(0);
      expect(stdout).toBe(text("reports/stored.json"));
    });

    test("the subscriber is told of the scans that it had missed", async () => {
      const untold = scansIn(pending).filter(({ status }) => status.notifications?.pending);
      expect(untold).toHaveLength(2);
      for (const { metadata, status } of untold) {
        await scanWhen(sandbox, metadata.name, (scan) => !scan.status.notifications?.pending);
        const told = subscriber.requests.find(({ headers }) => headers["ce-id"] === metadata.uid);
        expect(JSON.parse(told.body)).toMatchObject({ name: metadata.name, report: status.report });
      }
    });
  });

  // CHANGELOG.md has the step for each.
  const REMOVED = ["waive --options"];

  test("its commands, flags, fields, values and metrics are all still there", async () => {
    const { address, port } = sandbox.node.pods().find(({ processes }) => processes.has("operator"));
    const metrics = metricsIn(await (await fetch(`http://${address}:${port}/metrics`)).text());
    const today = { ...sandbox.surface, metrics };
    for (const [part, names] of Object.entries(data("surface.yaml")))
      expect(
        names.filter((name) => !today[part].includes(name) && !REMOVED.includes(name)),
        part,
      ).toEqual([]);
  });
}

/** For its time, `npm test` upgrades only the latest release. What the others stored is still opened in stored.test.ts. */
const ONLY_BEFORE_A_RELEASE = ["f4ebd0d", "68348c9"];

for (const release of RELEASES) {
  const tags = ONLY_BEFORE_A_RELEASE.includes(release.commit) ? ["release"] : [];
  describe(`release ${release.commit}`, { tags }, () => testUpgradeFrom(release));
}

// It is here since rendering needs Helm and kubectl.
test.for(RELEASES.filter(({ has }) => has("reports/repository.json")))(
  "a baseline of release $commit passes the same repository, and stops a wider role",
  async ({ path }) => {
    const file = folderWith();
    cpSync(packagePath("test", "compat", "repository"), file("repository"), { recursive: true });
    const { helm, kubectl } = sandbox.site.programs;
    const options = { cwd: file(), env: { PATH: [dirname(helm), dirname(kubectl), process.env.PATH].join(":") } };
    const rulesets = ["--ruleset=security-hardened-k8s", "--ruleset=kubernetes-hardening"];
    const baseline = ["--baseline", path("reports", "repository.json"), "--fail-on=low"];
    const gate = () => cli(["scan", "--from=repository", ...rulesets, ...baseline], options);
    const same = await gate();
    expect(same.code, same.stdout + same.stderr).toBe(0);

    const roles = file("repository", "roles.yaml");
    writeFileSync(roles, readFileSync(roles, "utf8").replace("[ledger-key]", "[ledger-key, bank-key]"));
    const wider = await gate();
    expect(wider.code, wider.stdout + wider.stderr).toBe(2);
  },
);

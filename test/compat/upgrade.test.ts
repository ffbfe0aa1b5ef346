import { gunzipSync, gzipSync } from "node:zlib";
import yaml from "js-yaml";
import { describe, expect, test } from "vitest";
import { isFinished } from "../../crds/compliance-scan.ts";
import { whole } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { readParts } from "../../outputs/configmap/parts.ts";
import { readAccess } from "../../outputs/credentials.ts";
import { openStore } from "../../outputs/types.ts";
import { findingsOf } from "../../reports/findings.ts";
import { firstSeenLookup } from "../../reports/first-seen.ts";
import { startSandbox } from "../../sandbox/sandbox.ts";
import { startStores } from "../../sandbox/stores/stores.ts";
import { listDeliveries } from "../../state/delivery.ts";
import { cli } from "../support/cli.ts";
import { contextFor } from "../support/reports.ts";
import { useSite } from "../support/sandbox.ts";
import { createScan, finished, HARDENED, reportOf, runScan, scanWhen } from "../support/scans.ts";
import { RELEASES } from "./releases.ts";
import { metricsIn, surfaceOf } from "./surface.ts";

/** The API server gives new UIDs, so owner references are pointed at those. */
async function restore({ kube }, objects) {
  const uids = new Map();
  for (const { kind, metadata, status, ...rest } of objects) {
    const renewed = JSON.parse(
      JSON.stringify(
        { labels: metadata.labels, ownerReferences: metadata.ownerReferences },
        (_, value) => uids.get(value) ?? value,
      ),
    );
    const { name, namespace, annotations } = metadata;
    const created = await kube.create(kind, { ...rest, metadata: { name, namespace, annotations, ...renewed } });
    uids.set(metadata.uid, created.metadata.uid);
    if (status) await kube.patch(kind, { name }, { status }, "status");
  }
}

async function load({ postgres, openSearch }, data) {
  const { schema, rows } = data("postgresql.yaml");
  await postgres.query(schema);
  for (const [table, own] of Object.entries(rows))
    await postgres.query(`INSERT INTO ${table} SELECT * FROM json_populate_recordset(null::${table}, $1)`, [
      JSON.stringify(own),
    ]);
  async function put(path, body) {
    const init = { method: "PUT", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
    expect((await fetch(`${openSearch.plainUrl}/${path}`, init)).ok).toBe(true);
  }
  for (const [index, { mappings, documents }] of Object.entries(data("opensearch.yaml"))) {
    await put(index, { mappings });
    for (const { _id, _source } of documents) await put(`${index}/_doc/${_id}`, _source);
  }
}

function testUpgradeFrom({ chart, objects, data, text }) {
  const scans = objects.filter(({ kind }) => kind === "ComplianceScan");
  const sandbox = useSite(async (site) => {
    const [cluster, stores] = await Promise.all([
      startSandbox(site, { chart, values: [{ replicas: 0 }] }),
      startStores(site),
    ]);
    // That release has no output for S3.
    await cluster.apply(...stores.objects.filter(({ spec }) => !spec?.output.s3));
    await load(stores, data);
    const hasOtherPort = ({ spec }) => spec?.output?.postgresql || spec?.output?.openSearch;
    await restore(
      cluster,
      objects.filter((one) => !hasOtherPort(one)),
    );
    await createScan(cluster, "waiting");
    await cluster.upgrade({ replicas: 1 });
    return { ...cluster, ...stores };
  });

  test("a scan that waited through helm upgrade runs, and the finished ones stay as they were", async () => {
    expect((await finished(sandbox, "waiting")).status.phase).toBe("Completed");
    for (const { metadata, status } of scans) {
      expect((await sandbox.kube.get("ComplianceScan", metadata)).status).toMatchObject(status);
      const { stdout } = await cli(["report", "get", metadata.name, "--kubeconfig", sandbox.kubeconfig]);
      expect(stdout && sha256(stdout)).toBe(status.report?.sha256 ?? "");
    }
  });

  test("its schedule goes on, and compares with the earlier report", async () => {
    await cli(["schedule", "run", "nightly", "--kubeconfig", sandbox.kubeconfig]);
    const { status } = await until("the scan", async () =>
      (await sandbox.kube.list("ComplianceScan", {}, whole)).find(
        (one) => /^nightly-now/.test(one.metadata.name) && isFinished(one),
      ),
    );
    expect(status.changes).toMatchObject({ since: expect.stringMatching(/^nightly-\d+$/), new: 0, waived: 0 });
  });

  test.for(["postgresql", "opensearch"])("%s gives its report, and takes a new one beside it", async (name) => {
    const { output } = (await sandbox.kube.get("ReportOutput", { name })).spec;
    const store = await openStore(contextFor(output, await readAccess(sandbox.kube, output)));
    const scan = await runScan(sandbox, `to-${name}`, { ...HARDENED, outputs: [{ name }] });
    expect(sha256((await store.read(scan.metadata)).bytes)).toBe(scan.status.report.sha256);
    const old = scans.find(({ metadata }) => metadata.name === "stored");
    expect(`${(await store.read(old.metadata)).bytes}`).toBe(text("reports/stored.json"));
  });

  // CHANGELOG.md has the step for each.
  const REMOVED = ["waive --options"];

  test("its commands, flags, fields, values and metrics are all still there", async () => {
    const { address, port } = sandbox.node.pods().find(({ processes }) => processes.has("operator"));
    const today = {
      ...(await surfaceOf(packagePath(), sandbox.site.programs.helm)),
      metrics: metricsIn(await (await fetch(`http://${address}:${port}/metrics`)).text()),
    };
    for (const [part, names] of Object.entries(data("surface.yaml")))
      expect(
        names.filter((name) => !today[part].includes(name) && !REMOVED.includes(name)),
        part,
      ).toEqual([]);
  });
}

/** Each upgrade starts a cluster and the stores, so only a release repeats it from the releases before the latest. */
const EARLIER = ["f4ebd0d"];

for (const release of RELEASES) {
  const tags = EARLIER.includes(release.commit) ? ["release"] : [];
  describe(`release ${release.commit}`, { tags }, () => testUpgradeFrom(release));
}

describe("an operator of release 68348c9 that has a pending report and first-seen dates", () => {
  const { chart, text } = RELEASES.find(({ commit }) => commit === "68348c9");
  const OLD_DAY = "2026-01-01";
  const sandbox = useSite(async (site) => {
    const cluster = await startSandbox(site, { chart, values: [{ replicas: 0 }] });
    const objectsIn = (written) => yaml.load(written, { schema: yaml.CORE_SCHEMA });
    const [scan] = objectsIn(text("pending.yaml"));
    await restore(cluster, [scan]);
    const { uid } = (await cluster.kube.get("ComplianceScan", scan.metadata)).metadata;
    const [{ status }, ...others] = objectsIn(text("pending.yaml").replaceAll(scan.metadata.uid, uid));
    await cluster.kube.patch("ComplianceScan", scan.metadata, { status }, "status");
    for (const { binaryData } of others.filter(({ metadata }) => metadata.name === "diki-first-seen")) {
      const dates = `${gunzipSync(Buffer.from(binaryData["ledger.json.gz"], "base64"))}`;
      binaryData["ledger.json.gz"] = gzipSync(dates.replace(/\d{4}-\d\d-\d\d/g, OLD_DAY)).toString("base64");
    }
    await restore(cluster, others);
    await cluster.kube.create("Namespace", { metadata: { name: "late" } });
    const outputs = [{ name: "archive", output: { configMap: { namespace: "late", namePrefix: "archive-" } } }];
    await cluster.upgrade({ replicas: 1, settings: { outputs } });
    return { ...cluster, uid, sha256: status.report.sha256 };
  });

  test("delivers the report after the upgrade, and leaves nothing of it on the host", async () => {
    await scanWhen(sandbox, "owed", ({ status }) => !status.owed);
    for (const prefix of ["archive-", "compliance-scan-report-"])
      expect(sha256((await readParts(sandbox.kube, [{ name: prefix + sandbox.uid, namespace: "late" }])).bytes)).toBe(
        sandbox.sha256,
      );
    await expect.poll(() => listDeliveries(sandbox.kube, { instance: "diki", namespace: "diki-system" })).toEqual([]);
  });

  test("keeps the dates", async () => {
    const report = await reportOf(sandbox, await runScan(sandbox, "after"));
    const failed = [...findingsOf(report)].filter(
      ({ status, target }) => status === "Failed" && target.namespace === "shop",
    );
    expect([...new Set(failed.map(firstSeenLookup(report)))]).toEqual([OLD_DAY]);
  });
});

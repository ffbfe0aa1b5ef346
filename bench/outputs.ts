// Each output on the report of 10,000 pods, and the databases against a plain bulk load of the same rows.

import { readFileSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { subjectOf } from "../kube/scan-objects.ts";
import { deliver } from "../outputs/delivery/send.ts";
import { findingDocuments } from "../outputs/opensearch/documents.ts";
import { inBatches } from "../outputs/rows.ts";
import { findingsOf } from "../reports/findings.ts";
import { execute } from "../sandbox/processes.ts";
import { findPrograms, STORE_PROGRAMS } from "../sandbox/programs.ts";
import { startSandbox } from "../sandbox/sandbox.ts";
import { startStores } from "../sandbox/stores/stores.ts";
import { cli, folderWith } from "../test/support/cli.ts";
import { installPolicyCrds } from "../test/support/policy-crds.ts";
import { startReceiver } from "../test/support/receiver.ts";
import { contextFor, sealedOf } from "../test/support/reports.ts";
import { runScan } from "../test/support/scans.ts";
import { writeDump } from "./big-cluster.ts";
import { goal, inParallel, median, range, repeated, seconds, show } from "./measure.ts";

const file = folderWith();

export async function bigReport() {
  await writeDump(file("dump.json"), 10_000);
  await cli(["scan", "--from", file("dump.json"), "--output", file("report.json")]);
  return JSON.parse(readFileSync(file("report.json"), "utf8"));
}

/** The first two rounds warm the servers up. */
async function compare(name, ours, plain) {
  const runs = (await repeated(9, async () => ({ ours: await ours(), plain: await plain() }))).slice(2);
  const [time, floor] = ["ours", "plain"].map((key) => median(runs.map((run) => run[key])));
  show(`${name}, median of 7`, time, `s; a plain bulk load takes ${floor.toFixed(2)} s`);
  goal(`${name} / plain bulk load`, time / floor, { atMost: 2 });
}

export default async function bench(site) {
  const report = await bigReport();
  const [sandbox, { postgres, openSearch, tls }] = await Promise.all([
    startSandbox(site, { empty: true }),
    startStores(site),
  ]);
  show(
    "findings in the report",
    [...findingsOf(report)].length,
    `(${(sealedOf(report).bytes.length / 2 ** 20).toFixed(1)} MiB)`,
  );
  const timed = (output, delivery = {}, sealed = sealedOf(report)) =>
    seconds(() => deliver(contextFor(output, { ca: tls.ca, ...delivery }, sandbox.kube), sealed, 0));

  const psql = join(dirname(realpathSync((await findPrograms(STORE_PROGRAMS, site.machine)).postgres)), "psql");
  const sql = (command) =>
    execute([
      psql,
      `postgresql://diki:${postgres.credentials.password}@127.0.0.1:${postgres.port}/diki_reports`,
      "-c",
      command,
    ]);
  await compare(
    "PostgreSQL",
    async () => {
      await postgres.query("DROP TABLE IF EXISTS compliance_reports, compliance_reports_findings");
      return timed({ postgresql: { url: `127.0.0.1:${postgres.port}`, database: "diki_reports", tls: {} } }, postgres);
    },
    async () => {
      await sql(`\\copy compliance_reports_findings TO '${file("rows")}'`);
      await postgres.query("TRUNCATE compliance_reports_findings");
      return seconds(() => sql(`\\copy compliance_reports_findings FROM '${file("rows")}'`));
    },
  );

  await compare(
    "OpenSearch",
    () => timed({ openSearch: { url: `https://127.0.0.1:${openSearch.port}` } }, openSearch),
    () => {
      const bodies = [...inBatches(findingDocuments(sealedOf(report)), 2 ** 22)].map((batch) => batch.join(""));
      const post = async (path, body) =>
        (
          await fetch(`${openSearch.plainUrl}/diki-compliance-reports-findings/${path}`, {
            method: "POST",
            headers: { "content-type": "application/x-ndjson" },
            body,
          })
        ).text();
      return seconds(async () => {
        for (const body of bodies)
          if ((await post("_bulk", body)).includes('"errors":true')) throw new Error("the plain load failed");
        await post("_refresh");
      });
    },
  );

  await installPolicyCrds(sandbox, "openreports.io");
  await inParallel(range(100), 8, (index) => sandbox.kube.create("Namespace", { metadata: { name: `team-${index}` } }));
  const owned = sealedOf(report, subjectOf(await runScan(sandbox, "owner")));
  const { url } = await startReceiver((_, response) => response.setHeader("set-cookie", "bearer_token=t"));
  show("ConfigMap", await timed({ configMap: {} }, {}, owned), "s");
  show("webhook", await timed({ webhook: { url } }), "s");
  const odg = { url, githubApiUrl: url, componentName: "c", componentVersion: "1", artefactName: "a" };
  show("ODG, to a stand-in", await timed({ odg }, { credentials: { token: "t" } }), "s");
  const time = await timed({ policyReport: {} }, {}, owned);
  const sizes = await sandbox.kube.list("Report", {}, (one) => JSON.stringify(one).length);
  show("policy reports", time, `s, ${sizes.length} objects of up to ${Math.round(Math.max(...sizes) / 1000)} KB`);
}

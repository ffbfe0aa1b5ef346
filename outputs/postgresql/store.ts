// A report and its findings in PostgreSQL, in one transaction.

import { randomUUID } from "node:crypto";
import type pg from "pg";
import { sha256 } from "../../lib/digest.ts";
import { shorten } from "../../lib/errors.ts";
import { formatTime } from "../../lib/time.ts";
import { annexOf } from "../../reports/annex.ts";
import { clusterOf, findingsOf, timeOf } from "../../reports/findings.ts";
import type { Report } from "../../reports/schema.ts";
import { summarise } from "../../reports/summary.ts";
import { OutputError } from "../failure.ts";
import type { OutputContext, SealedReport, Store } from "../output.ts";
import { fullName, inBatches, storableJson } from "../rows.ts";
import { FINDING_COLUMNS, FORMAT_VERSION, fromReport, PENDING_COLUMNS, type Tables, tablesOf } from "./schema.ts";
import { withSession } from "./session.ts";
import type { PostgresSpec } from "./spec.ts";
import { ensureTables, lookAt } from "./tables.ts";

const BATCH_LENGTH = 2 ** 20;

/** An index entry holds about 2,700 bytes. `target` keeps the whole text. */
const indexed = (text?: string) => text && shorten(text, 253);

export function* findingRows(report: Report): Generator<string> {
  for (const { provider, ruleset, rule, status, message, target } of findingsOf(report))
    yield storableJson({
      provider: provider.id,
      ruleset: ruleset.id,
      ruleset_version: ruleset.version,
      rule_id: indexed(rule.id),
      severity: rule.severity,
      status,
      message,
      kind: target.kind,
      namespace: indexed(target.namespace),
      name: indexed(target.name),
      target,
    });
}

async function insert(
  client: pg.Client,
  { reports, findings }: Tables,
  { scan, report, bytes, sha256, bundle }: SealedReport,
): Promise<void> {
  const cluster = clusterOf(report);
  const { summary, rulesets } = summarise(report);
  const { requestedBy = "user" } = annexOf(report);
  const row = {
    id: scan.uid,
    format_version: FORMAT_VERSION,
    scan_name: scan.name,
    cluster_id: cluster.id,
    cluster_name: cluster.name,
    scanned_at: timeOf(report),
    rulesets: rulesets.map(({ id }) => id),
    summary,
    sha256,
    report: bytes,
    project: cluster.project,
    seed: cluster.seed,
    requested_by: requestedBy,
    bundle,
  };
  const places = Object.keys(row).map((_, index) => `$${index + 1}`);
  const { rowCount } = await client.query(
    `INSERT INTO ${reports} (${Object.keys(row)}) VALUES (${places}) ON CONFLICT (id) DO NOTHING`,
    Object.values(row),
  );
  if (rowCount === 0) {
    if ((await client.query(`SELECT FROM ${reports} WHERE id = $1 AND sha256 = $2`, [scan.uid, sha256])).rowCount)
      return;
    throw new OutputError("Rejected", `the row ${scan.uid} holds another report. Delete it, and send this one again.`);
  }
  const columns = FINDING_COLUMNS.replace(/ (text|jsonb)/g, "");
  const sql = `INSERT INTO ${findings} (report_id, ${columns}) SELECT $1, * FROM json_to_recordset($2) AS row(${FINDING_COLUMNS})`;
  let inFlight: Promise<unknown> | undefined;
  // The next batch is prepared while the server stores this one.
  for (const batch of inBatches(findingRows(report), BATCH_LENGTH)) {
    await inFlight;
    inFlight = client.query(sql, [scan.uid, `[${batch}]`]);
  }
  await inFlight;
}

export function postgresStore(spec: PostgresSpec, context: OutputContext): Store {
  const tables = tablesOf(spec.table);
  const transact = (sealed: SealedReport, end: "COMMIT" | "ROLLBACK") =>
    withSession(spec, context, async (client, timeoutMs) => {
      await ensureTables(client, tables, context.delivery.name);
      // A transaction whose client was cut off unnoticed would block the next try.
      await client.query(`BEGIN; SET LOCAL idle_in_transaction_session_timeout = ${timeoutMs}`);
      await insert(client, tables, sealed);
      await client.query(end);
    });
  return {
    async write(sealed) {
      await transact(sealed, "COMMIT");
      return {
        postgresRef: { url: spec.url, database: spec.database, table: spec.table, recordId: sealed.scan.uid },
      };
    },
    read: ({ uid }) =>
      withSession(spec, context, async (client) => {
        const [row] = (await client.query(`SELECT * FROM ${tables.reports} WHERE id = $1`, [uid])).rows;
        if (!row) throw new OutputError("Rejected", `the table ${spec.table} has no row ${uid}.`);
        if (sha256(row.report) !== row.sha256)
          throw new OutputError("Rejected", `the report in the row ${uid} was altered: it has another SHA-256.`);
        return { bytes: Buffer.from(row.report), bundle: row.bundle ?? row.summary[PENDING_COLUMNS]?.bundle };
      }),
    list: ({ from, to }) =>
      withSession(spec, context, async (client) => {
        // Rows that the migration has not filled in still open, so that an archive can be read without changing it.
        const pending = `summary #>> '{${PENDING_COLUMNS},requested_by}'`;
        const columns = (await lookAt(client, tables))?.isMigrated
          ? `CASE WHEN requested_by IS NULL THEN ${fromReport("project")} ELSE project END AS project, coalesce(requested_by, ${pending}) AS requested_by`
          : `${fromReport("project")} AS project, ${pending} AS requested_by`;
        const sql = `SELECT id, scan_name, cluster_id, cluster_name, scanned_at, rulesets, ${columns} FROM ${tables.reports} WHERE scanned_at >= $1 AND scanned_at < $2`;
        return (await client.query(sql, [formatTime(from), formatTime(to)])).rows.map((row) => ({
          uid: row.id,
          name: row.scan_name,
          time: row.scanned_at.toISOString(),
          cluster: fullName(row.project, row.cluster_name),
          clusterId: row.cluster_id ?? undefined,
          series: [row.requested_by ?? "user", ...row.rulesets].join(" "),
        }));
      }),
    async test() {
      const rules = [{ id: "test", name: "", checks: [{ status: "Skipped" as const, message: "" }] }];
      const report = {
        providers: [{ id: "test", name: "", rulesets: [{ id: "test", name: "", version: "", rules }] }],
      };
      await transact(
        { scan: { name: "test", uid: randomUUID() }, report, bytes: Buffer.from("{}"), sha256: "" },
        "ROLLBACK",
      );
      return "the tables exist and took a report, which was rolled back";
    },
  };
}

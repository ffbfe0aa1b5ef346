// Creates the tables, or migrates those of an earlier release.

import type pg from "pg";
import { OutputError } from "../failure.ts";
import { ADDED_COLUMNS, addColumnsSql, FORMAT_VERSION, fillColumnsSql, schemaSql, type Tables } from "./schema.ts";

/** What the catalogue says of the table of reports. */
interface FoundTable {
  comment?: string;
  isOwner: boolean;
  /** It is a table of this product, of any release. */
  isOurs: boolean;
  isMigrated: boolean;
}

const hasColumn = (name: string) =>
  `EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = '${name}' AND NOT attisdropped)`;

const LOOK = `SELECT obj_description(oid, 'pg_class') AS comment, pg_has_role(relowner, 'USAGE') AS "isOwner",
  ${hasColumn("format_version")} AS "isOurs", ${hasColumn("requested_by")} AS "isMigrated"
  FROM pg_class c WHERE oid = to_regclass($1)`;

/** Reading pg_class makes a transaction see tables that were created since it began. */
export async function lookAt(client: pg.Client, { reports }: Tables): Promise<FoundTable | undefined> {
  return (await client.query(LOOK, [reports])).rows[0];
}

async function createTables(client: pg.Client, tables: Tables): Promise<void> {
  // Scans of several clusters may arrive together. A session's lock would outlive us in a pooled connection.
  await client.query("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext('diki-functions'))");
  if (!(await lookAt(client, tables))) await client.query(schemaSql(tables));
  await client.query("COMMIT");
}

async function migrate(client: pg.Client, tables: Tables): Promise<void> {
  const runBriefly = (sql: string) =>
    client.query(`BEGIN; SET LOCAL lock_timeout = 2000; SET LOCAL statement_timeout = 10000; ${sql} COMMIT`);
  await runBriefly(addColumnsSql(tables));
  // In a large table this runs out of time. That must not cost the report, and rows that are not filled in still open.
  await runBriefly(fillColumnsSql(tables)).catch(() => client.query("ROLLBACK"));
}

/** Another program's table is left as it is, and then refuses the report. `output` is the output's name. */
export async function ensureTables(client: pg.Client, tables: Tables, output: string): Promise<void> {
  const found = await lookAt(client, tables);
  if (!found) return createTables(client, tables);
  const format = Number(/^diki-functions format (\d+)/.exec(found.comment ?? "")?.[1]);
  if (format > FORMAT_VERSION)
    throw new OutputError(
      "Misconfigured",
      "a later release has changed the table's format. Upgrade this one, or name another table.",
    );
  if (found.isMigrated || !found.isOurs) return;
  if (found.isOwner && format > 0) return migrate(client, tables);
  throw new OutputError(
    "Misconfigured",
    `the table ${tables.reports} lacks the columns ${ADDED_COLUMNS.join(", ")}. Have its owner run what "diki-functions output schema ${output} --upgrade" prints.`,
  );
}

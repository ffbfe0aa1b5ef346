// Creates the tables, or brings those of an earlier release up to date as far as the user's rights go.

import type pg from "pg";
import { OutputError } from "../failure.ts";
import { addColumnsSql, FORMAT_VERSION, fillColumnsSql, schemaSql, type Tables } from "./schema.ts";

const LOOK = `SELECT obj_description(oid, 'pg_class') AS note, pg_has_role(relowner, 'USAGE') AS owns,
  EXISTS (SELECT FROM pg_attribute WHERE attrelid = c.oid AND attname = 'requested_by' AND NOT attisdropped) AS current
  FROM pg_class c WHERE oid = to_regclass($1)`;

/** Reading pg_class makes a transaction see tables that were created since it began. */
export async function lookAt(
  client: pg.Client,
  { reports }: Tables,
): Promise<{ note?: string; owns: boolean; current: boolean } | undefined> {
  return (await client.query(LOOK, [reports])).rows[0];
}

/** Nothing that goes wrong here may cost the report. */
async function attempt(client: pg.Client, sql: string): Promise<boolean> {
  try {
    await client.query(`BEGIN; SET LOCAL lock_timeout = 2000; SET LOCAL statement_timeout = 10000; ${sql} COMMIT`);
    return true;
  } catch {
    await client.query("ROLLBACK");
    return false;
  }
}

/** Returns whether the table has all columns. */
export async function ensureTables(client: pg.Client, tables: Tables): Promise<boolean> {
  const found = await lookAt(client, tables);
  const format = Number(/^diki-functions format (\d+)/.exec(found?.note ?? "")?.[1]);
  if (format > FORMAT_VERSION)
    throw new OutputError(
      "Misconfigured",
      "a later release has changed the table's format. Upgrade this one, or name another table.",
    );
  if (found?.current) return true;
  if (found) {
    const isAdded = found.owns && format > 0 && (await attempt(client, addColumnsSql(tables)));
    if (isAdded) await attempt(client, fillColumnsSql(tables));
    return isAdded;
  }
  // Scans of several clusters may arrive together. A session's lock would outlive us in a pooled connection.
  await client.query("BEGIN ISOLATION LEVEL READ COMMITTED; SELECT pg_advisory_xact_lock(hashtext('diki-functions'))");
  const raced = await lookAt(client, tables);
  if (!raced) await client.query(schemaSql(tables));
  await client.query("COMMIT");
  return raced?.current ?? true;
}

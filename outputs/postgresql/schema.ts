// The two tables of a PostgreSQL output.
import { OutputError } from "../failure.ts";

export const FORMAT_VERSION: number = 1;

export interface Tables {
  /** All are quoted, and safe to put into SQL. */
  schema: string;
  reports: string;
  findings: string;
}

/** The CRD checks the name too, but an operator's output does not come through it. */
export function tablesOf(table: string): Tables {
  const [, schema, name] = /^(?:([a-zA-Z_]\w{0,62})\.)?([a-zA-Z_]\w{0,49})$/.exec(table) ?? [];
  if (!name)
    throw new OutputError(
      "Misconfigured",
      "table must be table or schema.table, of letters, digits and _. Name another.",
    );
  const prefix = schema ? `"${schema}".` : "";
  return { schema: `"${schema ?? "public"}"`, reports: `${prefix}"${name}"`, findings: `${prefix}"${name}_findings"` };
}

export const FINDING_COLUMNS: string =
  "provider text, ruleset text, ruleset_version text, rule_id text, severity text, status text, message text, kind text, namespace text, name text, target jsonb";

/** Release f4ebd0d lacks them. The migration adds them, and nothing is written to a table without them. */
export const ADDED_COLUMNS: readonly string[] = ["project", "seed", "requested_by", "bundle"];

/** The key in `summary` under which releases 68348c9 and 364e4f9 kept their values if the table lacked them. */
export const PENDING_COLUMNS: string = "pendingColumns";

/** A fact about the cluster, from a row that lacks its column. A report can hold what PostgreSQL's JSON refuses. */
export function fromReport(key: "project" | "seed"): string {
  return `substring(report from '"cluster":[{][^{}]*"${key}":"([^"]*)"')`;
}

export function addColumnsSql({ reports }: Tables): string {
  return `ALTER TABLE ${reports} ${ADDED_COLUMNS.map((name) => `ADD COLUMN IF NOT EXISTS ${name} text`).join(", ")};\n`;
}

export function fillColumnsSql({ reports }: Tables): string {
  return `UPDATE ${reports} SET project = ${fromReport("project")}, seed = ${fromReport("seed")},
  requested_by = coalesce(summary #>> '{${PENDING_COLUMNS},requested_by}', 'user'), bundle = summary #>> '{${PENDING_COLUMNS},bundle}',
  summary = summary - '${PENDING_COLUMNS}' WHERE requested_by IS NULL;
`;
}

export function schemaSql({ reports, findings }: Tables): string {
  return `CREATE TABLE ${reports} (
  id uuid PRIMARY KEY,
  format_version integer NOT NULL,
  scan_name text NOT NULL,
  cluster_id text,
  cluster_name text,
  scanned_at timestamptz NOT NULL,
  rulesets text[] NOT NULL,
  summary jsonb NOT NULL,
  sha256 text NOT NULL,
  report text NOT NULL,
  ${ADDED_COLUMNS.map((name) => `${name} text`).join(",\n  ")}
);
CREATE INDEX ON ${reports} (cluster_id, scanned_at);
CREATE TABLE ${findings} (
  report_id uuid NOT NULL REFERENCES ${reports} ON DELETE CASCADE,
  ${FINDING_COLUMNS.replaceAll(", ", ",\n  ")}
);
CREATE INDEX ON ${findings} (report_id, rule_id, status);
CREATE INDEX ON ${findings} (namespace, name);
COMMENT ON TABLE ${reports} IS 'diki-functions format ${FORMAT_VERSION}';
`;
}

export function grantSql({ schema, reports, findings }: Tables): string {
  return `-- With psql, pass the output's user as: -v user=NAME
GRANT USAGE ON SCHEMA ${schema} TO :"user";
GRANT SELECT, INSERT ON ${reports}, ${findings} TO :"user";
`;
}

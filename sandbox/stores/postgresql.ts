// A real PostgreSQL on loopback, which asks for TLS and a password.
import { randomBytes } from "node:crypto";
import { join } from "node:path";
import pg from "pg";
import type { ServerCertificate } from "../../lib/certificates.ts";
import { UserError } from "../../lib/errors.ts";
import type { Site } from "../control-plane.ts";
import { freePort, type Process, tailOf } from "../processes.ts";
import type { Programs } from "../programs.ts";
import { type RunningStore, workplaceFor } from "./workplace.ts";

export const DATABASE: string = "diki_reports";

export interface Postgres extends RunningStore {
  /** As the owner of the database. */
  query(sql: string, values?: unknown[], database?: string): Promise<Record<string, unknown>[]>;
}

export async function startPostgres(
  site: Site,
  programs: Programs<"postgres" | "initdb">,
  tls: ServerCertificate,
): Promise<Postgres> {
  const { dir, user, file } = workplaceFor(site, "postgresql");
  const port = await freePort();
  const data = join(dir, "data");
  const logFile = join(site.logDir, "postgresql.log");
  const credentials = { username: "diki", password: randomBytes(16).toString("hex") };
  const run = (command: string[]) => site.processes.start({ command, logFile, cwd: dir, env: {}, ...user });
  const setup = [
    "--username=diki",
    `--pwfile=${file("password", credentials.password)}`,
    "--auth=scram-sha-256",
    "--encoding=UTF8",
    "--no-locale",
    "--no-sync",
  ];
  if ((await run([programs.initdb, ...setup, data]).exited) !== 0)
    throw new UserError(`initdb failed:\n${tailOf(logFile, 5)}`);
  const settings = Object.entries({
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    // Shared memory outside the folder would outlive a killed server.
    dynamic_shared_memory_type: "mmap",
    hba_file: file("hba.conf", "hostssl all all 127.0.0.0/8 scram-sha-256\n"),
    ssl: "on",
    ssl_cert_file: file("server.crt", tls.cert),
    ssl_key_file: file("server.key", tls.key),
  }).map(([key, value]) => `--${key}=${value}`);

  const query: Postgres["query"] = async (sql, values, database = DATABASE) => {
    const client = new pg.Client({
      host: "localhost",
      port,
      database,
      user: credentials.username,
      password: credentials.password,
      ssl: { ca: tls.ca },
    });
    await client.on("error", () => {}).connect();
    return client
      .query(sql, values)
      .then(({ rows }) => rows)
      .finally(() => client.end());
  };
  let server: Process;
  async function start(): Promise<void> {
    server = run([programs.postgres, "-D", data, ...settings]);
    await server.ready(() => query("SELECT 1", [], "postgres"));
  }
  await start();
  await query(`CREATE DATABASE ${DATABASE}`, [], "postgres");
  return { port, credentials, query, start, stop: () => server.stop("SIGQUIT") };
}

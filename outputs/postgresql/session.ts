// One connection to PostgreSQL, and its errors in our own words.

import { Socket } from "node:net";
import pg from "pg";
import { messageOf } from "../../lib/errors.ts";
import { silence } from "../../lib/http.ts";
import { type FailureReason, networkFailure, OutputError, requiredKey } from "../failure.ts";
import type { OutputContext } from "../output.ts";
import { routeTo } from "../route.ts";
import type { PostgresSpec } from "./spec.ts";

/** PgBouncer gives all its own errors the state 08P01. */
function stateOf({ code = "", message }: pg.DatabaseError): string {
  if (code !== "08P01") return code;
  if (/authentication failed|no such user|wrong password/i.test(message)) return "28P01";
  if (/no such database/i.test(message)) return "3D000";
  return /SSL required|login rejected|certificate/i.test(message) ? "28000" : code;
}

/** What the SQLSTATEs that match mean for the user. */
interface Cause {
  states: RegExp;
  reason: FailureReason;
  text: string;
}

function failureOf(error: unknown, { database, table, tls }: PostgresSpec, server: string, name: string): OutputError {
  if (/does not support SSL|establishing an SSL connection/.test(messageOf(error)))
    return new OutputError(
      "Misconfigured",
      `${server} offers no TLS. Check the port, turn TLS on there, or set tls.enabled to false.`,
    );
  if (!(error instanceof pg.DatabaseError)) return networkFailure(error, server);
  const toRun = `Have an admin run what "diki-functions output schema ${name}" prints. If the tables exist, its GRANT lines are enough`;
  const causes: Cause[] = [
    { states: /^28P01/, reason: "Denied", text: "the user or password is wrong. Check the Secret of credentialsRef" },
    {
      states: /^28/,
      reason: "Denied",
      text: `this user may not connect from here${tls?.enabled ? "" : " without TLS"}. Check the user, tls and pg_hba.conf`,
    },
    {
      states: /^3D/,
      reason: "Misconfigured",
      text: `the database ${database} does not exist. Create it, or name another`,
    },
    {
      states: /^3F/,
      reason: "Misconfigured",
      text: `the schema of the table ${table} does not exist. Create it, or name another`,
    },
    { states: /^42501/, reason: "Denied", text: `the user may not create or use the table ${table}. ${toRun}` },
    {
      states: /^(42|23)/,
      reason: "Misconfigured",
      text: `the table ${table} or ${table}_findings is not in this product's format. Name another table`,
    },
    {
      states: /^22P05/,
      reason: "Misconfigured",
      text: `the database ${database} cannot hold all characters. Use one with the encoding UTF8`,
    },
    // 25006 is a standby, as during a failover.
    {
      states: /^(08|25006|25P03|40|53|55P03|57|58)/,
      reason: "Unavailable",
      text: "it cannot take the report now. Check its health and disk",
    },
  ];
  const { reason = "Rejected", text = "it refused the report. See its log" } =
    causes.find(({ states }) => states.test(stateOf(error))) ?? {};
  const code = /^[0-9A-Z]{5}$/.test(error.code ?? "") ? ` (SQLSTATE ${error.code})` : "";
  return new OutputError(reason, `PostgreSQL at ${server}${code}: ${text}.`);
}

export async function withSession<T>(
  spec: PostgresSpec,
  context: OutputContext,
  work: (client: pg.Client, timeoutMs: number) => Promise<T>,
): Promise<T> {
  const [, host, port = "5432"] = /^([-.\w]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?$/i.exec(spec.url) ?? [];
  if (!host || Number(port) > 65535) throw new OutputError("Misconfigured", "url must be host or host:port.");
  const route = routeTo(host, Number(port), spec.tls, context);
  const { credentials, clientCertificate, name } = context.delivery;
  const user = requiredKey(credentials, "username");
  // As a function, since pg takes a missing password from the environment.
  const secret = clientCertificate ? (credentials?.password ?? "") : requiredKey(credentials, "password");
  const password = () => secret;
  const socket = new Socket({ signal: context.signal });
  // pg would resolve the host itself, unchecked.
  const connect = socket.connect.bind(socket);
  socket.connect = () => connect(route.tcp);
  socket.setTimeout(route.timeoutMs, () => socket.destroy(silence()));
  const client = new pg.Client({
    host: route.tls.servername || "127.0.0.1",
    stream: () => socket,
    ssl: spec.tls?.enabled ? route.tls : false,
    database: spec.database,
    user,
    password,
    application_name: "diki-functions",
  });
  let broken: unknown;
  socket.on("error", (error) => {
    broken ??= error;
  });
  client.on("error", () => {});
  try {
    await client.connect();
    return await work(client, route.timeoutMs);
  } catch (error) {
    throw failureOf(error instanceof pg.DatabaseError ? error : (broken ?? error), spec, route.server, name);
  } finally {
    void client.end().catch(() => {});
    socket.destroySoon();
  }
}

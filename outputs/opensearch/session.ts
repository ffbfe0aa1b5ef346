// Requests to OpenSearch, and their errors in our own words.

import type { ClientRequestArgs } from "node:http";
import { Client, Connection, errors } from "@opensearch-project/opensearch";
import * as v from "valibot";
import { silence } from "../../lib/http.ts";
import { awsSigner, type Signer } from "../aws-signer.ts";
import { httpFailure, networkFailure, OutputError, requiredKey } from "../failure.ts";
import { httpRoute } from "../http.ts";
import type { OutputContext } from "../output.ts";
import type { OpenSearchSpec } from "./spec.ts";

export interface Session {
  client: Client;
  /** Checks the answer against `schema`. A status in `tolerated` gives undefined. */
  ask<T>(
    what: string,
    request: Promise<{ body: unknown }>,
    schema: v.GenericSchema<unknown, T>,
    ...tolerated: number[]
  ): Promise<T | undefined>;
}

const signing = (sign: Signer, host: string): typeof Connection =>
  class extends Connection {
    override buildRequestObject(params: { body?: string }): ClientRequestArgs {
      const request = super.buildRequestObject(params);
      const headers = request.headers as Record<string, string>;
      return {
        ...request,
        headers: sign({ method: request.method ?? "GET", host, path: request.path ?? "/", headers, body: params.body }),
      };
    }
  };

export async function withSession<T>(
  spec: OpenSearchSpec,
  context: OutputContext,
  work: (session: Session) => Promise<T>,
): Promise<T> {
  const { agent, server, url, timeoutMs } = await httpRoute(spec, context);
  const { credentials } = context.delivery;
  const sign = spec.aws && (await awsSigner("es", { ...spec.aws, tls: spec.tls }, context));
  const auth = sign
    ? undefined
    : credentials && {
        username: requiredKey(credentials, "username"),
        password: requiredKey(credentials, "password"),
      };
  const client = new Client({
    node: url.href,
    auth,
    ...(sign && { Connection: signing(sign, url.host) }),
    agent: () => agent,
    maxRetries: 0,
    requestTimeout: timeoutMs,
  });
  // Packing a large report blocks for seconds. A connection that the server dropped meanwhile would fail every try.
  agent.keepSocketAlive = () => false;
  // The client keeps only the message of a socket's error, and the cause is in its code.
  let broken: unknown;
  const dial = agent.createConnection.bind(agent);
  agent.createConnection = (...args) =>
    dial(...args)?.on("error", (error) => {
      broken = error;
    });
  const stop = () => agent.destroy();
  context.signal?.addEventListener("abort", stop);
  const notOpenSearch = () => new OutputError("Misconfigured", `${server} does not answer like OpenSearch. Check url.`);

  const ask: Session["ask"] = async (what, request, schema, ...tolerated) => {
    let body: unknown;
    try {
      const answer: { body: unknown; statusCode?: number | null } = await request;
      if ((answer.statusCode ?? 0) >= 300) throw httpFailure(answer.statusCode ?? 0, `${what} at ${server}`);
      body = answer.body;
    } catch (error) {
      if (error instanceof errors.DeserializationError) throw notOpenSearch();
      if (!(error instanceof errors.ResponseError))
        throw networkFailure(error instanceof errors.TimeoutError ? silence() : (broken ?? error), server);
      if (tolerated.includes(error.statusCode)) return undefined;
      throw httpFailure(
        error.statusCode,
        `${what} at ${server}`,
        error.body?.error?.type,
        error.headers?.["retry-after"],
      );
    }
    const result = v.safeParse(schema, body);
    if (!result.success) throw notOpenSearch();
    return result.output;
  };
  try {
    return await work({ client, ask });
  } finally {
    context.signal?.removeEventListener("abort", stop);
    stop();
  }
}

// HTTP to an output's server: a checked address, no redirects, and no response body in an error.

import type http from "node:http";
import { agentFor } from "../lib/agent.ts";
import { readAtMost, sendRequest } from "../lib/http.ts";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { proxyFor } from "../lib/proxy.ts";
import { httpFailure, networkFailure, OutputError } from "./failure.ts";
import type { OutputContext } from "./output.ts";
import { checkedAddress, type Route, routeTo } from "./route.ts";
import type { Server } from "./server-fields.ts";

export async function httpRoute(
  server: Server,
  context: OutputContext,
): Promise<Route & { agent: http.Agent; url: URL }> {
  const url = URL.canParse(server.url) ? new URL(server.url) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new OutputError("Misconfigured", "url must be an http:// or https:// URL without a user or password.");
  const isSecure = url.protocol === "https:";
  if (server.tls?.enabled && !isSecure)
    throw new OutputError("Misconfigured", "tls is enabled, but url starts with http://. Use https://.");
  const route = routeTo(url.hostname, Number(url.port || (isSecure ? 443 : 80)), server.tls, context);
  const proxy = context.connectTo ? undefined : proxyFor(url);
  // A proxy would resolve the name itself, unchecked, so it is given the checked address.
  const tcp = proxy ? { host: await checkedAddress(route), port: route.tcp.port } : route.tcp;
  return { ...route, url, agent: await agentFor(url, { ...tcp, ...route.tls, keepAlive: true }, proxy) };
}

export interface HttpCall {
  method: string;
  /** Names the request in errors, since the URL may hold a token. */
  what: string;
  headers?: Record<string, string>;
  body?: Buffer;
  /** How much of the answer to read. Without it, none is. */
  maxBytes?: number;
  /** Finds the server's word for the cause in the start of an answer that is no 2xx. */
  kindIn?(body: Buffer): string | undefined;
}

const MAX_ERROR_BYTES = 8192;

async function bodyOf(response: http.IncomingMessage, maxBytes: number): Promise<Buffer> {
  const body = await readAtMost(response, maxBytes);
  if (!body) throw new OutputError("Rejected", `the answer is larger than the limit of ${maxBytes} bytes. Check url.`);
  return body;
}

/** Returns a 2xx answer. */
export async function call(
  server: Server,
  { method, what, headers, body, maxBytes, kindIn }: HttpCall,
  context: OutputContext,
): Promise<{ headers: http.IncomingHttpHeaders; body: Buffer }> {
  const route = await httpRoute(server, context);
  const options = {
    method,
    agent: route.agent,
    signal: context.signal,
    timeout: route.timeoutMs,
    headers: {
      "user-agent": `diki-functions/${PACKAGE_VERSION}`,
      ...(body && { "content-type": "application/json", "content-length": body.length }),
      ...headers,
    },
  };
  try {
    const response = await sendRequest(route.url, { ...options, discardsBody: !maxBytes && !kindIn }, body);
    const { statusCode = 0 } = response;
    if (statusCode >= 300) {
      const answer = kindIn && (await readAtMost(response, MAX_ERROR_BYTES).catch(() => undefined));
      throw httpFailure(
        statusCode,
        `${what} to ${route.server}`,
        answer && kindIn(answer),
        response.headers["retry-after"],
      );
    }
    return { headers: response.headers, body: maxBytes ? await bodyOf(response, maxBytes) : Buffer.alloc(0) };
  } catch (error) {
    throw networkFailure(error, route.server);
  } finally {
    route.agent.destroy();
  }
}

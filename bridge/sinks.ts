import { existsSync, readFileSync } from "node:fs";
// Where events go: to the functions in this process, or over HTTP to Knative's Broker.
import http from "node:http";
import https from "node:https";
import type { Message } from "../functions/runtime/event.ts";
import { functionsFor, type RoutedFunction } from "../functions/runtime/routes.ts";
import { sendRequest } from "../lib/http.ts";

/** Takes one CloudEvent and gives the HTTP status of the answer. */
export type Sink = (message: Message) => Promise<number>;

export type Handler = (request: Request) => Response | Promise<Response>;

export function inProcessSink(handlers: Partial<Record<RoutedFunction, Handler>>): Sink {
  return async ({ headers, body }) => {
    let worst = 202;
    // In turn, so that two functions do not race for one object.
    for (const name of functionsFor(headers["ce-type"] ?? "")) {
      const sized = { ...headers, "content-length": `${Buffer.byteLength(body)}` };
      const response = await handlers[name]?.(
        new Request("http://localhost/", { method: "POST", headers: sized, body }),
      );
      worst = Math.max(worst, response?.status ?? 404);
    }
    return worst;
  };
}

/** Knative's default Broker holds the request open until every Trigger has used up its retries. */
const HTTP_TIMEOUT_MS = 300_000;

/** With Eventing's OIDC authentication on, the SinkBinding mounts a token here, which rotates. */
const OIDC_TOKEN = "/oidc/token";

export function httpSink(url: string, ca?: string, tokenFile: string = OIDC_TOKEN): Sink {
  const client = url.startsWith("https:") ? https : http;
  const agent = new client.Agent({ keepAlive: true, timeout: 4000, ca });
  return async ({ headers: own, body }) => {
    const headers = existsSync(tokenFile)
      ? { ...own, authorization: `Bearer ${readFileSync(tokenFile, "utf8").trim()}` }
      : own;
    const options = { method: "POST", agent, headers, timeout: HTTP_TIMEOUT_MS, discardsBody: true };
    return (await sendRequest(url, options, body)).statusCode ?? 0;
  };
}

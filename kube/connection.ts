// HTTP to one API server: authentication, timeouts, and the retries that are safe for every caller.

import http from "node:http";
import https from "node:https";
import { finished, pipeline, type Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { codeOf, messageOf, shorten } from "../lib/errors.ts";
import { PACKAGE_VERSION } from "../lib/package.ts";
import { backoffMs, pause, retryAfterMs } from "../lib/time.ts";
import { ApiError, statusOfAnswer } from "./api-error.ts";
import { credentialsFor } from "./credentials.ts";
import type { ClusterAccess } from "./kubeconfig.ts";

export interface ApiRequest {
  method?: string;
  path: string;
  body?: unknown;
  headers?: Record<string, string>;
  /** How long the server may stay silent. */
  timeoutMs?: number;
  signal?: AbortSignal;
}

export interface Body extends AsyncIterable<Buffer> {
  /** A large list comes in thousands of small chunks. This spares each the promises of a loop. */
  each?(take: (chunk: Buffer) => void): Promise<void>;
}

export interface Connection {
  access: ClusterAccess;
  /** The body of a 2xx answer. It ends only if it arrived whole; everything else throws an ApiError. */
  stream(request: ApiRequest): Promise<Body>;
  json<T>(request: ApiRequest): Promise<T>;
  close(): void;
}

const MAX_THROTTLED = 8;
const MAX_RETRY_AFTER_MS = 60_000;

export async function readAll(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const all: Buffer[] = [];
  for await (const chunk of chunks) all.push(chunk);
  return Buffer.concat(all);
}

export async function eachChunk(body: Body, take: (chunk: Buffer) => void): Promise<void> {
  if (body.each) return body.each(take);
  for await (const chunk of body) take(chunk);
}

function statusMessage(body: string): string {
  try {
    return String(JSON.parse(body).message ?? body);
  } catch {
    return body.trim();
  }
}

export function connect(access: ClusterAccess, defaultTimeoutMs = 30_000): Connection {
  const server = access.cluster.server.replace(/\/+$/, "");
  const credentials = credentialsFor(access);
  const client = server.startsWith("http:") ? http : https;
  // Compression pays on a network, and only costs time on loopback.
  const isLocal = /^https?:\/\/(localhost|127\.[\d.]+|\[::1\])(:|\/|$)/.test(server);

  const label = ({ method = "GET", path }: ApiRequest) => `${method} ${path.split("?")[0]}`;
  const broken = (request: ApiRequest, error: unknown) =>
    new ApiError(0, `${label(request)}: no whole answer from ${server}: ${messageOf(error)}`);

  async function send(request: ApiRequest): Promise<http.IncomingMessage> {
    const { method = "GET", path, body, signal, timeoutMs = defaultTimeoutMs } = request;
    const { agent, headers: authorization } = await credentials.current();
    const headers = {
      ...authorization,
      accept: "application/json",
      "user-agent": `diki-functions/${PACKAGE_VERSION}`,
      ...(!isLocal && { "accept-encoding": "gzip" }),
      ...(body !== undefined && { "content-type": "application/json" }),
      ...request.headers,
    };
    const payload = body === undefined ? undefined : Buffer.from(JSON.stringify(body));
    if (payload) Object.assign(headers, { "content-length": payload.length });
    return new Promise((resolve, reject) => {
      let answer: http.IncomingMessage | undefined;
      const outgoing = client.request(
        server + path,
        { method, agent, headers, signal, timeout: timeoutMs },
        (response) => {
          answer = response;
          resolve(response);
        },
      );
      outgoing.on("timeout", () => (answer ?? outgoing).destroy(new Error(`silent for ${timeoutMs / 1000} s`)));
      outgoing.on("error", (error) => {
        // The server may close an idle connection just as it is reused.
        const stale = !answer && outgoing.reusedSocket && method === "GET" && codeOf(error) === "ECONNRESET";
        if (stale) resolve(send(request));
        else reject(broken(request, error));
      });
      outgoing.end(payload);
    });
  }

  function bodyOf(request: ApiRequest, response: http.IncomingMessage): Body {
    const gzipped = response.headers["content-encoding"] === "gzip";
    const decoded = (): Readable => (gzipped ? pipeline(response, createGunzip(), () => {}) : response);
    return {
      async *[Symbol.asyncIterator]() {
        try {
          yield* decoded();
        } catch (error) {
          throw broken(request, error);
        }
      },
      each: (take) =>
        new Promise((resolve, reject) => {
          const source = decoded();
          finished(source, (error) => (error ? reject(broken(request, error)) : resolve()));
          source.on("data", (chunk) => {
            try {
              take(chunk);
            } catch (error) {
              reject(error);
              source.removeAllListeners("data").destroy();
            }
          });
        }),
    };
  }

  async function isStarting(): Promise<boolean> {
    const response = await send({ path: "/readyz" });
    return (response.on("error", () => {}).resume().statusCode ?? 0) >= 500;
  }

  async function stream(request: ApiRequest): Promise<Body> {
    for (let attempt = 0; ; attempt++) {
      const response = await send(request);
      // An error before the caller reads must not crash the process; reading reports it.
      response.on("error", () => {});
      const sent = response.statusCode ?? 0;
      if (sent >= 200 && sent < 300) return bodyOf(request, response);
      const message = statusMessage((await readAll(bodyOf(request, response))).toString());
      const status = statusOfAnswer(sent, message);
      const waitMs = retryAfterMs(response.headers["retry-after"]);
      const throttled = status === 429 || (status >= 500 && waitMs !== undefined && !request.method);
      if (status === 401 && attempt === 0) credentials.forget();
      // An API server forbids everything until it has read its roles. Once it is ready, its second answer counts.
      else if (status === 403 && attempt === 0) {
        if (await isStarting())
          throw new ApiError(
            503,
            `${label(request)}: the API server is not ready, and answered 403 ${shorten(message, 600)}`,
          );
      } else if (throttled && attempt < MAX_THROTTLED)
        await pause(Math.min(waitMs ?? backoffMs(attempt, 250, 5000), MAX_RETRY_AFTER_MS), request.signal);
      else {
        const exchange = { method: request.method ?? "GET", answer: message };
        throw new ApiError(status, `${label(request)}: ${sent} ${shorten(message, 600)}`, exchange);
      }
    }
  }

  return {
    access,
    stream,
    async json(request) {
      const body = await readAll(await stream(request));
      try {
        return JSON.parse(body.toString());
      } catch {
        throw broken(request, "the body is not JSON");
      }
    },
    close: credentials.close,
  };
}

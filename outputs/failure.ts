// Why an output failed, in our own words. A server's words could hold credentials or another system's data.
import { isTransient } from "../kube/api-error.ts";
import { codeOf, messageOf, UserError } from "../lib/errors.ts";
import { retryAfterMs } from "../lib/time.ts";

export type FailureReason = "Unavailable" | "Untrusted" | "Denied" | "Misconfigured" | "Rejected";
export const FAILURE_REASONS: FailureReason[] = ["Unavailable", "Untrusted", "Denied", "Misconfigured", "Rejected"];

export class OutputError extends UserError {
  readonly reason: FailureReason;
  /** Of an HTTP answer: its status, the word that it gave as the cause, and how long it asked us to wait. */
  status = 0;
  kind?: unknown;
  retryAfterMs = 0;

  constructor(reason: FailureReason, message: string) {
    super(message);
    this.reason = reason;
  }
}

export function reasonOf(error: unknown): FailureReason {
  return error instanceof OutputError ? error.reason : isTransient(error) ? "Unavailable" : "Rejected";
}

const UNAVAILABLE: Record<string, string> = {
  ENOTFOUND: "its name does not resolve. Check the host in url",
  EAI_AGAIN: "its name does not resolve. Check the host in url, and DNS",
  ECONNREFUSED: "it refuses the connection. Check that it runs, and the port in url",
  EHOSTUNREACH: "there is no route to it. Check the host in url",
  ENETUNREACH: "there is no route to it. Check the host in url",
  ETIMEDOUT: "it did not answer in time. Check its load, and the network policies on the way",
};

export function networkFailure(error: unknown, server: string): OutputError {
  if (error instanceof OutputError) return error;
  const code = codeOf(error) ?? "";
  const [, ofProxy] = /^Bad response: (\d{3})$/.exec(messageOf(error)) ?? [];
  if (ofProxy)
    return new OutputError(
      ofProxy >= "500" ? "Unavailable" : "Denied",
      `the proxy answered ${ofProxy} to a tunnel to ${server}. Let it allow CONNECT to that server's address, or add the host to NO_PROXY.`,
    );
  if (/ALERT_(CERTIFICATE|BAD_CERTIFICATE|UNKNOWN_CA)/.test(code))
    return new OutputError(
      "Denied",
      `${server} wants a client certificate that it trusts. Name one in tls.clientCertSecretRef.`,
    );
  if (code === "ERR_TLS_CERT_ALTNAME_INVALID")
    return new OutputError(
      "Untrusted",
      `the certificate of ${server} is for another host. Use a name in url that it lists, or set tls.serverName.`,
    );
  if (/CERT|UNABLE_TO_/.test(code))
    return new OutputError(
      "Untrusted",
      `the certificate of ${server} is not trusted (${code}). Put its CA into tls.caSecretRef, or renew it.`,
    );
  if (/^(EPROTO|ERR_SSL_|HPE_)/.test(code))
    return new OutputError(
      "Misconfigured",
      `${server} speaks another protocol (${code}). Check the port, and whether it uses TLS.`,
    );
  return new OutputError(
    "Unavailable",
    `${server} is not available: ${UNAVAILABLE[code] ?? "the connection broke. Check that it is healthy"}.`,
  );
}

/** `what` names the request, and `kind` is a word that the server gave as the cause. */
export function httpFailure(status: number, what: string, kind?: unknown, retryAfter?: string): OutputError {
  return Object.assign(explained(status, what, kind), { status, kind, retryAfterMs: retryAfterMs(retryAfter) ?? 0 });
}

/** AWS answers these with 400. */
const PASSING_KINDS =
  /^(Throttl(ing|ed)(Exception)?|Request(Timeout|Throttled|LimitExceeded)(Exception)?|SlowDown|TooManyRequestsException|IDPCommunicationError)$/;

function explained(status: number, what: string, kind?: unknown): OutputError {
  const answer = `${what} was answered with ${status}${typeof kind === "string" && /^[a-z_]{1,60}_exception$/.test(kind) ? ` (${kind})` : ""}`;
  if (status >= 500 || status === 408 || status === 429 || PASSING_KINDS.test(`${kind}`))
    return new OutputError("Unavailable", `${answer}. Check the server's health.`);
  if (status === 401)
    return new OutputError("Denied", `${answer}: the password or token is wrong. Check the credentials.`);
  if (status === 403)
    return new OutputError("Denied", `${answer}: it is not allowed. Grant the right, or check the credentials.`);
  if (status === 413) return new OutputError("Rejected", `${answer}: it is too large. Raise the server's limit.`);
  if (status < 400)
    return new OutputError(
      "Misconfigured",
      `${answer}, and redirects are not followed. Put the final address into url.`,
    );
  return new OutputError("Rejected", `${answer}. Check the output's spec, and the server's log.`);
}

export function requiredKey(credentials: Record<string, string> | undefined, key: string): string {
  const value = credentials?.[key];
  if (value) return value;
  throw new OutputError(
    "Misconfigured",
    credentials
      ? `the Secret of credentialsRef has no key "${key}". Add it.`
      : `credentialsRef is not set. Name a Secret with the key "${key}".`,
  );
}

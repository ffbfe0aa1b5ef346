// Turns a kubeconfig's cluster and user into options for Node's HTTP client, with one keep-alive agent.

import { readFileSync } from "node:fs";
import type http from "node:http";
import type https from "node:https";
import { checkServerIdentity } from "node:tls";
import { agentFor, secureContextOf } from "../lib/agent.ts";
import { messageOf } from "../lib/errors.ts";
import { unreadable } from "../lib/input/text.ts";
import { proxyFor } from "../lib/proxy.ts";
import { type Login, LoginError, logIn } from "./exec-plugin.ts";
import { type ClusterAccess, kubeconfigOf } from "./kubeconfig.ts";

export interface Authorization {
  agent: http.Agent;
  headers: http.OutgoingHttpHeaders;
}

export interface Credentials {
  current(): Promise<Authorization>;
  /** Called after a 401, so that a rotated token is read at once. */
  forget(): void;
  close(): void;
}

const REFRESH_MS = 60_000;
const POOL = { keepAlive: true, timeout: 15_000, maxFreeSockets: 8 };

function read(path?: string | null, base64?: string | null): Buffer | undefined {
  if (base64) return Buffer.from(base64, "base64");
  try {
    return path ? readFileSync(path) : undefined;
  } catch (error) {
    throw unreadable(path ?? "", error);
  }
}

/** The cluster's CA, as PEM. */
export function authorityOf(cluster: ClusterAccess["cluster"]): Buffer | undefined {
  return read(cluster["certificate-authority"], cluster["certificate-authority-data"]);
}

interface Material {
  tls: https.AgentOptions;
  headers: http.OutgoingHttpHeaders;
}

function fromFiles({ cluster, user }: ClusterAccess): Material {
  const token = read(user.tokenFile)?.toString().trim() || user.token;
  const basic = user.username && `Basic ${Buffer.from(`${user.username}:${user.password ?? ""}`).toString("base64")}`;
  return {
    tls: {
      ca: authorityOf(cluster),
      cert: read(user["client-certificate"], user["client-certificate-data"]),
      key: read(user["client-key"], user["client-key-data"]),
      rejectUnauthorized: !cluster["insecure-skip-tls-verify"],
      servername: cluster["tls-server-name"] ?? undefined,
    },
    headers: {
      ...(basic && { Authorization: basic }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(user.as && { "Impersonate-User": user.as }),
      ...(user["as-groups"] && { "Impersonate-Group": user["as-groups"] }),
    },
  };
}

/** An auth provider is left to the official client, which loads only for it. */
async function fromOfficialClient(access: ClusterAccess): Promise<Material> {
  const { KubeConfig } = await import("@kubernetes/client-node/dist/config.js");
  const config = new KubeConfig();
  config.loadFromString(kubeconfigOf({ ...access, user: { ...access.user, exec: undefined } }));
  const options: https.RequestOptions & { headers: http.OutgoingHttpHeaders } = { headers: {} };
  await config.applyToHTTPSOptions(options).catch((error) => {
    throw new LoginError(`The kubeconfig's auth provider failed: ${messageOf(error)}. Log in again.`);
  });
  const { tls, headers } = fromFiles(access);
  return {
    tls: { ...tls, cert: options.cert, key: options.key },
    headers: { ...headers, ...options.headers },
  };
}

export function credentialsFor(access: ClusterAccess): Credentials {
  const { cluster, user } = access;

  let pool: { agent: http.Agent; identity: string } | undefined;
  let cached: { authorization: Promise<Authorization>; until: number } | undefined;

  let login: Promise<Login> | undefined;

  /** A plugin may ask a person, so its answer lasts until it expires or is refused. A failed one is not asked again. */
  async function withLogin({ tls, headers }: Material): Promise<Material> {
    if (!user.exec || headers.Authorization || tls.cert) return { tls, headers };
    if (!login || Date.parse((await login).expirationTimestamp ?? "") <= Date.now())
      login = logIn(user.exec, cluster, tls.ca as Buffer | undefined);
    const { token, clientCertificateData: cert, clientKeyData: key, expirationTimestamp } = await login;
    if (cached) cached.until = Math.min(cached.until, Date.parse(expirationTimestamp ?? "") || cached.until);
    return {
      tls: { ...tls, cert: cert || undefined, key: key || undefined },
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    };
  }

  async function load(): Promise<Authorization> {
    const { tls, headers } = await withLogin(
      user["auth-provider"] ? await fromOfficialClient(access) : fromFiles(access),
    );
    const identity = `${tls.ca}${tls.cert}`;
    if (pool?.identity !== identity) {
      // Given the PEM itself, the agent parses it for each connection and compares it for each request.
      const { ca, cert, key, ...checks } = tls;
      const secureContext = secureContextOf({ ca, cert, key });
      const url = new URL(cluster.server);
      const name = checks.servername ?? url.hostname.replace(/^\[|\]$/g, "");
      const options: https.AgentOptions = {
        ...POOL,
        ...checks,
        secureContext,
        checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
      };
      pool = { agent: await agentFor(url, options, cluster["proxy-url"] || proxyFor(url)), identity };
    }
    return { agent: pool.agent, headers };
  }

  const forget = () => {
    cached = undefined;
  };
  return {
    current() {
      if (!cached || cached.until < Date.now()) {
        cached = { authorization: load(), until: Date.now() + REFRESH_MS };
        cached.authorization.catch(forget);
      }
      return cached.authorization;
    },
    forget() {
      forget();
      login = undefined;
    },
    close: () => pool?.agent.destroy(),
  };
}

import { isDeepStrictEqual } from "node:util";
import { ApiError, hasStatus } from "../kube/api-error.ts";
import { decodedData, type Kube } from "../kube/client.ts";
import { type ApiRequest, type Connection, connect, readAll } from "../kube/connection.ts";
import { describeRef } from "../kube/kinds.ts";
import { type ClusterAccess, firstClusterIn } from "../kube/kubeconfig.ts";

// The way from the seed to one shoot's API server, from the Secrets in its namespace.

/** The names of the generic kubeconfig's Secret, and of the one with an account's token. */
export interface ShootAccess {
  namespace: string;
  kubeconfigSecret: string;
  tokenSecret: string;
}

const REREAD_AFTER_MS = 5000;

async function readAccess(
  host: Kube,
  { namespace, kubeconfigSecret: name, tokenSecret }: ShootAccess,
): Promise<ClusterAccess> {
  async function read(name: string, key: string): Promise<string> {
    const secret = await host.get("Secret", { name, namespace });
    const text = secret && decodedData(secret)[key];
    if (!text) throw new ApiError(0, `${describeRef("Secret", { name, namespace })} has no ${key} yet`);
    return text;
  }

  const [kubeconfig, token] = await Promise.all([read(name, "kubeconfig"), read(tokenSecret, "token")]);
  const { "certificate-authority-data": ca } = firstClusterIn(kubeconfig, name);
  // The kubeconfig's own server is a name that only pods in the shoot's namespace may reach.
  return {
    cluster: { server: `https://kube-apiserver.${namespace}.svc`, "certificate-authority-data": ca },
    user: { token },
  };
}

/** The token and the CA are read again only after a failure, so an idle shoot causes no request. */
export function connectToShoot(host: Kube, shoot: ShootAccess): Connection {
  let current: Connection | undefined;
  let reading: Promise<Connection> | undefined;
  let readAt = Number.NEGATIVE_INFINITY;

  function reread(): Promise<Connection> {
    if (reading && performance.now() - readAt < REREAD_AFTER_MS) return reading;
    readAt = performance.now();
    reading = readAccess(host, shoot).then((access) => {
      if (current && isDeepStrictEqual(access, current.access)) return current;
      current?.close();
      current = connect(access);
      return current;
    });
    return reading;
  }

  async function stream(request: ApiRequest): Promise<AsyncIterable<Buffer>> {
    const used = current ?? (await reread());
    return used.stream(request).catch(async (error) => {
      const renewed = hasStatus(error, 0, 401) && !request.signal?.aborted ? await reread() : used;
      // A write that got no answer may have happened.
      if (renewed === used || (request.method && !hasStatus(error, 401))) throw error;
      return renewed.stream(request);
    });
  }
  return {
    access: { cluster: { server: shoot.namespace }, user: {} },
    stream,
    json: async (request) => JSON.parse(`${await readAll(await stream(request))}`),
    close: () => current?.close(),
  };
}

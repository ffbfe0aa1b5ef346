import pLimit from "p-limit";
import { ApiError, hasStatus, isTransient } from "../../../kube/api-error.ts";
import { kubeClient } from "../../../kube/client.ts";
import { type Connection, connect, readAll } from "../../../kube/connection.ts";
import { discoverer } from "../../../kube/discovery.ts";
import { groupOf, type Kind, objectPath, pluralOf, RESOURCES } from "../../../kube/kinds.ts";
import { visitList } from "../../../kube/list.ts";
import type { Source } from "../source.ts";

/** A list has up to two requests open: the page being read, and the next. */
const MAX_READS = 4;
const MAX_KUBELETS = 8;

export function clusterSource(connection: Connection, kubeletTimeoutMs = 10_000): Source {
  const kube = kubeClient(connection);
  const limit = pLimit(MAX_READS);
  const limitKubelets = pLimit(MAX_KUBELETS);
  const askKubelet = (name: string) =>
    connection.json({ path: `${objectPath("Node", { name })}/proxy/configz`, timeoutMs: kubeletTimeoutMs });
  let groups: Promise<string[]> | undefined;
  function servedGroups(): Promise<string[]> {
    groups ??= connection
      .json<{ groups?: { name: string }[] }>({ path: "/apis" })
      .then((found) => found.groups?.map(({ name }) => name) ?? []);
    groups.catch(() => {
      groups = undefined;
    });
    return groups;
  }

  /** A workerless shoot turns whole groups off, and then has none of their objects. A 404 alone does not prove that. */
  async function isTurnedOff(kind: Kind): Promise<boolean> {
    const group = groupOf(RESOURCES[kind].apiVersion);
    if (!["apps", "batch", "autoscaling"].includes(group)) return false;
    const served = await servedGroups();
    return served.length > 0 && !served.includes(group);
  }

  return {
    live: true,
    context: connection.access.context,
    list: (kind, query, visit) =>
      limit(async () => {
        try {
          await visitList(connection, kind, query, visit);
        } catch (error) {
          if (!hasStatus(error, 404) || !(await isTurnedOff(kind))) throw error;
        }
      }),
    get: (kind, ref) => limit(() => kube.get(kind, ref)),
    anyKind: {
      resources: discoverer(connection),
      list: (resource, visit) => limit(async () => void (await visitList(connection, resource, {}, visit))),
    },
    async holds(apiVersion, kind) {
      if (!(await servedGroups()).includes(groupOf(apiVersion))) return false;
      const list = await connection
        .json<{ items?: unknown[] }>({ path: `/apis/${apiVersion}/${pluralOf(kind)}?limit=1` })
        .catch((error) => (hasStatus(error, 404) ? undefined : Promise.reject(error)));
      return Boolean(list?.items?.length);
    },
    version: async () => (await connection.json<{ gitVersion?: string }>({ path: "/version" })).gitVersion,
    configz: ({ metadata: { name } }) =>
      limitKubelets(() =>
        askKubelet(name).catch((error) => (isTransient(error) ? askKubelet(name) : Promise.reject(error))),
      ),
    async anonymousStatus() {
      const anonymous = connect({ cluster: connection.access.cluster, user: {} });
      try {
        await readAll(await anonymous.stream({ path: "/" }));
        return 200;
      } catch (error) {
        if (error instanceof ApiError && error.status > 0) return error.status;
        throw error;
      } finally {
        anonymous.close();
      }
    },
  };
}

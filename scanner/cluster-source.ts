import pLimit from "p-limit";
import { ApiError, canPass } from "../lib/kube/api-error.ts";
import { kubeClient } from "../lib/kube/client.ts";
import { type Connection, connect, readAll } from "../lib/kube/connection.ts";
import { objectPath } from "../lib/kube/kinds.ts";
import { visitList } from "../lib/kube/list.ts";
import type { Source } from "./source.ts";

/** A list has up to two requests open: the page being read, and the next. */
const MAX_READS = 4;
const MAX_KUBELETS = 8;

export function clusterSource(connection: Connection, kubeletTimeoutMs = 10_000): Source {
  const kube = kubeClient(connection);
  const [limit, limitKubelets] = [pLimit(MAX_READS), pLimit(MAX_KUBELETS)];
  const askKubelet = (name: string) =>
    connection.json({ path: `${objectPath("Node", { name })}/proxy/configz`, timeoutMs: kubeletTimeoutMs });
  return {
    live: true,
    list: (kind, query, visit) => limit(async () => void (await visitList(connection, kind, query, visit))),
    get: (kind, ref) => limit(() => kube.get(kind, ref)),
    configz: (name) =>
      limitKubelets(() =>
        askKubelet(name).catch((error) => (canPass(error) ? askKubelet(name) : Promise.reject(error))),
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

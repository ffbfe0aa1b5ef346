import pLimit from "p-limit";
import { kubeClient } from "../lib/kube/client.ts";
import type { Connection } from "../lib/kube/connection.ts";
import { visitList } from "../lib/kube/list.ts";
import type { Source } from "./source.ts";

/** A list has up to two requests open: the page being read, and the next. */
const MAX_READS = 4;

export function clusterSource(connection: Connection): Source {
  const kube = kubeClient(connection);
  const limit = pLimit(MAX_READS);
  return {
    live: true,
    list: (kind, query, visit) => limit(async () => void (await visitList(connection, kind, query, visit))),
    get: (kind, ref) => limit(() => kube.get(kind, ref)),
  };
}

// The least that any scan costs.
import { eachChunk } from "../kube/connection.ts";
import { queryPath } from "../kube/list.ts";

const SCANNED = [
  "Namespace",
  "Node",
  "Pod",
  "ReplicaSet",
  "Deployment",
  "DaemonSet",
  "StatefulSet",
  "Job",
  "CronJob",
  "ReplicationController",
  "PodTemplate",
  "Service",
  "NetworkPolicy",
  "Role",
  "ClusterRole",
  "RoleBinding",
  "ClusterRoleBinding",
  "StorageClass",
  "ServiceAccount",
  "Ingress",
];

/** Lists each kind in pages, and throws the bytes away. */
export async function fetchAll(connection) {
  const bytes = {};
  for (const kind of SCANNED) {
    let token = "";
    do {
      let head = "";
      const page = await connection.stream({ path: queryPath(kind, {}, { limit: "500", continue: token }) });
      await eachChunk(page, (chunk) => {
        if (head.length < 1000) head += chunk.toString("latin1", 0, 1000);
        bytes[kind] = (bytes[kind] ?? 0) + chunk.length;
      });
      token = /"continue":"([^"]+)"/.exec(head)?.[1];
    } while (token);
  }
  return bytes;
}

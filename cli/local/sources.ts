import { NoEvidence } from "../../engine/checks/check.ts";
import { NO_KUBELET_ACCESS } from "../../engine/checks/kubelets.ts";
import { directKubelets } from "../../engine/evidence/cluster/kubelets.ts";
import { clusterSource } from "../../engine/evidence/cluster/source.ts";
import type { Source } from "../../engine/evidence/source.ts";
import { type ClusterFlags, connectTo } from "../environment.ts";

export function openCluster(kubeconfig?: string, flags: ClusterFlags & { kubeletAccess?: boolean } = {}): Source {
  const { KUBELET_ACCESS, KUBELET_ACCOUNT } = process.env;
  const mayAsk = flags.kubeletAccess !== false && KUBELET_ACCESS !== "false";
  const connection = connectTo({ ...flags, kubeconfig: flags.kubeconfig ?? kubeconfig });
  const [namespace, name] = KUBELET_ACCOUNT?.split("/") ?? [];
  return {
    ...clusterSource(connection),
    ...(name && directKubelets(connection, { name, namespace })),
    ...(!mayAsk && { configz: () => Promise.reject(new NoEvidence(NO_KUBELET_ACCESS)) }),
    jobNamespace: process.env.SCAN_JOB_NAMESPACE,
  };
}

// What a scan may read of a control plane: its workloads, and by name the files that the rules judge.

import { configSourcesOf } from "../../engine/checks/control-plane/config-sources.ts";
import type { Kube } from "../../kube/client.ts";
import type { PolicyRule } from "../../kube/kinds.ts";
import { allow } from "../../kube/rbac.ts";
import type { Place } from "./place.ts";

export async function controlPlaneRights(host: Kube, { namespace, class: kind }: Place): Promise<PolicyRule[]> {
  const prefixed = (...names: string[]) => names.map((name) => (kind === "garden" ? `virtual-garden-${name}` : name));
  const deployments = prefixed("kube-apiserver", "kube-controller-manager", "kube-scheduler");
  const statefulSets = prefixed("etcd-main", "etcd-events");
  const workloads = await Promise.all([
    host.get("Deployment", { name: deployments[0] ?? "", namespace }),
    ...statefulSets.map((name) => host.get("StatefulSet", { name, namespace })),
  ]);
  const sources = workloads.flatMap((workload) =>
    workload?.spec?.template.spec ? configSourcesOf(workload.spec.template.spec) : [],
  );
  const files = (["ConfigMap", "Secret"] as const).flatMap((wanted) => {
    const names = [...new Set(sources.flatMap(({ kind, name }) => (kind === wanted && name ? [name] : [])))];
    // A rule without names would allow all.
    return names.length ? [allow("get", "", `${wanted.toLowerCase()}s`, names)] : [];
  });
  return [
    allow("get", "", "namespaces", [namespace]),
    allow("list", "", "pods"),
    allow("list", "apps", "replicasets"),
    allow("get", "apps", "deployments", deployments),
    allow("get", "apps", "statefulsets", statefulSets),
    ...files,
  ];
}

import { writeFileSync } from "node:fs";
import { kubeClient } from "../../kube/client.ts";
import { connect } from "../../kube/connection.ts";
import { kubeconfigOf } from "../../kube/kubeconfig.ts";
import { requestToken } from "../../kube/tokens.ts";
import { folderWith } from "./cli.ts";

/** A ServiceAccount with these rights in the whole cluster. */
export async function userWith(cluster, name, rules) {
  const apiVersion = "rbac.authorization.k8s.io/v1";
  const account = { name, namespace: "default" };
  await cluster.apply(
    { apiVersion: "v1", kind: "ServiceAccount", metadata: account },
    { apiVersion, kind: "ClusterRole", metadata: { name }, rules },
    {
      apiVersion,
      kind: "ClusterRoleBinding",
      metadata: { name },
      roleRef: { kind: "ClusterRole", name },
      subjects: [{ kind: "ServiceAccount", ...account }],
    },
  );
  const token = await requestToken(cluster.connection, account, {});
  const access = { cluster: cluster.connection.access.cluster, user: { token } };
  const kubeconfig = folderWith()("kubeconfig");
  writeFileSync(kubeconfig, kubeconfigOf(access));
  return { kube: kubeClient(connect(access)), token, account, kubeconfig };
}

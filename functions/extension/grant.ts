import type { KubeObject } from "../../crds/fields.ts";
import type { PolicyRule, Ref } from "../../kube/kinds.ts";

export type Manifest = KubeObject & Record<string, unknown>;

/** A Role with its binding, or without a namespace a ClusterRole. */
export function grant(metadata: Ref, account: Ref, rules: PolicyRule[]): Manifest[] {
  const apiGroup = "rbac.authorization.k8s.io";
  const kind = metadata.namespace ? "Role" : "ClusterRole";
  const binding = {
    roleRef: { apiGroup, kind, name: metadata.name },
    subjects: [{ kind: "ServiceAccount", ...account }],
  };
  // A binding of upstream's with this name may refer to another role, which cannot be changed.
  const annotations = { "resources.gardener.cloud/delete-on-invalid-update": "true" };
  if (rules.length === 0) return [];
  return [
    { apiVersion: `${apiGroup}/v1`, kind, metadata, rules },
    { apiVersion: `${apiGroup}/v1`, kind: `${kind}Binding`, metadata: { ...metadata, annotations }, ...binding },
  ];
}

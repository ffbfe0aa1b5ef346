import type { KubeObject } from "../../../crds/fields.ts";
import { describeRef, type Kinds, type PolicyRule } from "../../../kube/kinds.ts";
import { type LabelSelector, selects } from "../../../kube/label-selector.ts";
import { allow } from "../../../kube/rbac.ts";
import { allOf, anyOf, type Evidence, NoEvidence, oncePerScan } from "../check.ts";

// Follows bindings to their subjects and to the rules of their roles.

type ClusterRole = Kinds["ClusterRole"];

export interface Grant {
  kind: "RoleBinding" | "ClusterRoleBinding";
  binding: KubeObject;
  /** Such as `Group devs` and `ServiceAccount shop/web`. */
  subjects: string[];
  /** Such as `ClusterRole edit`. */
  role: string;
  /** Undefined if the role is not in the files. */
  rules?: PolicyRule[];
}

const aggregating = (name: string, rules: PolicyRule[], into?: string): ClusterRole => ({
  metadata: { name, labels: into ? { [`rbac.authorization.k8s.io/aggregate-to-${into}`]: "true" } : {} },
  aggregationRule: {
    clusterRoleSelectors: [{ matchLabels: { [`rbac.authorization.k8s.io/aggregate-to-${name}`]: "true" } }],
  },
  rules,
});

/** Files bind these without holding them. They have only the rules that a check asks about. */
const BUILT_IN: ClusterRole[] = [
  { metadata: { name: "cluster-admin" }, rules: [allow("*", "*", "*")] },
  aggregating("admin", []),
  aggregating(
    "edit",
    [
      allow("get create", "", "secrets pods pods/exec serviceaccounts/token"),
      allow("impersonate", "", "serviceaccounts"),
    ],
    "admin",
  ),
  aggregating("view", [allow("get", "", "pods")], "edit"),
];

function withAggregated(start: ClusterRole, all: ClusterRole[]): PolicyRule[] {
  const reached = new Set([start]);
  for (const { aggregationRule } of reached)
    for (const selector of aggregationRule?.clusterRoleSelectors ?? [])
      for (const other of all) if (selects(selector as LabelSelector, other.metadata.labels)) reached.add(other);
  return [...reached].flatMap(({ rules }) => rules ?? []);
}

function nameOf({ kind, name, namespace }: { kind: string; name: string; namespace?: string }, home?: string): string {
  if (kind === "ServiceAccount") return `ServiceAccount ${namespace ?? home}/${name}`;
  const [, ofAccount, account] = (kind === "User" && /^system:serviceaccount:([^:]+):([^:]+)$/.exec(name)) || [];
  return account ? `ServiceAccount ${ofAccount}/${account}` : `${kind} ${name}`;
}

export const grantsOf: (cluster: Evidence) => Promise<Grant[]> = oncePerScan(async (cluster) => {
  const clusterRoles = [] as ClusterRole[];
  const roles = new Map<string, PolicyRule[]>();
  const bindings: { kind: Grant["kind"]; binding: Kinds["RoleBinding"] }[] = [];
  const addRules = (key: string, rules?: PolicyRule[]) => roles.set(key, [...(roles.get(key) ?? []), ...(rules ?? [])]);
  const unlessAbsent = (error: unknown) => (error instanceof NoEvidence ? undefined : Promise.reject(error));
  await allOf([
    cluster.each("ClusterRole", (role) => clusterRoles.push(role)).catch(unlessAbsent),
    cluster.each("Role", ({ metadata, rules }) => addRules(describeRef("Role", metadata), rules)).catch(unlessAbsent),
    anyOf(
      (["ClusterRoleBinding", "RoleBinding"] as const).map((kind) =>
        cluster.each(kind, (binding) => bindings.push({ kind, binding })),
      ),
    ),
  ]);
  // In a cluster, a controller has written the aggregated rules into the role, and only those count.
  const all = cluster.live ? clusterRoles : [...BUILT_IN, ...clusterRoles];
  for (const role of all)
    addRules(`ClusterRole ${role.metadata.name}`, cluster.live ? role.rules : withAggregated(role, all));
  return bindings.map(({ kind, binding }) => {
    const { namespace } = binding.metadata;
    const ref = binding.roleRef;
    const rules = roles.get(
      describeRef(ref?.kind, { name: ref?.name, namespace: ref?.kind === "Role" ? namespace : undefined }),
    );
    const subjects = [...new Set(binding.subjects?.map((one) => nameOf(one, namespace)))];
    return {
      kind,
      binding,
      subjects,
      role: `${ref?.kind} ${ref?.name}`,
      rules: rules ?? (cluster.live ? [] : undefined),
    };
  });
});

/** Verbs and resources have spaces between. */
export interface Power {
  verbs: string;
  group: string;
  resources: string;
  /** A RoleBinding cannot give it. */
  isClusterWide?: boolean;
}

/** `some` if it is only for objects that a rule names. */
export function reachOf({ kind, rules = [] }: Grant, powers: Power[]): "all" | "some" | undefined {
  const covers = (listed: string[] | undefined, wanted: string) =>
    wanted
      .split(" ")
      .some(
        (one) =>
          listed?.includes("*") ||
          listed?.includes(one) ||
          (one.includes("/") && listed?.includes(`*/${one.split("/")[1]}`)),
      );
  const giving = rules.filter((rule) =>
    powers.some(
      ({ verbs, group, resources, isClusterWide }) =>
        covers(rule.verbs, verbs) &&
        covers(rule.apiGroups, group) &&
        covers(rule.resources, resources) &&
        !(isClusterWide && kind === "RoleBinding"),
    ),
  );
  if (giving.length === 0) return undefined;
  return giving.some(({ resourceNames }) => !resourceNames?.length) ? "all" : "some";
}

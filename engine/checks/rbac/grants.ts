import type { KubeObject } from "../../../crds/fields.ts";
import { describeRef, type Kinds, type PolicyRule } from "../../../kube/kinds.ts";
import { type LabelSelector, selects } from "../../../kube/label-selector.ts";
import { allow } from "../../../kube/rbac.ts";
import { addToGroup, groupBy } from "../../../lib/group-by.ts";
import { memoized } from "../../../lib/memoized.ts";
import type { Right } from "../../../reports/facts/fact.ts";
import { rolesNearest } from "../../evidence/namesakes.ts";
import { inClusterOf, inEnvironment, seenFrom } from "../../evidence/targets.ts";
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

/** Stands for the rights of a built-in role that no check asks about. Only a wildcard includes them. */
const restOf = (role: string, verbs: string) => allow(verbs, "*", `rest-of-${role}`);

/** Files bind these without holding them. */
const BUILT_IN: ClusterRole[] = [
  { metadata: { name: "cluster-admin" }, rules: [allow("*", "*", "*"), { verbs: ["*"], nonResourceURLs: ["*"] }] },
  aggregating("admin", [restOf("admin", "get create update delete")]),
  aggregating(
    "edit",
    [
      allow("get list watch create", "", "secrets pods replicationcontrollers pods/exec pods/attach"),
      allow("create", "", "serviceaccounts/token"),
      allow("create", "apps", "deployments daemonsets statefulsets replicasets"),
      allow("create", "batch", "jobs cronjobs"),
      allow("impersonate", "", "serviceaccounts"),
      restOf("edit", "get create update delete"),
    ],
    "admin",
  ),
  aggregating("view", [restOf("view", "get list watch")], "edit"),
];

function withAggregated(start: ClusterRole, all: ClusterRole[]): ClusterRole[] {
  const reached = new Set([start]);
  for (const { aggregationRule } of reached)
    for (const selector of aggregationRule?.clusterRoleSelectors ?? [])
      for (const other of all) if (selects(selector as LabelSelector, other.metadata.labels)) reached.add(other);
  return [...reached];
}

export function subjectNameOf(
  { kind, name, namespace }: { kind: string; name: string; namespace?: string },
  home?: string,
): string {
  if (kind === "ServiceAccount") return `ServiceAccount ${namespace ?? home}/${name}`;
  const [, ofAccount, account] = (kind === "User" && /^system:serviceaccount:([^:]+):([^:]+)$/.exec(name)) || [];
  return account ? `ServiceAccount ${ofAccount}/${account}` : `${kind} ${name}`;
}

export const grantsOf: (cluster: Evidence) => Promise<Grant[]> = oncePerScan(async (cluster) => {
  const clusterRoles = [] as ClusterRole[];
  /** By `inClusterOf` and name: the roles whose rules a binding to that name gets. */
  const roles = new Map<string, ClusterRole[]>();
  const bindings: { kind: Grant["kind"]; binding: Kinds["RoleBinding"] }[] = [];
  const unlessAbsent = (error: unknown) => (error instanceof NoEvidence ? undefined : Promise.reject(error));
  await allOf([
    cluster.each("ClusterRole", (role) => clusterRoles.push(role)).catch(unlessAbsent),
    cluster
      .each("Role", (role) => addToGroup(roles, inClusterOf(role, describeRef("Role", role.metadata)), role))
      .catch(unlessAbsent),
    anyOf(
      (["ClusterRoleBinding", "RoleBinding"] as const).map((kind) =>
        cluster.each(kind, (binding) => bindings.push({ kind, binding })),
      ),
    ),
  ]);
  // In a cluster, a controller has written the aggregated rules into the role, and only those count.
  const byCluster = groupBy(clusterRoles, (role) => inClusterOf(role, ""));
  for (const prefix of new Set([...byCluster.keys(), ...bindings.map(({ binding }) => inClusterOf(binding, ""))])) {
    const own = byCluster.get(prefix) ?? [];
    const all = cluster.live ? own : [...BUILT_IN, ...own];
    for (const role of all)
      for (const part of cluster.live ? [role] : withAggregated(role, all))
        addToGroup(roles, `${prefix}ClusterRole ${role.metadata.name}`, part);
  }
  function rolesOf(binding: Kinds["RoleBinding"]): ClusterRole[] | undefined {
    const { kind, name } = binding.roleRef ?? {};
    const namespace = kind === "Role" ? binding.metadata.namespace : undefined;
    return seenFrom(binding, roles, describeRef(kind, { name, namespace }));
  }
  const granting = bindings.flatMap(({ binding }) => (binding.subjects?.length ? [binding] : []));
  const bindingsOf = groupBy(granting, rolesOf);
  const nearestAmong = memoized((all: ClusterRole[]) => rolesNearest([...new Set(all)], bindingsOf.get(all) ?? []));
  return bindings.flatMap(({ kind, binding }): Grant[] => {
    const { namespace } = binding.metadata;
    const ref = binding.roleRef;
    const all = rolesOf(binding);
    const subjects = [...new Set(binding.subjects?.map((one) => subjectNameOf(one, namespace)))];
    const grant = { kind, binding, subjects, role: `${ref?.kind} ${ref?.name}` };
    if (!all) return [{ ...grant, rules: cluster.live ? [] : undefined }];
    return nearestAmong(all)(binding).map(({ environment, roles: bound }) => ({
      ...grant,
      binding: environment === undefined ? binding : inEnvironment(binding, environment),
      rules: bound.flatMap((role) => role.rules ?? []),
    }));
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

export function rightOf({ verbs = [], apiGroups, resources, resourceNames, nonResourceURLs }: PolicyRule): Right {
  const sorted = (list?: string[]) => (list?.length ? [...new Set(list)].sort() : undefined);
  return {
    verbs: sorted(verbs) ?? [],
    groups: sorted(apiGroups),
    resources: sorted(resources),
    names: sorted(resourceNames),
    urls: sorted(nonResourceURLs),
  };
}

/** As much of the powers as the binding gives. */
export function rightsAmong({ kind, rules = [] }: Grant, powers: Power[]): Right[] {
  const given = (listed: string[] | undefined, wanted: string) =>
    wanted
      .split(" ")
      .filter(
        (one) =>
          listed?.includes("*") ||
          listed?.includes(one) ||
          (one.includes("/") && listed?.includes(`*/${one.split("/")[1]}`)),
      );
  const rights: Right[] = [];
  for (const power of powers.filter(({ isClusterWide }) => !(isClusterWide && kind === "RoleBinding")))
    for (const rule of rules) {
      const resources = given(rule.resources, power.resources);
      const verbs = resources.length ? given(rule.verbs, power.verbs) : [];
      if (verbs.length && given(rule.apiGroups, power.group).length)
        rights.push(rightOf({ verbs, apiGroups: [power.group], resources, resourceNames: rule.resourceNames }));
    }
  return rights;
}

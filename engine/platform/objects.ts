// Finds the objects of a live cluster that are shown to be Kubernetes' or Gardener's own.

import type { KubeObject } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import { describeRef, type Kind, type Kinds, type PolicyRule } from "../../kube/kinds.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { objectKeyOf } from "../../reports/coverage/coverage.ts";
import type { Target } from "../../reports/schema.ts";
import { targetOf } from "../evidence/targets.ts";
import { BOOTSTRAP_BINDINGS, BOOTSTRAP_ROLES } from "./bootstrap.ts";

export type Owner = "Kubernetes" | "Gardener";
/** By `objectKeyOf`. */
export type PlatformObjects = Map<string, Owner | undefined>;
export type Lister = <K extends Kind>(
  kind: K,
  query: { namespace?: string; metadataOnly: boolean },
  visit: (object: Kinds[K]) => void,
) => Promise<unknown>;

const isLabelled = ({ metadata }: KubeObject) =>
  metadata.labels?.["resources.gardener.cloud/managed-by"] === "gardener";

const WORKLOADS = ["CronJob", "DaemonSet", "Deployment", "StatefulSet", "Job", "ReplicaSet", "Pod"] as const;

function isKubernetesRole(kind: string, role: KubeObject & { rules?: PolicyRule[] }): boolean {
  const known = labelValue(BOOTSTRAP_ROLES, describeRef(kind, role.metadata));
  const allowed = new Set(known?.flatMap((rule) => rightsIn(...rule.split(" ").map((list) => list.split(",")))));
  const rights = (role.rules ?? []).flatMap(({ verbs, apiGroups, resources, resourceNames, nonResourceURLs }) => [
    ...rightsIn(
      verbs,
      apiGroups?.map((group) => group || "core"),
      resources,
      resourceNames?.length ? resourceNames : undefined,
    ),
    ...rightsIn(verbs, ["url"], nonResourceURLs),
  ]);
  return known !== undefined && rights.every((right) => allowed.has(right));
}

function rightsIn(
  verbs: string[] = [],
  groups: string[] = [],
  resources: string[] = [],
  names: string[] = [""],
): string[] {
  return verbs.flatMap((verb) =>
    groups.flatMap((group) =>
      resources.flatMap((resource) => names.map((name) => JSON.stringify([verb, group, resource, name]))),
    ),
  );
}

/** Whether the cluster is Gardener's is the caller's word: whatever it says of itself, its admin can write. */
export async function readPlatformObjects(
  list: Lister,
  isGardeners: boolean,
  withBindings: boolean,
): Promise<PlatformObjects> {
  const owners: PlatformObjects = new Map();
  // A finding names an object's owner, which anything can claim. So a target counts only if all that it stands for do.
  function note(target: Target, owner: Owner | false): void {
    const key = objectKeyOf(target);
    owners.set(key, (owner && (!owners.has(key) || owners.get(key) === owner) && owner) || undefined);
  }
  const ofGardener = (object: KubeObject) => isGardeners && isLabelled(object) && "Gardener";
  const roles = new Set<string>();
  await Promise.all(
    (["ClusterRole", "Role"] as const).map((kind) =>
      list(kind, { namespace: kind === "Role" ? "kube-system" : undefined, metadataOnly: false }, (role) => {
        if (isKubernetesRole(kind, role)) roles.add(describeRef(kind, role.metadata));
        note(targetOf(kind, role), roles.has(describeRef(kind, role.metadata)) ? "Kubernetes" : ofGardener(role));
      }),
    ),
  );
  for (const kind of withBindings ? (["ClusterRoleBinding", "RoleBinding"] as const) : [])
    await list(kind, { metadataOnly: false }, (binding) => {
      const {
        roleRef,
        metadata: { name, namespace },
      } = binding;
      const role = describeRef(roleRef.kind, {
        name: roleRef.name,
        namespace: roleRef.kind === "Role" ? namespace : undefined,
      });
      const isKubernetes = Object.hasOwn(BOOTSTRAP_BINDINGS, describeRef(kind, { name, namespace })) && roles.has(role);
      note({ kind, name, namespace: namespace ?? "" }, isKubernetes ? "Kubernetes" : ofGardener(binding));
    });
  if (!isGardeners) return owners;
  const query = { namespace: "kube-system", metadataOnly: true };
  await list("Service", query, (service) => note(targetOf("Service", service), ofGardener(service)));
  // Gardener labels a workload and its pods, and a pod's findings are its workload's.
  const controllers = new Map<string, Target>();
  const unlabelled: Target[] = [];
  for (const kind of WORKLOADS)
    await list(kind, query, (object) => {
      const { uid = "", ownerReferences: [owner] = [] } = object.metadata;
      const own = targetOf(kind, object);
      const target = controllers.get(owner?.uid ?? "") ?? own;
      if (uid) controllers.set(uid, target);
      if (kind !== "Pod" && !isLabelled(object)) unlabelled.push(target);
      else for (const one of [target, own]) note(one, ofGardener(object));
    }).catch((error) => (hasStatus(error, 404) ? undefined : Promise.reject(error)));
  for (const target of unlabelled) if (!owners.has(objectKeyOf(target))) note(target, false);
  return owners;
}

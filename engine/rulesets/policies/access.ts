import type { KubeObject } from "../../../crds/fields.ts";
import type { ApiResource } from "../../../kube/discovery.ts";
import { groupOf } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { addToGroup } from "../../../lib/group-by.ts";
import { type Evidence, oncePerScan } from "../../checks/check.ts";
import { inClusterOf } from "../../evidence/targets.ts";

// What policies may see of a cluster.

export interface PolicyAccess {
  live: boolean;
  /** Of each resource, the version that `isWanted`, or else the preferred one. Files have no such choice. */
  resources(groups: string[], isWanted: (resource: ApiResource) => boolean): Promise<ApiResource[]>;
  /** Throws if the operator does not allow the resource. */
  check(resource: ApiResource): void;
  each(resource: ApiResource, visit: (object: KubeObject) => void): Promise<void>;
  namespaces(): Promise<Map<string, KubeObject[]>>;
}

export const NAMESPACES: ApiResource = {
  apiVersion: "v1",
  kind: "Namespace",
  plural: "namespaces",
  namespaced: false,
  isPreferred: true,
};

const nameOf = ({ plural, apiVersion }: ApiResource) => [plural, groupOf(apiVersion)].filter(Boolean).join(".");

const namespacesOf = oncePerScan(async (cluster) => {
  const found = new Map<string, KubeObject[]>();
  await cluster.eachOf(NAMESPACES, (one) => addToGroup(found, inClusterOf(one, one.metadata.name), one));
  return found;
});

/** With `kinds`, policies are those of a ComplianceScan, and the scan's rights are not their author's. */
export function policyAccess(cluster: Evidence, kinds?: string[]): PolicyAccess {
  function check(resource: ApiResource): void {
    if (kinds && (!kinds.includes(nameOf(resource)) || nameOf(resource) === "secrets"))
      throw new UserError(
        `Policies may not see ${nameOf(resource)} here. The operator's setting policyKinds lists what they may, which is never Secrets.`,
      );
  }
  return {
    live: cluster.live,
    check,
    async resources(groups, isWanted) {
      const all = (
        await Promise.all((groups.includes("*") ? ["*"] : [...new Set(groups)]).map(cluster.resources))
      ).flat();
      const best = (name: string) =>
        all.find((one) => nameOf(one) === name && isWanted(one)) ??
        all.find((one) => nameOf(one) === name && one.isPreferred);
      return cluster.live ? [...new Set(all.map(nameOf))].flatMap((name) => best(name) ?? []) : all;
    },
    async each(resource, visit) {
      check(resource);
      await cluster.eachOf(resource, (object) => {
        // Where the cluster is its own host, the operator's namespace has reports and other scans' options.
        if (kinds && cluster.jobNamespace && object.metadata.namespace === cluster.jobNamespace) return;
        object.apiVersion ??= resource.apiVersion;
        object.kind ??= resource.kind;
        visit(object);
      });
    },
    namespaces: () => namespacesOf(cluster),
  };
}

import * as v from "valibot";
import type { KubeObject } from "../../../crds/fields.ts";
import { type Kind, RESOURCES } from "../../../kube/kinds.ts";
import type { Target } from "../../../reports/schema.ts";
import { targetOf, writtenOf } from "../../evidence/targets.ts";
import { namespacedWaivers, type Waiver, waiverFor } from "../../options/selectors.ts";
import { inObject } from "../causes.ts";
import { anyOf, type Check, check, type Reporter, reportReleases } from "../check.ts";
import { reportOffence } from "../shapes.ts";
import { isControlPlanePod, isOfDistribution, SYSTEM_NAMESPACES } from "./system-pods.ts";

const status = v.optional(v.picklist(["Passed", "Accepted"]));
type Entry = Waiver & { status?: "Passed" | "Accepted" };

const FIELD = "metadata.namespace";

interface Placed {
  target: Target;
  entry?: Entry;
}

/** A workload with one misplaced pod does not also pass for its others. */
function reportPlaced(report: Reporter, placed: Placed[], message: string): void {
  const offenders = new Set(
    placed.filter(({ entry }) => entry?.status !== "Passed").map(({ target }) => JSON.stringify(target)),
  );
  const facts = [inObject(FIELD)];
  for (const { target, entry } of placed) {
    if (entry?.status !== "Passed") reportOffence(report, { message, facts }, target, entry);
    else if (!offenders.has(JSON.stringify(target)))
      report("Passed", entry.justification?.trim() || "It belongs to the system.", target, { waiver: entry.id });
  }
}

const KINDS: Kind[] = [
  "Pod",
  "ReplicationController",
  "Service",
  "Deployment",
  "DaemonSet",
  "ReplicaSet",
  "StatefulSet",
  "Job",
  "CronJob",
  "HorizontalPodAutoscaler",
];
const API_VERSIONS = [...new Set(KINDS.map((kind) => RESOURCES[kind].apiVersion))];
const inNamespace = (name: string) => ({ matchLabels: { "kubernetes.io/metadata.name": name } });

const SYSTEM: Entry = { status: "Passed" };

const isKubernetesService = (kind: Kind, { metadata }: KubeObject) =>
  kind === "Service" && metadata.namespace === "default" && metadata.name === "kubernetes";

export const noUserResources: Check = check({
  fix: "Move the resource to a namespace of its own.",
  fields: [FIELD],
  options: v.object({
    acceptedResources: namespacedWaivers({
      apiVersion: v.picklist(API_VERSIONS),
      kind: v.picklist([...KINDS, "*"]),
      status,
    }),
  }),
  async run({ options, cluster, report }) {
    const uids = new Set<string | undefined>();
    const found: (Placed & { owners: string[] })[] = [];
    function see(kind: Kind, object: KubeObject): void {
      const covers = (entry: { apiVersion: string; kind: string }) =>
        entry.apiVersion === RESOURCES[kind].apiVersion && [kind, "*"].includes(entry.kind);
      if (cluster.isScanJob(object)) return;
      if (writtenOf(object).hasNoNamespace) return;
      uids.add(object.metadata.uid);
      const owners = (object.metadata.ownerReferences ?? [])
        .map(({ uid }) => uid)
        .filter((uid) => uid && uid !== object.metadata.uid);
      found.push({
        target: targetOf(kind, object),
        entry: isKubernetesService(kind, object)
          ? SYSTEM
          : waiverFor(options?.acceptedResources, object, cluster, covers),
        owners,
      });
    }
    reportReleases(cluster, report);
    await anyOf(
      KINDS.map((kind) =>
        cluster.eachMetadata(kind, (object) => see(kind, object), ["default", "kube-public", "kube-node-lease"]),
      ),
    );
    reportPlaced(
      report,
      found.filter(({ owners }) => !owners.some((uid) => uids.has(uid))),
      "A user resource is in one of Kubernetes' own namespaces.",
    );
    if (found.length === 0)
      report("Passed", cluster.live ? "Nothing is in those namespaces." : "No manifest names one of those namespaces.");
  },
});

const GARDENER_PODS: Entry = {
  labelSelector: { matchLabels: { "resources.gardener.cloud/managed-by": "gardener" } },
  namespaceLabelSelector: inNamespace("kube-system"),
  status: "Passed",
};

export const noUserPods: Check = check({
  fix: "Move the workload to a namespace of its own, or list it in the option acceptedPods if it belongs to the platform.",
  fields: [FIELD],
  options: v.object({ acceptedPods: namespacedWaivers({ status }) }),
  async run({ provider, args, options, cluster, report }) {
    const entries = [...(provider === "gardener" ? [GARDENER_PODS] : []), ...(options?.acceptedPods ?? [])];
    const found: Placed[] = [];
    await cluster.eachWorkload(
      report,
      (pod) => {
        if (cluster.isScanJob(pod)) return;
        const target = cluster.workloadOf(pod);
        const isSystem =
          isControlPlanePod(pod, cluster.live) || (args.passDistribution && isOfDistribution(pod, target));
        found.push({ target, entry: isSystem ? SYSTEM : waiverFor<Entry>(entries, pod, cluster) });
      },
      SYSTEM_NAMESPACES,
    );
    reportPlaced(report, found, "A user pod runs in a system namespace.");
    if (found.length === 0) report("Passed", "No pod runs in those namespaces.");
  },
});

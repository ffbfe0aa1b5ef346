import * as v from "valibot";
import type { KubeObject } from "../../crds/fields.ts";
import { groupOf, type Kinds, pluralOf } from "../../kube/kinds.ts";
import { addToGroup } from "../../lib/group-by.ts";
import type { Target } from "../../reports/schema.ts";
import { deployedWith, folderOf, usedWith } from "../evidence/namesakes.ts";
import { isForbidden } from "../evidence/passes.ts";
import { inClusterOf, placeOnly, targetOf, writtenOf } from "../evidence/targets.ts";
import { clusterWaivers, waiverFor } from "../options/selectors.ts";
import { setting } from "./causes.ts";
import { allOf, anyOf, type Check, check, type Evidence, NoEvidence, type Scope } from "./check.ts";
import { reportOffence } from "./shapes.ts";

const DIRECTIONS = ["ingress", "egress"] as const;
type Direction = (typeof DIRECTIONS)[number];
const EFFECTS = ["allowsAll", "denies"] as const;
type Effect = (typeof EFFECTS)[number];

interface TrafficRule {
  from?: Peer[];
  to?: Peer[];
  ports?: { port?: number | string; endPort?: number }[];
}
interface Peer {
  ipBlock?: { cidr: string; except?: string[] };
}

const isEveryAddress = ({ ipBlock }: Peer) =>
  ipBlock !== undefined && /\/0+$/.test(ipBlock.cidr) && !ipBlock.except?.length;

function allowsAll({ from, to, ports }: TrafficRule): boolean {
  const peers = from ?? to ?? [];
  return !ports?.length && (peers.length === 0 || peers.some(isEveryAddress));
}

/** Gardener's DNS listens on 8053, and OpenShift's on 5353. */
const isDnsOnly = ({ ports = [] }: TrafficRule) =>
  ports.length > 0 &&
  ports.every(({ port, endPort = port }) => endPort === port && /^(53|8053|5353|dns|dns-tcp)$/.test(`${port}`));

function effectOf({ spec }: Kinds["NetworkPolicy"], direction: Direction): Effect | undefined {
  const { matchLabels = {}, matchExpressions = [] } = spec?.podSelector ?? {};
  const coversAllPods = Object.keys(matchLabels).length + matchExpressions.length === 0;
  if (!coversAllPods || !spec?.policyTypes?.some((type) => type.toLowerCase() === direction)) return undefined;
  const rules: TrafficRule[] = spec[direction] ?? [];
  if (rules.every((rule) => direction === "egress" && isDnsOnly(rule))) return "denies";
  return rules.some(allowsAll) ? "allowsAll" : undefined;
}

/** The policies that have an effect, under `namespace/direction/effect`. */
async function readPolicies(cluster: Evidence): Promise<Map<string, KubeObject[]>> {
  const policies = new Map<string, KubeObject[]>();
  await cluster
    .each("NetworkPolicy", (policy) => {
      for (const direction of DIRECTIONS) {
        const effect = effectOf(policy, direction);
        if (effect)
          addToGroup(policies, `${inClusterOf(policy, policy.metadata.namespace)}/${direction}/${effect}`, policy);
      }
    })
    .catch((error) => {
      // The namespaces are still there to be judged, so a gate must not take this for a rule that has nothing left to do.
      throw error instanceof NoEvidence && error.gap === "no-objects" ? new NoEvidence(error.message) : error;
    });
  return policies;
}

async function hasPods(cluster: Evidence, namespace: string): Promise<boolean> {
  let any = false;
  const see = () => {
    any = true;
  };
  await cluster.eachMetadata("Pod", see, [namespace]);
  return any;
}

const OTHER_POLICIES = [
  ["cilium.io/v2", "CiliumNetworkPolicy"],
  ["cilium.io/v2", "CiliumClusterwideNetworkPolicy"],
  ...["crd.projectcalico.org/v1", "projectcalico.org/v3"].flatMap((version) => [
    [version, "NetworkPolicy"],
    [version, "GlobalNetworkPolicy"],
  ]),
];

/** They can deny what seems open here, and open what seems denied. */
async function reportOtherPolicies({ cluster, report }: Scope<unknown>): Promise<void> {
  // On a cluster, Calico's second group only serves the objects of the first.
  for (const [apiVersion = "", kind = ""] of OTHER_POLICIES.slice(0, cluster.live ? 4 : undefined)) {
    const what = `${pluralOf(kind)} of ${groupOf(apiVersion)}`;
    try {
      if (await cluster.holds(apiVersion, kind))
        report("Skipped", `There are ${what}, which this rule does not read. They may allow or deny more.`);
    } catch (error) {
      if (!isForbidden(error)) throw error;
      report(
        "Skipped",
        `This account may not list ${what}. If there are any, they may allow or deny more.`,
        undefined,
        { gap: "forbidden" },
      );
    }
  }
}

interface Namespace {
  namespace: KubeObject;
  /** Its workloads that the files hold several times, as for `dev/` and `prod/`. Each can have other policies. */
  copies: KubeObject[];
  /** One of its workloads that is surely deployed, if it has any. */
  workload?: KubeObject;
}

/** Files need not declare the namespace of a workload. Of such a one only the name is known. */
async function readNamespaces(cluster: Evidence): Promise<Namespace[]> {
  const declared = new Map<string, KubeObject>();
  const named = new Map<string, KubeObject>();
  const copies = new Map<string, KubeObject[]>();
  const workloads = new Map<string, KubeObject>();
  function see(pod: KubeObject): void {
    const { namespace: name = "" } = pod.metadata;
    const metadata = { name, labels: { "kubernetes.io/metadata.name": name } };
    named.set(inClusterOf(pod, name), Object.assign({ metadata }, { written: writtenOf(pod) }));
    if (!writtenOf(pod).mayBeUnused) workloads.set(inClusterOf(pod, name), pod);
    if (writtenOf(pod).namesakes) addToGroup(copies, inClusterOf(pod, name), placeOnly(pod));
  }
  await anyOf([
    cluster.eachMetadata("Namespace", (one) => declared.set(inClusterOf(one, one.metadata.name), one)),
    ...(cluster.live ? [] : [cluster.eachMetadata("Pod", see)]),
  ]);
  return [...new Map([...named, ...declared])].map(([key, namespace]) => ({
    namespace,
    copies: copies.get(key) ?? [],
    workload: workloads.get(key),
  }));
}

/** What decides about one direction of a namespace's traffic. */
interface Decision {
  target: Target;
  allowing?: Target;
  denying?: Target;
}

/** One for each policy that decides, and one for each folder that deploys the namespace without such a policy. */
function decisionsOn(
  { namespace, copies, workload = namespace }: Namespace,
  policiesWith: (effect: Effect) => KubeObject[],
): Decision[] {
  const decisions = new Map<KubeObject | string, Decision>();
  for (const copy of copies.length ? copies : [undefined]) {
    const near = (effect: Effect) => (copy ? deployedWith(copy, policiesWith(effect)) : policiesWith(effect));
    const writtenAt = copy ? writtenOf(copy).place : writtenOf(namespace).namespaceAt;
    function decide(allowing?: KubeObject, denying?: KubeObject): void {
      const key = allowing ?? denying ?? folderOf(copy ?? namespace);
      if (decisions.has(key)) return;
      decisions.set(key, {
        allowing: allowing && targetOf("NetworkPolicy", allowing),
        denying: denying && targetOf("NetworkPolicy", denying),
        target: { namespace: namespace.metadata.name, ...(writtenAt && { writtenAt }) },
      });
    }
    decide(...EFFECTS.map((effect) => usedWith(copy ?? workload, near(effect)).at(0)));
    // It fails beside the decision above. In that one's place it would hide a namespace that has lost its policy.
    const mayAllow = near("allowsAll").find((policy) => writtenOf(policy).mayBeUnused);
    if (mayAllow) decide(mayAllow);
  }
  return [...decisions.values()];
}

export const defaultDeny: Check = check({
  fix: "Add a NetworkPolicy with podSelector: {} and policyTypes [Ingress, Egress], and remove rules that allow all traffic.",
  options: v.object({
    acceptedNamespaces: clusterWaivers({
      acceptedTraffic: v.optional(
        v.strictObject({ ingress: v.optional(v.boolean()), egress: v.optional(v.boolean()) }),
      ),
    }),
  }),
  async run(scope) {
    const { options, cluster, report } = scope;
    const reading = [readNamespaces(cluster), readPolicies(cluster)] as const;
    await allOf([...reading, reportOtherPolicies(scope)]);
    const [namespaces, policies] = await Promise.all(reading);
    for (const read of namespaces) {
      const { namespace } = read;
      const { name, deletionTimestamp } = namespace.metadata;
      const decisions = DIRECTIONS.flatMap((direction) => {
        const policiesWith = (effect: Effect) =>
          policies.get(`${inClusterOf(namespace, name)}/${direction}/${effect}`) ?? [];
        return decisionsOn(read, policiesWith).map((decision) => ({ ...decision, direction }));
      });
      for (const { direction, target, allowing, denying } of decisions) {
        const waiver = waiverFor(
          options?.acceptedNamespaces,
          namespace,
          cluster,
          (one) => one.acceptedTraffic?.[direction] === true,
        );
        const open = `No policy denies ${direction} traffic by default.`;
        const facts = [setting("traffic", direction)];
        if (denying && !allowing) report("Passed", `A policy denies ${direction} traffic by default.`, denying);
        else if (waiver)
          reportOffence(report, { message: open, facts }, { ...target, details: `traffic: ${direction}` }, waiver);
        else if (allowing) report("Failed", `A policy allows all ${direction} traffic.`, allowing, { facts });
        else if (!deletionTimestamp) report("Failed", open, target, { facts });
        else if (await hasPods(cluster, name))
          report("Failed", open, { ...target, details: "being deleted, with pods" }, { facts });
        else report("Warning", open, { ...target, details: "being deleted, without pods" });
      }
    }
  },
});

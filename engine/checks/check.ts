// What a check is, and what it may ask of the engine.

import type * as v from "valibot";
import type { KubeObject } from "../../crds/fields.ts";
import { hasStatus } from "../../kube/api-error.ts";
import type { ApiResource } from "../../kube/discovery.ts";
import type { Kind, Kinds, Pod, Ref } from "../../kube/kinds.ts";
import type { Labels } from "../../kube/label-selector.ts";
import { messageOf } from "../../lib/errors.ts";
import type { GapCode } from "../../reports/coverage/coverage.ts";
import type { Status, Target } from "../../reports/schema.ts";
import type { NodeReading } from "../evidence/nodes/evidence.ts";
import type { Workload } from "../evidence/templates.ts";
import type { Admission } from "./admission.ts";
import type { Grounds, Verdict } from "./verdict.ts";

export type ProviderId = "managedk8s" | "gardener" | "virtualgarden" | "garden";

/** The source does not hold what the rule needs. The rule is Skipped with this message. */
export class NoEvidence extends Error {
  /** For the report's coverage, if the evidence should have been there. */
  readonly gap?: GapCode;
  constructor(message: string, gap?: GapCode) {
    super(message);
    this.gap = gap;
  }
}

/** The rule asks nothing of this cluster. It is Skipped, and `not_applicable` in a checklist. */
export class NotApplicable extends NoEvidence {}

/**
 * One cluster, live or in files. Rules that ask for a kind before their first `await` share one pass over it.
 * A pass that could not be finished rejects, which makes the rule Errored.
 */
export interface Evidence {
  /** False for files, where a pod may never have run. */
  live: boolean;
  each<K extends Kind>(kind: K, visit: (object: Kinds[K]) => void, namespaces?: string[]): Promise<void>;
  eachMetadata(kind: Kind, visit: (object: KubeObject) => void, namespaces?: string[]): Promise<void>;
  /** Visits every pod and every pod template, and reports those that it could not. */
  eachWorkload(report: Reporter, visit: (pod: Workload) => void, namespaces?: string[]): Promise<void>;
  /** What files deploy from elsewhere, and so was not rendered. */
  releases: Target[];
  /** For files: the objects in an API version that some release has removed. */
  outdated?: { apiVersion: string; target: Target }[];
  /** Under `locationKey`: the labels of the objects that were visited so far. A workload has those of its pods. */
  labels: Map<string, Labels | undefined>;
  /** The resources of an API group, or of all for `*`. */
  resources(group: string): Promise<ApiResource[]>;
  /** Visits objects as they are stored or written. They may lack `apiVersion` and `kind`. */
  eachOf(resource: ApiResource, visit: (object: KubeObject) => void): Promise<void>;
  /** Where this install's scan Jobs run, if that is in this cluster. */
  jobNamespace?: string;
  /** Whether any object of another project's kind exists. */
  holds(apiVersion: string, kind: string): Promise<boolean>;
  /** The minor version of Kubernetes 1, if it is known. */
  version(): Promise<number | undefined>;
  /** Whether it is one of this install's scan Jobs or their pods, which come and go with each scan. */
  isScanJob(object: KubeObject): boolean;
  get<K extends Kind>(kind: K, ref: Ref): Promise<Kinds[K] | undefined>;
  /** While visiting: the labels of an object's namespace, or undefined if that was not seen. */
  namespaceLabels(object: KubeObject): Labels | undefined;
  /** While visiting pods: the workload that the pod belongs to. Equal targets are the same object. */
  workloadOf(pod: KubeObject | Pod): Target;
  /** A container or a volume of such a workload. Equal targets are the same object here too. */
  partOf(workload: Target, part: Part): Target;
  /** While visiting pods: whether it is of the same workload as the one before, and has the same spec. */
  isReplica(pod: Pod): boolean;
  /** Every node, with its evidence or the reason that it has none. Empty if no node was asked. */
  nodes(): Promise<NodeReading[]>;
  /** What the node's kubelet answers at `/configz`. */
  configz(node: Kinds["Node"]): Promise<unknown>;
  /** The HTTP status of a request for `/` without credentials. */
  anonymousStatus(): Promise<number>;
}

export type Part = Partial<Record<"container" | "volume" | "details", string>>;

export type Reporter = (status: Status, message: string, target?: Target, grounds?: Grounds) => void;

export interface Scope<Options> {
  provider: ProviderId;
  options: Options | undefined;
  /** The arguments of the ruleset as a whole. */
  args: Record<string, unknown>;
  cluster: Evidence;
  /** The one namespace that holds the cluster's control plane, if that runs as Deployments. */
  hosted?: { cluster: Evidence; namespace: string };
  report: Reporter;
  /** The rule adds each kind of which it has reported every object. One that it did not report is then known to be gone. */
  listedKinds: Set<string>;
}

/** The one value that mends a field. */
export interface Remedy {
  /** As in the facts that the check reports. */
  path: string;
  /** A list is added to the one that is there. */
  value: boolean | string | string[];
  /** Where the field is missing, it is set once on the pod. */
  isForPod?: boolean;
  /** Setting it where it is missing keeps a workload running. Any other change can break one. */
  isSafe?: boolean;
}

/** One fact about the evidence. It has no id, so that any number of rulesets can use it. */
export interface Check<Options = unknown> {
  /** One line on how to fix a failure. */
  fix: string;
  /** The paths of its facts that another check reports too, or `PATH=VALUE`. One waiver accepts such a cause under both. */
  fields?: string[];
  /** Whose fields those are, if not an object's: a component, or a group of files. */
  subject?: string;
  /** What the command `fix` writes. */
  remedies?: Remedy[];
  /** What the command `enforce` prints, if one object decides the check. */
  admission?: Admission<NoInfer<Options>>;
  options?: v.GenericSchema<unknown, Options>;
  /** It needs the collector. */
  readsNodes?: boolean;
  run(scope: Scope<Options>): Promise<void>;
}

/** Ties `run` to the type of the options. */
export function check<Options = undefined>(declaration: Check<Options>): Check {
  return declaration;
}

/** For a rule that reads several kinds: waits for all, and lacks evidence only if all of them do. */
export async function anyOf<T>(passes: Promise<T>[]): Promise<T[]> {
  const outcomes = await Promise.allSettled(passes);
  const errors = outcomes.flatMap((outcome) => (outcome.status === "rejected" ? [outcome.reason] : []));
  const failure = errors.find((error) => !(error instanceof NoEvidence));
  if (failure || (errors.length > 0 && errors.length === passes.length)) throw failure ?? errors[0];
  return outcomes.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
}

/** Unlike `Promise.all` it waits for all, so that nothing reports after its rule has ended. */
export async function allOf(passes: Promise<unknown>[]): Promise<void> {
  for (const outcome of await Promise.allSettled(passes)) if (outcome.status === "rejected") throw outcome.reason;
}

/** Lets rules share what one of them has read. */
export function oncePerScan<T>(read: (cluster: Evidence) => Promise<T>): (cluster: Evidence) => Promise<T> {
  const results = new WeakMap<Evidence, Promise<T>>();
  return (cluster) => {
    const result = results.get(cluster) ?? read(cluster);
    results.set(cluster, result);
    return result;
  };
}

export function reportVerdicts(report: Reporter, verdicts: Verdict[], target?: Target): void {
  for (const { status, message, details, ...grounds } of verdicts)
    report(status, message, details ? { ...target, details } : target, grounds);
}

/** The result of a rule, or of a part of it, that could not be judged. */
export function verdictOfError(error: unknown): Verdict {
  if (error instanceof NoEvidence) return { status: "Skipped", message: error.message, gap: error.gap };
  return { status: "Errored", message: messageOf(error), gap: hasStatus(error, 401, 403) ? "forbidden" : undefined };
}

/** For a rule on workloads. */
export function reportReleases({ releases }: Pick<Evidence, "releases">, report: Reporter): void {
  for (const target of releases)
    report("Skipped", "What it deploys was not rendered, and so was not judged.", target, { gap: "not-rendered" });
}

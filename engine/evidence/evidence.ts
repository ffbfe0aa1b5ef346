// The rules' view of one source. Besides results, only two small indexes stay in memory.

import type { KubeObject } from "../../crds/fields.ts";
import { type ApiResource, resourcePath } from "../../kube/discovery.ts";
import { jobCondition } from "../../kube/jobs.ts";
import {
  describeRef,
  type Job,
  type Kind,
  type Kinds,
  type Pod,
  pluralOf,
  RESOURCES,
  type Ref,
} from "../../kube/kinds.ts";
import type { Labels } from "../../kube/label-selector.ts";
import { runName } from "../../kube/scan-objects.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { withPlace } from "../../reports/locations.ts";
import type { Target } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";
import { allOf, type Evidence, NoEvidence, type Part, type Reporter, reportReleases } from "../checks/check.ts";
import { minorOf } from "../checks/versions.ts";
import { nearestTo } from "./namesakes.ts";
import { isForbidden, type Subscribe, sharedPasses } from "./passes.ts";
import { isReplicaOf } from "./replicas.ts";
import type { Source } from "./source.ts";
import { inClusterOf, seenFrom, targetOf } from "./targets.ts";
import { podOf, TEMPLATE_PATHS, templateOf, type Workload } from "./templates.ts";

/** A lookup table that is filled once. If that failed, only the rules that consult it are Errored. */
function index<T>(fill: (entries: Map<string, T>) => Promise<void>): {
  load(): Promise<void>;
  /** Unlike `load`, it starts nothing. */
  loading(): Promise<void> | undefined;
  get(key: string): T | undefined;
} {
  const entries = new Map<string, T>();
  let loading: Promise<void> | undefined;
  let failure: unknown;
  return {
    load() {
      loading ??= fill(entries).catch((error) => {
        if (!(error instanceof NoEvidence)) failure = error;
      });
      return loading;
    },
    loading: () => loading,
    get(key) {
      if (failure) throw failure;
      return entries.get(key);
    },
  };
}

/** They are searched one by one, so a pod with thousands of containers does not share them all. */
const MAX_SHARED_PARTS = 50;

const isRun = ({ metadata }: KubeObject) =>
  ["CronJob", "ScaledJob"].includes(metadata.ownerReferences?.[0]?.kind ?? "");

/** With `only`, nothing outside that namespace is read, as on a seed. */
export function evidenceFrom(source: Source, only?: string): Evidence {
  const labels: Evidence["labels"] = new Map();
  function noteLabels(target: Target, own: Labels | undefined, isOfPods: boolean): void {
    const key = target.writtenAt ? withPlace(objectOf(target), target.writtenAt) : objectOf(target);
    if (isOfPods || !labels.has(key)) labels.set(key, own);
  }
  function see(kind: Kind, object: KubeObject): void {
    if (object.metadata.ownerReferences?.length) return;
    const template = templateOf(kind, object)?.metadata;
    noteLabels(targetOf(kind, object), (template ?? object.metadata).labels, Boolean(template));
  }
  let visiting: { pod?: KubeObject; before?: Pod; isReplica?: boolean } = {};
  const subscribe = sharedPasses(source, prepare, (kind, object, before) => {
    if (kind === "Pod") visiting = { pod: object, before: before as Pod | undefined };
    see(kind, object);
  });
  async function prepare(kind: Kind): Promise<void> {
    if (RESOURCES[kind].namespaced)
      await Promise.all([
        namespaces.load(),
        ...(kind === "Pod" ? [replicaSets.load(), jobs.load(), version().catch(() => {})] : []),
      ]);
    // The pods take longest, and wait for this list. So it gets the server first, and the Deployments overlap with the pods.
    if (kind === "Deployment") await replicaSets.loading();
  }
  const each = (kind: Kind, visit: (object: KubeObject) => void, metadataOnly: boolean, namespaces?: string[]) =>
    subscribe(kind, { visit, metadataOnly, namespaces: only && RESOURCES[kind].namespaced ? [only] : namespaces });

  const interned = new Map<string, Target>();
  function intern(target: Target): Target {
    const key = `${target.kind}/${target.namespace}/${target.name}/${target.writtenAt}/${target.template}`;
    const known = interned.get(key);
    if (!known) interned.set(key, target);
    return known ?? target;
  }

  const namespaces = index<KubeObject[]>(async (byName) => {
    const keep = (one: KubeObject) => addToGroup(byName, inClusterOf(one, one.metadata.name), one);
    if (!only) return each("Namespace", keep, true);
    const namespace = await source.get("Namespace", { name: only });
    if (namespace) keep(namespace);
  });
  let hasLoneReplicaSets = false;
  const replicaSets = index<Target>((owners) =>
    each(
      "ReplicaSet",
      (one) => {
        hasLoneReplicaSets ||= !one.metadata.ownerReferences?.length;
        owners.set(one.metadata.uid ?? "", intern(targetOf("ReplicaSet", one)));
      },
      true,
    ),
  );

  // A run stands for what starts it again and again, so that its findings keep their identity.
  const jobs = index<Target>((owners) =>
    each(
      "Job",
      (job) => {
        if (isRun(job)) owners.set(job.metadata.uid ?? "", intern(targetOf("Job", job)));
      },
      true,
    ).catch((error) => (isForbidden(error) ? undefined : Promise.reject(error))),
  );

  function findWorkload(pod: KubeObject): Target {
    for (const { kind, apiVersion, uid } of pod.metadata.ownerReferences ?? []) {
      const owners =
        kind === "Job" ? jobs : kind === "ReplicaSet" && apiVersion === "apps/v1" ? replicaSets : undefined;
      const owner = uid ? owners?.get(uid) : undefined;
      if (owner) return owner;
    }
    return intern(targetOf("Pod", pod));
  }

  // Each rule asks about the same object in turn.
  let made: { object: KubeObject; pod: Workload } | undefined;
  function templatePod(kind: Kind, object: KubeObject): Workload | undefined {
    if (made?.object === object) return made.pod;
    const template = templateOf(kind, object);
    // A Job that has ended starts no pod, and a ReplicaSet's owner stands for it.
    const isSpent =
      kind === "Job"
        ? jobCondition(object as Job, "Complete", "Failed")
        : kind === "ReplicaSet" && object.metadata.ownerReferences?.length;
    if (!template?.spec || isSpent) return undefined;
    made = { object, pod: podOf(template, kind, object) };
    return made.pod;
  }

  const releases = source.releases ?? [];
  async function eachWorkload(report: Reporter, visit: (pod: Workload) => void, scope?: string[]): Promise<void> {
    reportReleases({ releases }, report);
    async function eachTemplate(kind: Kind): Promise<void> {
      if (kind === "ReplicaSet" || kind === "Job") await (kind === "Job" ? jobs : replicaSets).load();
      if (kind === "ReplicaSet" && !hasLoneReplicaSets) return;
      const see = (object: KubeObject) => {
        const pod = templatePod(kind, object);
        if (pod) visit(pod);
      };
      await each(kind, see, false, scope).catch((error) => {
        if (!isForbidden(error)) throw error;
        const message = `This account may not list ${pluralOf(kind)}, so those without a pod were not judged.`;
        report("Skipped", message, undefined, { gap: "forbidden" });
      });
    }
    // Files have their templates among the pods, and of a control plane only the pods may be read.
    const kinds = source.live && !only ? (Object.keys(TEMPLATE_PATHS) as Kind[]) : [];
    await allOf([each("Pod", visit as (object: KubeObject) => void, false, scope), ...kinds.map(eachTemplate)]);
  }

  let asked: Promise<number | undefined> | undefined;
  function version(): Promise<number | undefined> {
    asked ??= source.version().then(minorOf);
    return asked;
  }

  // Each rule asks about the same pod in turn.
  let last: { pod: KubeObject; workload: Target } | undefined;
  function workloadOf(pod: KubeObject): Target {
    if (last?.pod === pod) return last.workload;
    const workload = findWorkload(pod);
    if (workload !== last?.workload) noteLabels(workload, pod.metadata.labels, true);
    last = { pod, workload };
    return workload;
  }

  const parts = new Map<Target, Target[]>();
  function partOf(workload: Target, part: Part): Target {
    const { container, volume, details } = part;
    const known = parts
      .get(workload)
      ?.find((one) => one.container === container && one.volume === volume && one.details === details);
    if (known) return known;
    const target = Object.assign({}, workload, part);
    if ((parts.get(workload)?.length ?? 0) < MAX_SHARED_PARTS) addToGroup(parts, workload, target);
    return target;
  }

  const otherPasses = new Map<string, Subscribe>();
  function passesOf(resource: ApiResource): Subscribe {
    const list: Source["list"] = async (_kind, _query, visit) => source.anyKind?.list(resource, visit);
    const passes = otherPasses.get(resourcePath(resource)) ?? sharedPasses({ ...source, list }, async () => {}, see);
    otherPasses.set(resourcePath(resource), passes);
    return passes;
  }
  const fetched = new Map<string, Promise<unknown>>();
  let probed: Promise<number> | undefined;
  return {
    live: source.live,
    each: (kind, visit, scope) => each(kind, visit as (object: KubeObject) => void, false, scope),
    eachMetadata: (kind, visit, scope) => each(kind, visit, true, scope),
    get<K extends Kind>(kind: K, ref: Ref) {
      const key = describeRef(kind, ref);
      if (!fetched.has(key)) fetched.set(key, source.get(kind, ref));
      return fetched.get(key) as Promise<Kinds[K] | undefined>;
    },
    eachWorkload,
    releases,
    labels,
    outdated: source.outdated,
    resources: (group) =>
      source.anyKind?.resources(group) ?? Promise.reject(new NoEvidence("This source has no objects for policies.")),
    eachOf(resource, visit) {
      const kind = resource.kind as Kind;
      const isShared =
        source.live && Object.hasOwn(RESOURCES, kind) && RESOURCES[kind].apiVersion === resource.apiVersion;
      return isShared ? each(kind, visit, false) : passesOf(resource)(kind, { visit, metadataOnly: false });
    },
    jobNamespace: source.jobNamespace,
    holds: source.holds,
    version,
    isScanJob: ({ metadata }) =>
      metadata.namespace !== undefined &&
      metadata.namespace === source.jobNamespace &&
      metadata.name.startsWith(runName("")),
    nodes: source.nodes ?? (async () => []),
    configz: source.configz,
    anonymousStatus() {
      probed ??= source.anonymousStatus();
      return probed;
    },
    namespaceLabels(object) {
      const namespace = nearestTo(object, seenFrom(object, namespaces, object.metadata.namespace ?? ""));
      return namespace && (namespace.metadata.labels ?? {});
    },
    workloadOf,
    partOf,
    isReplica(pod) {
      const { pod: visited, before } = visiting;
      if (pod !== visited || !before) return false;
      visiting.isReplica ??= isReplicaOf(pod, before) && findWorkload(before) === workloadOf(pod);
      return visiting.isReplica;
    },
  };
}

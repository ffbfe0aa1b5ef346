import type { KubeObject, Metadata } from "../../crds/fields.ts";
import type { Container, Kind, Pod, PodSpec } from "../../kube/kinds.ts";
import { dig, isRecord } from "../../lib/input/record.ts";

// The pods that a workload would create.

/** A pod, or what a template would make. */
export type Workload = Pod & {
  isTemplate?: boolean;
  /** Of its pod spec, if the object holds several. */
  templatePath?: string;
};

export interface Template {
  /** Of the pod spec, for messages. */
  path: string;
  metadata?: Partial<Metadata>;
  spec: PodSpec;
}

/** Where Kubernetes' own kinds keep theirs. */
export const TEMPLATE_PATHS: Partial<Record<Kind, string>> = {
  CronJob: "spec.jobTemplate.spec.template",
  DaemonSet: "spec.template",
  Deployment: "spec.template",
  Job: "spec.template",
  PodTemplate: "template",
  ReplicaSet: "spec.template",
  ReplicationController: "spec.template",
  StatefulSet: "spec.template",
};

export function templateOf(kind: Kind, object: KubeObject): Template | undefined {
  const path = TEMPLATE_PATHS[kind];
  return path ? { ...(dig(object, path) as Template), path: `${path}.spec` } : undefined;
}

/** Any mapping with a list of containers that have images, in an object of a kind that we do not know. */
export function* templatesIn(value: unknown, path = "", metadata?: unknown): Generator<Template> {
  if (typeof value !== "object" || value === null) return;
  if (
    isRecord(value) &&
    Array.isArray(value.containers) &&
    value.containers.some((one) => isRecord(one) && (one.image || /template\.spec$/i.test(path)))
  )
    yield { path, metadata: isRecord(metadata) ? metadata : undefined, spec: value as unknown as PodSpec };
  else
    for (const [key, inner] of Object.entries(value))
      yield* templatesIn(
        inner,
        Array.isArray(value) ? `${path}[${key}]` : `${path && `${path}.`}${key}`,
        key === "spec" && path ? dig(value, "metadata") : undefined,
      );
}

/** The API server sets these on a pod, but not on a template. */
export function applyPodDefaults(pod: Pod): void {
  for (const [index, container] of containersOf(pod).entries()) {
    container.name ??= `container-${index}`;
    if (pod.spec.hostNetwork) for (const port of container.ports ?? []) port.hostPort ||= port.containerPort;
  }
}

export function podOf({ metadata, spec }: Template, kind: string, owner: KubeObject): Workload {
  const { name, namespace, uid = "" } = owner.metadata;
  const ownerReferences = [{ apiVersion: owner.apiVersion ?? "", kind, name, uid }];
  const pod = {
    metadata: { name, namespace, labels: metadata?.labels, annotations: metadata?.annotations, ownerReferences },
    spec,
    isTemplate: true,
  };
  applyPodDefaults(pod);
  return pod;
}

/** Ephemeral containers count: a privileged debugger is as privileged as any other. */
export function containersOf({ spec }: Pod): Container[] {
  const { containers, initContainers, ephemeralContainers } = spec;
  if (!initContainers && !ephemeralContainers) return containers;
  return [...containers, ...(initContainers ?? []), ...(ephemeralContainers ?? [])];
}

export const WORKLOAD_KINDS: string[] = ["Pod", ...Object.keys(TEMPLATE_PATHS)];

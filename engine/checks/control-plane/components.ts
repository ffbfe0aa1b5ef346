// Finds the control plane: as workloads in a namespace of another cluster, or as static pods in this one.

import { posix } from "node:path";
import { isTransient } from "../../../kube/api-error.ts";
import { type Container, describeRef, type Pod, type PodSpec } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import type { Target } from "../../../reports/schema.ts";
import { hasAllFlags } from "../../evidence/nodes/evidence.ts";
import { targetOf } from "../../evidence/targets.ts";
import {
  type Evidence,
  NoEvidence,
  NotApplicable,
  oncePerScan,
  reportVerdicts,
  type Scope,
  verdictOfError,
} from "../check.ts";
import { onlyProcess } from "../nodes/nodes.ts";
import type { Verdict } from "../verdict.ts";
import { minorIn, minorOf } from "../versions.ts";
import { partsOfImage } from "../workloads/image-references.ts";
import { isStaticPod } from "../workloads/system-pods.ts";
import type { ConfigFile } from "./config-files.ts";
import { type Flags, flagsOf } from "./flags.ts";
import { locateFile, projectionsOf, readVolumeFile } from "./mounted-files.ts";

export type ComponentName = "kube-apiserver" | "kube-controller-manager" | "kube-scheduler" | "etcd";

export interface Component {
  target: Target;
  isStatic: boolean;
  container(): Container;
  flags: Flags;
  /** The version of Kubernetes in its image's tag. */
  minor?: number;
  /** By its path in the container. */
  file(path: string): Promise<ConfigFile>;
  volumeFile(volume: string, path: string): Promise<ConfigFile>;
  /** Equal for two paths, also of two components, that lead to one file. */
  sourceOf(path: string): string;
}

/** A config file of a component, as the collector has found it on the node. */
async function fileOnNode(
  cluster: Evidence,
  nodeName: string | undefined,
  name: ComponentName,
  path: string,
): Promise<ConfigFile | undefined> {
  const node = (await cluster.nodes()).find((one) => one.name === nodeName);
  const file = node && "evidence" in node ? onlyProcess(node.evidence, name)?.files?.[path] : undefined;
  if (file && "error" in file) throw new UserError(`On the node ${nodeName}, ${file.error}.`);
  return (
    file && {
      origin: `${path} on the node ${nodeName}`,
      text: typeof file.fields === "string" ? file.fields : JSON.stringify(file.fields),
    }
  );
}

function componentOf(
  cluster: Evidence,
  target: Target,
  pod: PodSpec | undefined,
  name: ComponentName,
  isWhole = true,
): Component {
  const isStatic = target.kind === "Pod" || target.kind === "Node";
  const containers = pod?.containers ?? [];
  const found =
    containers.find((one) => one.name === name) ??
    containers.find(({ command }) => posix.basename(command?.[0] ?? "") === name) ??
    (isStatic && containers.length === 1 ? containers[0] : undefined);
  function container(): Container {
    if (!found) throw new UserError(`The ${target.kind} has no container ${name}.`);
    return found;
  }
  return {
    target,
    isStatic,
    container,
    minor: minorOf(partsOfImage(found?.image ?? "").tag),
    get flags() {
      return flagsOf(container(), name === "etcd" ? "ETCD_" : undefined, isWhole);
    },
    sourceOf(path) {
      const place = pod && locateFile(pod, container(), path);
      if (!place || place.volume.hostPath)
        return posix.resolve(place?.volume.hostPath?.path ?? "/", place?.path ?? path);
      const sources = projectionsOf(place.volume).map(({ kind, name, items }) => {
        const key = items?.length ? items.find((item) => posix.normalize(item.path) === place.path)?.key : place.path;
        return key && `${kind} ${name} ${key}`;
      });
      return sources.findLast(Boolean) ?? `${name} ${path}`;
    },
    async file(path) {
      const onNode = isStatic ? await fileOnNode(cluster, pod?.nodeName, name, path) : undefined;
      if (onNode) return onNode;
      const place = pod && locateFile(pod, container(), path);
      if (place) return readVolumeFile(cluster, target.namespace ?? "", place.volume, place.path);
      throw new UserError("No volume of the container holds the config file that is named.");
    },
    async volumeFile(volumeName, path) {
      const volume = pod?.volumes?.find((one) => one.name === volumeName);
      if (!volume) throw new UserError(`The ${target.kind} has no volume ${volumeName}.`);
      return readVolumeFile(cluster, target.namespace ?? "", volume, path);
    },
  };
}

const staticPods = oncePerScan(async (cluster) => {
  const pods: Pod[] = [];
  await cluster.each(
    "Pod",
    (pod) => {
      if (isStaticPod(pod, cluster.live) && pod.metadata.labels?.tier === "control-plane") pods.push(pod);
    },
    ["kube-system"],
  );
  return pods;
});

type Located = { target: Target; load(): Promise<Component> };

/** Where no static pod is visible, the command lines in the nodes' evidence stand in. */
async function onNodes(name: ComponentName, cluster: Evidence): Promise<Located[]> {
  return (
    (await cluster.nodes())
      // etcd can have nodes of its own.
      .filter(
        (node) => node.isControlPlane || (name === "etcd" && "evidence" in node && onlyProcess(node.evidence, name)),
      )
      .map((node) => {
        const target = { kind: "Node", name: node.name };
        async function load(): Promise<Component> {
          if ("gap" in node) throw new NoEvidence(node.gap.message, node.gap.gap);
          const running = onlyProcess(node.evidence, name);
          if (!running?.flags) throw new NoEvidence(`The node's evidence does not show the flags of ${name}.`);
          const args = Object.entries(running.flags).map(([flag, value]) => `--${flag}=${value}`);
          const pod = { nodeName: node.name, containers: [{ name, command: [name], args }] };
          return componentOf(cluster, target, pod, name, hasAllFlags(running));
        }
        return { target, load };
      })
  );
}

async function locate(name: ComponentName, { provider, cluster, hosted }: Scope<unknown>): Promise<Located[]> {
  if (!hosted) {
    let lack = new NoEvidence(`No static pod of ${name} is visible, so its settings cannot be read.`);
    const all = await staticPods(cluster).catch((error) => {
      if (!(error instanceof NoEvidence)) throw error;
      // No chart or kustomization deploys a static pod.
      if (error.gap !== "not-rendered") lack = error;
      return [];
    });
    const pods = all.filter(({ metadata }) => metadata.labels?.component === name);
    if (pods.length === 0) {
      const collected = await onNodes(name, cluster);
      if (collected.length) return collected;
      throw lack;
    }
    return pods.map((pod) => {
      const target = targetOf("Pod", pod);
      const { spec } = pod;
      return {
        target,
        load: async () => componentOf(cluster, target, spec, name),
      };
    });
  }
  const kind = name === "etcd" ? "StatefulSet" : "Deployment";
  return (name === "etcd" ? ["etcd-main", "etcd-events"] : [name]).map((workload) => {
    const ref = {
      name: provider === "virtualgarden" ? `virtual-garden-${workload}` : workload,
      namespace: hosted.namespace,
    };
    const target = { kind, ...ref };
    async function load(): Promise<Component> {
      const found = await hosted?.cluster.get(kind, ref);
      if (!hosted || !found) throw new UserError(`${describeRef(kind, ref)} does not exist.`);
      return componentOf(hosted.cluster, target, found.spec?.template.spec, name);
    }
    return { target, load };
  });
}

/** `target` replaces the component's own, and null leaves the results without one. */
export type Judgement = Verdict[] | { verdicts: Verdict[]; target: Target | null };

/** Judges each instance of a component. One that cannot be read does not keep the others from being judged. */
export async function judgeComponent(
  name: ComponentName,
  scope: Scope<unknown>,
  judge: (component: Component) => Judgement | Promise<Judgement>,
): Promise<void> {
  for (const { target, load } of await locate(name, scope)) {
    const judgement = await load()
      .then(judge)
      .catch((error): Judgement => {
        if (isTransient(error) || error instanceof NotApplicable) throw error;
        return [verdictOfError(error)];
      });
    if (Array.isArray(judgement)) reportVerdicts(scope.report, judgement, target);
    else reportVerdicts(scope.report, judgement.verdicts, judgement.target ?? undefined);
  }
}

/** Under the provider `gardener`, some rules say which cluster a target is in. */
export function marked<O>(scope: Scope<O>, cluster: "seed" | "shoot"): Scope<O> {
  if (scope.provider !== "gardener") return scope;
  return {
    ...scope,
    report: (status, message, target, ...rest) =>
      scope.report(status, message, target && { cluster, ...target }, ...rest),
  };
}

/** The version of the control plane that is judged, which for a virtual garden is not that of the cluster around it. */
export async function controlPlaneMinor(scope: Scope<unknown>): Promise<number | undefined> {
  const stated = scope.provider !== "virtualgarden" || scope.args.kubernetesVersion ? await minorIn(scope) : undefined;
  if (stated !== undefined) return stated;
  const located = await locate("kube-apiserver", scope).catch((error) =>
    error instanceof NoEvidence ? [] : Promise.reject(error),
  );
  return (await located[0]?.load())?.minor;
}

/** Throws unless the cluster is older than the version from which a rule asks nothing. */
export async function onlyBefore(scope: Scope<unknown>, first: number, reason: string): Promise<number> {
  const minor = await controlPlaneMinor(scope);
  if (minor === undefined)
    throw new NoEvidence(
      "It depends on the version of Kubernetes, which is not known. Give the argument kubernetesVersion.",
    );
  if (minor >= first) throw new NotApplicable(`It does not apply from Kubernetes 1.${first} on: ${reason}`);
  return minor;
}

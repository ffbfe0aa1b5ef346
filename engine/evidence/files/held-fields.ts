// The fields that `fix` must leave alone in a pod, since Kubernetes would refuse the pod with their remedy.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { KubeObject } from "../../../crds/fields.ts";
import type { Pod } from "../../../kube/kinds.ts";
import { dig } from "../../../lib/input/record.ts";
import { containersOf } from "../templates.ts";
import { KUSTOMIZATION_FILES } from "./paths.ts";

export interface HeldField {
  /** As in a remedy. Without it, every field is held. */
  path?: string;
  /** Without it, the field is held in the pod and in all its containers. */
  container?: string;
  /** It follows "since". */
  why: string;
}

const SECCOMP = "securityContext.seccompProfile.type";
const SECCOMP_ANNOTATION = /^(container\.)?seccomp\.security\.alpha\.kubernetes\.io\//;
const LINUX_ONLY = [
  "allowPrivilegeEscalation",
  "capabilities.drop",
  "privileged",
  "procMount",
  "readOnlyRootFilesystem",
]
  .map((key) => `securityContext.${key}`)
  .concat(SECCOMP);

/** What lacks a field that its kind needs, beside a kustomization, is a patch. Its base may have anything. */
export function heldAsPatch(object: KubeObject, pods: Pod[], file: string): HeldField[] {
  const lacks = (kinds: RegExp, path: string) => kinds.test(object.kind ?? "") && dig(object, path) === undefined;
  const isPart =
    lacks(/^(Deployment|DaemonSet|StatefulSet|ReplicaSet)$/, "spec.selector") ||
    lacks(/^CronJob$/, "spec.schedule") ||
    pods.flatMap(containersOf).some(({ image }) => !image);
  const hasKustomization = (folder: string) => KUSTOMIZATION_FILES.some((name) => existsSync(join(folder, name)));
  const isPatch = isPart && [dirname(file), dirname(dirname(file))].some(hasKustomization);
  return isPatch ? [{ why: "is only a patch here, whose base was not scanned with it" }] : [];
}

export function heldFieldsOf(pod: Pod): HeldField[] {
  const { spec, metadata } = pod;
  const containers = containersOf(pod);
  const held: HeldField[] = [];
  if (spec.os?.name === "windows") held.push(...LINUX_ONLY.map((path) => ({ path, why: "is for Windows" })));
  for (const [key, profile] of Object.entries(metadata.annotations ?? {}))
    if (SECCOMP_ANNOTATION.test(key) && profile !== "runtime/default" && profile !== "docker/default")
      held.push({ path: SECCOMP, why: `names another profile in the annotation ${key}` });
  if ([spec, ...containers].some(({ securityContext }) => securityContext?.windowsOptions?.hostProcess))
    held.push({ path: "hostNetwork", why: "runs a host process, which needs it" });
  for (const { name: container, volumeMounts, securityContext } of containers) {
    if (volumeMounts?.some(({ mountPropagation }) => mountPropagation === "Bidirectional"))
      held.push({ path: "securityContext.privileged", container, why: "has a bidirectional mount, which needs it" });
    // The API server takes this one, and the kubelet refuses it.
    if ((securityContext?.runAsUser ?? spec.securityContext?.runAsUser) === 0)
      held.push({ path: "securityContext.runAsNonRoot", why: "sets runAsUser: 0" });
  }
  return held;
}

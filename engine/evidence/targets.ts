import type { KubeObject } from "../../crds/fields.ts";
import type { Target } from "../../reports/schema.ts";

/** What is known of an object in files: the chart or kustomization that made it, and its place if it has a namesake. */
export function writtenOf(object: KubeObject): { render?: string; twinAt?: string; hasNoNamespace?: boolean } {
  return (object as { written?: object }).written ?? {};
}

/** An object stands for its first owner, as in Diki. A static pod, which its Node owns, stands for itself. */
export function targetOf(kind: string, object: KubeObject): Target {
  const { metadata } = object;
  const [first] = metadata.ownerReferences ?? [];
  const owner = kind === "Pod" && first?.kind === "Node" ? undefined : first;
  const { twinAt } = writtenOf(object);
  return {
    kind: owner?.kind ?? kind,
    name: owner?.name ?? metadata.name,
    ...(metadata.namespace && { namespace: metadata.namespace }),
    ...(twinAt && { twinAt }),
  };
}

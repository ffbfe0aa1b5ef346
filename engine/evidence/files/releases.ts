// Objects that deploy others from a chart, a repository or a bundle. A scan does not render them.

import { groupOf } from "../../../kube/kinds.ts";
import { dig } from "../../../lib/input/record.ts";
import type { Target } from "../../../reports/schema.ts";

const KINDS = new Set([
  "helm.toolkit.fluxcd.io/HelmRelease",
  "helm.fluxcd.io/HelmRelease",
  "kustomize.toolkit.fluxcd.io/Kustomization",
  "fluxcd.controlplane.io/ResourceSet",
  "argoproj.io/Application",
  "argoproj.io/ApplicationSet",
  "helm.cattle.io/HelmChart",
  "helm.cattle.io/HelmChartConfig",
  "fleet.cattle.io/GitRepo",
  "fleet.cattle.io/HelmOp",
  "fleet.cattle.io/Bundle",
  "helm.crossplane.io/Release",
  "helm.m.crossplane.io/Release",
  "helm.k0sproject.io/Chart",
  "kappctrl.k14s.io/App",
  "packaging.carvel.dev/PackageInstall",
  "operators.coreos.com/Subscription",
  "resources.gardener.cloud/ManagedResource",
]);

export interface Release {
  target: Target;
  /** The objects that give it its source or its values, each as `KIND NAME`. */
  references: string[];
  /** The paths in it, which may be charts of this repository. */
  paths: string[];
}

function* entriesIn(value: unknown, key = ""): Generator<[string, unknown]> {
  yield [key, value];
  if (typeof value === "object" && value !== null)
    for (const [inner, one] of Object.entries(value))
      if (inner !== "values") yield* entriesIn(one, Array.isArray(value) ? key : inner);
}

/** Stands for all the Secrets that give Argo CD its clusters, where a reference has a name. */
export const CLUSTER_SECRETS: string = "Secret (of any cluster)";

/** All that an object says under keys such as `name` and `secretName`. */
export function namesIn(written: Record<string, unknown>): string[] {
  return [...entriesIn(written)].flatMap(([key, value]) =>
    /name$/i.test(key) && typeof value === "string" ? [value] : [],
  );
}

export function releaseOf(written: Record<string, unknown>, defaultNamespace: string): Release | undefined {
  const kind = `${written.kind}`;
  if (!KINDS.has(`${groupOf(`${written.apiVersion}`)}/${kind}`)) return undefined;
  const name = dig(written, "metadata.name") ?? dig(written, "metadata.generateName") ?? "(no name)";
  const namespace = dig(written, "metadata.namespace");
  const entries = [...entriesIn(written.spec)];
  return {
    target: { kind, name: `${name}`, namespace: `${namespace || defaultNamespace}` },
    references: entries.flatMap(([key, value]) => {
      if (kind === "ApplicationSet" && /^cluster(s|DecisionResource)$/.test(key)) return [CLUSTER_SECRETS];
      const other =
        dig(value, "kind") ??
        (/^secret(Key)?Refs?$/.test(key) ? "Secret" : /^configMap(Key)?Ref$/.test(key) && "ConfigMap");
      // These name the objects that a patch or a check is about, which are judged on their own.
      const isSource = /Refs?$|From$/.test(key) && other && dig(value, "name");
      return isSource ? [`${other} ${dig(value, "name")}`] : [];
    }),
    paths: entries.flatMap(([key, value]) => (/^(chart|path)$/.test(key) && typeof value === "string" ? [value] : [])),
  };
}

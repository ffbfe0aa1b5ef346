// Builds what is on the stage with the user's own kubectl.

import { join, relative } from "node:path";
import { WITHOUT_SCHEMAS } from "./helm.ts";
import type { Stage } from "./stage.ts";

/**
 * kustomize runs this in place of helm, and can do nothing but render with it.
 * kustomize 5.7 asks for the version in a way that Helm 4 refuses, though it renders alike.
 */
const HELM_SCRIPT = `#!/bin/sh
case "$1" in
  version) echo v3.0.0 ;;
  template) exec helm "$@" ${WITHOUT_SCHEMAS} ;;
  *) exit 1 ;;
esac
`;

interface Buildable {
  folder: string;
  charts: Set<string>;
}

export async function buildKustomization(stage: Stage, { folder, charts }: Buildable): Promise<string> {
  // Flux lets a kustomization name any file. On the stage it can name only copies that we have made.
  const build = (...flags: string[]) =>
    stage.run("kubectl", ["kustomize", folder, "--load-restrictor=LoadRestrictionsNone", ...flags]);
  if (charts.size === 0) return build();
  const script = stage.write(stage.newPathIn(stage.path("scripts")), HELM_SCRIPT, 0o700);
  return build("--enable-helm", `--helm-command=${script}`);
}

function newKustomization(stage: Stage, fieldsIn: (folder: string) => object): string {
  const folder = stage.newPathIn(stage.path("generated"));
  stage.writeOnDemand(join(folder, "kustomization.yaml"), JSON.stringify(fieldsIn(folder)));
  return folder;
}

/** The configs of plugins in a kustomization, as kustomize takes them: in their order, and the local ones too. */
export function buildPluginConfigs(stage: Stage, base: Buildable): Promise<string> {
  const folder = newKustomization(stage, (own) => ({
    resources: [relative(own, base.folder)],
    commonAnnotations: { "config.kubernetes.io/local-config": "false" },
    sortOptions: { order: "fifo" },
  }));
  stage.files.addPart(folder, base.folder);
  return buildKustomization(stage, { folder, charts: base.charts });
}

/** Changes that name no file. */
export interface InlineChanges {
  patches: { patch: unknown; target: unknown }[];
  images: unknown;
}

export function patchManifests(stage: Stage, manifests: string, changes: InlineChanges): Promise<string> {
  const folder = newKustomization(stage, () => ({ resources: ["all.yaml"], ...changes }));
  stage.writeOnDemand(join(folder, "all.yaml"), manifests);
  return buildKustomization(stage, { folder, charts: new Set() });
}

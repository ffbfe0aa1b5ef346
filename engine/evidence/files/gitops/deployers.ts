// The kinds of release that a scan renders. Any other is named as not judged.

import { groupOf } from "../../../../kube/kinds.ts";
import { labelValue } from "../../../../kube/label-selector.ts";
import { deployApplication } from "./argo/application.ts";
import { deployApplicationSet } from "./argo/application-set.ts";
import type { Deployer, Manifest } from "./deployment.ts";
import { deployHelmRelease } from "./flux/helm-release.ts";
import { deployKustomization } from "./flux/kustomization.ts";

const DEPLOYERS: Record<string, Deployer> = {
  "kustomize.toolkit.fluxcd.io/Kustomization": deployKustomization,
  "helm.toolkit.fluxcd.io/HelmRelease": deployHelmRelease,
  "argoproj.io/Application": deployApplication,
  "argoproj.io/ApplicationSet": deployApplicationSet,
};

export function deployerOf({ apiVersion, kind }: Manifest): Deployer | undefined {
  return labelValue(DEPLOYERS, `${groupOf(`${apiVersion}`)}/${kind}`);
}

/** It says what goes to a cluster. A HelmRelease is only a part of that. */
export function isEntryPoint(release: Manifest): boolean {
  return deployerOf(release) !== undefined && release.kind !== "HelmRelease";
}

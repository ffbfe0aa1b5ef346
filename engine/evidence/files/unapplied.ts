// What a repository holds, and may never apply. It is judged, but it protects nothing else.

import { labelValue } from "../../../kube/label-selector.ts";
import { dig } from "../../../lib/input/record.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import type { Location } from "../../../reports/locations.ts";

/** With these annotations a deployer skips an object, applies it only on some occasions, or deletes it again. */
const PASSING: Record<string, RegExp> = {
  "argocd.argoproj.io/hook": /skip|fail|delete/i,
  "argocd.argoproj.io/hook-delete-policy": /succeeded/i,
  "helm.sh/hook": /^(?!.*install)/is,
  "helm.sh/hook-delete-policy": /succeeded/i,
  "kustomize.toolkit.fluxcd.io/reconcile": /disabled/i,
  "kustomize.toolkit.fluxcd.io/ssa": /ignore/i,
};

export function isSkippedByDeployer(written: Record<string, unknown>): boolean {
  const annotations = Object.entries(dig(written, "metadata.annotations") ?? {});
  return annotations.some(([key, value]) => labelValue(PASSING, key)?.test(`${value}`));
}

/** The chart or kustomization around this file leaves it out. So its findings are new once that takes it in. */
export function noteUnused(account: FilesAccount, { file, cluster }: Omit<Location, "line">): void {
  account.unused ??= [];
  const last = account.unused.at(-1);
  if (last?.file !== file || last.cluster !== cluster) account.unused.push({ file, cluster });
}

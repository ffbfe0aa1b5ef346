// A release that is not rendered can deploy further releases, which read files of their own. Its files may be templates
// and patches, so those paths are sought in their text.

import { posix } from "node:path";
import { noteFilesAt } from "./checkout.ts";
import type { Deployment } from "./deployment.ts";
import { textOf } from "./peek.ts";

const RELEASE = /\bkind"?:\s*["']?(HelmRelease|Application(Set)?)\b|\b(kustomize|helm)\.toolkit\.fluxcd\.io\b/;
const VARIABLE = /\{\{[^{}]*\}\}|\$\{[^{}]*\}/g;

/** From the repository's root. A values file counts from its chart, so the steps that lead up from there are dropped. */
function pathsIn(text: string): string[] {
  const words = text.replace(VARIABLE, "*").split(/[\s"',[\]{}]+/);
  return words
    .filter((word, index) => word.includes("/") || /^(path|chart):$/.test(words[index - 1] ?? ""))
    .map((word) => word.replace(/^(\$[-\w]+|\.{0,2})\/(\.\.\/)*/, "").replace(/[^/]*\*.*/, ""))
    .map((path) => posix.normalize(path))
    .filter((path) => !/^(\.{1,2}(\/|$)|\/)/.test(path));
}

/** `files` grows while this runs, by what each path holds and builds. */
export async function noteUnseenReleases(deployment: Deployment, files: Set<string>): Promise<void> {
  const noted = new Set<string>();
  for (const file of files) {
    const text = /\.(ya?ml|json|tpl)$|\/Kustomization$/.test(file) ? textOf(file) : "";
    for (const path of RELEASE.test(text) ? pathsIn(text) : []) {
      if (!noted.has(path)) await noteFilesAt(deployment, path);
      noted.add(path);
    }
  }
}

// What a source deploys that is a folder of manifests.

import { join, posix } from "node:path";
import { dig } from "../../../../../lib/input/record.ts";
import { KUSTOMIZATION_FILES, within } from "../../paths.ts";
import { requireIn } from "../../repository.ts";
import { type Output, textAt } from "../deployment.ts";
import { textOf } from "../peek.ts";
import { FILTER, matchesGlob } from "./glob.ts";
import { JSONNET, noteFiles } from "./inputs.ts";
import type { Source } from "./source.ts";
import { filesAt } from "./source-files.ts";

const SKIP_MARK = "+argocd:skip-file-rendering";

export async function renderDirectory({ deployment, spec, root, folder }: Source): Promise<Output> {
  const include = textAt(spec, "directory.include");
  const exclude = textAt(spec, "directory.exclude");
  const chosen = filesAt(root, folder, dig(spec, "directory.recurse") === true).filter((file) => {
    const matches = (pattern: string) => matchesGlob(pattern, posix.relative(folder, file), FILTER);
    return /\.(ya?ml|json|jsonnet)$/.test(file) && !(exclude && matches(exclude)) && (!include || matches(include));
  });
  if (chosen.some((file) => file.endsWith(".jsonnet"))) {
    deployment.leaveUnjudged("it has Jsonnet files, which a scan does not run.");
    // An import can name any file of the repository.
    noteFiles(
      deployment,
      root,
      filesAt(root, ".").filter((file) => JSONNET.test(file)),
    );
  }
  const submodule = deployment.absentSubmodules.find(within([join(root.path, folder)]));
  if (submodule) deployment.leaveUnjudged(`its submodule ${submodule} is not checked out. Argo CD would fetch it.`);
  const files = chosen
    // A kustomization's file is no object that a cluster takes.
    .filter((file) => !file.endsWith(".jsonnet") && !KUSTOMIZATION_FILES.includes(posix.basename(file)))
    .map((file) => join(root.path, file))
    .filter((file) => !textOf(requireIn(root.repository, file)).includes(SKIP_MARK));
  return { texts: [], files, used: files };
}

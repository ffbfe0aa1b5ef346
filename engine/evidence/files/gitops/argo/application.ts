// What an Argo CD Application deploys.

import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import { type Installation, install } from "../../render/install.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";

function ofApplication({ spec, metadata }: Manifest): Installation[] {
  const sources = [...listAt(spec, "source"), ...listAt(spec, "sources")];
  return sources
    .filter((source) => dig(source, "chart") || dig(source, "path") || !dig(source, "ref"))
    .map((source) => {
      const repository = textAt(source, "repoURL") ?? "";
      const name = textAt(source, "chart");
      if (["plugin", "kustomize", "helm.fileParameters"].some((key) => dig(source, key)))
        throw new UserError("it uses a plugin, kustomize or fileParameters.");
      const url = repository.includes("://") ? repository : `oci://${repository}`;
      const isRemote = name ?? repository.startsWith("oci://");
      const inline = dig(source, "helm.valuesObject");
      return {
        chart: isRemote
          ? { url, name, version: textAt(source, "targetRevision") }
          : { path: textAt(source, "path") ?? ".", repository, mayBePlain: !dig(source, "helm") },
        name: textAt(source, "helm.releaseName") ?? `${dig(metadata, "name")}`,
        namespace: textAt(source, "helm.namespace") ?? textAt(spec, "destination.namespace"),
        valueFiles: listAt(source, "helm.valueFiles").map((file) => `${file}`.replace(/^\$[^/]+/, "")),
        mayLackFiles: dig(source, "helm.ignoreMissingValueFiles") === true,
        values: [inline ? JSON.stringify(inline) : (textAt(source, "helm.values") ?? "")],
        flags: listAt(source, "helm.parameters").map((one) => {
          const value = `${dig(one, "value") ?? ""}`;
          const escaped = value.startsWith("{") ? value : value.replace(/(?<!\\),/g, "\\,");
          return `--set${dig(one, "forceString") ? "-string" : ""}=${dig(one, "name")}=${escaped}`;
        }),
      };
    });
}

export async function deployApplication(deployment: Deployment): Promise<void> {
  for (const installation of ofApplication(deployment.release)) {
    const output = await install(deployment, installation);
    if (output) deployment.deploy(output);
    else deployment.leaveUnjudged("it has a source that is no chart.");
  }
}

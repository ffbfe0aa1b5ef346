// What a source deploys that is a kustomization. Argo CD writes its settings into the kustomization's own file.

import { join, posix } from "node:path";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { listAt, type Manifest, type Output } from "../deployment.ts";
import { type Source, withVariables } from "./source.ts";
import { hasEntry } from "./source-files.ts";

/** Reads `[OLD=]NAME[:TAG][@DIGEST]`. A star keeps what the kustomization has for that image. */
function imageOf(text: string, own: unknown[]): Manifest {
  const [, old, named, newTag, digest] = /^(?:([^=]*)=)?([^@]*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(text) ?? [];
  const name = old ?? named;
  const before = own.find((one) => dig(one, "name") === name);
  const parts = Object.entries({ newName: old && named, newTag, digest });
  return { name, ...Object.fromEntries(parts.map(([key, value]) => [key, value === "*" ? dig(before, key) : value])) };
}

function replacingNamesakes(own: unknown[], added: unknown[]): unknown[] {
  return [...new Map([...own, ...added].map((one) => [dig(one, "name"), one])).values()];
}

function edited(source: Source, own: Manifest): Manifest {
  const settings = isRecord(source.spec.kustomize) ? source.spec.kustomize : {};
  const result = { ...own };
  const expanded = (pairs: unknown) =>
    Object.fromEntries(Object.entries(pairs ?? {}).map(([key, value]) => [key, withVariables(source, `${value}`)]));
  const append = (key: string, entries: unknown[]) => {
    if (entries.length) result[key] = [...listAt(own, key), ...entries];
  };
  for (const key of ["namePrefix", "nameSuffix", "namespace"]) if (settings[key]) result[key] = settings[key];

  const images = listAt(settings, "images").map((one) =>
    imageOf(withVariables(source, `${one}`), listAt(own, "images")),
  );
  const replicas = listAt(settings, "replicas").map((one) => ({
    name: dig(one, "name"),
    count: Number(dig(one, "count")),
  }));
  for (const [key, added] of Object.entries({ images, replicas }))
    if (added.length) result[key] = replacingNamesakes(listAt(own, key), added);

  const { commonLabels, commonAnnotations, labelIncludeTemplates: includeTemplates } = settings;
  if (commonLabels && settings.labelWithoutSelector)
    append("labels", [{ pairs: expanded(commonLabels), includeTemplates }]);
  else if (commonLabels) result.commonLabels = { ...(own.commonLabels as object), ...expanded(commonLabels) };
  if (commonAnnotations) {
    const added = settings.commonAnnotationsEnvsubst ? expanded(commonAnnotations) : commonAnnotations;
    result.commonAnnotations = { ...(own.commonAnnotations as object), ...added };
  }

  const isWanted = (component: unknown) =>
    !listAt(own, "components").includes(component) &&
    (!settings.ignoreMissingComponents || hasEntry(source.root, posix.join(source.folder, `${component}`)));
  append("components", listAt(settings, "components").filter(isWanted));
  append("patches", listAt(settings, "patches"));
  return result;
}

export function renderKustomize(source: Source): Promise<Output> {
  const { deployment, root, folder } = source;
  return deployment.kustomize({ ...root, path: join(root.path, folder) }, (own) => edited(source, own));
}

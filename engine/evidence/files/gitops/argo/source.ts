// One source of an Application: its overrides, its type and its build variables.

import { posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { KUSTOMIZATION_FILES } from "../../paths.ts";
import type { Located } from "../../render/fetch.ts";
import { type Deployment, type Manifest, textAt } from "../deployment.ts";
import { dataAt, filesAt, hasEntry } from "./source-files.ts";

export interface Source {
  deployment: Deployment;
  /** With its overrides. */
  spec: Manifest;
  /** All sources of the Application. */
  siblings: unknown[];
  /** Of the repository, or of a chart that was fetched. */
  root: Located;
  /** From the root. */
  folder: string;
}

const TYPES = ["helm", "kustomize", "directory", "plugin"] as const;
export type SourceType = (typeof TYPES)[number];

/** Mappings are merged, and anything else is replaced. */
export function overlaid(base: unknown, over: unknown): unknown {
  if (!isRecord(base) || !isRecord(over)) return over;
  const merged = Object.entries(over).map(([key, value]) => [key, overlaid(base[key], value)]);
  return { ...base, ...Object.fromEntries(merged) };
}

export function hasNull(value: unknown): boolean {
  return value === null || (isRecord(value) && Object.values(value).some(hasNull));
}

export function isEmpty(value: unknown): boolean {
  return !value || (typeof value === "object" && Object.values(value).every(isEmpty));
}

/** Argo CD drops a type's settings if they say nothing, so `directory: {recurse: false}` does not choose the type. */
function normalized(written: Manifest): Manifest {
  const saysNothing = (key: string, value: unknown) =>
    key !== "plugin" && isEmpty(value) && Object.keys(dig(value, "valuesObject") ?? {}).length === 0;
  return Object.fromEntries(Object.entries(written).filter(([key, value]) => !saysNothing(key, value)));
}

/** Lays the folder's `.argocd-source` files over the source. They cannot move it. */
export function withOverrides({ deployment, spec: written, root, folder }: Source): Manifest {
  const { name, namespace } = deployment.release.metadata as Manifest;
  const present = (suffix: string) =>
    [posix.join(folder, `.argocd-source${suffix}.yaml`)].filter((file) => hasEntry(root, file));
  // An Application outside Argo CD's own namespace has that namespace in its name.
  const ofApplication = [...present(`-${name}`), ...present(`-${namespace}_${name}`)];
  if (ofApplication.length > 1) throw new UserError(`it has two files of overrides: ${ofApplication.join(" and ")}.`);
  let spec = normalized(written);
  for (const file of [...present(""), ...ofApplication]) {
    const overrides = dataAt(root, file);
    if (!isRecord(overrides) || hasNull(overrides)) throw new UserError(`its ${file} is no mapping, or holds a null.`);
    spec = overlaid(spec, overrides) as Manifest;
  }
  const { chart, path, repoURL, targetRevision } = written;
  return { ...spec, chart, path, repoURL, targetRevision };
}

export function typeOf({ spec, root, folder }: Source): SourceType {
  const named = TYPES.filter((type) => spec[type]);
  if (named.length > 1) throw new UserError(`it has a source of several types: ${named.join(" and ")}.`);
  const names = filesAt(root, folder, false).map((file) => posix.basename(file));
  const isKustomization = names.some((name) => KUSTOMIZATION_FILES.includes(name));
  return named[0] ?? (isKustomization ? "kustomize" : names.includes("Chart.yaml") ? "helm" : "directory");
}

/** Only a sync knows these. */
const OF_A_SYNC = /^(ARGOCD_APP_REVISION(_SHORT(_8)?)?|KUBE_(API_VERSIONS|VERSION))$/;

/** Puts in Argo CD's build variables. As there, any other variable is empty, and `$$` is a dollar sign. */
export function withVariables({ deployment, spec }: Source, text: string): string {
  const { release } = deployment;
  const variables = new Map([
    ["$", "$"],
    ["ARGOCD_APP_NAME", textAt(release, "metadata.name")],
    ["ARGOCD_APP_NAMESPACE", textAt(release, "spec.destination.namespace")],
    ["ARGOCD_APP_PROJECT_NAME", textAt(release, "spec.project")],
    ["ARGOCD_APP_SOURCE_PATH", textAt(spec, "path")],
    ["ARGOCD_APP_SOURCE_REPO_URL", textAt(spec, "repoURL")],
    ["ARGOCD_APP_SOURCE_TARGET_REVISION", textAt(spec, "targetRevision")],
  ]);
  return text.replace(/\$(?:\{([^}]*)\}|([-*#$@!?\d]|\w+))/g, (_, braced?: string, bare?: string) => {
    const name = braced ?? bare ?? "";
    if (!OF_A_SYNC.test(name)) return variables.get(name) ?? "";
    deployment.leaveUnjudged(`it uses $${name}, which only a sync knows.`);
    return "unknown";
  });
}

import { groupOf } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import type { RemoteChart } from "./render/fetch.ts";

// What a Flux HelmRelease or an Argo CD Application would have Helm install. Pure, but for the lookups that it is given.

type Written = Record<string, unknown>;

/** A folder of a Git repository. */
export interface ChartPath {
  path: string;
  /** The URL of the repository, if that is known. */
  repository?: string;
  /** The folder may hold manifests or a kustomization instead, which are then judged as they stand. */
  mayBePlain?: boolean;
}

export type ChartSource = ChartPath | RemoteChart;

export interface Installation {
  chart: ChartSource;
  name: string;
  namespace?: string;
  /** In the chart's folder, or with a leading slash in its repository. */
  valueFiles: string[];
  mayLackFiles: boolean;
  /** Texts of values. A later one wins. */
  values: string[];
  flags: string[];
  /** Kustomizations to apply to what Helm renders. */
  postRenderers?: unknown[];
}

/** Finds an object among the files. */
export type Lookup = (kind: string, name: string, namespace?: string) => Promise<Written | undefined>;

const listAt = (value: unknown, path: string): unknown[] => [dig(value, path) ?? []].flat();
const stringAt = (value: unknown, path: string) => dig(value, path)?.toString() || undefined;

async function fluxChart({ spec, metadata }: Written, lookup: Lookup): Promise<ChartSource> {
  const find = (ref: unknown) =>
    lookup(`${dig(ref, "kind")}`, `${dig(ref, "name")}`, stringAt(ref, "namespace") ?? stringAt(metadata, "namespace"));
  const referred = dig(spec, "chartRef") ? await find(dig(spec, "chartRef")) : undefined;
  const wanted = referred?.kind === "HelmChart" ? referred.spec : dig(spec, "chart.spec");
  const ref = dig(wanted, "sourceRef") ?? dig(spec, "chartRef");
  const source = await find(ref);
  const url = stringAt(source, "spec.url");
  const name = stringAt(wanted, "chart");
  if (dig(ref, "kind") === "GitRepository" && name) return { path: name, repository: url };
  if (!url) throw new UserError(`its source, the ${dig(ref, "kind")} ${dig(ref, "name")}, is not in the files.`);
  const isPlainHttp = dig(source, "spec.insecure") === true;
  if (name) return { url, name, version: stringAt(wanted, "version"), isPlainHttp };
  const digest = stringAt(source, "spec.ref.digest");
  const version = stringAt(source, "spec.ref.semver") ?? stringAt(source, "spec.ref.tag");
  return digest ? { url: `${url}@${digest}`, isPlainHttp } : { url, version, isPlainHttp };
}

/** Undefined for an optional one that is absent. */
async function valuesFrom(ref: unknown, namespace: string | undefined, lookup: Lookup): Promise<string | undefined> {
  const about = `the ${dig(ref, "kind")} ${dig(ref, "name")}`;
  const found = await lookup(`${dig(ref, "kind")}`, `${dig(ref, "name")}`, namespace);
  if (!found && dig(ref, "optional")) return undefined;
  const written = isRecord(found?.data) ? found.data[stringAt(ref, "valuesKey") ?? "values.yaml"] : undefined;
  if (typeof written !== "string") throw new UserError(`its values in ${about} are not in the files.`);
  if (found?.sops) throw new UserError(`its values in ${about} are encrypted.`);
  return found?.kind === "Secret" ? Buffer.from(written, "base64").toString() : written;
}

async function ofHelmRelease(release: Written, lookup: Lookup): Promise<Installation[]> {
  const { spec, metadata } = release;
  const namespace = stringAt(metadata, "namespace");
  const target = stringAt(spec, "targetNamespace");
  const values: string[] = [];
  const flags: string[] = [];
  const chart = await fluxChart(release, lookup);
  for (const ref of listAt(spec, "valuesFrom")) {
    const text = await valuesFrom(ref, namespace, lookup);
    if (text !== undefined && dig(ref, "targetPath")) flags.push(`--set=${dig(ref, "targetPath")}=${text}`);
    else if (text !== undefined) values.push(text);
  }
  const installation = {
    chart,
    name: stringAt(spec, "releaseName") ?? [target, dig(metadata, "name")].filter(Boolean).join("-"),
    namespace: target ?? namespace,
    valueFiles: listAt(spec, "chart.spec.valuesFiles").map((file) => ("path" in chart ? `/${file}` : `${file}`)),
    mayLackFiles: dig(spec, "chart.spec.ignoreMissingValuesFiles") === true,
    values: [...values, JSON.stringify(dig(spec, "values") ?? {})],
    flags,
    postRenderers: listAt(spec, "postRenderers").map((one) => dig(one, "kustomize")),
  };
  return [installation];
}

function ofApplication({ spec, metadata }: Written): Installation[] {
  const sources = [...listAt(spec, "source"), ...listAt(spec, "sources")];
  return sources
    .filter((source) => dig(source, "chart") || dig(source, "path") || !dig(source, "ref"))
    .map((source) => {
      const repository = stringAt(source, "repoURL") ?? "";
      const name = stringAt(source, "chart");
      if (["plugin", "kustomize", "helm.fileParameters"].some((key) => dig(source, key)))
        throw new UserError("it uses a plugin, kustomize or fileParameters.");
      const url = repository.includes("://") ? repository : `oci://${repository}`;
      const isRemote = name ?? repository.startsWith("oci://");
      const inline = dig(source, "helm.valuesObject");
      return {
        chart: isRemote
          ? { url, name, version: stringAt(source, "targetRevision") }
          : { path: stringAt(source, "path") ?? ".", repository, mayBePlain: !dig(source, "helm") },
        name: stringAt(source, "helm.releaseName") ?? `${dig(metadata, "name")}`,
        namespace: stringAt(source, "helm.namespace") ?? stringAt(spec, "destination.namespace"),
        valueFiles: listAt(source, "helm.valueFiles").map((file) => `${file}`.replace(/^\$[^/]+/, "")),
        mayLackFiles: dig(source, "helm.ignoreMissingValueFiles") === true,
        values: [inline ? JSON.stringify(inline) : (stringAt(source, "helm.values") ?? "")],
        flags: listAt(source, "helm.parameters").map((one) => {
          const value = `${dig(one, "value") ?? ""}`;
          const escaped = value.startsWith("{") ? value : value.replace(/(?<!\\),/g, "\\,");
          return `--set${dig(one, "forceString") ? "-string" : ""}=${dig(one, "name")}=${escaped}`;
        }),
      };
    });
}

/** Undefined for a kind that is not rendered. It throws if the files do not say enough. */
export async function installationsOf(written: Written, lookup: Lookup): Promise<Installation[] | undefined> {
  const type = `${groupOf(`${written.apiVersion}`)}/${written.kind}`;
  if (type === "helm.toolkit.fluxcd.io/HelmRelease") return ofHelmRelease(written, lookup);
  return type === "argoproj.io/Application" ? ofApplication(written) : undefined;
}

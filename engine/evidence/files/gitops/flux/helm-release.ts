// What a Flux HelmRelease has Helm install.

import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import { type ChartSource, type Installation, install } from "../../render/install.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";

type Lookup = Deployment["lookup"];

async function fluxChart({ spec, metadata }: Manifest, lookup: Lookup): Promise<ChartSource> {
  const find = (ref: unknown) =>
    lookup(`${dig(ref, "kind")}`, `${dig(ref, "name")}`, textAt(ref, "namespace") ?? textAt(metadata, "namespace"));
  const referred = dig(spec, "chartRef") ? await find(dig(spec, "chartRef")) : undefined;
  const wanted = referred?.kind === "HelmChart" ? referred.spec : dig(spec, "chart.spec");
  const ref = dig(wanted, "sourceRef") ?? dig(spec, "chartRef");
  const source = await find(ref);
  const url = textAt(source, "spec.url");
  const name = textAt(wanted, "chart");
  if (dig(ref, "kind") === "GitRepository" && name) return { path: name, repository: url };
  if (!url) throw new UserError(`its source, the ${dig(ref, "kind")} ${dig(ref, "name")}, is not in the files.`);
  const isPlainHttp = dig(source, "spec.insecure") === true;
  if (name) return { url, name, version: textAt(wanted, "version"), isPlainHttp };
  const digest = textAt(source, "spec.ref.digest");
  const version = textAt(source, "spec.ref.semver") ?? textAt(source, "spec.ref.tag");
  return digest ? { url: `${url}@${digest}`, isPlainHttp } : { url, version, isPlainHttp };
}

/** Undefined for an optional one that is absent. */
async function valuesFrom(ref: unknown, namespace: string | undefined, lookup: Lookup): Promise<string | undefined> {
  const about = `the ${dig(ref, "kind")} ${dig(ref, "name")}`;
  const found = await lookup(`${dig(ref, "kind")}`, `${dig(ref, "name")}`, namespace);
  if (!found && dig(ref, "optional")) return undefined;
  const written = isRecord(found?.data) ? found.data[textAt(ref, "valuesKey") ?? "values.yaml"] : undefined;
  if (typeof written !== "string") throw new UserError(`its values in ${about} are not in the files.`);
  if (found?.sops) throw new UserError(`its values in ${about} are encrypted.`);
  return found?.kind === "Secret" ? Buffer.from(written, "base64").toString() : written;
}

async function ofHelmRelease(release: Manifest, lookup: Lookup): Promise<Installation> {
  const { spec, metadata } = release;
  const namespace = textAt(metadata, "namespace");
  const target = textAt(spec, "targetNamespace");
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
    name: textAt(spec, "releaseName") ?? [target, dig(metadata, "name")].filter(Boolean).join("-"),
    namespace: target ?? namespace,
    valueFiles: listAt(spec, "chart.spec.valuesFiles").map((file) => ("path" in chart ? `/${file}` : `${file}`)),
    mayLackFiles: dig(spec, "chart.spec.ignoreMissingValuesFiles") === true,
    values: [...values, JSON.stringify(dig(spec, "values") ?? {})],
    flags,
    postRenderers: listAt(spec, "postRenderers").map((one) => dig(one, "kustomize")),
  };
  return installation;
}

export async function deployHelmRelease(deployment: Deployment): Promise<void> {
  const output = await install(deployment, await ofHelmRelease(deployment.release, deployment.lookup));
  if (output) deployment.deploy(output);
}

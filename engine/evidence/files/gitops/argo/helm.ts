// What a source deploys that is a chart.

import { join } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import { shortHash } from "../../digests.ts";
import type { Located, RemoteChart } from "../../render/fetch.ts";
import { renderChart } from "../../render/helm.ts";
import { nameFlag } from "../../render/install.ts";
import { stageChart } from "../../render/stage-chart.ts";
import { listAt, type Output, textAt } from "../deployment.ts";
import { DOUBLE_STAR, fixedPartOf, matchesGlob } from "./glob.ts";
import { referenceIn } from "./inputs.ts";
import { type Source, withVariables } from "./source.ts";
import { bytesAt, checkoutAround, filesAt, gitSourceOf, hasEntry, pathFrom } from "./source-files.ts";

interface SourceFile {
  root: Located;
  path: string;
}

export function remoteChartOf(source: unknown): RemoteChart {
  const url = textAt(source, "repoURL") ?? "";
  const name = textAt(source, "chart");
  if (!name && pathFrom(".", textAt(source, "path") ?? ".") !== ".")
    throw new UserError("its source is a folder of an OCI image.");
  return { url: url.includes("://") ? url : `oci://${url}`, name, version: textAt(source, "targetRevision") };
}

async function locate(source: Source, written: string): Promise<SourceFile> {
  const { other, path: named } = referenceIn(written, source.siblings);
  const expanded = withVariables(source, named);
  if (expanded.includes("://")) throw new UserError(`its values file ${written} is not in this repository.`);
  const path = pathFrom(source.folder, expanded);
  return { root: other ? await checkoutAround(source.deployment, gitSourceOf(other), path) : source.root, path };
}

const isGlob = ({ path }: SourceFile) => /[*?[]/.test(path);
const keyOfFile = ({ root, path }: SourceFile) => `${root.path}\0${path}`;

/** Each file counts once. One that is named keeps its own place, even if a pattern before it matches it. */
async function valueFilesOf(source: Source): Promise<SourceFile[]> {
  const entries: SourceFile[] = [];
  for (const file of listAt(source.spec, "helm.valueFiles")) entries.push(await locate(source, `${file}`));
  const named = new Set(entries.map(keyOfFile));
  const mayLack = dig(source.spec, "helm.ignoreMissingValueFiles") === true;
  const files = entries.flatMap((entry) => {
    const { root, path: pattern } = entry;
    const found = isGlob(entry)
      ? filesAt(root, fixedPartOf(pattern)).filter((path) => matchesGlob(pattern, path, DOUBLE_STAR))
      : [pattern].filter((path) => hasEntry(root, path));
    if (found.length === 0 && !mayLack) throw new UserError(`its values file ${pattern} is not in this repository.`);
    return found.map((path) => ({ root, path })).filter((file) => !isGlob(entry) || !named.has(keyOfFile(file)));
  });
  return [...new Map(files.map((file) => [keyOfFile(file), file])).values()];
}

function contentOf({ deployment }: Source, { root, path }: SourceFile): Buffer {
  const bytes = bytesAt(root, path);
  deployment.noteInputs([shortHash(bytes)]);
  return bytes;
}

/** A list in braces is passed as it is. In anything else a comma is only a comma. */
function parameterFlag(source: Source, parameter: unknown): string {
  const value = withVariables(source, `${dig(parameter, "value") ?? ""}`);
  const escaped = /^\{.*\}$/s.test(value) ? value : value.replace(/(?<!\\),/g, "\\,");
  return `--set${dig(parameter, "forceString") ? "-string" : ""}=${dig(parameter, "name")}=${escaped}`;
}

async function fileParameterFlag(source: Source, parameter: unknown): Promise<string> {
  const { stage } = source.deployment;
  const name = textAt(parameter, "name") ?? "";
  // With `=` or a comma, a name could make helm read another file.
  if (!/^(\\\.|[-\w./[\]])+$/.test(name)) throw new UserError("it has a file parameter whose name is no plain key.");
  const content = contentOf(source, await locate(source, textAt(parameter, "path") ?? ""));
  return `--set-file=${name}=${stage.write(stage.newPathIn(stage.path("values")), content)}`;
}

async function flagsOf(source: Source): Promise<string[]> {
  const { helm } = source.spec;
  const kubeVersion = textAt(helm, "kubeVersion");
  const flags = [
    ...listAt(helm, "parameters").map((one) => parameterFlag(source, one)),
    ...listAt(helm, "apiVersions").map((one) => `--api-versions=${one}`),
    ...(kubeVersion ? [`--kube-version=${kubeVersion}`] : []),
    ...(dig(helm, "skipCrds") === true ? ["--include-crds=false"] : []),
    ...(dig(helm, "skipTests") === true ? ["--skip-tests"] : []),
  ];
  for (const parameter of listAt(helm, "fileParameters")) flags.push(await fileParameterFlag(source, parameter));
  return flags;
}

export async function renderHelm(source: Source): Promise<Output> {
  const { deployment, spec, root, folder } = source;
  const { release, stage, holder } = deployment;
  const chart = { ...root, path: join(root.path, folder) };
  const staged = await stageChart(stage, chart);
  deployment.noteInputs(staged.inputs);
  const name = textAt(spec, "helm.releaseName") ?? `${dig(release, "metadata.name")}`;
  const namespace =
    textAt(spec, "helm.namespace") ?? textAt(release, "spec.destination.namespace") ?? stage.options.namespace;
  const inline = dig(spec, "helm.valuesObject");
  const ofFiles = (await valueFilesOf(source)).map((file) => contentOf(source, file));
  const render = await renderChart(stage, staged, {
    namespace,
    values: [...ofFiles, inline ? JSON.stringify(inline) : (textAt(spec, "helm.values") ?? "")],
    flags: [nameFlag(name), ...(await flagsOf(source))],
  });
  return { ...render, namespace, chart: chart.repository === holder.repository ? chart.path : undefined };
}

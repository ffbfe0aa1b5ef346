// The chart that Flux's source-controller builds for a HelmRelease.

import { join, posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import { entriesOfChart } from "../../chart-files.ts";
import { type Located, pull, type RemoteChart } from "../../render/fetch.ts";
import { readValuesFiles } from "../../render/install.ts";
import { type StagedChart, stageChart } from "../../render/stage-chart.ts";
import { mergedValues, valuesInText } from "../../render/values.ts";
import { noteFilesAt, rootWith } from "../checkout.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { describeUnjudgedFields, type FieldList, fields } from "../fields.ts";
import { ignoredIn } from "./manifests.ts";
import { FETCHING, fluxCheckoutOf } from "./source.ts";

export const REFERENCE: FieldList = { ...fields("honoured", "kind name namespace"), apiVersion: "harmless" };

export const HELM_CHART_SPEC: FieldList = {
  ...fields("honoured", "chart version valuesFiles ignoreMissingValuesFiles"),
  sourceRef: REFERENCE,
  ...fields("harmless", "interval suspend reconcileStrategy verify accessFrom"),
};

export const HELM_REPOSITORY_SPEC: FieldList = {
  ...FETCHING,
  ...fields("harmless", "certSecretRef passCredentials"),
  ...fields("honoured", "url type insecure"),
};

export const OCI_REPOSITORY_SPEC: FieldList = {
  ...FETCHING,
  ...fields("harmless", "certSecretRef proxySecretRef serviceAccountName verify"),
  ...fields("honoured", "url insecure"),
  ref: { ...fields("honoured", "digest semver tag"), semverFilter: "not judged" },
  layerSelector: { mediaType: "honoured", operation: "harmless" },
  ignore: "not judged",
};

const CHART_LAYER = "application/vnd.cncf.helm.chart.content.v1.tar+gzip";

export interface BuiltChart {
  staged: StagedChart;
  /** Its folder, if that is in the work tree. */
  folder?: string;
}

/** As for Flux, no path leads above the source's root. */
const fromRoot = (path: unknown) => posix.join(".", posix.join("/", `${path}`));

function refuseUnjudgedFields({ kind, spec }: Manifest, list: FieldList): void {
  const refusal = describeUnjudgedFields(spec, list, "spec", `its ${kind}`);
  if (refusal) throw new UserError(refusal);
}

async function requireSource({ lookup }: Deployment, reference: unknown, namespace?: string): Promise<Manifest> {
  const kind = textAt(reference, "kind");
  const name = textAt(reference, "name");
  if (!kind || !name) throw new UserError("it does not name both the kind and the name of its source.");
  const source = await lookup(kind, name, textAt(reference, "namespace") ?? namespace);
  if (!source) throw new UserError(`its source, the ${kind} ${name}, is not in the files.`);
  return source;
}

function remoteChartOf(source: Manifest, chartSpec?: unknown): RemoteChart {
  const { kind, spec } = source;
  const address = { url: textAt(spec, "url") ?? "", isPlainHttp: dig(spec, "insecure") === true };
  if (kind === "HelmRepository" && chartSpec) {
    refuseUnjudgedFields(source, HELM_REPOSITORY_SPEC);
    return { ...address, name: textAt(chartSpec, "chart"), version: textAt(chartSpec, "version") };
  }
  if (kind !== "OCIRepository") throw new UserError(`its source is of the kind ${kind}, which a scan cannot fetch.`);
  refuseUnjudgedFields(source, OCI_REPOSITORY_SPEC);
  if ((textAt(spec, "layerSelector.mediaType") ?? CHART_LAYER) !== CHART_LAYER)
    throw new UserError("its OCIRepository selects another layer than the chart that helm would fetch.");
  const digest = textAt(spec, "ref.digest");
  const version = textAt(spec, "ref.semver") ?? textAt(spec, "ref.tag") ?? "latest";
  return digest ? { ...address, url: `${address.url}@${digest}` } : { ...address, version };
}

/** `valuesFiles` count from `root`. Together they take the place of the chart's values.yaml. */
function stageWithValuesFiles(
  deployment: Deployment,
  chart: Located,
  root: Located,
  chartSpec: unknown,
): Promise<StagedChart> {
  const names = listAt(chartSpec, "valuesFiles").map(fromRoot);
  const files = names.map((name) => ({ name, repository: root.repository, path: join(root.path, name) }));
  const merged = readValuesFiles(deployment, files, dig(chartSpec, "ignoreMissingValuesFiles") === true)
    .map((content) => valuesInText(content, "its valuesFiles"))
    .reduce(mergedValues, {});
  return stageChart(deployment.stage, chart, { defaults: names.length ? JSON.stringify(merged) : undefined });
}

async function buildFromGit(deployment: Deployment, chartSpec: unknown, namespace?: string): Promise<BuiltChart> {
  const path = fromRoot(dig(chartSpec, "chart"));
  const checkout = await fluxCheckoutOf(deployment, dig(chartSpec, "sourceRef"), namespace, path);
  const { repository, path: root } = checkout.root;
  const chart = { repository, path: join(root, path) };
  if (path.endsWith(".tgz")) await noteFilesAt(deployment, path);
  const staged = await stageWithValuesFiles(deployment, chart, checkout.root, chartSpec);
  const isIgnored = ignoredIn(checkout);
  const lacking = entriesOfChart(repository, chart.path)
    .filter(({ name, isFolder }) => !isFolder && /^(values\.yaml$|templates\/|charts\/)/.test(name))
    .map(({ name }) => posix.join(path, name))
    .concat(listAt(chartSpec, "valuesFiles").map(fromRoot))
    .find((name) => !name.endsWith(".md") && isIgnored(join(root, name)));
  if (lacking) deployment.leaveUnjudged(`its source ignores ${lacking}, so Flux builds another chart than this.`);
  return { staged, folder: repository === deployment.holder.repository ? chart.path : undefined };
}

/** What the work tree has of a chart that could not be built. */
async function noteChartFiles(deployment: Deployment, chartSpec: unknown): Promise<void> {
  const { stage, holder, noteInputs } = deployment;
  const path = fromRoot(dig(chartSpec, "chart"));
  const root = rootWith(posix.join(path, "Chart.yaml"), holder);
  if (root) noteInputs((await stageChart(stage, { ...holder, path: join(root, path) })).inputs);
  for (const file of listAt(chartSpec, "valuesFiles")) await noteFilesAt(deployment, fromRoot(file));
}

async function build(deployment: Deployment, chartSpec: unknown, namespace?: string): Promise<BuiltChart> {
  const reference = dig(chartSpec, "sourceRef");
  if (dig(reference, "kind") === "GitRepository")
    return buildFromGit(deployment, chartSpec, namespace).catch(async (error) => {
      await noteChartFiles(deployment, chartSpec);
      throw error;
    });
  const source = await requireSource(deployment, reference, namespace);
  const chart = await pull(deployment.stage, remoteChartOf(source, chartSpec));
  return { staged: await stageWithValuesFiles(deployment, chart, chart, chartSpec) };
}

export async function chartOfRelease(deployment: Deployment): Promise<BuiltChart> {
  const { release, stage } = deployment;
  const namespace = textAt(release, "metadata.namespace");
  const reference = dig(release, "spec.chartRef");
  if (!reference) {
    if (!dig(release, "spec.chart.spec.sourceRef")) throw new UserError("it names no chart and source.");
    return build(deployment, dig(release, "spec.chart.spec"), namespace);
  }
  const source = await requireSource(deployment, reference, namespace);
  if (source.kind !== "HelmChart") return { staged: await stageChart(stage, await pull(stage, remoteChartOf(source))) };
  const refusal = describeUnjudgedFields(source.spec, HELM_CHART_SPEC, "spec", "its HelmChart");
  if (refusal) deployment.leaveUnjudged(refusal);
  return build(deployment, source.spec, textAt(reference, "namespace") ?? namespace);
}

// Renders one installation of a chart, from the repository or from its registry.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { dig } from "../../../../lib/input/record.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import { checkoutOf, rootWith } from "../gitops/checkout.ts";
import type { Deployment, Output } from "../gitops/deployment.ts";
import { findIn, type Repository } from "../repository.ts";
import { type Located, pull, type RemoteChart } from "./fetch.ts";
import { renderChart } from "./helm.ts";
import { patchManifests } from "./kustomize.ts";
import type { Render, Stage } from "./stage.ts";
import { stageChart } from "./stage-chart.ts";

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

function valuesIn(repository: Repository, path: string | undefined, name: string, mayLack: boolean): Buffer[] {
  const realPath = path && findIn(repository, path);
  if (realPath && lstatSync(realPath).isFile()) return [readLimited(realPath, MAX_OBJECT_MIB)];
  // A URL, or a link that leads out, may well give values where the release is deployed.
  const isAbsent = !name.includes("://") && !(path && lstatSync(path, { throwIfNoEntry: false }));
  if (mayLack && isAbsent) return [];
  throw new UserError(`its values file ${name} is not in this repository.`);
}

async function postRendered(stage: Stage, { texts, used }: Render, kustomizations: unknown[]): Promise<Render> {
  let text = texts.map((one) => one.text).join("\n---\n");
  for (const kustomization of kustomizations) {
    if (Object.keys(kustomization ?? {}).some((key) => key !== "patches" && key !== "images"))
      throw new UserError("a post renderer has more than patches and images.");
    const patches = [dig(kustomization, "patches") ?? []]
      .flat()
      .map((one) => ({ patch: dig(one, "patch"), target: dig(one, "target") }));
    text = await patchManifests(stage, text, { patches, images: dig(kustomization, "images") });
  }
  return { texts: kustomizations.length ? [{ file: "", text }] : texts, used };
}

/** Undefined for a folder of the repository that is no chart. */
export async function install(deployment: Deployment, installation: Installation): Promise<Output | undefined> {
  const { stage, holder: release } = deployment;
  const { chart: source, name, namespace = stage.options.namespace, valueFiles, mayLackFiles } = installation;
  const { repository } = release;
  let chart: Located;
  let root: string | undefined;
  if ("path" in source) {
    root = (await checkoutOf(deployment, { url: source.repository }, source.path)).path;
    chart = { repository, path: join(root, source.path) };
    if (source.mayBePlain && !findIn(repository, join(chart.path, "Chart.yaml"))) return undefined;
  } else chart = await pull(stage, source);

  const ofFiles = valueFiles.flatMap((file) => {
    if (!file.startsWith("/")) return valuesIn(chart.repository, join(chart.path, file), file, mayLackFiles);
    const base = root ?? rootWith(file, release);
    return valuesIn(repository, base && join(base, file), file, mayLackFiles);
  });
  const staged = await stageChart(stage, chart);
  deployment.noteInputs(staged.inputs);
  const render = await renderChart(stage, staged, {
    namespace,
    values: [...ofFiles, ...installation.values],
    flags: [`--name-template=${name.replace(/[^-.a-z0-9]/g, "-").slice(0, 53)}`, ...installation.flags],
  });
  return {
    chart: root && chart.path,
    namespace,
    ...(await postRendered(stage, render, installation.postRenderers ?? [])),
  };
}

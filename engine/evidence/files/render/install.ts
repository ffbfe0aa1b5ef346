// Renders one installation of a chart, from the repository or from its registry.

import { lstatSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import { shortHash } from "../digests.ts";
import { checkoutOf } from "../gitops/checkout.ts";
import type { Deployment, Output } from "../gitops/deployment.ts";
import { findIn, type Repository } from "../repository.ts";
import { type Located, pull, type RemoteChart } from "./fetch.ts";
import { renderChart } from "./helm.ts";
import { stageChart } from "./stage-chart.ts";

/** A folder of a Git repository. */
export interface ChartPath {
  path: string;
  /** The URL of the repository, if that is known. */
  repository?: string;
  revision?: string;
}

export type ChartSource = ChartPath | RemoteChart;

export interface Installation {
  chart: ChartSource;
  name: string;
  namespace?: string;
  /** Texts of values. A later one wins. */
  values: string[];
  flags: string[];
}

export interface ValuesFile {
  /** As the release has it. */
  name: string;
  repository: Repository;
  path: string;
}

/** Notes each file as an input, also those after one that is missing. */
export function readValuesFiles({ noteInputs }: Deployment, files: ValuesFile[], mayLack: boolean): Buffer[] {
  const contents = files.map(({ repository, path }) => {
    const realPath = findIn(repository, path);
    return realPath && lstatSync(realPath).isFile() ? readLimited(realPath, MAX_OBJECT_MIB) : undefined;
  });
  noteInputs(contents.map((content, index) => `${index} ${content && shortHash(content)}`));
  return files.flatMap(({ name, path }, index) => {
    // A URL, or a link that leads out, may well give values where the release is deployed.
    const isAbsent = !name.includes("://") && !lstatSync(path, { throwIfNoEntry: false });
    if (contents[index] || (mayLack && isAbsent)) return contents[index] ?? [];
    throw new UserError(`its values file ${name} is not in this repository.`);
  });
}

/** helm runs the name as a template, so it keeps only what a release's name may hold. */
export function nameFlag(name: string): string {
  return `--name-template=${name.replace(/[^-.a-z0-9]/g, "-").slice(0, 53)}`;
}

async function locate(deployment: Deployment, source: ChartSource): Promise<Located> {
  if (!("path" in source)) return pull(deployment.stage, source);
  const root = await checkoutOf(deployment, { url: source.repository, revision: source.revision }, source.path);
  return { ...root, path: join(root.path, source.path) };
}

export async function install(deployment: Deployment, installation: Installation): Promise<Output> {
  const { stage, holder } = deployment;
  const { name, namespace = stage.options.namespace, values, flags } = installation;
  const chart = await locate(deployment, installation.chart);
  const staged = await stageChart(stage, chart);
  deployment.noteInputs(staged.inputs);
  const render = await renderChart(stage, staged, { namespace, values, flags: [nameFlag(name), ...flags] });
  return { ...render, chart: chart.repository === holder.repository ? chart.path : undefined, namespace };
}

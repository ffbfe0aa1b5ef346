// Puts the charts that a kustomization inflates on the stage.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { readLimited } from "../../../../lib/input/text.ts";
import { findIn } from "../repository.ts";
import { pull } from "./fetch.ts";
import { addFile, MAX_FILE_MIB, type Mapping, type Staging } from "./kustomization-files.ts";
import { throwIfRefused } from "./stage.ts";
import { stageChart } from "./stage-chart.ts";

/** Each kustomization has its own copies of charts, so that their names depend on nothing else. */
const CHART_HOME = "+charts";
export const HELM_GLOBALS: Mapping = { chartHome: CHART_HOME };

/** An entry of `helmCharts` that names the copy of its chart, so that kustomize pulls nothing. */
export async function withStagedChart(staging: Staging, entry: Mapping, chartHome: unknown): Promise<Mapping> {
  const { stage, repository, result } = staging;
  const { name, version, repo, ...rest } = entry;
  const home = resolve(staging.path, `${chartHome || "charts"}`);
  const path = join(home, repo && version ? `${name}-${version}` : "", `${name}`);
  result.charts.add(path);
  const remote = { url: `${repo}`, name: `${name}`, version: version ? `${version}` : undefined };
  const located = repo && !findIn(repository, path) ? await pull(stage, remote) : { repository, path };
  const chart = await stageChart(stage, located, { home: join(result.folder, CHART_HOME) });
  stage.files.addPart(result.folder, chart.folder);
  for (const input of chart.inputs) result.inputs.add(input);
  throwIfRefused(chart);
  const defaults = join(chart.folder, "values.yaml");
  const valuesFile =
    rest.valuesFile || addFile(staging, existsSync(defaults) ? readLimited(defaults, MAX_FILE_MIB) : "{}");
  return { ...rest, name: basename(chart.folder), valuesFile };
}

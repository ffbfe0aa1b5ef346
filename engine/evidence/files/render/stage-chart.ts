// Puts a chart on the stage, with the dependencies that it lacks. helm is never asked to get those, since it would
// follow a `file://` out of the repository.

import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../lib/input/record.ts";
import { readLimited, readTextFile } from "../../../../lib/input/text.ts";
import { entriesOfChart } from "../chart-files.ts";
import { digestOfChart } from "../digests.ts";
import { parseManifestYaml } from "../manifest-yaml.ts";
import { requireIn, shownPath } from "../repository.ts";
import { type Located, pull } from "./fetch.ts";
import { attempt, type Stage, type Staged } from "./stage.ts";

export interface StagedChart extends Staged {
  /** The path that each copy was made from. What was fetched has none. */
  originals: Map<string, string>;
}

export interface ChartStaging {
  home?: string;
  /** The text that takes the place of the chart's values.yaml. */
  defaults?: string;
}

const MAX_CHART_MIB = 256;

function mappingIn(text: string, origin: string): Record<string, unknown> {
  const [document] = parseManifestYaml(text, origin, 1);
  return isRecord(document) ? document : {};
}

/** `folder` is on the stage. */
export function metadataOf(folder: string): Record<string, unknown> {
  const read = (name: string) =>
    existsSync(join(folder, name)) ? mappingIn(readTextFile(join(folder, name), 1), name) : {};
  // The first format of charts lists its dependencies in a file of their own.
  return { ...read("Chart.yaml"), ...read("requirements.yaml") };
}

export function subchartsOf(folder: string): string[] {
  const home = join(folder, "charts");
  return statSync(home, { throwIfNoEntry: false })?.isDirectory()
    ? readdirSync(home).flatMap((name) => (/^[._]/.test(name) ? [] : join(home, name)))
    : [];
}

function copyFiles(
  stage: Stage,
  { repository, path }: Located,
  folder: string,
  staged: StagedChart,
  leftOut?: string,
): void {
  requireIn(repository, join(path, "Chart.yaml"));
  const entries = entriesOfChart(repository, path);
  for (const input of digestOfChart(path, entries)) staged.inputs.add(input);
  let bytesLeft = MAX_CHART_MIB * 2 ** 20;
  for (const { name, realPath, isFolder } of entries) {
    const original = join(path, name);
    if (!realPath)
      throw new UserError(
        `${shownPath(original)} is no file of the repository. Replace it with one, or name it in .helmignore.`,
      );
    if (isFolder || name === leftOut) continue;
    const bytes = readLimited(realPath, MAX_CHART_MIB);
    bytesLeft -= bytes.length;
    if (bytesLeft < 0)
      throw new UserError(`${shownPath(path)} has over ${MAX_CHART_MIB} MiB. Name other folders in .helmignore.`);
    const copy = stage.write(join(folder, name), bytes);
    if (!original.startsWith(stage.path("fetched"))) staged.originals.set(copy, original);
  }
}

/** As for helm, a dependency is there if a subchart has its name. */
async function missingDependencies(stage: Stage, folder: string): Promise<Record<string, unknown>[]> {
  const wanted = [metadataOf(folder).dependencies].flat().filter((one) => isRecord(one) && one.repository);
  const present = new Set<unknown>();
  for (const subchart of wanted.length ? subchartsOf(folder) : [])
    present.add(
      subchart.endsWith(".tgz")
        ? mappingIn(await stage.run("helm", ["show", "chart", subchart]), "Chart.yaml").name
        : metadataOf(subchart).name,
    );
  // One chart can be wanted under several aliases.
  const distinct = new Map(wanted.filter(isRecord).map((one) => [`${one.name} ${one.version}`, one]));
  return [...distinct.values()].filter(({ name }) => !present.has(name));
}

async function locateDependency(stage: Stage, { repository, path }: Located, dependency: unknown): Promise<Located> {
  const url = `${dig(dependency, "repository")}`;
  if (url.startsWith("file://"))
    return { repository, path: shownPath(resolve(requireIn(repository, path), url.slice("file://".length))) };
  return pull(stage, { url, name: `${dig(dependency, "name")}`, version: dig(dependency, "version")?.toString() });
}

/** Every chart gets a folder of its own, directly under `home`. */
export async function stageChart(
  stage: Stage,
  chart: Located,
  { home = stage.path("charts"), defaults }: ChartStaging = {},
): Promise<StagedChart> {
  const folder = stage.newPathIn(home);
  const staged: StagedChart = { folder, inputs: new Set(), refusals: [], originals: new Map() };
  const missing = await attempt(staged, () => {
    copyFiles(stage, chart, folder, staged, defaults && "values.yaml");
    if (defaults) stage.write(join(folder, "values.yaml"), defaults);
    return missingDependencies(stage, folder);
  });
  for (const dependency of missing ?? [])
    await attempt(staged, async () => {
      const located = await locateDependency(stage, chart, dependency);
      copyFiles(stage, located, stage.newPathIn(join(folder, "charts")), staged);
    });
  return staged;
}

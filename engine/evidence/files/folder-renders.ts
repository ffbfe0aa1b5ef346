// Renders the kustomizations and the charts of a folder, and reads the result.

import { realpathSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { messageOf } from "../../../lib/errors.ts";
import { shortHash } from "./digests.ts";
import { type FolderReading, readRender, renderEach } from "./folder-reading.ts";
import { isOwnFile, within } from "./paths.ts";
import { renderChart, valuesFor } from "./render/helm.ts";
import { buildKustomization } from "./render/kustomize.ts";
import { type Render, type RenderOptions, throwIfRefused } from "./render/stage.ts";
import { stageChart } from "./render/stage-chart.ts";
import { realPathOf } from "./repository.ts";
import { noteUnused } from "./unapplied.ts";

/**
 * Renders one folder, or gives undefined if it cannot stand alone. It first passes the digests of its inputs to
 * `noteInputs`, so that a later scan can tell whether a folder that failed has changed.
 */
type Renderer = (path: string, noteInputs: (digests: Iterable<string>) => void) => Promise<FolderRender | undefined>;

interface FolderRender extends Render {
  /** The files that it was made from, those of its bases and dependencies included. */
  sources: string[];
}

const filesOf = ({ texts }: Render) => [...new Set(texts.map(({ file }) => file))];

/** The real paths of the folders that a render builds on. */
function basesOf(path: string, { sources }: FolderRender): (string | undefined)[] {
  const own = realPathOf(path);
  const folders = sources.filter(isOwnFile).map((file) => realPathOf(dirname(file)));
  return folders.filter((folder) => folder !== own);
}

/** Notes the bases, and what the chart or kustomization around it leaves out. */
function noteWhatMayBeUnused(reading: FolderReading, kind: string, renders: Map<string, FolderRender>): void {
  const { account, baseFiles, isInChart } = reading;
  const built = [...renders].map(([path, render]) => ({ path, render, bases: basesOf(path, render) }));
  const allBases = new Set(built.flatMap(({ bases }) => bases));
  const isInRendered = within(account.rendered);
  for (const { path, render, bases } of built) {
    const parent = resolve(path, "..");
    // An overlay is deployed by itself, wherever it lies.
    const isPartOfParent = kind === "Chart" ? isInChart(parent) : bases.length === 0;
    if (allBases.has(realPathOf(path))) baseFiles.push(...filesOf(render));
    else if (isPartOfParent && isInRendered(parent)) for (const file of filesOf(render)) noteUnused(account, { file });
  }
}

async function renderAndRead(reading: FolderReading, kind: string, paths: string[], render: Renderer): Promise<void> {
  const { account, digests } = reading;
  const renders = new Map<string, FolderRender>();
  const inputs = new Map<string, Iterable<string>>();
  const outcomes = await renderEach(paths, (path) => render(path, (own) => inputs.set(path, own)));
  for (const [index, outcome] of outcomes.entries()) {
    const path = paths[index] ?? "";
    try {
      if (outcome.status === "rejected") throw outcome.reason;
      if (!outcome.value) continue;
      await readRender(reading, outcome.value, { by: path });
      account.rendered.push(path);
      renders.set(path, outcome.value);
      if (kind === "Chart") account.renderedCharts = (account.renderedCharts ?? 0) + 1;
    } catch (error) {
      account.unrendered.push({ kind, path, cause: messageOf(error) });
      digests.addUnrendered({ kind, name: path }, inputs.get(path) ?? []);
    }
  }
  noteWhatMayBeUnused(reading, kind, renders);
}

/** A base is built too, since an overlay could otherwise hide it. */
export function readKustomizations(reading: FolderReading, paths: string[]): Promise<void> {
  const { stage, repository, kustomizations, fragments, inflatedCharts } = reading;
  return renderAndRead(reading, "Kustomization", paths, async (path, noteInputs) => {
    const staged = await kustomizations.stage({ repository, path });
    noteInputs(staged.inputs);
    for (const file of staged.used) fragments.add(file);
    if (staged.isComponent) return undefined;
    throwIfRefused(staged);
    const text = await buildKustomization(stage, staged);
    inflatedCharts.push(...staged.charts);
    const used = [...staged.used];
    return { texts: [{ file: join(path, staged.fileName), text }], used, sources: used };
  });
}

/** Those that no entry point has reached, and their bases. */
export async function notDeployed(
  { kustomizations, repository, used }: FolderReading,
  paths: string[],
): Promise<string[]> {
  const all = await Promise.all(
    paths.map(async (path) => {
      const staged = await kustomizations.stage({ repository, path });
      return { path, file: realPathOf(join(path, staged.fileName)) ?? "", staged };
    }),
  );
  const unreached = all.filter(({ file }) => !used.has(file));
  const included = new Set(unreached.flatMap(({ file, staged }) => [file, ...staged.used]));
  return all.filter(({ file }) => included.has(file)).map(({ path }) => path);
}

/** The charts that nothing else has rendered, and the installed ones for which the user gave values. */
function chartsToRenderAlone(
  { charts, inflatedCharts, installedCharts }: FolderReading,
  options: RenderOptions,
): string[] {
  const isInflated = within(inflatedCharts);
  const isInstalled = within(installedCharts);
  const hasOwnValues = (chart: string) => installedCharts.has(resolve(chart)) && valuesFor(chart, options).length > 0;
  return charts.filter((chart) => !isInflated(chart) && (!isInstalled(chart) || hasOwnValues(chart)));
}

export async function readCharts(reading: FolderReading, options: RenderOptions): Promise<void> {
  const { stage, repository, charts, used } = reading;
  const render: Renderer = async (path, noteInputs) => {
    const staged = await stageChart(stage, { repository, path });
    const values = valuesFor(path, options);
    noteInputs([...staged.inputs, ...values.map(shortHash)]);
    const rendered = await renderChart(stage, staged, { namespace: options.namespace, values });
    return { ...rendered, sources: [...staged.originals.values()] };
  };
  const alone = chartsToRenderAlone(reading, options);
  const subchartFolders = new Set(charts.map((chart) => resolve(chart, "charts")));
  const isSubchart = (chart: string) => subchartFolders.has(resolve(chart, ".."));
  const topCharts = alone.filter((chart) => !isSubchart(chart));
  await renderAndRead(reading, "Chart", topCharts, render);
  // A subchart of which its parent renders nothing may be deployed alone. Otherwise a new Chart.yaml above it could hide it.
  for (const chart of alone.filter(isSubchart)) {
    const isUsed = [...used].some((file) => file.startsWith(realpathSync(chart) + sep));
    if (!isUsed) await renderAndRead(reading, "Chart", [chart], render);
  }
}

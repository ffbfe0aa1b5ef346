// Reads folders: first what their entry points deploy, then the other kustomizations, releases and charts by what they
// render, and then the files that no render used.

import { SUBMODULE } from "../../../reports/coverage/unjudged.ts";
import { readUnusedFiles } from "./folder-files.ts";
import type { FolderReading } from "./folder-reading.ts";
import { notDeployed, readCharts, readKustomizations } from "./folder-renders.ts";
import { readEntryPoints } from "./gitops/entry-points.ts";
import { followerOf } from "./gitops/follow.ts";
import { treeOf, within } from "./paths.ts";
import { noteLinkOut, type Reader } from "./reader.ts";
import { type RenderOptions, Stage } from "./render/stage.ts";
import { kustomizationStager } from "./render/stage-kustomization.ts";

export interface FolderOptions extends RenderOptions {
  exclude?: string[];
}

export async function readFolders(roots: string[], options: FolderOptions, reader: Reader): Promise<void> {
  const stage = new Stage(options, reader.repository);
  try {
    await readWithStage(stage, roots, options, reader);
  } finally {
    stage.remove();
  }
}

async function readWithStage(stage: Stage, roots: string[], options: FolderOptions, reader: Reader): Promise<void> {
  const { account, repository } = reader;
  const { files, charts, kustomizations, leftOut, linksOut, absentSubmodules } = await treeOf(
    roots,
    options.exclude ?? [],
    repository,
  );
  for (const link of linksOut) noteLinkOut(reader, link);
  for (const [folder, commit] of absentSubmodules) reader.digests.addUndecided(SUBMODULE, folder, [commit]);
  account.leftOut = account.leftOut.concat(leftOut);
  const isInChart = within(charts);
  const reading: FolderReading = {
    ...reader,
    stage,
    kustomizations: kustomizationStager(stage),
    charts,
    absentSubmodules: [...absentSubmodules.keys()],
    isInChart,
    isExcluded: within(leftOut.filter(({ code }) => code === "excluded").map(({ path }) => path)),
    used: new Set(),
    fragments: new Set(),
    installedCharts: new Set(),
    inflatedCharts: [],
  };
  const outsideCharts = files.filter((file) => !isInChart(file));

  const follower = followerOf(reading, outsideCharts);
  await readEntryPoints(reading, follower, outsideCharts, kustomizations);
  await readKustomizations(reading, await notDeployed(reading, kustomizations));
  await readUnusedFiles(reading, outsideCharts);
  // Releases come before charts, since a chart that a release installs is judged with that release's values.
  await follower.follow();
  await readCharts(reading, options);
  await readUnusedFiles(reading, files.filter(isInChart));
  await follower.follow();
}

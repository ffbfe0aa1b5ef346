// What the steps of reading folders share, and how they take in what was rendered.

import { existsSync, realpathSync } from "node:fs";
import { basename } from "node:path";
import { Readable } from "node:stream";
import pLimit from "p-limit";
import { TEMPLATE } from "../../../reports/coverage/unjudged.ts";
import { KUSTOMIZATION_FILES } from "./paths.ts";
import type { Reader, Rendered } from "./reader.ts";
import type { Render, Stage } from "./render/stage.ts";
import type { KustomizationStager } from "./render/stage-kustomization.ts";

export interface FolderReading extends Reader {
  stage: Stage;
  kustomizations: KustomizationStager;
  /** The folders of all charts that were found. */
  charts: string[];
  /** The folders of the submodules that are not checked out. */
  absentSubmodules: string[];
  isInChart(path: string): boolean;
  isExcluded(path: string): boolean;
  /** The real paths of the files that went into a render. They are not judged again on their own. */
  used: Set<string>;
  /** The real paths of the files that a kustomization names, even if it could not be built. They may be patches. */
  fragments: Set<string>;
  /** The folders of the charts that a release installs. They are judged with its values. */
  installedCharts: Set<string>;
  /** The folders of the charts that a kustomization inflates. */
  inflatedCharts: string[];
}

const RENDERS_AT_ONCE = 4;

/** Renders side by side. The outcomes are in the order of the items, so that equal files give equal reports. */
export function renderEach<T, R>(items: T[], render: (item: T) => Promise<R>): Promise<PromiseSettledResult<R>[]> {
  const limit = pLimit(RENDERS_AT_ONCE);
  return Promise.allSettled(items.map((item) => limit(render, item)));
}

export async function readRender(
  { read, isExcluded, used, digests }: FolderReading,
  render: Render,
  rendered: Rendered,
): Promise<void> {
  for (const { file, text } of render.texts) {
    const template = rendered.built || KUSTOMIZATION_FILES.includes(basename(file)) ? undefined : file;
    const input = { chunks: Readable.from([Buffer.from(text)]), origin: file || `${rendered.by}`, isNamed: false };
    if (!template || !isExcluded(template)) await read(input, { ...rendered, template, file });
  }
  for (const { name, inputs } of render.undecided ?? [])
    if (!isExcluded(name)) digests.addUndecided(TEMPLATE, name, inputs);
  for (const file of render.used) if (existsSync(file)) used.add(realpathSync(file));
}

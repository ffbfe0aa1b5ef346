// Renders the charts that the releases among the files install, and reads the result.

import { resolve } from "node:path";
import { messageOf } from "../../../lib/errors.ts";
import { objectOf } from "../../../reports/targets.ts";
import { type FolderReading, readRender, renderEach } from "./folder-reading.ts";
import { installationsOf } from "./gitops.ts";
import type { Deploying } from "./inventory.ts";
import { type Installed, install } from "./render/install.ts";

/** A release can render releases, and in the end itself. */
const MAX_RELEASE_DEPTH = 4;

/** One entry for each source of a release. It is undefined for a source that is not a chart. */
type Installations = (Installed | undefined)[];

async function renderRelease(
  { stage, lookup, repository }: FolderReading,
  { written, location }: Deploying,
): Promise<Installations> {
  const installed: Installations = [];
  for (const one of (await installationsOf(written, lookup)) ?? [])
    installed.push(await install(stage, one, { repository, path: location.file }));
  return installed;
}

async function readRelease(
  reading: FolderReading,
  release: Deploying,
  outcome: PromiseSettledResult<Installations>,
): Promise<void> {
  const { account, installedCharts } = reading;
  const name = objectOf(release.target);
  let cause: string | undefined;
  try {
    if (outcome.status === "rejected") throw outcome.reason;
    const renders = outcome.value.filter((render) => render !== undefined);
    for (const render of renders) await readRender(reading, render, name, release);
    for (const { chart } of renders) if (chart) installedCharts.add(resolve(chart));
    // It has no chart, or other sources beside its charts.
    if (renders.length === 0 || renders.length < outcome.value.length) return;
    release.isRendered = true;
  } catch (error) {
    cause = messageOf(error);
  }
  account.releases ??= [];
  account.releases.push({ name, cause });
}

/** Gives a function that reads the releases which were found since its last call, and those that they render. */
export function releaseReader(reading: FolderReading): () => Promise<void> {
  const { releases } = reading;
  let done = 0;
  return async () => {
    for (let depth = 0; depth < MAX_RELEASE_DEPTH && done < releases.length; depth++) {
      const next = releases.slice(done);
      done = releases.length;
      const outcomes = await renderEach(next, (release) => renderRelease(reading, release));
      for (const [index, outcome] of outcomes.entries()) await readRelease(reading, next[index] as Deploying, outcome);
    }
  };
}

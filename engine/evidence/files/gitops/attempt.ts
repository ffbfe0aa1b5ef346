// Renders one release, and collects what it deploys, what it has read and what it could not find.

import { basename, dirname, join } from "node:path";
import { messageOf } from "../../../../lib/errors.ts";
import { shortHash } from "../digests.ts";
import type { FolderReading } from "../folder-reading.ts";
import type { Deploying } from "../inventory.ts";
import { KUSTOMIZATION_FILES } from "../paths.ts";
import { buildKustomization } from "../render/kustomize.ts";
import { throwIfRefused } from "../render/stage.ts";
import { stageChart } from "../render/stage-chart.ts";
import { findIn, type Repository } from "../repository.ts";
import { deployerOf } from "./deployers.ts";
import type { Deployment, Manifest, Output } from "./deployment.ts";
import { textOf } from "./peek.ts";
import { noteUnseenReleases } from "./unseen-releases.ts";

export type Reference = Parameters<Deployment["lookup"]>;
export type Finder = (release: Deploying, reference: Reference) => Promise<Manifest | undefined>;

export interface Attempt {
  release: Deploying;
  outputs: Output[];
  inputs: Set<string>;
  /** Why some of it, or all, is not judged. */
  causes: string[];
  /** What it refers to, and did not find. Another release may still deploy that. */
  missing: Reference[];
  /** The real paths of the files that it may build, and was not seen to. */
  unseenFiles: Set<string>;
}

function hasLocalDependency(repository: Repository, file: string): boolean {
  const realPath = /^(Chart|requirements)\.yaml$/.test(basename(file)) && findIn(repository, file);
  return realPath ? textOf(realPath).includes("file://") : false;
}

export async function attemptToDeploy(reading: FolderReading, release: Deploying, find: Finder): Promise<Attempt> {
  const { stage, repository, kustomizations, fragments } = reading;
  const attempt: Attempt = { release, outputs: [], inputs: new Set(), causes: [], missing: [], unseenFiles: new Set() };
  const ofBuilds: string[] = [];
  const deployment: Deployment = {
    release: release.written,
    holder: { repository, path: release.location.file },
    stage,
    absentSubmodules: reading.absentSubmodules,
    async lookup(...reference) {
      const found = await find(release, reference);
      if (found) attempt.inputs.add(shortHash(JSON.stringify([found.spec, found.data])));
      else attempt.missing.push(reference);
      return found;
    },
    async kustomize(folder, edit, resources) {
      const staged = await kustomizations.stageEdited(folder, edit, resources);
      deployment.noteInputs(staged.inputs);
      for (const digest of staged.inputs) ofBuilds.push(digest);
      for (const file of staged.used) fragments.add(file);
      if (staged.refusals.length) for (const file of staged.used) attempt.unseenFiles.add(file);
      throwIfRefused(staged);
      const text = await buildKustomization(stage, staged);
      reading.inflatedCharts.push(...staged.charts);
      // Another revision has no files to point at.
      if (folder.repository !== repository) return { texts: [{ file: "", text }], used: [] };
      const file = resources ? "" : join(folder.path, staged.fileName);
      return { texts: [{ file, text }], used: [...staged.used], built: { folder: folder.path, resources } };
    },
    noteInputs(digests) {
      for (const digest of digests) attempt.inputs.add(digest);
    },
    async noteBuilds(repository, files) {
      for (const file of files) {
        const folder = { repository, path: dirname(file) };
        const realPath = findIn(repository, file);
        if (realPath) attempt.unseenFiles.add(realPath);
        if (KUSTOMIZATION_FILES.includes(basename(file))) {
          const { inputs, used } = await kustomizations.stage(folder);
          deployment.noteInputs(inputs);
          for (const one of used) attempt.unseenFiles.add(one);
        } else if (hasLocalDependency(repository, file))
          deployment.noteInputs((await stageChart(stage, folder)).inputs);
      }
    },
    narrowInputs(digests) {
      for (const digest of ofBuilds) attempt.inputs.delete(digest);
      deployment.noteInputs(digests);
    },
    deploy: (output) => void attempt.outputs.push(output),
    leaveUnjudged: (cause) => void attempt.causes.push(cause),
  };
  await deployerOf(release.written)?.(deployment).catch((error) => deployment.leaveUnjudged(messageOf(error)));
  await noteUnseenReleases(deployment, attempt.unseenFiles).catch((error) =>
    deployment.leaveUnjudged(messageOf(error)),
  );
  return attempt;
}

// Whether a release's source is the repository that is scanned, and where its paths start.

import { statSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { shorten, UserError } from "../../../../lib/errors.ts";
import { entriesOfChart } from "../chart-files.ts";
import { digestOfChart, digestOfEntries } from "../digests.ts";
import type { Located } from "../render/fetch.ts";
import { findIn, pathsUpFrom, realPathOf, workTreeAround } from "../repository.ts";
import type { Deployment } from "./deployment.ts";
import { hostAndPathOf } from "./git-address.ts";
import { branchIn, historyOf } from "./git-history.ts";

/** What the files do not say is absent. */
export interface GitSource {
  url?: string;
  /** A branch, a tag, a commit or `HEAD`. A branch or a tag may have its full name, as in `refs/tags/v1`. */
  revision?: string;
}

const folderOf = (file: string) => realPathOf(dirname(file)) ?? dirname(file);

/** The folder from which a release's `path` counts, spelt as the user named the release's file. Undefined if none has it. */
export function rootWith(path: string, { repository, path: file }: Located): string | undefined {
  const above = pathsUpFrom(folderOf(file));
  const workTree = workTreeAround(folderOf(file));
  const named = (repository.named ?? []).filter((one) => above.includes(one));
  const candidates = workTree ? [workTree] : [...named, ...above, ...repository.roots];
  const root = candidates.find((one) => findIn(repository, one) && findIn(repository, join(one, path)));
  return root && (isAbsolute(file) ? root : relative(".", root) || ".");
}

/** For a release that is not rendered, and may read what this checkout has at `path`. */
export async function noteFilesAt({ holder, noteInputs, noteBuilds }: Deployment, path: string): Promise<void> {
  const root = rootWith(path, holder);
  if (!root) return;
  const place = join(root, path);
  const stats = statSync(place);
  const entries = stats.isDirectory()
    ? entriesOfChart(holder.repository, place)
    : [{ name: "", realPath: stats.isFile() ? place : undefined }];
  // A baseline and the waivers lie at the root, and a waiver cannot hold the digest of itself.
  const isRoot = realPathOf(place) === realPathOf(root);
  noteInputs(isRoot ? digestOfChart(place, entries) : digestOfEntries(place, entries));
  await noteBuilds(
    holder.repository,
    entries.map(({ name }) => join(place, name)),
  );
}

/** The files of the source's revision. Undefined if the work tree stands for it. */
async function otherRevisionOf(deployment: Deployment, source: GitSource, path: string): Promise<Located | undefined> {
  const { url, revision = "HEAD" } = source;
  const workTree = workTreeAround(folderOf(deployment.holder.path));
  if (!workTree || !url) return undefined;
  const history = await historyOf(deployment.stage, workTree);
  const hosted = history.remotes.filter(({ address }) => address);
  const matching = hosted.filter(({ address }) => address === hostAndPathOf(url));
  if (hosted.length && !matching.length) throw new UserError("its source is another Git repository.");
  if (revision === "HEAD" || history.ownBranches.has(branchIn(revision))) return undefined;

  const commit = await history.commitOf(revision, hosted.length ? matching : history.remotes);
  if (commit) {
    deployment.noteInputs([commit]);
    const root = await history.filesOf(commit);
    return { repository: { roots: [root] }, path: root };
  }
  if (!hosted.length) return undefined;
  await noteFilesAt(deployment, path);
  throw new UserError(`its source follows ${shorten(revision, 100)}, which git does not have here. Fetch it first.`);
}

/**
 * The root of the source's files, which hold `path`. It throws if they are not at hand. Those of another revision are
 * a repository of their own, on the stage.
 */
export async function checkoutOf(deployment: Deployment, source: GitSource, path: string): Promise<Located> {
  const { holder } = deployment;
  const other = await otherRevisionOf(deployment, source, path);
  if (other && findIn(other.repository, join(other.path, path))) return other;
  const root = other ? undefined : rootWith(path, holder);
  if (!root) throw new UserError(`its path ${path} is not in this repository${other ? " at its revision" : ""}.`);
  return { repository: holder.repository, path: root };
}

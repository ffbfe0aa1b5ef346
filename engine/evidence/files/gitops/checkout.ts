// Whether a release's source is the repository that is scanned, and where its paths start.

import { dirname, isAbsolute, join, relative } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import type { Located } from "../render/fetch.ts";
import { askGit, findIn, pathsUpFrom, realPathOf, workTreeAround } from "../repository.ts";
import type { Deployment } from "./deployment.ts";

/** What the files do not say is absent. */
export interface GitSource {
  url?: string;
  /** A branch, a tag, a commit or `HEAD`. */
  revision?: string;
}

const repositoryName = (url: string) => /([^/:]+?)(\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();

async function refuseOtherRepository(folder: string, url: string | undefined): Promise<void> {
  const workTree = url && workTreeAround(folder);
  if (!workTree) return;
  const remotes = (await askGit(workTree, ["config", "--get-regexp", "^remote\\..*\\.url$"]))
    .split("\n")
    .filter(Boolean);
  if (remotes.length && !remotes.some((line) => repositoryName(line) === repositoryName(url)))
    throw new UserError("its source is another Git repository.");
}

/** The folder from which a release's `path` counts, spelt as the user named the release's file. Undefined if none has it. */
export function rootWith(path: string, { repository, path: file }: Located): string | undefined {
  const above = pathsUpFrom(realPathOf(dirname(file)) ?? dirname(file));
  const root = [...above, ...repository.roots].find(
    (one) => findIn(repository, one) && findIn(repository, join(one, path)),
  );
  return root && (isAbsolute(file) ? root : relative(".", root) || ".");
}

/** The root of the source's files, which hold `path`. It throws if they are not at hand. */
export async function checkoutOf({ holder }: Deployment, { url }: GitSource, path: string): Promise<Located> {
  const root = rootWith(path, holder);
  await refuseOtherRepository(realPathOf(root ?? dirname(holder.path)) ?? ".", url);
  if (!root) throw new UserError(`its path ${path} is not in this repository.`);
  return { repository: holder.repository, path: root };
}

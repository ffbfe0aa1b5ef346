// Renders one installation of a chart, from the repository or from its registry.

import { lstatSync } from "node:fs";
import { dirname, isAbsolute, join, relative } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { dig } from "../../../../lib/input/record.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import type { Installation } from "../gitops.ts";
import { askGit, findIn, pathsUpFrom, type Repository, realPathOf, workTreeAround } from "../repository.ts";
import { type Located, pull } from "./fetch.ts";
import { renderChart } from "./helm.ts";
import { patchManifests } from "./kustomize.ts";
import type { Render, Stage } from "./stage.ts";
import { stageChart } from "./stage-chart.ts";

export interface Installed extends Render {
  /** The chart's folder, if it is in the repository. */
  chart?: string;
}

const repositoryName = (url: string) => /([^/:]+?)(\.git)?\/?$/.exec(url)?.[1]?.toLowerCase();

/** A fork has the same name. Without a remote or a URL, the path alone decides. */
async function refuseOtherRepository(folder: string, url: string | undefined): Promise<void> {
  const workTree = url && workTreeAround(folder);
  if (!workTree) return;
  const remotes = (await askGit(workTree, ["config", "--get-regexp", "^remote\\..*\\.url$"]))
    .split("\n")
    .filter(Boolean);
  if (remotes.length && !remotes.some((line) => repositoryName(line) === repositoryName(url)))
    throw new UserError("its source is another Git repository.");
}

/** The nearest folder above the release's file that has this path, as its repository's root would. */
function rootWith(path: string, { repository, path: file }: Located): string | undefined {
  const above = pathsUpFrom(realPathOf(dirname(file)) ?? dirname(file));
  return [...above, ...repository.roots].find(
    (root) => findIn(repository, root) && findIn(repository, join(root, path)),
  );
}

function valuesIn(repository: Repository, path: string | undefined, name: string, mayLack: boolean): Buffer[] {
  const realPath = path && findIn(repository, path);
  if (realPath && lstatSync(realPath).isFile()) return [readLimited(realPath, MAX_OBJECT_MIB)];
  // A URL, or a link that leads out, may well give values where the release is deployed.
  const isAbsent = !name.includes("://") && !(path && lstatSync(path, { throwIfNoEntry: false }));
  if (mayLack && isAbsent) return [];
  throw new UserError(`its values file ${name} is not in this repository.`);
}

async function postRendered(stage: Stage, { texts, used }: Render, kustomizations: unknown[]): Promise<Render> {
  let text = texts.map((one) => one.text).join("\n---\n");
  for (const kustomization of kustomizations) {
    if (Object.keys(kustomization ?? {}).some((key) => key !== "patches" && key !== "images"))
      throw new UserError("a post renderer has more than patches and images.");
    const patches = [dig(kustomization, "patches") ?? []]
      .flat()
      .map((one) => ({ patch: dig(one, "patch"), target: dig(one, "target") }));
    text = await patchManifests(stage, text, { patches, images: dig(kustomization, "images") });
  }
  return { texts: kustomizations.length ? [{ file: "", text }] : texts, used };
}

/** `release` is the file that holds it. Undefined for a folder of the repository that is no chart. */
export async function install(
  stage: Stage,
  installation: Installation,
  release: Located,
): Promise<Installed | undefined> {
  const { chart: source, name, namespace = stage.options.namespace, valueFiles, mayLackFiles } = installation;
  const { repository } = release;
  let chart: Located;
  let root: string | undefined;
  if ("path" in source) {
    root = rootWith(join(source.path, "Chart.yaml"), release);
    const holder = root ?? (source.mayBePlain ? rootWith(source.path, release) : undefined);
    if (!holder) throw new UserError(`${source.path} is no chart in this repository.`);
    await refuseOtherRepository(holder, source.repository);
    if (!root) return undefined;
    const path = join(root, source.path);
    chart = { repository, path: isAbsolute(release.path) ? path : relative(".", path) || "." };
  } else chart = await pull(stage, source);

  const ofFiles = valueFiles.flatMap((file) => {
    if (!file.startsWith("/")) return valuesIn(chart.repository, join(chart.path, file), file, mayLackFiles);
    const base = root ?? rootWith(file, release);
    return valuesIn(repository, base && join(base, file), file, mayLackFiles);
  });
  const render = await renderChart(stage, await stageChart(stage, chart), {
    namespace,
    values: [...ofFiles, ...installation.values],
    flags: [`--name-template=${name.replace(/[^-.a-z0-9]/g, "-").slice(0, 53)}`, ...installation.flags],
  });
  return { chart: root && chart.path, ...(await postRendered(stage, render, installation.postRenderers ?? [])) };
}

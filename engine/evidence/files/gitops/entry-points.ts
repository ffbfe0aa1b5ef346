// Finds the Flux and Argo CD objects that nothing else deploys, and follows each into its cluster.

import { realpathSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { plainPath } from "../../../../reports/coverage/record.ts";
import { objectOf } from "../../../../reports/targets.ts";
import { readUnusedFiles } from "../folder-files.ts";
import { type FolderReading, renderEach } from "../folder-reading.ts";
import { readKustomizations } from "../folder-renders.ts";
import type { Deploying } from "../inventory.ts";
import { within } from "../paths.ts";
import { releaseOf } from "../releases.ts";
import { buildKustomization } from "../render/kustomize.ts";
import { fixedPartOf } from "./argo/glob.ts";
import type { Attempt } from "./attempt.ts";
import { rootWith } from "./checkout.ts";
import { clusterAround, clustersOfEntryFiles } from "./clusters.ts";
import { isEntryPoint } from "./deployers.ts";
import type { Manifest } from "./deployment.ts";
import type { Follower } from "./follow.ts";
import { objectsMatching, textOf } from "./peek.ts";

const ENTRY_POINT = /apiVersion"?:\s*["']?kustomize\.toolkit\.fluxcd\.io\/|kind"?:\s*["']?Application(Set)?\b/;
const MAX_SELF_PATCHES = 3;

/** A manifest, or a kustomization's file, that holds entry points and that no kustomization includes. */
interface Holder {
  file: string;
  isKustomization: boolean;
  /** As it is written, or built. */
  text: string;
  /** Each with the folders of the repository that it deploys. */
  entries: { written: Manifest; folders: string[] }[];
}

const entryPointsIn = (text: string) => objectsMatching(ENTRY_POINT, text).filter(isEntryPoint);

async function holdersAmong(reading: FolderReading, files: string[], folders: string[]): Promise<Holder[]> {
  const { stage, repository, kustomizations } = reading;
  const mentioning = new Set(files.filter((file) => ENTRY_POINT.test(textOf(file))).map((file) => realpathSync(file)));
  if (mentioning.size === 0) return [];
  const staged = await Promise.all(folders.map((path) => kustomizations.stage({ repository, path })));
  const fileOf = (index: number) => join(folders[index] ?? "", staged[index]?.fileName ?? "");
  const included = new Set(
    staged.flatMap(({ used }, index) => [...used].filter((file) => file !== realpathSync(fileOf(index)))),
  );
  const texts = await renderEach([...staged.entries()], async ([index, one]) => {
    const isRoot = !included.has(realpathSync(fileOf(index))) && !one.isComponent && one.refusals.length === 0;
    return isRoot && [...one.used].some((file) => mentioning.has(file)) ? buildKustomization(stage, one) : "";
  });
  function holder(file: string, text: string, isKustomization: boolean): Holder {
    const foldersOf = (written: Manifest) =>
      (releaseOf(written, "")?.paths ?? []).flatMap((pattern) => {
        // An ApplicationSet has patterns and templates for paths. Its generators' patterns say where a template leads.
        if (pattern.startsWith("{{")) return [];
        const path = fixedPartOf(pattern);
        const root = rootWith(path, { repository, path: file });
        return root ? [join(root, path)] : [];
      });
    return {
      file,
      isKustomization,
      text,
      entries: entryPointsIn(text).map((written) => ({ written, folders: foldersOf(written) })),
    };
  }
  const isPlain = (file: string) => mentioning.has(realpathSync(file)) && !included.has(realpathSync(file));
  const kustomizationFiles = new Set(folders.map((_, index) => fileOf(index)));
  return [
    ...texts.map((text, index) => holder(fileOf(index), text.status === "fulfilled" ? text.value : "", true)),
    ...files
      .filter((file) => isPlain(file) && !kustomizationFiles.has(file))
      .map((file) => holder(file, textOf(file), false)),
  ].filter(({ entries }) => entries.length);
}

/** The entry point that deploys the folder which it lies in, as the one of `flux bootstrap` does. */
function selfDeploying({ file, entries }: Holder, { stage }: FolderReading): Deploying | undefined {
  for (const { written, folders } of entries.filter((one) => one.written.kind !== "ApplicationSet")) {
    const folder = folders.find((one) => within([one])(file));
    const release = releaseOf(written, stage.options.namespace ?? "default");
    const cluster = folder && (written.kind === "Kustomization" ? plainPath(folder) : clusterAround(file));
    if (cluster && release)
      return { written, target: release.target, location: { file, line: 1, cluster }, depth: 0, entryFile: file };
  }
  return undefined;
}

/** What it deploys can patch it, and then the patched one counts. */
async function settled(
  follower: Follower,
  release: Deploying,
  beside: string,
  triesLeft = MAX_SELF_PATCHES,
): Promise<Attempt> {
  const attempt = await follower.attempt(release, beside);
  const deployed = attempt.outputs.flatMap(({ texts }) => texts.map(({ text }) => text)).join("\n---\n");
  const isItself = (one: Manifest) =>
    objectOf(releaseOf(one, release.target.namespace ?? "")?.target ?? {}) === objectOf(release.target);
  const written = entryPointsIn(deployed).find(isItself);
  const isSettled = !written || triesLeft === 0 || isDeepStrictEqual(written.spec, release.written.spec);
  return isSettled ? attempt : settled(follower, { ...release, written }, deployed, triesLeft - 1);
}

/** Those that no other may deploy. If each lies in another's folder, all of them. */
function outermost(holders: Holder[]): Holder[] {
  // A path that holds its own entry point, and did not deploy it, is one of another repository.
  const foldersOf = ({ file, entries }: Holder) =>
    entries.flatMap(({ folders }) => folders).filter((one) => !within([one])(file));
  const deployedBy = new Map(holders.map((one) => [one, within(foldersOf(one))]));
  const outer = holders.filter((one) => !holders.some((other) => other !== one && deployedBy.get(other)?.(one.file)));
  return outer.length ? outer : holders;
}

export async function readEntryPoints(
  reading: FolderReading,
  follower: Follower,
  files: string[],
  kustomizations: string[],
): Promise<void> {
  let holders = await holdersAmong(reading, files, kustomizations);
  const roots = new Map<string, { root: Deploying; text: string }>();
  for (const holder of holders) {
    const root = selfDeploying(holder, reading);
    if (root) roots.set(`${root.location.cluster} ${objectOf(root.target)}`, { root, text: holder.text });
  }
  const attempts = await renderEach([...roots.values()], ({ root, text }) => settled(follower, root, text));
  // One that renders nothing is read with its file, and says there why.
  await follower.follow(
    attempts.flatMap((one) => (one.status === "fulfilled" && one.value.outputs.length ? [one.value] : [])),
  );
  const clusterOfFile = clustersOfEntryFiles(holders.filter(({ file }) => !reading.used.has(realpathSync(file))));
  const isInKustomization = within(kustomizations);
  while (holders.length) {
    holders = holders.filter(({ file }) => !reading.used.has(realpathSync(file)));
    const next = outermost(holders);
    for (const { file, isKustomization } of next) {
      const isUnlisted = isInKustomization(isKustomization ? resolve(file, "../..") : file);
      const inCluster: FolderReading = {
        ...reading,
        read: (input, rendered) =>
          reading.read(input, { isAsWritten: !rendered, ...rendered, cluster: clusterOfFile(file), isUnlisted }),
      };
      await (isKustomization ? readKustomizations(inCluster, [dirname(file)]) : readUnusedFiles(inCluster, [file]));
      reading.used.add(realpathSync(file));
    }
    holders = holders.filter((holder) => !next.includes(holder));
    await follower.follow();
  }
}

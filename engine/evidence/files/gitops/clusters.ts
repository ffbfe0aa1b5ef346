// Files do not say what a cluster is called, so it goes by the folder of its entry points.

import { dirname, posix } from "node:path";
import { groupBy } from "../../../../lib/group-by.ts";
import { isWithinPath } from "../../../../reports/coverage/coverage.ts";
import { plainPath } from "../../../../reports/coverage/record.ts";
import { templatesIn } from "../../templates.ts";
import type { Deploying } from "../inventory.ts";
import { releaseOf } from "../releases.ts";
import { type Manifest, nameWithKindOf } from "./deployment.ts";

const OWN_FOLDER = /^(?:.*\/)?(?:clusters?|envs?|environments?)\/[^/]+(?=\/)/;
const OWN_FILE = /^(?:.*\/)?(?:clusters|envs|environments)\/(?!kustomization\.)[^/]+$/i;

/** `clusters/prod/apps/web.yaml` is of `clusters/prod`, and `clusters/prod.yaml` is a cluster by itself. */
function clusterByConvention(file: string): string | undefined {
  return (OWN_FOLDER.exec(plainPath(file)) ?? OWN_FILE.exec(plainPath(file)))?.[0];
}

/** Without a convention, each folder is a cluster. */
export function clusterAround(file: string): string {
  return clusterByConvention(file) ?? posix.dirname(plainPath(file));
}

/** Whether a file is in a cluster's own folder, which can be a part of `clusters/NAME`. */
export function liesIn(cluster: string | undefined, file: string): boolean {
  const around = clusterAround(file);
  return cluster !== undefined && isWithinPath(cluster, around) && isWithinPath(plainPath(file), cluster);
}

interface EntryFile {
  file: string;
  entries: { written: Manifest }[];
}

function shareAName(holders: EntryFile[]): boolean {
  const names = holders.flatMap(({ entries }) => [
    ...new Set(entries.flatMap(({ written }) => nameWithKindOf(written) ?? [])),
  ]);
  return new Set(names).size < names.length;
}

/** One cluster cannot hold two entry points of one name. Where a folder has such, each of its subfolders and files is a cluster. */
export function clustersOfEntryFiles(holders: EntryFile[]): (file: string) => string {
  const clusters = new Map<string, string>();
  function divide(some: EntryFile[], clusterOf: (file: string) => string): void {
    for (const [cluster, together] of groupBy(some, ({ file }) => clusterOf(plainPath(file)))) {
      const depth = cluster === "." ? 0 : cluster.split("/").length;
      const canDivide = together.some(({ file }) => plainPath(file) !== cluster);
      if (canDivide && shareAName(together)) divide(together, (file) => file.split("/", depth + 1).join("/"));
      else for (const { file } of together) clusters.set(file, cluster);
    }
  }
  divide(holders, clusterAround);
  return (file) => clusters.get(file) ?? clusterAround(file);
}

/** Shared folders repeat a Namespace or a ConfigMap harmlessly. These are what one cluster gets only once. */
function isDeployedOnce(object: Manifest): boolean {
  if (object.kind === "CustomResourceDefinition") return false;
  return (
    /^(Pod|Service|Ingress|(Cluster)?RoleBinding)$/.test(`${object.kind}`) ||
    releaseOf(object, "") !== undefined ||
    !templatesIn(object).next().done
  );
}

/** Gives the other file, if one in or below the same folder has deployed the object to what may be another cluster. */
export type RivalFinder = (release: Deploying, cluster: string | undefined, object: Manifest) => string | undefined;

export function rivalFinder(): RivalFinder {
  const firstFiles = new Map<string, string>();
  return ({ entryFile }, cluster, object) => {
    const isGuessed = cluster !== undefined && isWithinPath(plainPath(entryFile), cluster);
    const name = isGuessed && isDeployedOnce(object) && nameWithKindOf(object);
    if (!name) return undefined;
    const first = firstFiles.get(`${cluster} ${name}`) ?? entryFile;
    firstFiles.set(`${cluster} ${name}`, first);
    const isOneCluster = clusterByConvention(entryFile) ? dirname(first) === dirname(entryFile) : first === entryFile;
    return isOneCluster ? undefined : first;
  };
}

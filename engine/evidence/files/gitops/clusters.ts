// Files do not say what a cluster is called, so it goes by the folder of its entry points.

import { posix } from "node:path";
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

/** One cluster cannot hold two entry points of one name. Where a folder has such, each of its files is a cluster. */
export function clustersOfEntryFiles(
  holders: { file: string; entries: { written: Manifest }[] }[],
): (file: string) => string {
  const firstFiles = new Map<string, string>();
  const divided = new Set<string>();
  for (const { file, entries } of holders.filter((one) => !clusterByConvention(one.file)))
    for (const name of entries.flatMap(({ written }) => nameWithKindOf(written) ?? [])) {
      const key = `${clusterAround(file)} ${name}`;
      if ((firstFiles.get(key) ?? file) !== file) divided.add(clusterAround(file));
      firstFiles.set(key, file);
    }
  return (file) => (divided.has(clusterAround(file)) ? plainPath(file) : clusterAround(file));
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

/** Gives the other file, if one of the same folder has deployed the object to what may be another cluster. */
export type RivalFinder = (release: Deploying, cluster: string | undefined, object: Manifest) => string | undefined;

export function rivalFinder(): RivalFinder {
  const firstFiles = new Map<string, string>();
  return ({ entryFile }, cluster, object) => {
    const isGuessed = !clusterByConvention(entryFile) && cluster === clusterAround(entryFile);
    const name = isGuessed && isDeployedOnce(object) && nameWithKindOf(object);
    if (!name) return undefined;
    const first = firstFiles.get(`${cluster} ${name}`) ?? entryFile;
    firstFiles.set(`${cluster} ${name}`, first);
    return first === entryFile ? undefined : first;
  };
}

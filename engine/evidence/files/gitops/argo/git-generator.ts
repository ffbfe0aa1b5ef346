// The parameters that an ApplicationSet gets from the folders or the files of the repository.

import { posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig, isRecord } from "../../../../../lib/input/record.ts";
import type { Located } from "../../render/fetch.ts";
import { pathsUpFrom } from "../../repository.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { DOUBLE_STAR, fixedPartOf, matchesGlob } from "./glob.ts";
import { normalizedName } from "./go-template.ts";
import { checkoutAround, dataAt, filesAt, gitSourceOf, pathFrom } from "./source-files.ts";
import { filled, flattened, usesGoTemplates } from "./template.ts";

function patternsOf(entries: unknown[], areExcluding: boolean): string[] {
  return entries
    .filter((entry) => (dig(entry, "exclude") === true) === areExcluding)
    .map((entry) => pathFrom(".", textAt(entry, "path") ?? ""));
}

/** Argo CD does not look into hidden folders, unless it is set up to. Judging them too is the safe side. */
function foldersMatching(root: Located, pattern: string, excluded: string[]): string[] {
  const folders = new Set(filesAt(root, fixedPartOf(pattern)).flatMap((file) => pathsUpFrom(posix.dirname(file))));
  const isChosen = (folder: string) =>
    matchesGlob(pattern, folder, {}) && !excluded.some((one) => matchesGlob(one, folder, {}));
  return [...folders].filter((folder) => folder !== "." && isChosen(folder));
}

/** A setting of Argo CD says whether a star crosses folders. A file counts if it does under either. */
function filesMatching(root: Located, pattern: string, excluded: string[]): string[] {
  return filesAt(root, fixedPartOf(pattern)).filter((file) =>
    [{ crossesFolders: true }, DOUBLE_STAR].some(
      (dialect) => matchesGlob(pattern, file, dialect) && !excluded.some((one) => matchesGlob(one, file, dialect)),
    ),
  );
}

function pathParameters(set: Manifest, git: unknown, folder: string, filename?: string): Manifest {
  const prefix = textAt(git, "pathParamPrefix");
  const basename = posix.basename(folder);
  const segments = folder.split("/");
  const ofFile = filename ? { filename, filenameNormalized: normalizedName(filename) } : {};
  const names = { basename, basenameNormalized: normalizedName(basename), ...ofFile };
  if (usesGoTemplates(set)) {
    const path = { path: folder, segments, ...names };
    return prefix ? { [prefix]: { path } } : { path };
  }
  const key = prefix ? `${prefix}.path` : "path";
  const ofSegments = Object.fromEntries(segments.map((segment, index) => [`${key}[${index}]`, segment]));
  return { [key]: folder, ...flattened(names, key), ...ofSegments };
}

function parametersInFile(set: Manifest, git: unknown, root: Located, file: string): Manifest[] {
  const ofPath = pathParameters(set, git, posix.dirname(file), posix.basename(file));
  return [dataAt(root, file)].flat().map((content) => {
    if (!isRecord(content)) throw new UserError(`its generator's file ${file} holds no mapping.`);
    return { ...(usesGoTemplates(set) ? content : flattened(content)), ...ofPath };
  });
}

export async function gitParameters(deployment: Deployment, git: unknown): Promise<Manifest[]> {
  const { release: set } = deployment;
  const isOfFolders = listAt(git, "directories").length > 0;
  const entries = listAt(git, isOfFolders ? "directories" : "files");
  const found = new Map<string, Located>();
  for (const pattern of patternsOf(entries, false)) {
    const root = await checkoutAround(deployment, gitSourceOf(git), pattern);
    const matching = isOfFolders ? foldersMatching : filesMatching;
    for (const path of matching(root, pattern, patternsOf(entries, true))) found.set(path, root);
  }
  return [...found]
    .flatMap(([path, root]) =>
      isOfFolders ? [pathParameters(set, git, path)] : parametersInFile(set, git, root, path),
    )
    .map((parameters) => {
      if (!dig(git, "values")) return parameters;
      const values = { values: filled(set, dig(git, "values"), parameters) };
      return { ...parameters, ...(usesGoTemplates(set) ? values : flattened(values)) };
    });
}

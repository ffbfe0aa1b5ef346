// What helm is given for one installation of a chart: its values files and its name.

import { lstatSync } from "node:fs";
import { UserError } from "../../../../lib/errors.ts";
import { MAX_OBJECT_MIB } from "../../../../lib/input/json-splitter.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import { shortHash } from "../digests.ts";
import type { Deployment } from "../gitops/deployment.ts";
import { findIn, type Repository } from "../repository.ts";

export interface ValuesFile {
  /** As the release has it. */
  name: string;
  repository: Repository;
  /** Absent if there is no place where it could be. */
  path?: string;
}

/** Notes each file as an input, also those after one that is missing. */
export function readValuesFiles({ noteInputs }: Deployment, files: ValuesFile[], mayLack: boolean): Buffer[] {
  const contents = files.map(({ repository, path }) => {
    const realPath = path && findIn(repository, path);
    return realPath && lstatSync(realPath).isFile() ? readLimited(realPath, MAX_OBJECT_MIB) : undefined;
  });
  noteInputs(contents.map((content, index) => `${index} ${content && shortHash(content)}`));
  return files.flatMap(({ name, path }, index) => {
    // A URL, or a link that leads out, may well give values where the release is deployed.
    const isAbsent = !name.includes("://") && !(path && lstatSync(path, { throwIfNoEntry: false }));
    if (contents[index] || (mayLack && isAbsent)) return contents[index] ?? [];
    throw new UserError(`its values file ${name} is not in this repository.`);
  });
}

/** helm runs the name as a template, so it keeps only what a release's name may hold. */
export function nameFlag(name: string): string {
  return `--name-template=${name.replace(/[^-.a-z0-9]/g, "-").slice(0, 53)}`;
}

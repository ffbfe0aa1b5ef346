// Copies the files that a kustomization names onto the stage, and gives the references that lead to the copies.

import { statSync } from "node:fs";
import { basename, dirname, relative, resolve, sep } from "node:path";
import { UserError } from "../../../../lib/errors.ts";
import { readLimited } from "../../../../lib/input/text.ts";
import { digestOfLink, shortHash } from "../digests.ts";
import { findIn, requireIn, shownPath } from "../repository.ts";
import { download, FILE_URL, type Located } from "./fetch.ts";
import type { Stage, Staged } from "./stage.ts";

export interface StagedKustomization extends Staged {
  /** The name of its own file, such as `kustomization.yaml`. */
  fileName: string;
  /** A component cannot be built alone. */
  isComponent: boolean;
  /** The real paths of the files that become objects or change them, however indirectly. */
  used: Set<string>;
  /** The folders of the charts that it inflates. */
  charts: Set<string>;
}

/** One kustomization while it is staged. `path` is its real folder. */
export interface Staging extends Located {
  stage: Stage;
  /** The kustomizations that were staged before, by their real folder. */
  known: Map<string, StagedKustomization>;
  /** The kustomizations that lead to this one. */
  above: string[];
  result: StagedKustomization;
}

export type Mapping = Record<string, unknown>;

export const MAX_FILE_MIB: number = 256;

export function isFile(realPath: string | undefined): boolean {
  return realPath !== undefined && statSync(realPath).isFile();
}

/** With a leading dot, kustomize cannot take it for a URL or for YAML. */
export function referenceTo({ stage, result }: Staging, path: string): string {
  stage.files.addPart(result.folder, path);
  return `./${relative(result.folder, path).replaceAll(sep, "/")}`;
}

export function addFile(staging: Staging, content: string | Buffer): string {
  const { stage, result } = staging;
  return referenceTo(staging, stage.writeOnDemand(stage.newPathIn(result.folder), content));
}

interface Source {
  bytes: Buffer;
  /** Absent for what was downloaded. */
  realPath?: string;
}

export async function readSource(staging: Staging, reference: string, maxMiB = MAX_FILE_MIB): Promise<Source> {
  const { stage, repository, result } = staging;
  if (FILE_URL.test(reference)) return { bytes: await download(stage, reference) };
  const path = resolve(staging.path, reference);
  if (!findIn(repository, path) && findIn(repository, dirname(path))) result.inputs.add(digestOfLink(path));
  const realPath = requireIn(repository, path);
  if (!isFile(realPath)) throw new UserError(`${shownPath(path)} is not a file. Name one.`);
  const bytes = readLimited(realPath, maxMiB);
  result.inputs.add(shortHash(bytes));
  return { bytes, realPath };
}

export async function copyFile(staging: Staging, reference: string, isUsed: boolean): Promise<string> {
  const { bytes, realPath } = await readSource(staging, reference);
  if (realPath && isUsed) staging.result.used.add(realPath);
  // A plain copy must never pass for a folder's kustomization.
  if (!realPath || /^kustomization(\.ya?ml)?$|[^ -~]/i.test(basename(realPath))) return addFile(staging, bytes);
  const { stage } = staging;
  const copy = stage.mirrorOf(realPath);
  if (!stage.files.isTaken(copy)) return referenceTo(staging, stage.writeOnDemand(copy, bytes));
  // Where names ignore case, another file's copy can be in its place.
  return stage.files.holds(copy, bytes) ? referenceTo(staging, copy) : addFile(staging, bytes);
}

// What an Application or an ApplicationSet that is not judged may read in this repository.

import { join, posix } from "node:path";
import { dig } from "../../../../../lib/input/record.ts";
import { digestOfLink, shortHash } from "../../digests.ts";
import type { Located } from "../../render/fetch.ts";
import { findIn } from "../../repository.ts";
import type { GitSource } from "../checkout.ts";
import { type Deployment, listAt, textAt } from "../deployment.ts";
import { textOf } from "../peek.ts";
import { fixedPartOf, matchesGlob } from "./glob.ts";
import { bytesAt, checkoutAround, filesAt, gitSourceOf, pathFrom } from "./source-files.ts";

interface Noted {
  root: Located;
  files: string[];
}

export function noteFiles(deployment: Deployment, root: Located, files: string[]): void {
  const digestOf = (file: string) => {
    try {
      return shortHash(bytesAt(root, file));
    } catch {
      return digestOfLink(join(root.path, file));
    }
  };
  deployment.noteInputs(files.map((file) => `${file} ${digestOf(file)}`));
}

/** Notes the files that a pattern may match, and those in the folders that it may match. Any variable may be anything. */
export async function notePattern(
  deployment: Deployment,
  source: GitSource,
  written: string,
): Promise<Noted | undefined> {
  const wide = posix
    .join(".", written.replace(/\{\{.*?\}\}|\$?\{.*?\}|\$\w+|\[.*?\]|\*\*\/?/gs, "*"))
    .replace(/\/$/, "");
  const known = (text?: string) => (text?.includes("{{") ? undefined : text);
  const at = { url: known(source.url), revision: known(source.revision) };
  // What lies in another repository or revision cannot change with this checkout.
  const root = await checkoutAround(deployment, at, wide).catch(() => undefined);
  if (!root) return undefined;
  const mayMatch = (file: string) =>
    fixedPartOf(wide) === wide || [wide, `${wide}/*`].some((one) => matchesGlob(one, file, { crossesFolders: true }));
  const files = filesAt(root, fixedPartOf(wide)).filter(mayMatch);
  noteFiles(deployment, root, files);
  await deployment.noteBuilds(
    root.repository,
    files.map((file) => join(root.path, file)),
  );
  return { root, files };
}

export const JSONNET: RegExp = /\.(j|lib)sonnet$/;
const PATH_UPWARDS = /(?<![\w.])\.\.(?:\/(?:\{\{.*?\}\}|\$\{.*?\}|[\w$*.@+-])*)+/g;

function pathsUpwardsIn(text: string): string[] {
  return text.match(PATH_UPWARDS) ?? [];
}

/** Jsonnet and plugins can read the whole checkout. So this also notes what their files name with `../`, and so on from there. */
async function noteOnwards(deployment: Deployment, source: unknown, start: string): Promise<void> {
  // A README's links lead all over a repository.
  const canRead = (file: string) => (dig(source, "plugin") ? !/\.md$/i.test(file) : JSONNET.test(file));
  const paths = new Set([start]);
  for (const path of paths) {
    const noted = path.startsWith("..") ? undefined : await notePattern(deployment, gitSourceOf(source), path);
    if (!noted) continue;
    for (const file of noted.files.filter(canRead)) {
      const realPath = findIn(noted.root.repository, join(noted.root.path, file));
      for (const named of realPath ? pathsUpwardsIn(textOf(realPath)) : []) paths.add(posix.join(file, "..", named));
    }
  }
}

export function isRemoteChart(source: unknown): boolean {
  return Boolean(dig(source, "chart")) || `${dig(source, "repoURL")}`.startsWith("oci://");
}

export interface FileReference {
  /** The source that `$NAME/` at the start of the file's name stands for. */
  other?: unknown;
  path: string;
}

export function referenceIn(file: string, sources: unknown[]): FileReference {
  const [first = ""] = file.split("/");
  const other = sources.find((one) => dig(one, "ref") && `$${dig(one, "ref")}` === first);
  return other ? { other, path: file.slice(first.length) } : { path: file };
}

/** Notes a source's whole folder, and each file that it names outside it. */
export async function noteSource(deployment: Deployment, source: unknown, sources: unknown[]): Promise<void> {
  const folder = textAt(source, "path") ?? ".";
  const named = [
    ...listAt(source, "helm.valueFiles"),
    ...listAt(source, "helm.fileParameters").map((one) => dig(one, "path")),
    ...listAt(source, "kustomize.components"),
    ...listAt(source, "kustomize.patches").flatMap((one) => dig(one, "path") ?? []),
    ...listAt(source, "directory.jsonnet.libs").map((path) => `/${path}`),
    ...pathsUpwardsIn(JSON.stringify(dig(source, "plugin") ?? "")),
  ];
  const own = textAt(source, "path") || !dig(source, "ref") ? ["."] : [];
  for (const file of [...own, ...named]) {
    const { other, path } = referenceIn(`${file}`, sources);
    if (!other && isRemoteChart(source)) continue;
    // A path that leads out of the repository names none of its files.
    const isInside = !posix.join(path.startsWith("/") ? "." : folder, path).startsWith("..");
    if (isInside) await noteOnwards(deployment, other ?? source, pathFrom(folder, path));
  }
}

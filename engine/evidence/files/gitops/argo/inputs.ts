// What an Application or an ApplicationSet that is not judged may read in this repository.

import { join, posix } from "node:path";
import { dig } from "../../../../../lib/input/record.ts";
import { digestOfLink, shortHash } from "../../digests.ts";
import type { Located } from "../../render/fetch.ts";
import type { GitSource } from "../checkout.ts";
import { type Deployment, listAt, textAt } from "../deployment.ts";
import { fixedPartOf, matchesGlob } from "./glob.ts";
import { bytesAt, checkoutAround, filesAt, gitSourceOf, pathFrom } from "./source-files.ts";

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
export async function notePattern(deployment: Deployment, source: GitSource, written: string): Promise<void> {
  const wide = posix
    .join(".", written.replace(/\{\{.*?\}\}|\$?\{.*?\}|\$\w+|\[.*?\]|\*\*\/?/gs, "*"))
    .replace(/\/$/, "");
  const known = (text?: string) => (text?.includes("{{") ? undefined : text);
  const at = { url: known(source.url), revision: known(source.revision) };
  // What lies in another repository or revision cannot change with this checkout.
  const root = await checkoutAround(deployment, at, wide).catch(() => undefined);
  if (!root) return;
  const mayMatch = (file: string) =>
    fixedPartOf(wide) === wide || [wide, `${wide}/*`].some((one) => matchesGlob(one, file, { crossesFolders: true }));
  const files = filesAt(root, fixedPartOf(wide)).filter(mayMatch);
  noteFiles(deployment, root, files);
  await deployment.noteBuilds(
    root.repository,
    files.map((file) => join(root.path, file)),
  );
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
  ];
  const own = textAt(source, "path") || !dig(source, "ref") ? ["."] : [];
  for (const file of [...own, ...named]) {
    const { other, path } = referenceIn(`${file}`, sources);
    if (!other && isRemoteChart(source)) continue;
    // A path that leads out of the repository names none of its files.
    const isInside = !posix.join(path.startsWith("/") ? "." : folder, path).startsWith("..");
    if (isInside) await notePattern(deployment, gitSourceOf(other ?? source), pathFrom(folder, path));
  }
}

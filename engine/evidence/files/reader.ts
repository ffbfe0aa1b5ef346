// What all steps of reading files share, and how one input gets into the inventory.

import { createReadStream } from "node:fs";
import { join } from "node:path";
import { codeOf } from "../../../lib/errors.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { unreadable } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { type Digests, digestOfLink } from "./digests.ts";
import type { Output } from "./gitops/deployment.ts";
import type { Deploying, Inventory } from "./inventory.ts";
import type { Origin } from "./locations.ts";
import { within } from "./paths.ts";
import { type Input, readObjects } from "./read.ts";
import { UNNAMED_NAMESPACE } from "./render/helm.ts";
import type { Repository } from "./repository.ts";

/** What deploys an input, and how. */
export interface Rendered extends Pick<Output, "built" | "namespace" | "finish" | "isApplied"> {
  /** The name of the chart's or the kustomization's folder, or of the release. */
  by?: string;
  /** The template or the kustomization that the text came from, if one did. */
  file?: string;
  template?: string;
  release?: Deploying;
  cluster?: string;
  /** The input holds entry points, and the kustomization around it does not list it. */
  isUnlisted?: boolean;
  /** The input is a file as it stands, so its lines count. */
  isAsWritten?: boolean;
}

/** Returns whether the input held anything of Kubernetes. */
export type ReadInput = (input: Input, rendered?: Rendered) => Promise<boolean>;

export interface Reader {
  read: ReadInput;
  account: FilesAccount;
  /** It grows while inputs are read. */
  releases: Deploying[];
  lookup: Inventory["lookup"];
  repository: Repository;
  digests: Digests;
  /** By real path: a release that was not judged, and may patch what the file holds. */
  heldFiles: Map<string, string>;
  /** The files of the kustomizations and charts that another one builds on. */
  baseFiles: string[];
}

/** A chart that uses its release's namespace, where nobody named one, names none. */
function withoutPlaceholder(written: Record<string, unknown>): Record<string, unknown> {
  const json = JSON.stringify(written);
  if (!json.includes(UNNAMED_NAMESPACE)) return written;
  const plain = JSON.parse(json.replaceAll(UNNAMED_NAMESPACE, "default"));
  if (dig(written, "metadata.namespace") === UNNAMED_NAMESPACE) plain.metadata.namespace = undefined;
  return plain;
}

/** Several charts can have the same dependency, so its template does not say which of them deploys an object. */
function deployingFile(origin: string, { template, by }: Rendered): string {
  return template && by && !within([by])(template) ? join(by, "Chart.yaml") : origin;
}

/** What a render prints has other lines than its sources, so it is placed at its kustomization or its release. */
function originOf(origin: string, line: number, rendered: Rendered): Origin {
  const { file, template, release, cluster, built, isAsWritten } = rendered;
  if (isAsWritten) return { file: origin, line, cluster };
  const at = release ? { file: release.location.file, line: release.location.line } : { file: origin, line: 1 };
  if (!built) return { ...at, cluster, template, release: release?.target, releaseOrigin: release?.location };
  return { ...(file ? { file, line: 1 } : at), cluster, built: { ...built, by: release } };
}

function asDeployed(
  written: Record<string, unknown>,
  { template, namespace, finish }: Rendered,
): Record<string, unknown> {
  const object = template === undefined ? written : withoutPlaceholder(written);
  const { metadata } = object;
  const placed =
    namespace && isRecord(metadata) && !metadata.namespace
      ? { ...object, metadata: { ...metadata, namespace } }
      : object;
  return finish?.(placed) ?? placed;
}

export function readInto(inventory: Inventory): ReadInput {
  return (input, rendered) => {
    const isStrict = input.isNamed || input.isStrict;
    const origin = rendered ? deployingFile(input.origin, rendered) : input.origin;
    return readObjects(input, {
      object(written, line) {
        if (!rendered) return inventory.add(written, { file: origin, line }, { isStrict });
        const object = asDeployed(written, rendered);
        if (rendered.isApplied?.(object) === false) return undefined;
        return inventory.add(object, originOf(origin, line, rendered), { ...rendered, isStrict });
      },
      list: (kind) => inventory.spoolOf(kind),
    });
  };
}

export function readFile(file: string, isNamed: boolean, read: ReadInput): Promise<boolean> {
  return read({ chunks: createReadStream(file), origin: file, isNamed }).catch((error) =>
    Promise.reject(codeOf(error) ? unreadable(file, error) : error),
  );
}

export function noteLinkOut({ account, digests }: Reader, path: string): void {
  const cause = "it leads out of the repository, so it was not followed. Replace it, or pass --exclude.";
  account.unrendered.push({ kind: "Link", path, cause });
  digests.addUnrendered({ kind: "Link", name: path }, [digestOfLink(path)]);
}

// What all steps of reading files share, and how one input gets into the inventory.

import { createReadStream } from "node:fs";
import { codeOf } from "../../../lib/errors.ts";
import { dig } from "../../../lib/input/record.ts";
import { unreadable } from "../../../lib/input/text.ts";
import type { FilesAccount } from "../../../reports/annex.ts";
import { type Digests, digestOfLink } from "./digests.ts";
import type { Lookup } from "./gitops.ts";
import type { Deploying, Inventory } from "./inventory.ts";
import { type Input, readObjects } from "./read.ts";
import { UNNAMED_NAMESPACE } from "./render/helm.ts";
import type { Repository } from "./repository.ts";

/** What rendered an input: a chart's or a kustomization's folder, or a release. */
export interface Rendered {
  by: string;
  template?: string;
  release?: Deploying;
}

/** Returns whether the input held anything of Kubernetes. */
export type ReadInput = (input: Input, rendered?: Rendered) => Promise<boolean>;

export interface Reader {
  read: ReadInput;
  account: FilesAccount;
  /** It grows while inputs are read. */
  releases: Deploying[];
  lookup: Lookup;
  repository: Repository;
  digests: Digests;
}

/** A chart that uses its release's namespace, where nobody named one, names none. */
function withoutPlaceholder(written: Record<string, unknown>): Record<string, unknown> {
  const json = JSON.stringify(written);
  if (!json.includes(UNNAMED_NAMESPACE)) return written;
  const plain = JSON.parse(json.replaceAll(UNNAMED_NAMESPACE, "default"));
  if (dig(written, "metadata.namespace") === UNNAMED_NAMESPACE) plain.metadata.namespace = undefined;
  return plain;
}

export function readInto(inventory: Inventory): ReadInput {
  return (input, rendered) =>
    readObjects(input, {
      object(written, line) {
        if (!rendered) return inventory.add(written, { file: input.origin, line });
        const { by, template, release } = rendered;
        // What a render prints has other lines than its template.
        const location = {
          ...(release?.location ?? { file: input.origin, line: 1 }),
          template,
          release: release?.target,
        };
        return inventory.add(template === undefined ? written : withoutPlaceholder(written), location, by);
      },
      list: (kind) => inventory.spoolOf(kind),
    });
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

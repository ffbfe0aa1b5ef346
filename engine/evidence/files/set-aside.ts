// Records an object that cannot be judged as it is written, so that it costs only itself and a gate knows when it changes.

import type { FilesAccount } from "../../../reports/annex.ts";
import { leftOutAs } from "../../../reports/coverage/left-out.ts";
import { FRAGMENT, INVALID } from "../../../reports/coverage/unjudged.ts";
import { type Digests, shortHash } from "./digests.ts";
import type { Origin } from "./locations.ts";

export interface SetAside {
  written: Record<string, unknown>;
  location: Origin;
  cause: string;
  /** No API server would create it, and nothing is known to deploy it. */
  isFragment: boolean;
}

/** A file is named once, with the cause of its first such object and the digests of all. */
export function setAside(account: FilesAccount, digests: Digests, object: SetAside): void {
  const { written, location, cause, isFragment } = object;
  const path = location.file;
  const target = { kind: isFragment ? FRAGMENT : INVALID, name: path };
  const isFirst = digests.of(target) === undefined;
  digests.addUnrendered(target, [shortHash(JSON.stringify([written, location.cluster]))]);
  if (!isFirst) return;
  if (isFragment) account.leftOut.push(leftOutAs("fragment", path));
  else account.unrendered.push({ kind: INVALID, path, cause });
}

// An ArtifactGenerator cuts a repository into smaller sources. One that only copies folders is such a folder itself.

import { posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import { listAt, type Manifest } from "../deployment.ts";

export interface Origin {
  /** Such as a `sourceRef`. */
  reference: unknown;
  /** The folder of that source which is the artifact's root. */
  folder: string;
}

/** Such as `@repo` and `apps` for a copy from `@repo/apps/base/**` to `@artifact/base/`. */
function originOfCopy(copy: unknown): { alias: string; folder: string; to: string } | undefined {
  const [, alias, from] = /^@([^/]+)\/([^*?[{]*?)\/?\*\*$/.exec(`${dig(copy, "from")}`) ?? [];
  const [, to] = /^@artifact\/(.*?)\/?$/.exec(`${dig(copy, "to")}`) ?? [];
  const isPlain = Object.keys(copy ?? {}).length === 2;
  if (!alias || from === undefined || to === undefined || !isPlain || `${from}/${to}`.includes("..")) return undefined;
  const keepsPaths = !to || `/${from}`.endsWith(`/${to}`);
  return keepsPaths ? { alias, folder: posix.join(".", from.slice(0, from.length - to.length)), to } : undefined;
}

/** The artifact must hold all of `path`. */
export function originOfArtifact(generator: Manifest | undefined, name: string, path: string): Origin {
  if (!generator)
    throw new UserError(`no ArtifactGenerator in the files makes its source, the ExternalArtifact ${name}.`);
  const artifact = listAt(generator, "spec.artifacts").find((one) => dig(one, "name") === name);
  const copies = listAt(artifact, "copy").map(originOfCopy);
  const [first] = copies;
  const isAlike = copies.every((one) => one && one.alias === first?.alias && one.folder === first.folder);
  const holdsPath = copies.some((one) => posix.join("/", path, "/").startsWith(posix.join("/", one?.to ?? "", "/")));
  const reference = listAt(generator, "spec.sources").find((one) => dig(one, "alias") === first?.alias);
  if (!first || !isAlike || !holdsPath || !reference || dig(generator, "spec.pathPattern"))
    throw new UserError(`its source, the ExternalArtifact ${name}, is more than whole folders from one place.`);
  return { reference, folder: first.folder };
}

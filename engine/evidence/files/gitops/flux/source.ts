// The files of a Flux source, if they are this repository's.

import { join, posix } from "node:path";
import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import type { Located } from "../../render/fetch.ts";
import { findIn } from "../../repository.ts";
import { checkoutOf, noteFilesAt } from "../checkout.ts";
import { type Deployment, listAt, type Manifest, textAt } from "../deployment.ts";
import { describeUnjudgedFields, type FieldList, fields } from "../fields.ts";
import { originOfArtifact } from "./artifacts.ts";

/** These say when and as whom a source is fetched, and whether it is trusted. */
export const FETCHING: FieldList = fields("harmless", "interval timeout suspend provider secretRef accessFrom");

export const GIT_REPOSITORY_SPEC: FieldList = {
  ...FETCHING,
  ...fields("harmless", "proxySecretRef serviceAccountName verify gitImplementation"),
  ...fields("honoured", "url ignore sparseCheckout recurseSubmodules"),
  ref: fields("honoured", "branch tag semver name commit"),
  // It lays the files of other sources over this one's.
  include: "not judged",
};

export interface FluxCheckout {
  root: Located;
  /** Absent if it is not in the files. */
  source?: Manifest;
}

/** In Flux's order. Only the server knows the newest tag of a range, so that gets a name which no revision has. */
function revisionOf(ref: unknown): string | undefined {
  const prefixes = { commit: "", name: "", semver: "the newest tag of ", tag: "refs/tags/", branch: "refs/heads/" };
  const [field, prefix] = Object.entries(prefixes).find(([name]) => textAt(ref, name)) ?? [];
  return field && `${prefix}${textAt(ref, field)}`;
}

/** Why Flux's copy of `path` may differ from the checkout's. */
function describeDifference(spec: unknown, root: Located, path: string): string | undefined {
  const asFolder = (one: unknown) => posix.join("/", `${one}`, "/");
  const sparse = listAt(spec, "sparseCheckout");
  if (sparse.length && !sparse.some((one) => asFolder(path).startsWith(asFolder(one))))
    return `its GitRepository has a sparseCheckout that does not hold all of ${path}.`;
  if (dig(spec, "recurseSubmodules") && findIn(root.repository, join(root.path, ".gitmodules")))
    return "its GitRepository takes in submodules, which are other Git repositories.";
  return describeUnjudgedFields(spec, GIT_REPOSITORY_SPEC, "spec", "its GitRepository");
}

/** `reference` is a `sourceRef` of an object in `namespace`, and the files must hold `path`. */
export async function fluxCheckoutOf(
  deployment: Deployment,
  reference: unknown,
  namespace: string | undefined,
  path: string,
): Promise<FluxCheckout> {
  const kind = `${dig(reference, "kind")}`;
  const name = `${dig(reference, "name")}`;
  const own = textAt(reference, "namespace") ?? namespace;
  if (kind === "ExternalArtifact") {
    const origin = originOfArtifact(await deployment.lookup("ArtifactGenerator", name, own), name, path);
    if (dig(origin.reference, "kind") === kind)
      throw new UserError("its source is made from another ExternalArtifact.");
    const { root, source } = await fluxCheckoutOf(deployment, origin.reference, own, posix.join(origin.folder, path));
    return { source, root: { ...root, path: join(root.path, origin.folder) } };
  }
  if (!dig(reference, "kind")) throw new UserError("it names no source.");
  const source = await deployment.lookup(kind, name, own);
  if (kind !== "GitRepository") throw new UserError(`its source is no Git repository, but of the kind ${kind}.`);
  const revision = revisionOf(dig(source, "spec.ref"));
  const root = await checkoutOf(deployment, { url: textAt(source, "spec.url"), revision }, path);
  const difference = describeDifference(source?.spec, root, path);
  if (!difference) return { source, root };
  await noteFilesAt(deployment, path);
  throw new UserError(difference);
}

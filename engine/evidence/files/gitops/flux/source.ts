// The files of a Flux source, if they are this repository's.

import { UserError } from "../../../../../lib/errors.ts";
import { dig } from "../../../../../lib/input/record.ts";
import type { Located } from "../../render/fetch.ts";
import { checkoutOf } from "../checkout.ts";
import { type Deployment, type Manifest, textAt } from "../deployment.ts";

export interface FluxCheckout {
  root: Located;
  /** Absent if it is not in the files. */
  source?: Manifest;
}

/** `reference` is a `sourceRef` of an object in `namespace`, and the files must hold `path`. */
export async function fluxCheckoutOf(
  deployment: Deployment,
  reference: unknown,
  namespace: string | undefined,
  path: string,
): Promise<FluxCheckout> {
  const [kind, name] = [`${dig(reference, "kind")}`, `${dig(reference, "name")}`];
  const source = await deployment.lookup(kind, name, textAt(reference, "namespace") ?? namespace);
  if (kind !== "GitRepository") throw new UserError(`its source is no Git repository, but of the kind ${kind}.`);
  const revision = textAt(source, "spec.ref.branch");
  return { source, root: await checkoutOf(deployment, { url: textAt(source, "spec.url"), revision }, path) };
}

// The scans whose reports a caller may read.

import pLimit from "p-limit";
import { GROUP } from "../../crds/fields.ts";
import type { Kube } from "../../kube/client.ts";
import { type Caller, isAllowed } from "../../kube/reviews.ts";

export interface Listed {
  name: string;
  created: string;
  phase: string;
  schedule?: string;
}

/** A caller without the right for all scans costs one review for each. */
const MAX_LISTED = 500;

export function mayRead(
  scanned: Kube,
  caller: Caller,
  name: string | undefined,
  namespace: string | undefined,
): Promise<boolean> {
  return isAllowed(scanned, caller, {
    verb: "get",
    group: GROUP,
    resource: "compliancescans",
    subresource: "report",
    ...(name && { name }),
    ...(namespace && { namespace }),
  });
}

/** The newest come first. It tells nothing of their results, which can be of other namespaces. */
export async function scansFor(scanned: Kube, caller: Caller, namespace: string | undefined): Promise<Listed[]> {
  const all = (await scanned.table("ComplianceScan", {})).map(
    ({ Name, Created, Phase, Schedule }): Listed => ({
      name: `${Name}`,
      created: `${Created}`,
      phase: `${Phase ?? "Pending"}`,
      schedule: Schedule ? `${Schedule}` : undefined,
    }),
  );
  const newest = all.sort((a, b) => b.created.localeCompare(a.created)).slice(0, MAX_LISTED);
  if (await mayRead(scanned, caller, undefined, namespace)) return newest;
  const allowed = await pLimit(8).map(newest, ({ name }) => mayRead(scanned, caller, name, namespace));
  return newest.filter((_, index) => allowed[index]);
}

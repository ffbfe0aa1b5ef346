// Removes the policy reports of a scan whose time to live is over.
import type { Runtime } from "../../lib/events/runtime.ts";
import type { Live } from "../../lib/kube/client.ts";
import { anchorName, expiriesOf, POLICY_KINDS } from "../../lib/outputs/policy-reports/location.ts";

export async function removeExpired(
  { metadata, status }: Live<"ComplianceScan">,
  { target, now }: Runtime,
): Promise<void> {
  for (const { outputName, api } of expiriesOf(status).filter(({ at }) => at <= now().getTime())) {
    const anchor = await target.get(POLICY_KINDS[api].cluster, { name: anchorName(metadata.uid, outputName) });
    if (anchor) await target.delete(POLICY_KINDS[api].cluster, anchor.metadata);
  }
}

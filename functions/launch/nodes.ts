// gardenlet deploys a shoot's workers only once our extension is ready, at its creation and each time it wakes up.
// A scan that started at once would check no kubelet, so it waits for the nodes.

import { isReadyNode } from "../../engine/evidence/nodes/readings.ts";
import type { Kube, Live } from "../../kube/client.ts";
import { formatTime } from "../../lib/time.ts";
import { type Action, updateStatus } from "../runtime/actions.ts";

/** Gardener gives a machine as long to join. */
export const MAX_HOLD_MINUTES: number = 20;
const MAX_HOLD_MS = MAX_HOLD_MINUTES * 60_000;
/** A running operator would have ended such a hold, so the shoot has slept since, and its nodes are to come anew. */
const ASLEEP_MS = 2 * MAX_HOLD_MS;

/** How many of the `wanted` nodes are still to come. One that has long been there and is not ready holds up no scan. */
export async function missingNodes(scanned: Kube, wanted: number, now: Date): Promise<number> {
  const isThere = await scanned.list(
    "Node",
    { cached: true },
    (node) => isReadyNode(node) || now.getTime() - Date.parse(node.metadata.creationTimestamp) > MAX_HOLD_MS,
  );
  return Math.max(0, wanted - isThere.filter(Boolean).length);
}

/** What to write while the scan waits. Undefined once it may start. */
export function holdForNodes(scan: Live<"ComplianceScan">, missing: number, now: Date): Action[] | undefined {
  if (missing === 0) return undefined;
  const { heldSince } = scan.status ?? {};
  const waiting = `The shoot's nodes are not ready yet. The scan waits up to ${MAX_HOLD_MINUTES} minutes for them.`;
  const heldMs = now.getTime() - Date.parse(heldSince ?? "");
  if (!heldSince || heldMs > ASLEEP_MS)
    return [updateStatus("ComplianceScan", scan, { waiting, heldSince: formatTime(now) })];
  // The shoot's admin can write the status, so a time in the future holds nothing for longer.
  return Math.abs(heldMs) < MAX_HOLD_MS ? [] : undefined;
}

import { annexOf } from "../annex.ts";
import type { Report } from "../schema.ts";

const MAX_NAMED = 5;

/** Tells a reader which results rest on an answer that somebody else on the network could have given. */
export function describeUnverified(report: Report): string | undefined {
  const { unverifiedKubelets: nodes = [] } = annexOf(report);
  if (nodes.length === 0) return undefined;
  const more = nodes.length > MAX_NAMED ? ` and ${nodes.length - MAX_NAMED} more` : "";
  return `The kubelet's certificate could not be verified with the cluster's CA on ${nodes.slice(0, MAX_NAMED).join(", ")}${more}.`;
}

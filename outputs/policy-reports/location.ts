// Where a scan's policy reports are. One empty report, the anchor, owns them all, so that one deletion removes them.

import * as v from "valibot";
import type { ScanStatus } from "../../crds/compliance-scan.ts";
import { GROUP } from "../../crds/fields.ts";
import { sha256 } from "../../lib/digest.ts";
import type { PolicyReportSpec } from "./spec.ts";

export type PolicyApi = PolicyReportSpec["api"];

export const POLICY_KINDS: Record<
  PolicyApi,
  { cluster: "ClusterReport" | "ClusterPolicyReport"; namespaced: "Report" | "PolicyReport" }
> = {
  "openreports.io": { cluster: "ClusterReport", namespaced: "Report" },
  "wgpolicyk8s.io": { cluster: "ClusterPolicyReport", namespaced: "PolicyReport" },
};

/** On each report: the name of its anchor. */
export const SET_LABEL: string = `${GROUP}/report-set`;

/** A schedule's scans share one set, which belongs to the latest of them. */
export function anchorName(ownerUid: string, outputName: string): string {
  return `diki-${ownerUid}-${sha256(outputName).slice(0, 6)}`;
}

const expiring = v.object({
  policyReportRef: v.object({ api: v.picklist(["openreports.io", "wgpolicyk8s.io"]), expirationTime: v.string() }),
});

export function expiriesOf(status: ScanStatus | undefined): { outputName: string; api: PolicyApi; at: number }[] {
  return (status?.outputs ?? []).flatMap(({ outputName, details }) =>
    v.is(expiring, details)
      ? [{ outputName, api: details.policyReportRef.api, at: Date.parse(details.policyReportRef.expirationTime) }]
      : [],
  );
}

// A scan's coverage as its status has it, for those who hold no report.

import type { ComplianceScan, ScanStatus } from "../../crds/compliance-scan.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import type { ScanOutline } from "./coverage.ts";

/** However rarely a cluster is scanned, an older report no longer tells its state. */
export const STALE_AFTER_DAYS: number = 35;

export function outlineOfScan(scan: ComplianceScan): ScanOutline {
  const { rulesets = [], run } = scan.status ?? {};
  const keyOf = ({ provider, id }: { provider?: string; id: string }) => `${provider} ${id}`;
  return {
    schedule: scheduleOf(scan)?.uid,
    rulesets: [...new Set((rulesets.length ? rulesets : (run?.rulesets ?? [])).map(keyOf))].sort(),
    blind: rulesets.filter(({ coverage }) => coverage?.notCounted).map(keyOf),
  };
}

/** A sentence on the rulesets for which the scan does not count, if there are any. */
export function describeUncounted({ rulesets = [] }: ScanStatus): string | undefined {
  const uncounted = rulesets.filter(({ coverage }) => coverage?.notCounted);
  const names = [...new Set(uncounted.map(({ id }) => id))].join(", ");
  return names ? `It does not count as a scan of ${names}, since ${uncounted[0]?.coverage?.notCounted}.` : undefined;
}

/** There was an earlier report, and it could not be compared with, so new findings would go unnoticed. */
export function lacksComparison({ changes }: ScanStatus): boolean {
  return changes?.since !== undefined && changes.new === undefined;
}

/** A sentence, if the scan saw so little that its silence is no good news. */
export function sawLess(status: ScanStatus): string | undefined {
  const unchecked = status.changes?.unchecked;
  const hasLoss = status.rulesets?.some(({ coverage }) => coverage?.incompleteRules);
  return (
    describeUncounted(status) ??
    (unchecked && hasLoss
      ? `Evidence is missing, so ${unchecked} findings or rules were no longer checked.`
      : undefined)
  );
}

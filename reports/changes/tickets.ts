import { shorten } from "../../lib/errors.ts";
import type { Diff } from "../diff.ts";
import { findingIdsOf, originsOf } from "../first-seen.ts";
import { namespaceOf } from "../namespace-part.ts";
import { ruleNameOf } from "../rule-names.ts";
import { type Report, severityOf } from "../schema.ts";
import { describeTarget } from "../targets.ts";

// What has changed, in the form that a subscriber opens and closes tickets by.

export type ChangedFinding = Record<"id" | "rule" | "severity" | "target" | "message", string> & {
  change: "new" | "fixed" | "waived";
  namespace?: string;
};

/** The most severe of each kind comes first. */
export function changedFindings(diff: Diff, earlier: Report, report: Report): ChangedFinding[] {
  return (["new", "fixed", "waived"] as const).flatMap((change) =>
    diff[change].flatMap((finding) =>
      findingIdsOf(report, finding, originsOf(change === "fixed" ? earlier : report, finding)).map((id) => ({
        change,
        id,
        rule: ruleNameOf(finding),
        severity: severityOf(finding.rule),
        namespace: namespaceOf(finding.target),
        target: shorten(describeTarget(finding.target), 300),
        message: shorten(finding.message, 300),
      })),
    ),
  );
}

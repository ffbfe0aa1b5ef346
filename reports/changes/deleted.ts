// Other options can hide an object that is there, but they do not matter for one that is not.

import { isUnchecked } from "../coverage/coverage.ts";
import { POLICY_RULESET } from "../rule-names.ts";
import type { RuleScan } from "./lines.ts";
import type { OpenFinding } from "./open-findings.ts";

/** Whether the next report shows that a finding's object is gone, whatever became of its rule. */
export function isDeleted({ kind, object }: OpenFinding, { key, context, results }: RuleScan): boolean {
  const [provider, ruleset] = key.split(" ");
  // The other providers see a second cluster too, and a policy names objects that the listing knows only by their owner.
  if (provider !== "managedk8s" || ruleset === POLICY_RULESET) return false;
  // A cluster's listing leaves out a Job that has ended, so only a rule that has run can tell.
  const hasRun = () =>
    results.length > 0 && !results.some((one) => isUnchecked(one) || (one.status === "Accepted" && !one.targets));
  return context.showsAbsent(kind, object) && (kind !== "Job" || context.files !== undefined || hasRun());
}

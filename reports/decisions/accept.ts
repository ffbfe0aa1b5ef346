// Turns failed findings into accepted ones.

import { addToGroup } from "../../lib/group-by.ts";
import type { CheckResult, RuleReport, Target } from "../schema.ts";

/** `justificationOf` is asked once for each failed target, and accepts it by giving a text. */
export function withAccepted(
  rule: RuleReport,
  justificationOf: (target: Target, message: string) => string | undefined,
): RuleReport {
  const byMessage = new Map<string, Target[]>();
  function isAccepted(target: Target, { message }: CheckResult): boolean {
    const justification = justificationOf(target, message);
    if (justification) addToGroup(byMessage, justification, target);
    return Boolean(justification);
  }
  const left = rule.checks.flatMap((check) => {
    if (check.status !== "Failed") return [check];
    if (!check.targets?.length) return isAccepted({}, check) ? [] : [check];
    const targets = check.targets.filter((target) => !isAccepted(target, check));
    return targets.length ? [{ ...check, targets }] : [];
  });
  const accepted = [...byMessage].map(([message, all]): CheckResult => {
    const targets = all.filter((target) => Object.keys(target).length);
    return { status: "Accepted", message, ...(targets.length && { targets }) };
  });
  return { ...rule, checks: [...left, ...accepted] };
}

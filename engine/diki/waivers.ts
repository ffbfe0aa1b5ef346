// Diki knows no ids, but gives a waiver's justification as its message. The id travels at the end of that.

import { type Report, rulesOf } from "../../reports/schema.ts";
import type { Acceptance } from "../../reports/waivers.ts";
import type { RulesetSelection } from "../options/selection.ts";
import { mapWaivers } from "../options/waivers.ts";

/** Diki refuses a justification in these. */
const WITHOUT_JUSTIFICATION = /^accepted(Endpoints|Tokens)/;
const MARK = /\s*\[waiver ([-\w.]+)\]$/;

export function withMarkedWaivers(selection: RulesetSelection): RulesetSelection {
  return mapWaivers(selection, ({ id, ...entry }, field) =>
    WITHOUT_JUSTIFICATION.test(field)
      ? entry
      : { ...entry, justification: `${entry.justification ?? ""} [waiver ${id}]` },
  );
}

/** Takes the marks off the report's messages, in place, and says what each waiver accepted. */
export function takeWaiverMarks(report: Report): Acceptance[] {
  return rulesOf(report).flatMap(({ provider, ruleset, rule }) =>
    rule.checks.flatMap((check) => {
      const [, id] = ((check.status === "Accepted" || check.status === "Passed") && MARK.exec(check.message)) || [];
      if (!id) return [];
      check.message = check.message.replace(MARK, "") || `${check.status} without a justification.`;
      const targets = check.targets?.length ? check.targets : [{}];
      return [{ provider: provider.id, ruleset: ruleset.id, version: ruleset.version, ruleID: rule.id, id, targets }];
    }),
  );
}

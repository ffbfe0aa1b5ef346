// Diki knows no ids, but gives a waiver's justification as its message. The id travels at the end of that.

import { ruleNameOf } from "../../reports/rule-names.ts";
import { type Report, rulesOf } from "../../reports/schema.ts";
import { noteAccepted, optionFinder, type Waiver } from "../../reports/waiver-record.ts";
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

/** Takes the marks off the report's messages, and notes in each waiver what it accepted. Both change in place. */
export function takeWaiverMarks(report: Report, waivers: Waiver[]): void {
  const find = optionFinder(waivers);
  for (const { provider, ruleset, rule } of rulesOf(report))
    for (const check of rule.checks) {
      const [, id] = ((check.status === "Accepted" || check.status === "Passed") && MARK.exec(check.message)) || [];
      if (!id) continue;
      check.message = check.message.replace(MARK, "") || `${check.status} without a justification.`;
      const waiver = find({ provider: provider.id, ruleset: ruleset.id, version: ruleset.version, id });
      if (!waiver) continue;
      for (const target of check.targets?.length ? check.targets : [{}])
        noteAccepted(waiver, ruleNameOf({ ruleset, rule }), target);
    }
}

// The default options. What they accept is not in here, but in `platform`: an option could select it only by a label.

import type { RulesetSelection } from "./selection.ts";

const NO_TRUSTED_IMAGES =
  "No repository is trusted yet. To turn this rule on, list those that you trust in its option allowedImages.";

/** By the id of a ruleset. */
export const DEFAULT_ARGS: Record<string, Record<string, unknown>> = {
  "disa-kubernetes-stig": { passDistribution: true },
};

export function withDefaults(selection: RulesetSelection): RulesetSelection {
  const { ruleset, args, ruleOptions } = selection;
  const images = ruleOptions.find(({ ruleID }) => ruleID === "2005");
  const lacksImages = ruleset.id === "security-hardened-k8s" && !images?.args && !images?.skip?.enabled;
  return {
    ...selection,
    acceptsPlatform: true,
    args: DEFAULT_ARGS[ruleset.id] ? { ...DEFAULT_ARGS[ruleset.id], ...args } : args,
    ...(lacksImages && { turnedOff: [{ ruleID: "2005", reason: NO_TRUSTED_IMAGES }] }),
  };
}

import { labelValue } from "../../kube/label-selector.ts";
import { annexOf } from "../../reports/annex.ts";
import { POLICY_RULESET } from "../../reports/rule-names.ts";
import type { PlacedRule, Report } from "../../reports/schema.ts";
import type { ProviderId } from "../checks/check.ts";
import { hardenedK8s } from "./hardened-k8s/index.ts";
import { hardenedShoot } from "./hardened-shoot/index.ts";
import { hardening } from "./hardening/index.ts";
import { podSecurityStandards } from "./pod-security/index.ts";
import { policies } from "./policies/index.ts";
import type { Rule, Ruleset } from "./ruleset.ts";
import { stig } from "./stig/index.ts";

export const RULESETS: Ruleset[] = [stig, hardenedK8s, podSecurityStandards, hardenedShoot, hardening, policies];

export function rulesetsOf(provider: ProviderId): Ruleset[] {
  return RULESETS.filter(({ providers }) => providers.includes(provider));
}

/** By the rule of a report, since each of its findings asks. */
const declarations = new WeakMap<PlacedRule["rule"], Rule | undefined>();

/** What we know of a rule in a report, whichever engine wrote it. */
export function declarationOf({ provider, ruleset, rule }: PlacedRule): Rule | undefined {
  if (declarations.has(rule)) return declarations.get(rule);
  const known = RULESETS.find(({ id }) => id === ruleset.id);
  const providerId = known?.providers.find((id) => id === provider.id);
  const declared = providerId && known?.rules(providerId, ruleset.version).find(({ id }) => id === rule.id);
  declarations.set(rule, declared);
  return declared;
}

export function fixOf(placed: PlacedRule, report?: Report): string | undefined {
  if (placed.ruleset.id === POLICY_RULESET) return labelValue(report && annexOf(report).fixes, placed.rule.id);
  return declarationOf(placed)?.fix;
}

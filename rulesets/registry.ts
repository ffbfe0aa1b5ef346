import type { PlacedRule } from "../lib/report/schema.ts";
import { hardenedK8s } from "./hardened-k8s/index.ts";
import type { ProviderId, Rule, Ruleset } from "./rule.ts";

export const RULESETS: Ruleset[] = [hardenedK8s];

export function rulesetsOf(provider: ProviderId): Ruleset[] {
  return RULESETS.filter(({ providers }) => providers.includes(provider));
}

/** What we know of a rule in a report, whichever engine wrote it. */
export function declarationOf({ provider, ruleset, rule }: PlacedRule): Rule | undefined {
  const known = RULESETS.find(({ id }) => id === ruleset.id);
  const providerId = known?.providers.find((id) => id === provider.id);
  return providerId && known?.rules(providerId, ruleset.version).find(({ id }) => id === rule.id);
}

import { hardenedK8s } from "./hardened-k8s/index.ts";
import type { ProviderId, Ruleset } from "./rule.ts";

export const RULESETS: Ruleset[] = [hardenedK8s];

export function rulesetsOf(provider: ProviderId): Ruleset[] {
  return RULESETS.filter(({ providers }) => providers.includes(provider));
}

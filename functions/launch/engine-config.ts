// The config file that the engine runs with.
import type { RulesetSelection } from "../../rulesets/options/selection.ts";
import type { ProviderId } from "../../rulesets/rule.ts";

const NAMES: Record<ProviderId, string> = {
  managedk8s: "Managed Kubernetes",
  gardener: "Gardener",
  virtualgarden: "Virtual Garden",
  garden: "Garden",
};

export function engineConfig(selections: RulesetSelection[]): string {
  const providers = [...new Set(selections.map(({ provider }) => provider))].map((id) => ({
    id,
    name: NAMES[id],
    rulesets: selections
      .filter(({ provider }) => provider === id)
      .map(({ ruleset, version, args, ruleOptions }) => ({ id: ruleset.id, version, args, ruleOptions })),
  }));
  return JSON.stringify({ providers });
}

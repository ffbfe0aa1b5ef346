// The config file that the engine runs with.

import type { ProviderId } from "../../engine/checks/check.ts";
import type { RulesetSelection } from "../../engine/options/selection.ts";
import { SHOOT_OBJECTS_KEY } from "../../engine/plan.ts";
import type { Settings } from "../../install/settings.ts";
import { HOST_KUBECONFIG_KEY } from "../jobs/runner.ts";

const NAMES: Record<ProviderId, string> = {
  managedk8s: "Managed Kubernetes",
  gardener: "Gardener",
  virtualgarden: "Virtual Garden",
  garden: "Garden",
};

export const SHOOT_MOUNT: string = "/shoot";

function argsOf(provider: ProviderId, { shoot, namespace, runner }: Settings): object | undefined {
  const host = `/config/${HOST_KUBECONFIG_KEY}`;
  if (provider === "virtualgarden") return { runtimeKubeconfigPath: host };
  if (provider === "garden") return { objectsPath: `${SHOOT_MOUNT}/${SHOOT_OBJECTS_KEY}` };
  if (provider === "managedk8s") return undefined;
  return {
    shootKubeconfigPath: `${runner.targetAccess?.mountPath}/kubeconfig`,
    seedKubeconfigPath: host,
    shootName: shoot?.name,
    shootNamespace: namespace,
  };
}

export function engineConfig(selections: RulesetSelection[], settings: Settings): string {
  const providers = [...new Set(selections.map(({ provider }) => provider))].map((id) => ({
    id,
    name: NAMES[id],
    args: argsOf(id, settings),
    rulesets: selections
      .filter(({ provider }) => provider === id)
      .map(({ ruleset, version, args, ruleOptions, turnedOff = [] }) => {
        const skips = turnedOff.filter(
          ({ ruleID }) => !ruleOptions.some((one) => one.ruleID === ruleID && (one.skip || one.args)),
        );
        const retained = ruleOptions.filter((one) => !skips.some(({ ruleID }) => ruleID === one.ruleID));
        return {
          id: ruleset.id,
          version,
          args,
          ruleOptions: [
            ...retained,
            ...skips.map(({ ruleID, reason }) => ({ ruleID, skip: { enabled: true, justification: reason } })),
          ],
        };
      }),
  }));
  return JSON.stringify({ providers });
}

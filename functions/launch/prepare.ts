// Turns a scan and what it names into all that its Job needs, or refuses it. Pure.
import { shorten } from "../../lib/errors.ts";
import type { Problems } from "../../lib/input/conform.ts";
import type { Live } from "../../lib/kube/client.ts";
import { subjectOf } from "../../lib/run/names.ts";
import type { Delivery, Plan } from "../../lib/run/plan.ts";
import type { Settings } from "../../lib/settings.ts";
import { findRuleset } from "../../rulesets/options/selection.ts";
import { rulesetsOf } from "../../rulesets/registry.ts";
import { planDeliveries } from "./deliveries.ts";
import type { Inputs } from "./inputs.ts";
import { withOptions } from "./options.ts";
import { Refused } from "./refusal.ts";

export interface Prepared {
  plan: Plan;
  /** The engine's config file. */
  config: string;
  engineImage: string;
  deliveries: Delivery[];
}

/** The options are twice in the Job's ConfigMap, which holds 1 MiB. */
const MAX_OPTIONS_KIB = 400;
const MAX_WARNINGS = 20;

export function prepare(scan: Live<"ComplianceScan">, inputs: Inputs, settings: Settings): Prepared {
  const provider = "managedk8s" as const;
  const problems: Problems = { errors: [], warnings: [] };
  const requests = scan.spec.rulesets?.length ? scan.spec.rulesets : rulesetsOf(provider).map(({ id }) => ({ id }));
  const engine = scan.spec.engine ?? settings.engine;
  if (engine !== "Builtin")
    throw new Refused("InvalidRuleset", ["spec.engine: this release runs only Builtin. Set that."]);
  const choices = requests.flatMap((request, index) => {
    const path = `spec.rulesets[${index}]`;
    const found = findRuleset(provider, request, path, problems);
    return found ? [{ request, path, choice: { ...found, provider } }] : [];
  });
  if (problems.errors.length) throw new Refused("InvalidRuleset", problems.errors);

  const selections = choices.map(({ request, path, choice }) => withOptions(choice, request, path, inputs, problems));
  if (problems.errors.length) throw new Refused("InvalidOptions", problems.errors);
  const rulesets = selections.map(({ ruleset, ...rest }) => ({ id: ruleset.id, ...rest }));
  const config = JSON.stringify({
    providers: [
      { id: provider, name: "Managed Kubernetes", rulesets: rulesets.map(({ provider: _, ...rest }) => rest) },
    ],
  });
  if (Buffer.byteLength(config) > MAX_OPTIONS_KIB * 1024)
    throw new Refused("InvalidOptions", [
      `spec.rulesets: the options exceed the limit of ${MAX_OPTIONS_KIB} KiB. Use fewer, wider selectors.`,
    ]);

  return {
    plan: {
      formatVersion: 1,
      scan: subjectOf(scan),
      engine,
      cluster: { ...(inputs.clusterId && { id: inputs.clusterId }), ...settings.cluster },
      fallbackNamespace: settings.fallbackNamespace,
      rulesets,
      warnings: problems.warnings.slice(0, MAX_WARNINGS).map((warning) => shorten(warning, 500)),
    },
    config,
    engineImage: settings.runner.image,
    deliveries: planDeliveries(scan, inputs),
  };
}

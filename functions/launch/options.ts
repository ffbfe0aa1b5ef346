// Reads a ruleset's options from the ConfigMaps that the scan names.

import type { RulesetRequest } from "../../crds/compliance-scan.ts";
import { withDefaults } from "../../engine/options/defaults.ts";
import { readRuleOptions } from "../../engine/options/rule-options.ts";
import { type RulesetSelection, readRulesetArgs } from "../../engine/options/selection.ts";
import type { Choice } from "../../engine/resolve.ts";
import { POLICY_KINDS_BY_DEFAULT } from "../../install/rights.ts";
import type { Settings } from "../../install/settings.ts";
import { describeRef } from "../../kube/kinds.ts";
import { labelValue } from "../../kube/label-selector.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Problems } from "../../lib/input/conform.ts";
import { suggest } from "../../lib/input/nearest.ts";
import { decodeText } from "../../lib/input/text.ts";
import { expandsTooFar, parseYaml } from "../../lib/input/yaml.ts";
import { POLICY_RULESET } from "../../reports/rule-names.ts";
import type { Inputs } from "./inputs.ts";
import { Refused } from "./refusal.ts";

const MAX_VALUES = 80_000;

function readDocuments(
  request: RulesetRequest,
  part: "ruleset" | "rules",
  path: string,
  inputs: Inputs,
  problems: Problems,
) {
  const ref = request.options?.[part]?.configMapRef;
  if (!ref) return { origin: "", documents: [] };
  const name = describeRef("ConfigMap", ref);
  const field = `${path}.options.${part}.configMapRef`;
  const configMap = inputs.configMaps[name];
  if (!configMap)
    throw new Refused("OptionsNotFound", [`${field}: ${name} does not exist. Create it, or name another.`]);

  const key = ref.key ?? (part === "rules" ? `${request.id}-rules` : request.id);
  // kubectl files UTF-16 under binaryData.
  const binary = labelValue(configMap.binaryData, key);
  const text = binary === undefined ? labelValue(configMap.data, key) : textOf(binary, `${name}, key ${key}`);
  if (text === undefined) {
    const keys = Object.keys({ ...configMap.data, ...configMap.binaryData });
    const absent = `${field}.key: ${name} has no key "${key}". ${keys.length ? suggest(key, keys) : "Add it."}`;
    if (ref.key) throw new Refused("OptionsNotFound", [absent]);
    problems.warnings.push(`${absent} The scan runs without those options.`);
    return { origin: "", documents: [] };
  }
  const origin = `${name}, key ${key}`;
  try {
    const documents = parseYaml(text, { origin, scalars: "text" });
    // Checking them takes many times their size, so what cannot fit the Job is refused first.
    if (expandsTooFar(documents, MAX_VALUES))
      throw new UserError(`${origin}: it has over ${MAX_VALUES} values. Use fewer, wider selectors.`);
    return { origin: `${origin}: `, documents };
  } catch (error) {
    throw error instanceof UserError ? new Refused("InvalidOptions", [error.message]) : error;
  }
}

/** They stay text here: only the scan's own process reads a policy. */
function policyFiles({ options }: RulesetRequest, path: string, inputs: Inputs): Record<string, string> {
  const ref = options?.ruleset?.configMapRef;
  const field = `${path}.options.ruleset.configMapRef`;
  if (!ref || options?.rules)
    throw new Refused("InvalidOptions", [
      `${field}: name the ConfigMap with the policies here, and none under options.rules.`,
    ]);
  const name = describeRef("ConfigMap", ref);
  const { data, binaryData = {} } = inputs.configMaps[name] ?? {};
  const texts = [
    ...Object.entries(data ?? {}),
    ...Object.entries(binaryData).map(([key, bytes]) => [key, textOf(bytes, `${name}, key ${key}`)]),
  ];
  const wanted = texts.filter(([key]) => (ref.key ?? key) === key).map(([key, text]) => [`${name}, key ${key}`, text]);
  if (wanted.length === 0)
    throw new Refused("OptionsNotFound", [
      `${field}: ${name} does not exist, or has no key${ref.key ? ` "${ref.key}"` : ""}. Create it, or name another.`,
    ]);
  return Object.fromEntries(wanted);
}

export function withOptions(
  { request, path, ...choice }: Choice,
  inputs: Inputs,
  { shoot, policyKinds: kinds }: Settings,
  problems: Problems,
): RulesetSelection {
  if (request.id === POLICY_RULESET)
    return {
      ...choice,
      args: { files: policyFiles(request, path, inputs), kinds: kinds ?? POLICY_KINDS_BY_DEFAULT },
      ruleOptions: [],
    };
  const args = readDocuments(request, "ruleset", path, inputs, problems);
  const rules = readDocuments(request, "rules", path, inputs, problems);
  if (args.documents.length > 1)
    problems.errors.push(`${args.origin}holds several YAML documents. Merge them into one.`);
  const list = rules.documents.length > 1 ? rules.documents.flat() : rules.documents[0];
  // A scan cannot choose another shoot than its own.
  const own =
    choice.provider === "garden" ? { shootName: shoot?.name, projectNamespace: shoot?.projectNamespace } : undefined;
  const selection = {
    ...choice,
    args: readRulesetArgs(choice.ruleset, own ?? args.documents[0], args.origin, problems),
    ruleOptions: readRuleOptions(choice.ruleset.rules(choice.provider, choice.version), list, rules.origin, problems),
  };
  return request.options?.useDefaults === false ? selection : withDefaults(selection);
}

function textOf(base64: string, origin: string): string {
  try {
    return decodeText(Buffer.from(base64, "base64"), origin);
  } catch (error) {
    throw new Refused("InvalidOptions", [messageOf(error)]);
  }
}

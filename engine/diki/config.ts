// Diki's config file.

import * as v from "valibot";
import { UserError } from "../../lib/errors.ts";
import { conform, listProblems, type Problems } from "../../lib/input/conform.ts";
import { isRecord } from "../../lib/input/record.ts";
import { parseOneYaml } from "../../lib/input/yaml.ts";
import { STATUSES, type Status } from "../../reports/schema.ts";
import type { ProviderId } from "../checks/check.ts";
import { readRuleOptions } from "../options/rule-options.ts";
import { findRuleset, type RulesetSelection, readRulesetArgs } from "../options/selection.ts";
import { rulesetsOf } from "../rulesets/registry.ts";

export const MAX_CONFIG_MIB: number = 4;

const strings = v.optional(v.record(v.string(), v.string()));
const required = v.pipe(v.string(), v.nonEmpty());
const path = v.optional(v.string());

export interface ProviderArgs {
  kubeconfigPath?: string;
  shootKubeconfigPath?: string;
  seedKubeconfigPath?: string;
  runtimeKubeconfigPath?: string;
  /** A JSON list with a Shoot and its cloud profile, to read instead of a garden. Diki has no such key. */
  objectsPath?: string;
  shootName?: string;
  shootNamespace?: string;
}

// Strict, since a misspelt path would quietly scan the current context instead.
const PROVIDER_ARGS: Record<ProviderId, v.GenericSchema<unknown, ProviderArgs>> = {
  managedk8s: v.strictObject({ kubeconfigPath: path, additionalOpsPodLabels: strings }),
  gardener: v.strictObject({
    shootKubeconfigPath: required,
    seedKubeconfigPath: required,
    shootName: path,
    shootNamespace: required,
    additionalOpsPodLabels: strings,
  }),
  virtualgarden: v.strictObject({ runtimeKubeconfigPath: path, additionalOpsPodLabels: strings }),
  garden: v.strictObject({ kubeconfigPath: path, objectsPath: path }),
};

const anything = v.optional(v.unknown());
const rulesetEntry = v.object({ id: v.string(), name: path, version: path, args: anything, ruleOptions: anything });
const providerEntry = v.object({
  id: v.picklist(["managedk8s", "gardener", "virtualgarden", "garden"]),
  name: v.optional(v.string(), ""),
  metadata: strings,
  args: anything,
  rulesets: v.pipe(v.array(rulesetEntry), v.nonEmpty()),
});
const file = v.object({
  providers: v.pipe(v.array(providerEntry), v.nonEmpty()),
  metadata: v.optional(v.record(v.string(), v.unknown())),
  output: v.optional(v.object({ path, minStatus: v.optional(v.picklist(STATUSES)) }), {}),
});

export interface ProviderConfig {
  id: ProviderId;
  name: string;
  metadata?: Record<string, string>;
  args: ProviderArgs;
  rulesets: RulesetSelection[];
}

export interface Config {
  providers: ProviderConfig[];
  metadata?: Record<string, unknown>;
  output: { path?: string; minStatus?: Status };
  warnings: string[];
}

function readProvider(entry: v.InferOutput<typeof providerEntry>, path: string, problems: Problems): ProviderConfig {
  const rulesets: RulesetSelection[] = [];
  for (const [index, wanted] of entry.rulesets.entries()) {
    const place = `${path}.rulesets[${index}]`;
    const found = findRuleset(entry.id, wanted, place, problems);
    if (!found) continue;
    const { ruleset, version } = found;
    if (rulesets.some((other) => other.ruleset === ruleset && other.version === version))
      problems.errors.push(`${place}: ${ruleset.id} ${version} is listed twice. Merge the entries.`);
    rulesets.push({
      ...found,
      provider: entry.id,
      args: readRulesetArgs(ruleset, wanted.args, `${place}.args`, problems),
      ruleOptions: readRuleOptions(
        ruleset.rules(entry.id, version),
        wanted.ruleOptions,
        `${place}.ruleOptions`,
        problems,
      ),
    });
  }
  return {
    ...entry,
    args: conform(PROVIDER_ARGS[entry.id], entry.args ?? {}, `${path}.args`, problems) ?? {},
    rulesets,
  };
}

export function parseConfig(text: string, origin: string): Config {
  const problems: Problems = { errors: [], warnings: [] };
  const written = conform(file, parseOneYaml(text, { origin, scalars: "text" }) ?? {}, `${origin}: `, problems);
  const providers = (written?.providers ?? []).map((entry, index, all) => {
    const path = `${origin}: providers[${index}]`;
    if (all.findIndex(({ id }) => id === entry.id) < index)
      problems.errors.push(`${path}: ${entry.id} is listed twice. Merge the entries.`);
    return readProvider(entry, path, problems);
  });
  if (!written || problems.errors.length) throw new UserError(listProblems([...problems.errors, ...problems.warnings]));
  // Free-form metadata has no schema to give its scalars their types.
  const typed = written.metadata && parseOneYaml(text, { origin, scalars: "kubernetes" });
  const metadata = isRecord(typed) && isRecord(typed.metadata) ? typed.metadata : written.metadata;
  return { providers, metadata, output: written.output, warnings: problems.warnings };
}

/** The newest version of each built-in ruleset for an ordinary cluster, without options. */
export function defaultConfig(): Config {
  const provider = "managedk8s" as const;
  const rulesets = rulesetsOf(provider)
    .filter(({ isOptIn }) => !isOptIn)
    .map((ruleset) => ({
      provider,
      ruleset,
      version: ruleset.versions[0] ?? "",
      ruleOptions: [],
    }));
  return { providers: [{ id: provider, name: "Managed Kubernetes", args: {}, rulesets }], output: {}, warnings: [] };
}

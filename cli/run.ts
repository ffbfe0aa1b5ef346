// The built-in engine behind Diki's own command line.
import { UserError } from "../lib/errors.ts";
import { suggest } from "../lib/input/nearest.ts";
import { readTextFile } from "../lib/input/text.ts";
import { rulesOf } from "../lib/report/schema.ts";
import { describeSummary, summarise } from "../lib/report/summary.ts";
import { type Config, defaultConfig, MAX_CONFIG_MIB, parseConfig } from "../scanner/config.ts";
import { atLeast, runScan } from "../scanner/engine.ts";
import { emit, log } from "./environment.ts";
import { openCluster, sourcesOf } from "./sources.ts";

interface Flags {
  config?: string;
  output?: string;
  all?: boolean;
  provider?: string;
  rulesetId?: string;
  rulesetVersion?: string;
  ruleId?: string;
}

function narrow(config: Config, { all, provider: id, rulesetId, rulesetVersion, ruleId }: Flags): Config {
  if (all) return config;
  if (!id) throw new UserError("Pass --all, or --provider to run one provider.");
  const provider = config.providers.find((one) => one.id === id);
  if (!provider)
    throw new UserError(
      `--provider: the config has no provider "${id}". ${suggest(
        id,
        config.providers.map((one) => one.id),
      )}`,
    );
  if (!rulesetId && !rulesetVersion && !ruleId) return { ...config, providers: [provider] };
  const selection = provider.rulesets.find(
    ({ ruleset, version }) => ruleset.id === rulesetId && version === rulesetVersion,
  );
  const configured = provider.rulesets.map(({ ruleset, version }) => `${ruleset.id} ${version}`).join(", ");
  if (!selection) throw new UserError(`--ruleset-id and --ruleset-version must together name one of: ${configured}.`);
  const rules = selection.ruleset.rules(provider.id, selection.version);
  const chosen = rules.filter((rule) => !ruleId || rule.id === ruleId);
  if (!chosen.length)
    throw new UserError(
      `--rule-id: ${rulesetId} has no such rule. ${suggest(
        ruleId ?? "",
        rules.map((rule) => rule.id),
      )}`,
    );
  return {
    ...config,
    providers: [{ ...provider, rulesets: [{ ...selection, ruleset: { ...selection.ruleset, rules: () => chosen } }] }],
  };
}

export async function run(flags: Flags): Promise<void> {
  for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => process.exit(1));
  if (!flags.config && flags.provider !== "managedk8s")
    throw new UserError("Pass --config, or --provider managedk8s to run without one.");
  const config = narrow(
    flags.config ? parseConfig(readTextFile(flags.config, MAX_CONFIG_MIB), flags.config) : defaultConfig(),
    flags,
  );
  for (const warning of config.warnings) log.info(warning);
  const report = await runScan(config, (provider) => sourcesOf(provider, openCluster));

  if (flags.ruleId && !flags.all) {
    const results = rulesOf(report).map(({ rule }) => ({
      RuleID: rule.id,
      RuleName: rule.name,
      Severity: rule.severity,
      CheckResults: rule.checks.flatMap(({ status, message, targets }) =>
        (targets ?? [{}]).map((Target) => ({ Status: status, Message: message, Target })),
      ),
    }));
    return emit(`${JSON.stringify(results[0], null, 2)}\n`);
  }
  const path = flags.output ?? config.output.path;
  if (path) emit(JSON.stringify(atLeast(report, config.output.minStatus)), path);
  log.info(`Rules: ${describeSummary(summarise(report).summary)}`, { report: path });
}

import { publishedSpec, type RequiredSchedule } from "../install/required.ts";
import type { Settings } from "../install/settings.ts";
import { UserError } from "../lib/errors.ts";
import { listProblems, type Problems } from "../lib/input/conform.ts";
import { parseOneYaml } from "../lib/input/yaml.ts";
import { problemsOf } from "../reports/decisions/check.ts";
import { ruleResolver } from "../reports/rule-names.ts";
import { releasesOf } from "./diki/catalogue.ts";
import { readRuleOptions } from "./options/rule-options.ts";
import { readRulesetArgs } from "./options/selection.ts";
import { resolveScan } from "./resolve.ts";
import { knownRuleNames } from "./rulesets/lookup.ts";

function problemsOfRequired(schedule: RequiredSchedule, settings: Settings): string[] {
  const path = `shoots.required[${schedule.name}]`;
  const problems: Problems = { errors: [], warnings: [] };
  // As of a time when no version had expired: an expiry fails the scans, not the extension.
  const choices = resolveScan(publishedSpec(schedule), path, settings, new Date(0), problems)?.choices ?? [];
  const asWritten = (value: unknown) => value && parseOneYaml(JSON.stringify(value), { origin: path, scalars: "text" });
  for (const { ruleset, provider, version, path: place } of choices) {
    const { args, ruleOptions } = schedule.rulesets[Number(/(\d+)\]$/.exec(place)?.[1])] ?? {};
    if (provider !== "garden") readRulesetArgs(ruleset, asWritten(args), `${place}.args.`, problems);
    readRuleOptions(ruleset.rules(provider, version), asWritten(ruleOptions), `${place}.ruleOptions`, problems);
  }
  const ofDecisions = problemsOf(schedule, { resolve: ruleResolver(knownRuleNames()), now: Date.now() });
  return [...new Set(problems.errors), ...ofDecisions.map((problem) => `${path}: ${problem}`)];
}

/** A wrong catalogue or waiver must stop the start, not the first scan. */
export function checkSettings(settings: Settings): void {
  releasesOf(settings, new Date());
  const problems = problemsOf(settings, { resolve: ruleResolver(knownRuleNames()), now: Date.now() });
  for (const schedule of settings.required ?? []) problems.push(...problemsOfRequired(schedule, settings));
  if (problems.length) throw new UserError(listProblems(problems));
}

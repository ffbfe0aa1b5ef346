// One ruleset as it is going to run: its version, and its options once they are checked.

import * as v from "valibot";
import { conform, type Problems } from "../../lib/input/conform.ts";
import { quoted, suggest } from "../../lib/input/nearest.ts";
import type { ProviderId } from "../checks/check.ts";
import type { TurnedOff } from "../diki/turned-off.ts";
import { rulesetsOf } from "../rulesets/registry.ts";
import type { Ruleset } from "../rulesets/ruleset.ts";
import type { RuleOption } from "./rule-options.ts";

export interface RulesetSelection {
  provider: ProviderId;
  ruleset: Ruleset;
  version: string;
  args?: Record<string, unknown>;
  ruleOptions: RuleOption[];
  /** Rules that we leave out, which are Skipped and not Accepted. */
  turnedOff?: TurnedOff[];
  /** The platform's own objects are accepted once the report is there. */
  acceptsPlatform?: boolean;
}

export function findRuleset(
  provider: ProviderId,
  wanted: { id: string; version?: string },
  path: string,
  problems: Problems,
): { ruleset: Ruleset; version: string } | undefined {
  const known = rulesetsOf(provider);
  const ruleset = known.find(({ id }) => id === wanted.id);
  const version = wanted.version ?? ruleset?.versions[0] ?? "";
  if (ruleset?.versions.includes(version)) return { ruleset, version: ruleset.aliases?.[version] ?? version };
  const ids = known.map(({ id }) => id);
  problems.errors.push(
    ruleset
      ? `${path}.version: ${ruleset.id} has no version ${quoted(version)}. Use one of ${ruleset.versions.join(", ")}.`
      : `${path}.id: provider ${provider} has no ruleset ${quoted(wanted.id)}. ${suggest(wanted.id, ids)}`,
  );
  return undefined;
}

export function readRulesetArgs(
  ruleset: Ruleset,
  input: unknown,
  path: string,
  problems: Problems,
): Record<string, unknown> | undefined {
  const args = conform(ruleset.args ?? v.object({}), input ?? {}, path, problems);
  return args && Object.keys(args).length ? args : undefined;
}

/** As a report records it. */
export function recordOf({ ruleset, ...rest }: RulesetSelection): Omit<RulesetSelection, "ruleset"> & { id: string } {
  return { id: ruleset.id, ...rest, ...(rest.args && ruleset.recorded && { args: ruleset.recorded(rest.args) }) };
}

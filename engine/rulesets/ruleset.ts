import type * as v from "valibot";
import type { GapCode } from "../../reports/coverage/coverage.ts";
import type { Severity } from "../../reports/schema.ts";
import type { Check, ProviderId } from "../checks/check.ts";

// A ruleset gives ids, titles and severities to checks.

export interface Rule extends Check {
  id: string;
  title: string;
  severity: Severity;
  /** Why the rule is always Skipped. */
  unchecked?: string;
  /** Why a policy cannot be evaluated. */
  refusal?: string;
  /** Of a policy's text and parameters. */
  digest?: string;
  /** Diki checks it through a privileged pod. */
  needsNodeAccess?: boolean;
}

export function rule(id: string, severity: Severity, title: string, check: Check): Rule {
  return { ...check, id, severity, title };
}

export function uncheckedRule(about: Omit<Rule, "run">, reason: string, gap: GapCode = "no-evidence"): Rule {
  return {
    ...about,
    unchecked: reason,
    run: async ({ report }) => report("Skipped", reason, undefined, { gap }),
  };
}

export interface Ruleset {
  id: string;
  name: string;
  /** The newest comes first. */
  versions: string[];
  /** Versions that run and report as another. */
  aliases?: Record<string, string>;
  providers: ProviderId[];
  /** It has no rules until it is given some, so a scan runs it only when it is named. */
  isOptIn?: boolean;
  args?: v.GenericSchema<unknown, Record<string, unknown>>;
  defaultArgs?(provider: ProviderId): Record<string, unknown>;
  rules(provider: ProviderId, version: string): Rule[];
  /** For a ruleset whose rules are in its arguments. It runs only in the scan's own process. */
  load?(args: Record<string, unknown>): Promise<Rule[]>;
  /** What a report says of its arguments, if not all. */
  recorded?(args: Record<string, unknown>): Record<string, unknown>;
}

import { isRecord } from "../lib/input/record.ts";

// Diki's report format. All that this project adds lives under one key of `metadata`.

import * as v from "valibot";
import { messageOf, UserError } from "../lib/errors.ts";
import { describeIssue } from "../lib/input/conform.ts";
import { parseWithSharedTargets } from "./shared-targets.ts";

const status = v.picklist(["Passed", "Skipped", "Accepted", "Warning", "Failed", "Errored", "Not Implemented"]);
const severity = v.picklist(["Low", "Medium", "High"]);

const list = <S extends v.GenericSchema>(item: S) => v.nullish(v.array(item), () => []);

// A report can have a million targets, which are checked where they are instead of being copied.
const targets = v.custom<Target[]>(
  (input) => Array.isArray(input) && input.every((target) => isRecord(target) && hasOnlyText(target)),
  "must be a list of mappings of text. A report that Diki has merged cannot be read; pass its parts",
);

function hasOnlyText(target: Record<string, unknown>): boolean {
  for (const key in target) if (typeof target[key] !== "string") return false;
  return true;
}

const check = v.looseObject({ status, message: v.optional(v.string(), ""), targets: v.nullish(targets) });
const rule = v.looseObject({ id: v.string(), name: v.string(), severity: v.optional(severity), checks: list(check) });
const ruleset = v.looseObject({ id: v.string(), name: v.string(), version: v.string(), rules: list(rule) });
const provider = v.looseObject({
  id: v.string(),
  name: v.optional(v.string(), ""),
  metadata: v.nullish(v.record(v.string(), v.string())),
  rulesets: list(ruleset),
});
const report = v.looseObject({
  time: v.optional(v.string()),
  minStatus: v.optional(status),
  dikiVersion: v.optional(v.string()),
  metadata: v.nullish(v.record(v.string(), v.unknown())),
  providers: v.array(provider),
});

export type Status = v.InferOutput<typeof status>;
export type Severity = v.InferOutput<typeof severity>;
export type Target = Record<string, string>;
export type CheckResult = v.InferOutput<typeof check>;
export type RuleReport = v.InferOutput<typeof rule>;
export type RulesetReport = v.InferOutput<typeof ruleset>;
export type ProviderReport = v.InferOutput<typeof provider>;
export type Report = v.InferOutput<typeof report>;

/** In ascending order. */
export const STATUSES: readonly Status[] = status.options;
export const SEVERITIES: readonly Severity[] = severity.options;

const SAMPLE_BYTES = 2 ** 16;

/**
 * Parsing takes 30 times the size of JSON that is all brackets. So a large input is first sampled: a report is an
 * object, and has at most one bracket or comma in five bytes.
 */
export function refuseOtherShapes(bytes: Buffer, origin: string): void {
  if (bytes.length < 2 ** 22) return;
  const refusal = (cause: string) =>
    new UserError(`${origin} is not a Diki report: ${cause}. Check that it is the right file.`);
  if (!/^[^"[]{0,64}\{/.test(bytes.toString("latin1", 0, 4096).replace(/[\s\0]+/g, "")))
    throw refusal("it is no JSON object");
  for (let start = 0; start < bytes.length; start += 16 * SAMPLE_BYTES) {
    let marks = 0;
    for (const byte of bytes.subarray(start, start + SAMPLE_BYTES))
      if (byte === 0x7b || byte === 0x5b || byte === 0x2c) marks++;
    if (marks > SAMPLE_BYTES / 5) throw refusal(`from byte ${start} on, its values are next to empty`);
  }
}

export function parseReport(written: Buffer | string, origin: string): Report {
  let document: unknown;
  try {
    document = typeof written === "string" ? JSON.parse(written) : parseWithSharedTargets(written, origin);
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${origin} is not whole JSON (${Buffer.byteLength(written)} bytes): ${messageOf(error)}.`);
  }
  const result = v.safeParse(report, document, { abortEarly: true });
  if (!result.success) throw new UserError(`${origin} is not a Diki report: ${describeIssue(result.issues[0])}`);
  return result.output;
}

export interface PlacedRule {
  provider: ProviderReport;
  ruleset: RulesetReport;
  rule: RuleReport;
}

export function rulesOf({ providers }: Report): PlacedRule[] {
  const placed: PlacedRule[] = [];
  for (const provider of providers)
    for (const ruleset of provider.rulesets) for (const rule of ruleset.rules) placed.push({ provider, ruleset, rule });
  return placed;
}

export function resultsOf(rules: PlacedRule[] = []): CheckResult[] {
  return ([] as CheckResult[]).concat(...rules.map(({ rule }) => rule.checks));
}

/** What a rule comes to: its worst result. Anything unchecked keeps it from passing. */
export function verdictOf({ checks }: RuleReport): Status {
  const order: Status[] = ["Failed", "Errored", "Warning", "Accepted", "Skipped"];
  const worst = order.find((status) => checks.some((check) => check.status === status));
  return worst ?? (checks.length && checks.every((check) => check.status === "Passed") ? "Passed" : "Skipped");
}

/** A rule without a severity is not played down. */
export function severityOf({ severity }: RuleReport): Severity {
  return severity ?? "High";
}

/** `lowest` is a severity in any case. */
export function isAsSevereAs(rule: RuleReport, lowest: string): boolean {
  return (
    SEVERITIES.indexOf(severityOf(rule)) >= SEVERITIES.findIndex((one) => one.toLowerCase() === lowest.toLowerCase())
  );
}

/** The most severe first, then by id. */
export function bySeverity(a: { rule: RuleReport }, b: { rule: RuleReport }): number {
  const rank = (rule: RuleReport) => SEVERITIES.indexOf(severityOf(rule));
  return rank(b.rule) - rank(a.rule) || (a.rule.id < b.rule.id ? -1 : Number(a.rule.id > b.rule.id));
}

export function hasCheck(rule: RuleReport, status: Status): boolean {
  return rule.checks.some((check) => check.status === status);
}

/** Uncompressed. A JavaScript string ends at 512 MiB. */
export const MAX_REPORT_BYTES: number = 256 * 2 ** 20;

/** The report with each rule replaced by what `change` makes of it. Undefined leaves it out. */
export function mapRules(report: Report, change: (placed: PlacedRule) => RuleReport | undefined): Report {
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.map((ruleset) => ({
      ...ruleset,
      rules: ruleset.rules.flatMap((rule) => change({ provider, ruleset, rule }) ?? []),
    })),
  }));
  return { ...report, providers };
}

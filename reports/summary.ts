import type { RulesetResult, Summary } from "../crds/compliance-scan.ts";
import { countLosses, whyNotCounted } from "./coverage/coverage.ts";
import { coverageOf } from "./coverage/record.ts";
import {
  hasCheck,
  type Report,
  type RuleReport,
  rulesOf,
  type Severity,
  type Status,
  severityOf,
  verdictOf,
} from "./schema.ts";

/** A rule counts once under each status that one of its checks has, as with upstream's operator. */
export function countRules(rules: RuleReport[]): Summary {
  const count = (...statuses: Status[]) => rules.filter((rule) => statuses.some((one) => hasCheck(rule, one))).length;
  return {
    passed: count("Passed"),
    skipped: count("Skipped", "Not Implemented"),
    accepted: count("Accepted"),
    warning: count("Warning"),
    failed: count("Failed"),
    errored: count("Errored"),
  };
}

/** A rule counts once, by its outcome. This is what people are shown. */
export function countOutcomes(report: Report): Summary {
  const verdicts = rulesOf(report).map(({ rule }) => verdictOf(rule));
  const count = (status: Status) => verdicts.filter((verdict) => verdict === status).length;
  return {
    passed: count("Passed"),
    skipped: count("Skipped"),
    accepted: count("Accepted"),
    warning: count("Warning"),
    failed: count("Failed"),
    errored: count("Errored"),
  };
}

export function byId(a: { id: string }, b: { id: string }): number {
  return a.id < b.id ? -1 : a.id > b.id ? 1 : 0;
}

function listRules(rules: RuleReport[], status: Status): { id: string; name: string }[] | undefined {
  const listed = rules.filter((rule) => hasCheck(rule, status)).map(({ id, name }) => ({ id, name }));
  return listed.length ? listed.sort(byId) : undefined;
}

function countFailed(rules: RuleReport[], severity: Severity): number {
  return rules
    .flatMap((rule) => (severityOf(rule) === severity ? rule.checks : []))
    .reduce((sum, { status, targets }) => sum + (status === "Failed" ? targets?.length || 1 : 0), 0);
}

export function summarise(report: Report): { summary: Summary; rulesets: RulesetResult[] } {
  const coverage = coverageOf(report);
  const placed = report.providers.flatMap((provider) =>
    provider.rulesets.map((ruleset) => ({ ...ruleset, provider: provider.id })),
  );
  return {
    summary: countRules(placed.flatMap(({ rules }) => rules)),
    rulesets: placed.sort(byId).map(({ id, version, provider, rules }) => ({
      id,
      version,
      provider,
      coverage: {
        incompleteRules: countLosses(coverage, `${provider} ${id}`),
        notCounted: whyNotCounted(coverage, `${provider} ${id}`),
      },
      results: {
        summary: countRules(rules),
        findings: {
          high: countFailed(rules, "High"),
          medium: countFailed(rules, "Medium"),
          low: countFailed(rules, "Low"),
        },
        rules: {
          failed: listRules(rules, "Failed"),
          errored: listRules(rules, "Errored"),
          warning: listRules(rules, "Warning"),
        },
      },
    })),
  };
}

export function describeSummary({ passed, failed, errored, warning, accepted, skipped }: Summary): string {
  return `${passed} passed, ${failed} failed, ${errored} errored, ${warning} with warnings, ${accepted} accepted, ${skipped} skipped`;
}

import type { RulesetResult, Summary } from "../crds/compliance-scan.ts";
import { countLosses, whyNotCounted } from "./coverage/coverage.ts";
import { coverageOf } from "./coverage/record.ts";
import { judgedPartOf, unjudgedCausesOf } from "./coverage/unjudged.ts";
import { namespaceOf } from "./namespace-part.ts";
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

/** It bounds a scan's status, and the number of its metrics. */
const MAX_NAMESPACES = 100;

export function countByNamespace(report: Report): Record<string, Record<string, number>> {
  const none = () => ({ high: 0, medium: 0, low: 0 });
  const counts = new Map<string, ReturnType<typeof none>>();
  for (const { rule } of rulesOf(report)) {
    const severity = severityOf(rule).toLowerCase() as Lowercase<Severity>;
    for (const target of rule.checks.flatMap(({ status, targets }) => (status === "Failed" && targets) || [])) {
      const namespace = target.cluster === "seed" ? undefined : namespaceOf(target);
      const own = namespace && (counts.get(namespace) ?? counts.set(namespace, none()).get(namespace));
      if (own) own[severity]++;
    }
  }
  const worst = [...counts].sort(([, a], [, b]) => b.high - a.high || b.medium - a.medium || b.low - a.low);
  const others = worst.splice(MAX_NAMESPACES).map(([, own]) => own);
  const sum = others.reduce(
    (a, b) => ({ high: a.high + b.high, medium: a.medium + b.medium, low: a.low + b.low }),
    none(),
  );
  return Object.fromEntries(others.length ? [...worst, ["(others)", sum]] : worst);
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

/** The sentence that counts the rules. What files hold unjudged is counted apart, and takes no other object's pass away. */
export function describeOutcomes(report: Report): string {
  const unjudged = unjudgedCausesOf(report).size;
  const counts = describeSummary(countOutcomes(judgedPartOf(report)));
  return unjudged ? `Rules, on what was judged: ${counts}. Not judged: ${unjudged}.` : `Rules: ${counts}.`;
}

export function describeSummary({ passed, failed, errored, warning, accepted, skipped }: Summary): string {
  return `${passed} passed, ${failed} failed, ${errored} errored, ${warning} with warnings, ${accepted} accepted, ${skipped} skipped`;
}

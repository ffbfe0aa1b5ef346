// What many reports of one cluster come to. A finding stays open until a report has checked it and no longer has it.

import { annexOf } from "./annex.ts";
import { type Coverage, gapLookup, objectKeyOf, ruleCoverageIn } from "./coverage/coverage.ts";
import { coverageOf, rulesByKey } from "./coverage/record.ts";
import { resultsOf } from "./diff.ts";
import { subjectOfReport, timeOf } from "./findings.ts";
import { advance, dayOf, type Ledger, PLAIN, withFirstSeen } from "./first-seen.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { type CheckResult, type PlacedRule, type Report, rulesOf, type Target } from "./schema.ts";

/** One rule's open results, as one report had them. */
interface OpenResults {
  placed: PlacedRule;
  options?: string;
  day: string;
}

/** What the reports so far leave open. */
interface Learnt {
  ledger: Ledger;
  /** By `ruleKeyOf`. The latest report's come last. */
  open: Map<string, OpenResults[]>;
  since?: string;
}

function nothingLearnt(): Learnt {
  return { ledger: new Map(), open: new Map() };
}

const withChecks = (placed: PlacedRule, checks: CheckResult[]): PlacedRule => ({
  // Without their other rules, which would keep each earlier report in memory.
  provider: { ...placed.provider, rulesets: [] },
  ruleset: { ...placed.ruleset, rules: [] },
  rule: { ...placed.rule, checks },
});

const isOpen = ({ status, targets }: CheckResult) =>
  status === "Failed" || (status === "Accepted" && Boolean(targets?.length));

/** Of the earlier findings of a rule, those that the report neither has nor has checked. */
function leftOpen(earlier: OpenResults[], coverage: Coverage, key: string, checks: CheckResult[]): OpenResults[] {
  const own = ruleCoverageIn(coverage, key);
  const isSettled =
    own?.extent === "whole" && !coverage.sampledNodes?.length && checks.some(({ targets }) => targets?.length);
  if (isSettled && earlier.every(({ options }) => options === own.options)) return [];
  const gapOf = gapLookup(coverage, key, checks);
  const nameOf = (target: Target) => `${PLAIN.object(target)} ${PLAIN.rest(target)} ${target.path} ${target.details}`;
  const again = new Set(checks.filter(isOpen).flatMap(({ targets }) => (targets?.length ? targets : [{}]).map(nameOf)));
  return earlier.flatMap((results) => {
    const isLeft = (target: Target) => !again.has(nameOf(target)) && gapOf(objectKeyOf(target), results.options);
    const left = results.placed.rule.checks.flatMap((check) => {
      const targets = check.targets?.filter(isLeft);
      return (check.targets?.length ? targets?.length : isLeft({})) ? [{ ...check, targets }] : [];
    });
    return left.length ? [{ ...results, placed: withChecks(results.placed, left) }] : [];
  });
}

/** Adds the next report in the order of time. */
function learn({ ledger, open: before, since }: Learnt, report: Report): Learnt {
  const [coverage, rules, day, open] = [
    coverageOf(report),
    rulesByKey(rulesOf(report)),
    dayOf(report),
    new Map(before),
  ];
  for (const [key, all] of rules) {
    const checks = resultsOf(all);
    const own = {
      placed: withChecks(all[0] as PlacedRule, checks.filter(isOpen)),
      options: ruleCoverageIn(coverage, key)?.options,
      day,
    };
    open.set(key, [...leftOpen(before.get(key) ?? [], coverage, key, checks), own]);
  }
  return { ledger: advance(ledger, report), open, since: since ?? annexOf(report).firstSeen?.since ?? day };
}

/** A result that is taken over from an earlier report has that report's day as `lastSeen`. */
function carried({ placed, day }: OpenResults): CheckResult[] {
  return placed.rule.checks.map((check) => ({
    ...check,
    lastSeen: day,
    message: `${check.message} Last checked on ${day}.`,
  }));
}

/** The report that was learnt last, with its dates and with the open findings of its rulesets that it did not check. */
function asKnown(report: Report, { ledger, open, since }: Learnt): Report {
  const present = new Set(rulesOf(report).map(ruleKeyOf));
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.map((ruleset) => {
      const own = ruleset.rules.map((rule) => {
        const earlier = open.get(ruleKeyOf({ provider, ruleset, rule }))?.slice(0, -1) ?? [];
        return earlier.length ? { ...rule, checks: [...rule.checks, ...earlier.flatMap(carried)] } : rule;
      });
      const absent = [...open].flatMap(([key, all]) => {
        const checks = key.startsWith(`${provider.id} ${ruleset.id} `) && !present.has(key) ? all.flatMap(carried) : [];
        return all[0] && checks.length ? [{ ...all[0].placed.rule, checks }] : [];
      });
      return { ...ruleset, rules: [...own, ...absent] };
    }),
  }));
  return withFirstSeen({ ...report, providers }, ledger, since ?? dayOf(report));
}

/** Of one cluster's reports in the order of time: the latest results of each ruleset. It holds one report at a time, beside those. */
export function* latestResults<T>(
  all: T[],
  rulesetsOf: (one: T) => string[],
  open: (one: T) => Report,
): Generator<Report> {
  const last = new Map(all.flatMap((one, index) => rulesetsOf(one).map((key) => [key, index])));
  let known = nothingLearnt();
  for (const [index, one] of all.entries()) {
    const report = open(one);
    known = learn(known, report);
    const later = new Set(rulesetsOf(one).filter((key) => last.get(key) !== index));
    if (rulesetsOf(one).some((key) => !later.has(key)))
      yield withoutRulesets(all.length > 1 ? asKnown(report, known) : report, later);
  }
}

export function latestOfEach(reports: Report[]): Report[] {
  const byCluster = new Map<string, Report[]>();
  for (const report of reports.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b))))
    byCluster.get(subjectOfReport(report))?.push(report) ?? byCluster.set(subjectOfReport(report), [report]);
  return [...byCluster.values()].flatMap((all) => [...latestResults(all, rulesetKeysOf, (report) => report)]);
}

export function rulesetKeysOf({ providers }: Report): string[] {
  return providers.flatMap((provider) => provider.rulesets.map(({ id }) => `${provider.id} ${id}`));
}

function withoutRulesets(report: Report, keys: Set<string>): Report {
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.filter(({ id }) => !keys.has(`${provider.id} ${id}`)),
  }));
  return { ...report, providers };
}

// What many reports of one cluster come to. A finding stays open until a report has checked it and no longer has it.

import { annexOf } from "./annex.ts";
import { withoutUnchanged } from "./changes/unchanged.ts";
import { type Coverage, gapLookup, objectKeyOf, ruleCoverageIn } from "./coverage/coverage.ts";
import { coverageOf, rulesByKey } from "./coverage/record.ts";
import { type Finding, findingsIn, subjectOfReport, timeOf } from "./findings.ts";
import { advance, dayOf, firstSeenIn, type Ledger, PLAIN, withFirstSeen } from "./first-seen.ts";
import { splitDetails } from "./locations.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { type CheckResult, type PlacedRule, type Report, resultsOf, rulesOf, type Target } from "./schema.ts";
import { type Waiver, waiverLookup, waiversOf } from "./waivers.ts";

/** One rule's open results, as one report had them. */
interface OpenResults {
  placed: PlacedRule;
  options?: string;
  day: string;
  waiverOf(finding: Finding): Waiver | undefined;
}

/** A finding that a later report checked, and no longer had. */
export interface Closed {
  finding: Finding;
  firstSeen: string;
  closedOn: string;
  waiver?: Waiver;
}

/** The latest results of some rulesets, and what was closed in them since the first report. */
export interface Latest {
  report: Report;
  closed: Closed[];
}

/** What the reports so far leave open. */
interface Learnt {
  ledger: Ledger;
  /** By `ruleKeyOf`. The latest report's come last. */
  open: Map<string, OpenResults[]>;
  closed: Closed[];
  since?: string;
}

function nothingLearnt(): Learnt {
  return { ledger: new Map(), open: new Map(), closed: [] };
}

const withChecks = (placed: PlacedRule, checks: CheckResult[]): PlacedRule => ({
  // Without their other rules, which would keep each earlier report in memory.
  provider: { ...placed.provider, rulesets: [] },
  ruleset: { ...placed.ruleset, rules: [] },
  rule: { ...placed.rule, checks },
});

const isOpen = ({ status, targets }: CheckResult) =>
  status === "Failed" || (status === "Accepted" && Boolean(targets?.length));

const nameOf = (target: Target) =>
  `${PLAIN.object(target)} ${PLAIN.rest(target)} ${target.path} ${splitDetails(target).details}`;

/** Of a rule's earlier findings that the report lacks: those that it has not checked, and those that it has. */
function missingOf(
  earlier: OpenResults,
  coverage: Coverage,
  key: string,
  checks: CheckResult[],
): Record<"left" | "gone", OpenResults> {
  const [before = [], now = []] = withoutUnchanged(earlier.placed.rule.checks, checks.filter(isOpen));
  const again = new Set(now.flatMap(({ targets }) => (targets ?? [{}]).map(nameOf)));
  const gapOf = gapLookup(coverage, key, checks);
  const having = (hasGap: boolean) => {
    const fits = (target: Target) =>
      !again.has(nameOf(target)) && Boolean(gapOf(objectKeyOf(target), earlier.options)) === hasGap;
    const own = before.flatMap((check) => {
      const targets = check.targets?.filter(fits);
      return (targets ? targets.length : fits({})) ? [{ ...check, targets } as CheckResult] : [];
    });
    return { ...earlier, placed: withChecks(earlier.placed, own) };
  };
  return { left: having(true), gone: having(false) };
}

/** Adds the next report in the order of time. */
function learn({ ledger, open: before, closed, since }: Learnt, report: Report): Learnt {
  const coverage = coverageOf(report);
  const day = dayOf(report);
  const open = new Map(before);
  const waiverOf = waiverLookup(waiversOf(report));
  for (const [key, all] of rulesByKey(rulesOf(report))) {
    const checks = resultsOf(all);
    if (!before.has(key) && !checks.some(isOpen)) continue;
    const missing = (before.get(key) ?? [])
      .filter(({ placed }) => placed.rule.checks.length)
      .map((earlier) => missingOf(earlier, coverage, key, checks));
    for (const { gone } of missing)
      for (const finding of findingsIn([gone.placed]))
        closed.push({
          finding,
          closedOn: day,
          firstSeen: firstSeenIn(ledger, finding) ?? gone.day,
          waiver: gone.waiverOf(finding),
        });
    const own = checks
      .filter(isOpen)
      .map((check) => (check.targets?.length ? check : { ...check, targets: undefined }));
    const placed = withChecks(all[0] as PlacedRule, own);
    const left = missing.map((one) => one.left).filter((one) => one.placed.rule.checks.length);
    open.set(key, [...left, { placed, options: ruleCoverageIn(coverage, key)?.options, day, waiverOf }]);
  }
  return { ledger: advance(ledger, report), open, closed, since: since ?? annexOf(report).firstSeen?.since ?? day };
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

/** One cluster's reports. Of those that were added, it holds only the latest of each ruleset. */
export interface History {
  /** In the order of time. */
  add(report: Report): void;
  /** The latest results of each ruleset, the oldest first. */
  latest(): Latest[];
}

export function emptyHistory(): History {
  let known = nothingLearnt();
  let count = 0;
  const last = new Map<string, { report: Report; known: Learnt }>();
  return {
    add(report) {
      known = learn(known, report);
      count++;
      const step = { report, known };
      for (const key of rulesetKeysOf(report)) {
        last.delete(key);
        last.set(key, step);
      }
    },
    latest: () =>
      [...new Set(last.values())].map((step) => {
        const isOwn = (key: string) => last.get(key) === step;
        return {
          report: withRulesets(count > 1 ? asKnown(step.report, step.known) : step.report, isOwn),
          closed: known.closed.filter(({ finding }) => isOwn(`${finding.provider.id} ${finding.ruleset.id}`)),
        };
      }),
  };
}

export function latestOfEach(reports: Report[]): Latest[] {
  const byCluster = new Map<string, History>();
  for (const report of reports.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b)))) {
    const history = byCluster.get(subjectOfReport(report)) ?? emptyHistory();
    byCluster.set(subjectOfReport(report), history);
    history.add(report);
  }
  return [...byCluster.values()].flatMap((history) => history.latest());
}

export function rulesetKeysOf({ providers }: Report): string[] {
  return providers.flatMap((provider) => provider.rulesets.map(({ id }) => `${provider.id} ${id}`));
}

function withRulesets(report: Report, isKept: (key: string) => boolean): Report {
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.filter(({ id }) => isKept(`${provider.id} ${id}`)),
  }));
  return { ...report, providers };
}

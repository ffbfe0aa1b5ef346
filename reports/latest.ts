// What many reports of one cluster come to. A finding stays open until a report has checked it and no longer has it.

import { memoized } from "../lib/memoized.ts";
import { annexOf } from "./annex.ts";
import { type Finding, subjectOfReport, timeOf } from "./findings.ts";
import { advance, dayOf, type Ledger, type Tracked, withFirstSeen } from "./first-seen.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { type CheckResult, type PlacedRule, type Report, rulesOf, type Status } from "./schema.ts";
import type { Waiver } from "./waiver-record.ts";
import { waiverLookup, waiversOf } from "./waivers.ts";

/** A finding that a later report checked, and no longer had. */
export interface Closed {
  finding: Finding;
  firstSeen: string;
  closedOn: string;
  origins?: string[];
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
  /** By `ruleKeyOf`, as the latest report that had the rule names it, without its results. */
  rules: Map<string, PlacedRule>;
  closed: Closed[];
  since?: string;
}

function nothingLearnt(): Learnt {
  return { ledger: new Map(), rules: new Map(), closed: [] };
}

/** Without the other rules, which would keep each earlier report in memory. */
const bare = ({ provider, ruleset, rule }: PlacedRule): PlacedRule => ({
  provider: { ...provider, rulesets: [] },
  ruleset: { ...ruleset, rules: [] },
  rule: { ...rule, checks: [] },
});

/** Adds the next report in the order of time. */
function learn({ ledger: before, rules: known, closed, since }: Learnt, report: Report): Learnt {
  const { ledger, fixed } = advance(before, report);
  const rules = new Map([...known, ...rulesOf(report).map((placed) => [ruleKeyOf(placed), bare(placed)] as const)]);
  const closedOn = dayOf(report);
  const waiversIn = memoized((earlier: Report) => waiverLookup(waiversOf(earlier)));
  for (const [key, findings] of fixed)
    for (const { lines, since: firstSeen, origins, seenIn } of findings)
      for (const line of lines) {
        const finding = { ...rules.get(key), ...line } as Finding;
        const waiver = seenIn && line.status === "Accepted" ? waiversIn(seenIn)(finding) : undefined;
        closed.push({ finding, firstSeen, closedOn, origins, waiver });
      }
  return { ledger, rules, closed, since: since ?? annexOf(report).firstSeen?.since ?? closedOn };
}

/** A result that is taken over from an earlier report has that report's day as `lastSeen`. */
function carried({ lines, seenIn }: Tracked): CheckResult[] {
  const lastSeen = seenIn && dayOf(seenIn);
  return lines.map(({ status, message, target }) => ({
    status: status as Status,
    message: `${message} Last checked on ${lastSeen}.`,
    targets: Object.keys(target).length ? [target] : undefined,
    lastSeen,
  }));
}

/** The report that was learnt last, with its dates and with the open findings of its rulesets that it did not check. */
function asKnown(report: Report, { ledger, rules, since }: Learnt): Report {
  const present = new Set(rulesOf(report).map(ruleKeyOf));
  const unchecked = (key: string) => (ledger.get(key) ?? []).filter(({ seenIn }) => seenIn !== report).flatMap(carried);
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.map((ruleset) => {
      const own = ruleset.rules.map((rule) => {
        const earlier = unchecked(ruleKeyOf({ provider, ruleset, rule }));
        return earlier.length ? { ...rule, checks: [...rule.checks, ...earlier] } : rule;
      });
      const absent = [...rules].flatMap(([key, { rule }]) => {
        const checks = key.startsWith(`${provider.id} ${ruleset.id} `) && !present.has(key) ? unchecked(key) : [];
        return checks.length ? [{ ...rule, checks }] : [];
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

export function rulesetIdsOf({ providers }: Report): string[] {
  return providers.flatMap(({ rulesets }) => rulesets.map(({ id }) => id));
}

function withRulesets(report: Report, isKept: (key: string) => boolean): Report {
  const providers = report.providers.map((provider) => ({
    ...provider,
    rulesets: provider.rulesets.filter(({ id }) => isKept(`${provider.id} ${id}`)),
  }));
  return { ...report, providers };
}

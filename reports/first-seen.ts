import { hash } from "node:crypto";
import { memoized } from "../lib/memoized.ts";
import { annexOf, withAnnex } from "./annex.ts";
import { gapLookup, isUnchecked, objectKeyOf, ruleCoverageIn } from "./coverage/coverage.ts";
import { coverageOf, rulesByKey } from "./coverage/record.ts";
import { clusterNameOf, clusterOf, type Finding, timeOf } from "./findings.ts";
import { splitDetails } from "./locations.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { type CheckResult, type Report, resultsOf, rulesOf, type Status, type Target } from "./schema.ts";

// Since when each finding is open. A waiver does not close one, and neither does a scan that could not look.

/** The day on which a finding was first seen, and then a space and the digest of the options under which it last was. */
type Entry = string;

/** By `ruleKeyOf`, and then by finding. */
export type Ledger = Map<string, Map<string, Entry>>;

const dayIn = (entry?: Entry) => entry?.slice(0, 10);

/** How a ledger names a finding: a text for its object, a tab, and one for the rest of its target. */
export interface Naming {
  object(target: Target): string;
  rest(target: Target): string;
}

export const PLAIN: Naming = {
  object: objectKeyOf,
  // `details` is free text, and a container's image changes with each rollout.
  rest: ({ container = "", volume = "", worker = "", imageRef = "" }) => `${container || imageRef}/${volume}/${worker}`,
};

/** For a ledger that must fit a ConfigMap. */
export const HASHED: Naming = {
  object: (target) => hash("sha256", PLAIN.object(target), "base64url").slice(0, 8),
  rest: (target) => hash("sha256", PLAIN.rest(target), "base64url").slice(0, 4),
};

const keyOf = (target: Target, { object, rest }: Naming) => `${object(target)}\t${rest(target)}`;
const targetsOf = ({ targets }: CheckResult): Target[] => (targets?.length ? targets : [{}]);
const isOpen = ({ status }: { status: Status }) => status === "Failed" || status === "Accepted";

export function dayOf(report: Report): string {
  return timeOf(report).slice(0, 10);
}

/** Rules that the report lacks stay as they are. A date that the report itself has counts if it is earlier. */
export function advance(ledger: Ledger, report: Report, naming: Naming = PLAIN): Ledger {
  const next = new Map(ledger);
  const today = dayOf(report);
  const recorded = new Map(Object.entries((naming === PLAIN && annexOf(report).firstSeen?.rules) || {}));
  const coverage = coverageOf(report);
  for (const [rule, all] of rulesByKey(rulesOf(report))) {
    const checks = resultsOf(all);
    const before = ledger.get(rule);
    if (!before && !checks.some(isOpen)) continue;
    const { options } = ruleCoverageIn(coverage, rule) ?? {};
    // Thousands of findings share a few entries.
    const renewed = memoized((entry: Entry) => {
      const day = entry < today ? entry.slice(0, 10) : today;
      return options ? `${day} ${options}` : day;
    });
    const open = new Map<string, Entry>();
    for (const check of checks.filter(isOpen))
      for (const target of targetsOf(check)) {
        const key = keyOf(target, naming);
        open.set(key, renewed(before?.get(key) ?? today));
      }
    const entries = [...new Set(open.values())];
    for (const [day, keys] of Object.entries(recorded.get(rule) ?? {})) {
      const stated = renewed(day);
      if (entries.every((entry) => entry <= stated)) continue;
      for (const key of keys) if (stated < (open.get(key) ?? "")) open.set(key, stated);
    }
    let gapOf: ReturnType<typeof gapLookup> | undefined;
    for (const key of before?.keys() ?? []) {
      if (open.has(key)) continue;
      const entry = before?.get(key) as Entry;
      gapOf ??= gapLookup(coverage, rule, checks, { nameOf: naming.object });
      if (coverage.scope === "namespace" || gapOf(key.slice(0, key.indexOf("\t")), entry.slice(11)))
        open.set(key, entry);
    }
    if (open.size) next.set(rule, open);
    else next.delete(rule);
  }
  return next;
}

function recordedIn(report: Report): Ledger {
  const ledger: Ledger = new Map();
  for (const [rule, days] of Object.entries(annexOf(report).firstSeen?.rules ?? {})) {
    const own = new Map<string, Entry>();
    for (const [day, keys] of Object.entries(days)) for (const key of keys) own.set(key, day);
    ledger.set(rule, own);
  }
  return ledger;
}

/** Writes the dates of the report's open findings into it. `ledger` is as it was before the report. */
export function withFirstSeen(report: Report, ledger: Ledger, since: string, naming: Naming = PLAIN): Report {
  const rules = {} as Record<string, Record<string, string[]>>;
  const today = dayOf(report);
  for (const placed of rulesOf(report)) {
    const known = ledger.get(ruleKeyOf(placed));
    if (!known) continue;
    const days: Record<string, string[]> = {};
    for (const [key, target] of new Map(
      placed.rule.checks
        .filter(isOpen)
        .flatMap(targetsOf)
        .map((one) => [keyOf(one, PLAIN), one]),
    )) {
      const day = dayIn(known.get(keyOf(target, naming))) ?? today;
      if (day >= today) continue;
      days[day] ??= [];
      days[day].push(key);
    }
    if (Object.keys(days).length) rules[ruleKeyOf(placed)] = days;
  }
  return withAnnex(report, { firstSeen: { since, rules } });
}

/** The last of one cluster's reports, with the dates that all of them give. They are in the order of time. */
export function datedBy(reports: [Report, ...Report[]]): Report {
  const first = reports[0];
  const last = reports.at(-1) as Report;
  if (reports.length === 1) return last;
  const ledger = reports.reduce((sofar, report) => advance(sofar, report), new Map() as Ledger);
  return withFirstSeen(last, ledger, annexOf(first).firstSeen?.since ?? dayOf(first));
}

/** Undefined for a finding that is not open. */
export function firstSeenLookup(report: Report): (finding: Finding) => string | undefined {
  const recorded = recordedIn(report);
  const today = dayOf(report);
  return (finding) =>
    isOpen(finding) ? (recorded.get(ruleKeyOf(finding))?.get(keyOf(finding.target, PLAIN)) ?? today) : undefined;
}

/** For a ledger with plain names. */
export function firstSeenIn(ledger: Ledger, finding: Finding): string | undefined {
  return dayIn(ledger.get(ruleKeyOf(finding))?.get(keyOf(finding.target, PLAIN)));
}

/** It stays the same from scan to scan. A plan of action and a subscriber's event give a finding the same. */
export function findingIdOf(report: Report, finding: Finding): string {
  const { target } = finding;
  const cluster = clusterOf(report).id ?? clusterNameOf(report);
  const identity = [
    cluster,
    ruleKeyOf(finding),
    PLAIN.object(target),
    PLAIN.rest(target),
    splitDetails(target).details,
    isUnchecked(finding),
  ];
  return hash("sha256", identity.join("\n")).slice(0, 12);
}

// Since when each finding is open, and its id. A waiver does not close one, and neither does a scan that could not look.

import { hash } from "node:crypto";
import { labelValue } from "../kube/label-selector.ts";
import { memoized } from "../lib/memoized.ts";
import { annexOf, withAnnex } from "./annex.ts";
import { follow, type Present } from "./changes/follow.ts";
import { identityOf } from "./changes/identity.ts";
import { isOpen } from "./changes/lines.ts";
import { type Naming, type OpenFinding, PLAIN } from "./changes/open-findings.ts";
import { isUnchecked } from "./coverage/coverage.ts";
import { clusterNameOf, clusterOf, type Finding, timeOf } from "./findings.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { ruleScansOf } from "./rule-scans.ts";
import type { Report, Target } from "./schema.ts";

export interface Tracked extends OpenFinding {
  /** The day on which it was first seen. */
  since: string;
  /** The details that it had before it was narrowed or widened. Its ids are made from those. */
  origins?: string[];
  /** The last report that had it. The dates on the host do not keep that. */
  seenIn?: Report;
}

/** A cluster's open findings, by `ruleKeyOf`. */
export type Ledger = Map<string, Tracked[]>;

export function dayOf(report: Report): string {
  return timeOf(report).slice(0, 10);
}

/** How the annex names a finding. Up to 0.2.0 it named only the part, without the details. */
function keysOf(target: Target): Record<"part" | "finding", string> {
  const { object, part, details } = identityOf(target);
  const key = `${object}\t${part}`;
  return { part: key, finding: details ? `${key}\t${details}` : key };
}

type Recorded = Partial<Pick<Tracked, "since" | "origins">>;

/** What a report itself says of the past of one rule's findings. */
function recordedIn(report: Report, rule: string): (target: Target) => Recorded {
  const { rules, origins } = annexOf(report).firstSeen ?? {};
  const days = new Map<string, string>();
  for (const [day, keys] of Object.entries(labelValue(rules, rule) ?? {})) for (const key of keys) days.set(key, day);
  const own = labelValue(origins, rule);
  if (days.size === 0 && !own) return () => ({});
  return (target) => {
    const { part, finding } = keysOf(target);
    return { since: days.get(finding) ?? days.get(part), origins: labelValue(own, finding) };
  };
}

const targetOf = ({ lines }: OpenFinding) => lines[0]?.target ?? {};

function tracked(
  { finding, continues, datesFrom }: Present<Tracked>,
  recorded: Recorded,
  report: Report,
  today: string,
): Tracked {
  let since = recorded.since && recorded.since < today ? recorded.since : today;
  for (const was of datesFrom) if (was.since < since) since = was.since;
  const isChanged = continues.some((was) => was.origins || (!was.standsForPart && was.details !== finding.details));
  const inherited = isChanged ? [...new Set(continues.flatMap((was) => was.origins ?? was.details))] : undefined;
  return Object.assign(finding, { since, origins: recorded.origins ?? inherited, seenIn: report });
}

/** A finding that comes back takes its id back from the one that it was narrowed to. */
function withDistinctIds(findings: Tracked[]): Tracked[] {
  for (const heir of findings.filter(({ origins }) => origins)) {
    const others = findings.filter((one) => one !== heir && one.object === heir.object && one.part === heir.part);
    const left = heir.origins?.filter((details) => !others.some((one) => !one.origins && one.details === details));
    heir.origins = left?.some((details) => details !== heir.details) ? left : undefined;
  }
  return findings;
}

export interface Advance {
  ledger: Ledger;
  /** What the report has checked, and no longer has. */
  fixed: Ledger;
}

/** The ledger after the next report. Rules that the report lacks stay as they are. */
export function advance(before: Ledger, report: Report, naming: Naming = PLAIN): Advance {
  const next: Advance = { ledger: new Map(before), fixed: new Map() };
  const scans = ruleScansOf(report, naming);
  const today = dayOf(report);
  // One namespace's part says nothing of the others.
  const closesNothing = scans.context.coverage.scope === "namespace";
  for (const rule of scans.rules.keys()) {
    const scan = scans.of(rule);
    if (!before.has(rule) && !scan.results.some(isOpen)) continue;
    const { present, missing } = follow(before.get(rule) ?? [], scan, naming);
    const recorded = recordedIn(report, rule);
    const open = withDistinctIds(present.map((one) => tracked(one, recorded(targetOf(one.finding)), report, today)));
    const fixed: Tracked[] = [];
    for (const { finding, change } of missing) (change === "fixed" && !closesNothing ? fixed : open).push(finding);
    if (fixed.length) next.fixed.set(rule, fixed);
    if (open.length) next.ledger.set(rule, open);
    else next.ledger.delete(rule);
  }
  return next;
}

/** Writes the past of the open findings into the report. `ledger` is as the report has left it. */
export function withFirstSeen(report: Report, ledger: Ledger, since: string): Report {
  const today = dayOf(report);
  const rules: Record<string, Record<string, string[]>> = {};
  const origins: Record<string, Record<string, string[]>> = {};
  for (const [rule, findings] of ledger) {
    const days = new Map<string, Set<string>>();
    for (const one of findings) {
      if (one.lines.length === 0 || (one.since >= today && !one.origins)) continue;
      const key = keysOf(targetOf(one)).finding;
      if (one.since < today) days.set(one.since, (days.get(one.since) ?? new Set()).add(key));
      if (one.origins) origins[rule] = Object.assign(origins[rule] ?? {}, { [key]: one.origins });
    }
    // Findings that share a key get the earliest day, which is read last.
    if (days.size)
      rules[rule] = Object.fromEntries(
        [...days]
          .map(([day, keys]) => [day, [...keys]])
          .sort()
          .reverse(),
      );
  }
  return withAnnex(report, { firstSeen: { since, rules, ...(Object.keys(origins).length > 0 && { origins }) } });
}

/** The last of one cluster's reports, with the dates that all of them give. They are in the order of time. */
export function datedBy(reports: [Report, ...Report[]]): Report {
  const first = reports[0];
  const last = reports.at(-1) as Report;
  if (reports.length === 1) return last;
  const ledger = reports.reduce((sofar, report) => advance(sofar, report).ledger, new Map() as Ledger);
  return withFirstSeen(last, ledger, annexOf(first).firstSeen?.since ?? dayOf(first));
}

/** Undefined for a finding that is not open. */
export function firstSeenLookup(report: Report): (finding: Finding) => string | undefined {
  const recordedFor = memoized((rule: string) => recordedIn(report, rule));
  const today = dayOf(report);
  return (finding) => (isOpen(finding) ? (recordedFor(ruleKeyOf(finding))(finding.target).since ?? today) : undefined);
}

/** The details that a finding had when it was first seen. Several findings can have been widened into one. */
export function originsOf(report: Report, finding: Finding): string[] {
  const recorded = labelValue(annexOf(report).firstSeen?.origins, ruleKeyOf(finding));
  return (recorded && labelValue(recorded, keysOf(finding.target).finding)) ?? [identityOf(finding.target).details];
}

/** They stay the same from scan to scan. A plan of action and a subscriber's event give a finding the same. */
export function findingIdsOf(
  report: Report,
  finding: Finding,
  origins: string[] = originsOf(report, finding),
): string[] {
  const cluster = clusterOf(report).id ?? clusterNameOf(report);
  const { object, part } = identityOf(finding.target);
  return origins.map((details) =>
    hash("sha256", [cluster, ruleKeyOf(finding), object, part, details, isUnchecked(finding)].join("\n")).slice(0, 12),
  );
}

// The times in which a cluster lacks a scan that counts: too long a pause, a scan that saw too little, or a missed slot.

import { csvText } from "../../lib/csv.ts";
import { groupBy } from "../../lib/group-by.ts";
import { DAY_MS, formatDay, formatTime } from "../../lib/time.ts";
import { shownTime } from "../pages/page.ts";
import { goesBy, type Period } from "../stored.ts";
import type { Linked } from "./chain.ts";
import type { Filed, Gap, PackedCluster } from "./contents.ts";
import { excusesOf, longPauses } from "./intervals.ts";
import type { Reason, Scope } from "./scope.ts";
import { describeMissed, type Missed, missedSlotsOf } from "./slots.ts";
import type { Timeline } from "./timeline.ts";

/** A scan that follows a blind one within this time, and has no slot of its own, is its second try. */
const RETRY_MS = 3_600_000;

/** The reports that a cluster's documents are made from. */
export function scansIn(reports: Filed[]): Filed[] {
  return counting(reports).filter(({ isOfCluster }) => isOfCluster);
}

/** Where the landscape scans a cluster, its owner's scans are filed, but prove nothing. */
export function counting<T extends Linked>(reports: T[]): T[] {
  const first = reports.find(({ isLandscapes }) => isLandscapes);
  return reports.filter(({ isLandscapes, time }) => !first || isLandscapes || time < first.time);
}

type Caused = Period & { causes: string[] };

const overlaps = (a: Period, b: Period) => a.from < b.to && b.from < a.to;

/** From each scan that saw too little until the next that counts, however short that is. */
function blindTimes(scans: Filed[], ruleset: string, period: Period): Caused[] {
  const times: Caused[] = [];
  let open: Caused | undefined;
  let good: Filed | undefined;
  for (const scan of scans.filter(({ rulesets }) => rulesets.includes(ruleset))) {
    const why = scan.uncounted[ruleset];
    if (why) {
      // A scan by hand says nothing against a schedule that goes on working.
      const isAside = !scan.link && good?.link && scans.some((one) => one.link && one.time > scan.time);
      const causes = [`The scan of ${formatTime(scan.time)} does not count, since ${why}.`];
      if (!isAside) open ??= { from: scan.time, to: period.to, causes };
      continue;
    }
    if (open && (scan.link?.slot || scan.time - open.from > RETRY_MS)) times.push({ ...open, to: scan.time });
    open = undefined;
    good = scan;
  }
  return open ? [...times, open] : times;
}

/** A suspended schedule leaves no gap while another one stands in for it, or if it never ran in the period. */
function isOwed(missed: Missed, timeline: Timeline, scans: Filed[]): boolean {
  if (!missed.form.suspend) return true;
  const standsIn = ({ link, time }: Filed) =>
    link && link.schedule.name !== timeline.name && time >= missed.from && time < missed.to;
  return timeline.reports.length > 0 && !scans.some(standsIn);
}

/** What lies in one of the `gaps` becomes its cause. The rest are gaps of their own. */
function withCauses<T extends Caused>(gaps: T[], more: T[]): T[] {
  const rest = more.filter((one) => {
    const around = gaps.find((gap) => overlaps(gap, one));
    around?.causes.push(...one.causes);
    return !around;
  });
  return [...gaps, ...rest].sort((a, b) => a.from - b.from);
}

function gapsOfCluster(cluster: PackedCluster, rulesets: string[], scope: Scope, period: Period): Gap[] {
  const { name, reports, timelines } = cluster;
  const scans = scansIn(reports);
  const excuses = excusesOf(timelines, period);
  const missed = timelines.flatMap((timeline) => missedSlotsOf(timeline, period).map((slots) => ({ slots, timeline })));
  const scheduled = scope.rulesets ?? missed.flatMap(({ slots }) => slots.form.rulesets);
  return [...new Set([...rulesets, ...scheduled])].flatMap((ruleset) => {
    const good = scans.filter(({ counts }) => counts.includes(ruleset));
    const gap = (times: Caused, isPause: boolean): Gap => ({ cluster: name, ruleset, ...times, isPause, reasons: [] });
    const long = rulesets.includes(ruleset) ? longPauses(good, excuses, scope, period) : [];
    const pauses = withCauses(
      long.map((pause) => gap({ ...pause, causes: [] }, true)),
      blindTimes(scans, ruleset, period).map((blind) => gap(blind, true)),
    );
    const owed = missed
      .filter(({ slots, timeline }) => slots.form.rulesets.includes(ruleset) && isOwed(slots, timeline, good))
      .map(({ slots }) => gap({ from: slots.from, to: slots.to, causes: [describeMissed(slots)] }, false));
    return withCauses(pauses, owed);
  });
}

export function isReasonFor(gap: Gap, { cluster, day }: Reason): boolean {
  return goesBy(cluster, gap.cluster, undefined) && formatDay(gap.from) <= day && day <= formatDay(gap.to);
}

export function findGaps(clusters: PackedCluster[], scope: Scope, period: Period): Gap[] {
  const occurring = new Set(clusters.flatMap(({ reports }) => counting(reports).flatMap(({ rulesets }) => rulesets)));
  const rulesets = [...(scope.rulesets ?? (occurring.size ? [...occurring].sort() : ["any"]))];
  return clusters
    .flatMap((cluster) => gapsOfCluster(cluster, [...rulesets, ...(scope.demandedRulesets ?? [])], scope, period))
    .map((gap) => ({ ...gap, to: Math.max(gap.from, Math.min(gap.to, period.to - 1000)) }))
    .map((gap) => ({
      ...gap,
      reasons: (scope.reasons ?? []).filter((one) => isReasonFor(gap, one)).map(({ text }) => text),
    }));
}

/** With the time of day if the days alone would not tell its length. */
export function describeEnds({ from, to }: Period): string[] {
  return [from, to].map(to - from < 3 * DAY_MS ? shownTime : formatDay);
}

/** The same gap in several rulesets is told once. */
export function joinRulesets(gaps: Gap[]): Gap[] {
  const groups = groupBy(gaps, (gap) => JSON.stringify({ ...gap, ruleset: "" }));
  return [...groups.values()].map((same) => ({
    ...(same[0] as Gap),
    ruleset: same.map(({ ruleset }) => ruleset).join(", "),
  }));
}

export function describeGap(gap: Gap): string {
  const [from, to] = describeEnds(gap);
  return [
    `Gap: ${gap.cluster} ${gap.isPause ? "has no" : "misses a scheduled"} scan with ${gap.ruleset} from ${from} to ${to}.`,
    ...gap.causes,
    ...gap.reasons.map((text) => `The packager states: ${text}`),
  ].join(" ");
}

export function gapsCsv(gaps: Gap[]): string {
  const rows = gaps.map(({ cluster, ruleset, from, to, causes, reasons }) => [
    cluster,
    ruleset,
    formatTime(from),
    formatTime(to),
    `${Math.floor((to + 1000 - from) / DAY_MS)}`,
    causes.join(" "),
    reasons.join(" "),
  ]);
  return csvText([["cluster", "ruleset", "from", "to", "days", "cause", "stated_reason"], ...rows]);
}

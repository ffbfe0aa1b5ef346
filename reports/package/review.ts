// Reads one cluster's scans of the period in the order of time, since a finding is closed by a later scan.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { annexOf } from "../annex.ts";
import { subjectOfReport, timeOf } from "../findings.ts";
import { emptyHistory, type Latest, rulesetIdsOf } from "../latest.ts";
import { countFailed } from "../pages/history-data.ts";
import { type Report, rulesOf } from "../schema.ts";
import { markedAs, openReport } from "../signatures/signed-report.ts";
import type { Filed, PackageTerms, PackedCluster } from "./contents.ts";
import { emptyDecisionLog } from "./decisions.ts";
import { noteOptions, type OptionUse, optionsOf } from "./options.ts";

/** A page's history compares its reports in memory, so of a long or large series it gets an even sample. */
const MAX_IN_HISTORY = 14;
const HISTORY_BYTES = 3 * 2 ** 20;
/** Up to this size, at least the first report is in it. */
const MAX_EARLIER_BYTES = 32 * 2 ** 20;

export interface Review extends Pick<PackedCluster, "decisions" | "options" | "optionChanges"> {
  /** The latest results of each ruleset, the newest first, each with earlier reports for its page. */
  latest: (Latest & { earlier: Report[] })[];
  trend: number[];
}

/** The signature was checked when the report was filed. */
function readCopy(dir: string, { path, verification }: Filed): Report {
  return markedAs(openReport({ bytes: readFileSync(join(dir, path)) }, path), verification);
}

function sampleOf(scans: Filed[]): Set<Filed> {
  const largest = scans.reduce((most, { size }) => Math.max(most, size), 1);
  const fitting = largest > MAX_EARLIER_BYTES ? 0 : Math.max(1, Math.floor(HISTORY_BYTES / largest));
  const count = Math.min(scans.length, MAX_IN_HISTORY, fitting);
  return new Set(
    Array.from({ length: count }, (_, index) => scans[Math.floor((index * scans.length) / count)] as Filed),
  );
}

/** A page shows one party's scans of one cluster. */
function isEarlierOf(report: Report, latest: Report): boolean {
  const seriesOf = (one: Report) => `${annexOf(one).requestedBy === "landscape"} ${subjectOfReport(one)}`;
  const shown = rulesetIdsOf(latest);
  return (
    timeOf(report) < timeOf(latest) &&
    seriesOf(report) === seriesOf(latest) &&
    rulesetIdsOf(report).every((id) => shown.includes(id))
  );
}

export function reviewOf(scans: Filed[], dir: string, { defaultArgs }: PackageTerms): Review {
  const history = emptyHistory();
  const decisions = emptyDecisionLog();
  const options = new Map<string, OptionUse>();
  const lastOptions = new Map<string, string>();
  const optionChanges: Filed[] = [];
  const failed = new Map<string, number>();
  const trend: number[] = [];
  const sample = sampleOf(scans);
  const kept: Report[] = [];
  for (const scan of scans) {
    const report = readCopy(dir, scan);
    history.add(report);
    decisions.add(report);
    if (sample.has(scan)) kept.push(report);

    const own = optionsOf(report, defaultArgs);
    const schedule = scan.link?.schedule.name;
    noteOptions(options, own, timeOf(report), schedule);
    if (schedule && (lastOptions.get(schedule) ?? `${own}`) !== `${own}`) optionChanges.push(scan);
    if (schedule) lastOptions.set(schedule, `${own}`);

    for (const id of scan.counts)
      failed.set(id, countFailed(rulesOf(report).filter(({ ruleset }) => ruleset.id === id)));
    if (scan.counts.length) trend.push([...failed.values()].reduce((sum, count) => sum + count));
  }
  const latest = history
    .latest()
    .reverse()
    .map((one) => ({ ...one, earlier: kept.filter((report) => isEarlierOf(report, one.report)) }));
  return { latest, decisions: decisions.all, options: [...options.values()], optionChanges, trend };
}

// The audit package of a period. It holds one report at a time, and a line about each of the others.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvLine } from "../../lib/csv.ts";
import { UserError } from "../../lib/errors.ts";
import { DAY_MS, formatDay, formatTime } from "../../lib/time.ts";
import { countLosses } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { describeAnswered, withOpenAnswers } from "../decisions/answers.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { toControls } from "../formats/controls/controls.ts";
import { toAssessmentResults, toOscalPoam } from "../formats/oscal/oscal.ts";
import { toPoam } from "../formats/poam/poam.ts";
import { latestResults, rulesetKeysOf } from "../latest.ts";
import { packageIndex } from "../pages/package.ts";
import { toHtml } from "../pages/report.ts";
import { plansOf } from "../plan-of-action.ts";
import { hasCheck, type Report, rulesOf } from "../schema.ts";
import { markedAs, openReport } from "../signatures/signed-report.ts";
import type { StoredReport } from "../stored.ts";
import { checkAllChains } from "./chain.ts";
import {
  type Decision,
  emptyCluster,
  type Filed,
  type PackageSummary,
  type PackageTerms,
  type PackedCluster,
} from "./contents.ts";
import { decisionsCsv, noteDecisions } from "./decisions.ts";
import { fileReports } from "./filing.ts";
import { counting, findGaps } from "./gaps.ts";
import { GAPS_FILE, type PackageWriter, SUMMARY_FILE } from "./manifest.ts";

function documentsOf(
  cluster: PackedCluster,
  dir: string,
  terms: PackageTerms,
): [latest: Report[], Record<string, string>] {
  const decisions = new Map<string, Decision>();
  function open({ path, verification }: Filed): Report {
    const report = markedAs(openReport({ bytes: readFileSync(join(dir, path)) }, path), verification);
    noteDecisions(decisions, report);
    return report;
  }
  const scans = counting(cluster.reports).filter(({ isOfCluster }) => isOfCluster);
  const latest = [...latestResults(scans, ({ rulesets }) => rulesets, open)].reverse();
  const reports = latest.map(({ report }) => report);
  cluster.decisions = [...decisions.values()];
  if (reports.length === 0) return [[], {}];
  const plans = plansOf(latest, terms);
  const pages = reports.map((report, index) => [`report${index ? `-${index + 1}` : ""}.html`, toHtml([report], terms)]);
  const documents = {
    ...Object.fromEntries(pages),
    "poam.csv": toPoam(plans),
    "decisions.csv": decisionsCsv(cluster.decisions),
    "controls.csv": toControls(latest, terms),
    "oscal-results.json": toAssessmentResults(reports, terms),
    "oscal-poam.json": toOscalPoam(plans),
  };
  return [reports, documents];
}

function withExpected(clusters: PackedCluster[], expected: string[], problems: string[]): PackedCluster[] {
  const byName = new Map<string, Set<string>>();
  for (const { name, ids } of clusters)
    for (const one of [name, name.split("/").at(-1) ?? "", ...ids])
      byName.set(one, (byName.get(one) ?? new Set()).add(name));
  for (const wanted of expected)
    if ((byName.get(wanted)?.size ?? 0) > 1)
      problems.push(
        `Ambiguous: ${wanted} can be ${[...(byName.get(wanted) ?? [])].join(" or ")}. Write its full name.`,
      );
  return [...clusters, ...expected.filter((wanted) => !byName.has(wanted)).map(emptyCluster)];
}

export async function buildPackage(
  sources: StoredReport[],
  terms: PackageTerms,
  dir: string,
  writer: PackageWriter,
): Promise<PackageSummary> {
  const problems: string[] = [];
  const madeAt = Date.now();
  const { template } = terms;
  const blank = template && readChecklist(template.text, template.origin);
  const filed = await fileReports(sources, terms, writer, problems);
  if (filed.length === 0) problems.push("No report is of that period and those clusters. Check both.");
  const lastDay = formatDay(terms.period.to - 1);
  if (lastDay > formatDay(madeAt))
    problems.push(
      `The period ends on ${lastDay}, so no scan can cover its rest yet. Make the package again then, or end it today.`,
    );

  for (const cluster of filed) {
    const [latest, documents] = documentsOf(cluster, dir, terms);
    if (latest.length && counting(cluster.reports).some(({ counts }) => counts.length))
      cluster.rules = {
        failing: latest
          .map(withOpenAnswers)
          .flatMap(rulesOf)
          .filter(({ rule }) => hasCheck(rule, "Failed")).length,
        incomplete: latest.reduce((sum, report) => sum + countLosses(coverageOf(report)), 0),
        answered: latest.flatMap((report) => describeAnswered(report) ?? []),
      };
    const ofStig = latest.find((report) => rulesetKeysOf(report).some((key) => key.endsWith(STIG_RULESET)));
    try {
      if (blank && ofStig) documents["checklist.cklb"] = fillChecklist(ofStig, blank, template.origin, cluster.name);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`No checklist for ${cluster.name}: ${error.message}`);
    }
    for (const [name, content] of Object.entries(documents)) writer.write(`${cluster.folder}/${name}`, content);
    cluster.documents = Object.keys(documents);
  }

  const clusters = withExpected(filed, terms.clusters, problems);
  const period = { from: terms.period.from, to: Math.max(terms.period.from, Math.min(terms.period.to, madeAt)) };
  const summary = {
    clusters,
    gaps: findGaps(clusters, terms, period),
    chain: checkAllChains(filed, period),
    problems,
    madeAt,
  };
  const rows = summary.gaps.map(({ cluster, ruleset, from, to }) => [
    cluster,
    ruleset,
    formatTime(from),
    formatTime(to),
    `${Math.floor((to - from) / DAY_MS)}`,
  ]);
  writer.write(GAPS_FILE, [["cluster", "ruleset", "from", "to", "days"], ...rows].map(csvLine).join(""));
  const contents = filed.map(({ name, reports }) => ({ name, reports: reports.map(({ path }) => path) }));
  const times = { madeAt: formatTime(madeAt), from: formatTime(period.from), to: formatTime(period.to) };
  writer.write(SUMMARY_FILE, `${JSON.stringify({ formatVersion: 1, ...times, problems, clusters: contents })}\n`);
  writer.write("index.html", packageIndex(summary, terms));
  return summary;
}

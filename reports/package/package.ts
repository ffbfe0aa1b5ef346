// Makes the audit package of a period, in two passes.
//
// The first copies each report to its cluster's folder, in whatever order the sources have. Only then is it known which
// reports are one cluster's, so the second reads the copies cluster by cluster and writes the documents. Memory holds one
// cluster's latest reports, and a line about each of the others.

import { csvText } from "../../lib/csv.ts";
import { DAY_MS, formatDay, formatTime } from "../../lib/time.ts";
import { packageIndex } from "../pages/package.ts";
import { namesOfCluster, type StoredReport } from "../stored.ts";
import { checkAllChains } from "./chain.ts";
import { emptyCluster, type PackageSummary, type PackageTerms, type PackedCluster } from "./contents.ts";
import { documentWriter } from "./documents.ts";
import { fileReports } from "./filing.ts";
import { findGaps } from "./gaps.ts";
import { GAPS_FILE, type PackageWriter, SUMMARY_FILE } from "./manifest.ts";

function withExpected(clusters: PackedCluster[], expected: string[], problems: string[]): PackedCluster[] {
  const byName = new Map<string, Set<string>>();
  for (const { name, ids } of clusters)
    for (const one of [...namesOfCluster(name, undefined), ...ids])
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
  writer: PackageWriter,
): Promise<PackageSummary> {
  const madeAt = Date.now();
  const writeDocuments = documentWriter(terms, writer);
  const { filed, problems } = await fileReports(sources, terms, writer);
  for (const cluster of filed) problems.push(...writeDocuments(cluster));
  if (filed.length === 0) problems.push("No report is of that period and those clusters. Check both.");
  const lastDay = formatDay(terms.period.to - 1);
  if (lastDay > formatDay(madeAt))
    problems.push(
      `The period ends on ${lastDay}, so no scan can cover its rest yet. Make the package again then, or end it today.`,
    );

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
  writer.write(GAPS_FILE, csvText([["cluster", "ruleset", "from", "to", "days"], ...rows]));
  const contents = filed.map(({ name, reports }) => ({ name, reports: reports.map(({ path }) => path) }));
  const times = { madeAt: formatTime(madeAt), from: formatTime(period.from), to: formatTime(period.to) };
  writer.write(SUMMARY_FILE, `${JSON.stringify({ formatVersion: 1, ...times, problems, clusters: contents })}\n`);
  writer.write("index.html", packageIndex(summary, terms));
  return summary;
}

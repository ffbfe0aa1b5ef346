// Makes the audit package of a period, in two passes.
//
// The first copies each report to its cluster's folder, in whatever order the sources have. Only then is it known which
// reports are one cluster's, so the second reads the copies cluster by cluster and writes the documents. Memory holds one
// cluster's latest reports with a sample of its earlier ones, and a line about each of the others.

import { packageIndex } from "../pages/package.ts";
import type { StoredReport } from "../stored.ts";
import { assess, pastOf } from "./assess.ts";
import type { PackageSummary, PackageTerms } from "./contents.ts";
import { documentWriter } from "./documents.ts";
import { fileReports } from "./filing.ts";
import { gapsCsv } from "./gaps.ts";
import { type Destination, GAPS_FILE, INDEX_FILE, SUMMARY_FILE } from "./manifest.ts";
import { statementOf } from "./statement.ts";

export async function buildPackage(
  sources: StoredReport[],
  terms: PackageTerms,
  destination: Destination,
): Promise<PackageSummary> {
  // To the second, as the statement has it.
  const madeAt = Math.ceil(Date.now() / 1000) * 1000;
  const writeDocuments = documentWriter(terms, pastOf(terms.period, madeAt), destination);
  const { filed, problems } = await fileReports(sources, terms, destination);
  problems.push(...filed.flatMap(writeDocuments));
  const assessed = assess(filed, terms, madeAt);
  const summary = { ...assessed, problems: [...problems, ...assessed.problems] };
  writeOverview(summary, terms, destination);
  return summary;
}

export function writeOverview(summary: PackageSummary, terms: PackageTerms, destination: Destination): void {
  destination.write(GAPS_FILE, gapsCsv(summary.gaps));
  destination.write(SUMMARY_FILE, `${JSON.stringify(statementOf(summary, terms))}\n`);
  destination.write(INDEX_FILE, packageIndex(summary, terms));
}

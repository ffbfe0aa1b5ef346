import { readFileSync } from "node:fs";
import { join } from "node:path";
import { csvLine } from "../../lib/csv.ts";
import { UserError } from "../../lib/errors.ts";
import { DAY_MS, formatDay, formatTime } from "../../lib/time.ts";
import { annexOf } from "../annex.ts";
import { countLosses } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { withOpenAnswers } from "../decisions/answers.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { POAM_HEAD, poamLines } from "../formats/poam/poam.ts";
import { latestResults, rulesetKeysOf } from "../latest.ts";
import { packageIndex } from "../pages/package.ts";
import type { Report } from "../schema.ts";
import { hasCheck, rulesOf } from "../schema.ts";
import { markedAs, openReport } from "../signatures/signed-report.ts";
import type { StoredReport } from "../stored.ts";
import { goesBy } from "../stored.ts";
import { waiversOf } from "../waivers.ts";
import type { Filed, PackageSummary, PackageTerms, PackedCluster } from "./contents.ts";
import { fileReports } from "./filing.ts";
import type { Gap } from "./gaps.ts";
import { gapsOfRuleset } from "./gaps.ts";
import type { PackageWriter } from "./manifest.ts";

// The audit package of a period. It holds one report at a time, and a line about each of the others.

/** Where the landscape scans a cluster, its owner's scans are filed, but prove nothing. */
function counting({ reports }: PackedCluster): Filed[] {
  const first = reports.find(({ isLandscapes }) => isLandscapes);
  return reports.filter(({ isLandscapes, time }) => !first || isLandscapes || time < first.time);
}

function latestOf(cluster: PackedCluster, dir: string): Report[] {
  const open = ({ path, verification }: Filed) =>
    markedAs(openReport({ bytes: readFileSync(join(dir, path)) }, path), verification);
  const scans = counting(cluster).filter(({ isOfCluster }) => isOfCluster);
  return [...latestResults(scans, ({ rulesets }) => rulesets, open)].reverse();
}

function decisionsCsv(reports: Report[]): string {
  const rows = reports.flatMap((report) => [
    ...waiversOf(report).map(({ name, by, rules, justification, owner, ticket, expires, expired, accepted }) => [
      "waiver",
      name,
      by,
      rules.join(" "),
      "",
      justification,
      owner,
      ticket,
      expires,
      expired ? "ended" : `${Object.values(accepted).flat().length}`,
      report.time,
    ]),
    ...(annexOf(report).decisions?.attestations ?? []).map(
      ({ name, by, rules, answer, statement, attestedBy, evidence, expires, expired }) => [
        "attestation",
        name,
        by,
        rules.join(" "),
        answer,
        statement,
        attestedBy,
        evidence?.join(" "),
        expires,
        expired ? "ended" : "",
        report.time,
      ],
    ),
  ]);
  return ["kind name by rules answer reason owner reference expires findings scanned".split(" "), ...rows]
    .map(csvLine)
    .join("");
}

function findGaps(clusters: PackedCluster[], terms: PackageTerms, problems: string[]): Gap[] {
  const period = { from: terms.period.from, to: Math.max(terms.period.from, Math.min(terms.period.to, Date.now())) };
  const occurring = new Set(
    clusters.flatMap((cluster) =>
      counting(cluster).flatMap(({ rulesets }) => rulesets.map((key) => key.slice(key.indexOf(" ") + 1))),
    ),
  );
  const rulesets = terms.rulesets ?? (occurring.size ? [...occurring].sort() : ["any"]);
  const absent = terms.clusters.filter((wanted) => {
    const matches = clusters.filter(({ name, id }) => goesBy(wanted, name, id));
    if (new Set(matches.map(({ name }) => name)).size > 1)
      problems.push(
        `Ambiguous: ${wanted} can be ${matches.map(({ name }) => name).join(" or ")}. Write its full name.`,
      );
    return matches.length === 0;
  });
  return [
    ...clusters.map((cluster) => [cluster.name, counting(cluster)] as const),
    ...absent.map((name) => [name, [] as Filed[]] as const),
  ].flatMap(([cluster, filed]) =>
    rulesets.flatMap((ruleset) =>
      gapsOfRuleset(filed, ruleset, period, terms.intervalDays).map((gap) => ({ cluster, ruleset, ...gap })),
    ),
  );
}

export async function buildPackage(
  sources: StoredReport[],
  terms: PackageTerms,
  dir: string,
  writer: PackageWriter,
): Promise<PackageSummary> {
  const problems: string[] = [];
  const { template } = terms;
  const blank = template && readChecklist(template.text, template.origin);
  const clusters = await fileReports(sources, terms, writer, problems);
  if (clusters.length === 0) problems.push("No report is of that period and those clusters. Check both.");
  const lastDay = formatDay(terms.period.to - 1);
  if (lastDay > formatDay(Date.now()))
    problems.push(
      `The period ends on ${lastDay}, so no scan can cover its rest yet. Make the package again then, or end it today.`,
    );
  for (const cluster of clusters) {
    const latest = latestOf(cluster, dir);
    const add = (name: string, content: string) => {
      writer.write(`${cluster.folder}/${name}`, content);
      cluster.documents.push(name);
    };
    if (latest.length === 0) continue;
    if (counting(cluster).some(({ counts }) => counts.length))
      cluster.rules = {
        failing: latest
          .map(withOpenAnswers)
          .flatMap(rulesOf)
          .filter(({ rule }) => hasCheck(rule, "Failed")).length,
        incomplete: latest.reduce((sum, report) => sum + countLosses(coverageOf(report)), 0),
      };
    add("poam.csv", POAM_HEAD + latest.map((report) => poamLines(report, terms)).join(""));
    add("decisions.csv", decisionsCsv(latest));
    const ofStig = latest.find((report) => rulesetKeysOf(report).some((key) => key.endsWith(STIG_RULESET)));
    try {
      if (blank && ofStig) add("checklist.cklb", fillChecklist(ofStig, blank, template.origin, cluster.name));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      problems.push(`No checklist for ${cluster.name}: ${error.message}`);
    }
  }
  const summary = { clusters, gaps: findGaps(clusters, terms, problems), problems };
  const rows = summary.gaps.map(({ cluster, ruleset, from, to }) => [
    cluster,
    ruleset,
    formatTime(from),
    formatTime(to),
    `${Math.floor((to - from) / DAY_MS)}`,
  ]);
  writer.write("gaps.csv", [["cluster", "ruleset", "from", "to", "days"], ...rows].map(csvLine).join(""));
  writer.write("index.html", packageIndex(summary, terms));
  return summary;
}

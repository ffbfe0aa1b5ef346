// Derives a package again from its reports, under its own scope and then under the auditor's demands.

import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { readTextFile } from "../../lib/input/text.ts";
import { PACKAGE_VERSION } from "../../lib/package.ts";
import { DAY_MS } from "../../lib/time.ts";
import { DUE_DAYS } from "../plan-of-action.ts";
import type { Severity } from "../schema.ts";
import { type Period, readSigned, type StoredReport } from "../stored.ts";
import { assess, pastOf } from "./assess.ts";
import { type Comparison, comparisonWith, rowsIn } from "./compare.ts";
import type { Gap, PackageSummary, PackageTerms, PackedCluster } from "./contents.ts";
import { CHECKLIST_FILE, documentWriter } from "./documents.ts";
import { fileReports } from "./filing.ts";
import { GAPS_FILE, MAX_FILE_MIB } from "./manifest.ts";
import { writeOverview } from "./package.ts";
import { liesAmongReports } from "./report-signatures.ts";
import { describeDue, isLaterDue, type Scope } from "./scope.ts";
import type { Statement } from "./statement.ts";

export interface Demands extends Partial<Period>, Omit<Scope, "period"> {}

/** A package whose files are as its manifest says. */
export interface Opened {
  dir: string;
  files: string[];
  /** The paths of its reports. */
  reports: string[];
  statement?: Statement;
  /** Before a package stated its scope, only the manifest's signature had these. */
  signed: { from?: string; to?: string; intervalDays?: number };
}

export interface Derived {
  scope: Scope;
  summary: PackageSummary;
  /** Where the package says something else than its reports. */
  differences: string[];
  /** What was not compared. */
  limits: string[];
  /** What the auditor's demands give, if there are any. */
  demanded?: PackageSummary;
}

type Knowledge = Omit<PackageTerms, keyof Scope | "trust">;

/** A report's file is named after its time. */
function daysOf(reports: string[]): Period {
  const days = reports
    .map((path) => Date.parse(basename(path).slice(0, 10)))
    .filter(Boolean)
    .sort((a, b) => a - b);
  return { from: days[0] ?? 0, to: (days.at(-1) ?? 0) + DAY_MS };
}

/** The most days that the plans of action give a finding of each severity. */
function dueDaysIn({ dir, files }: Opened, otherwise: Record<Severity, number>): Record<Severity, number> {
  const most: Record<string, number> = {};
  for (const path of files.filter((file) => basename(file) === "poam.csv")) {
    const rows = rowsIn(readTextFile(join(dir, path), MAX_FILE_MIB), ["severity", "first_seen", "due"]);
    for (const [severity = "", firstSeen = "", due = ""] of rows)
      most[severity] = Math.max(most[severity] ?? 0, (Date.parse(due) - Date.parse(firstSeen)) / DAY_MS || 0);
  }
  return { High: most.High ?? otherwise.High, Medium: most.Medium ?? otherwise.Medium, Low: most.Low ?? otherwise.Low };
}

/** An earlier format does not state its scope, so there the auditor's takes its place. */
function scopeOf(opened: Opened, demands: Demands): Scope {
  const { statement, signed, reports } = opened;
  if (statement?.scope)
    return { ...statement.scope, period: { from: Date.parse(statement.from), to: Date.parse(statement.scope.to) } };
  const { from, to } = statement ?? signed;
  const period = from && to ? { from: Date.parse(from), to: Date.parse(to) } : daysOf(reports);
  const { rulesets, dueDays = DUE_DAYS, intervalDays = signed.intervalDays } = demands;
  return { period, clusters: [], rulesets, dueDays: dueDaysIn(opened, dueDays), intervalDays };
}

function sourcesOf({ dir, reports, statement }: Opened): StoredReport[] {
  const names = new Map(statement?.clusters.flatMap(({ name, reports: own }) => own.map((path) => [path, name])));
  return reports.map((origin) => ({
    origin,
    fallbackName: names.get(origin) ?? basename(dirname(dirname(origin))),
    fetch: async () => readSigned(join(dir, origin)),
  }));
}

/** Its documents say that the packager verified the reports. Whether they verify is checked apart. */
function markVerified(filed: PackedCluster[]): void {
  for (const report of filed.flatMap(({ reports }) => reports))
    if (report.verification === "signed, but not verified") report.verification = "verified";
    else if (report.verification !== "unsigned") report.verification = "signed by hand, with a trusted key";
}

/** An earlier format does not say which clusters were expected, so the gaps that it admits stand. */
function admittedGaps(dir: string, derived: Gap[]): Gap[] {
  const path = join(dir, GAPS_FILE);
  const rows = existsSync(path) ? rowsIn(readTextFile(path, MAX_FILE_MIB), ["cluster", "ruleset", "from", "to"]) : [];
  return rows
    .map(([cluster = "", ruleset = "", from = "", to = ""]): Gap => {
      const times = { from: Date.parse(from) || 0, to: (Date.parse(to) || 1000) - 1000 };
      return { cluster, ruleset, ...times, isPause: true, causes: [], reasons: [] };
    })
    .filter(
      ({ cluster, ruleset, from }) =>
        !derived.some((one) => one.cluster === cluster && one.ruleset === ruleset && one.from === from),
    );
}

function assessDemands(
  filed: PackedCluster[],
  scope: Scope,
  demands: Demands,
  madeAt: number,
): PackageSummary | undefined {
  const { from = scope.period.from, to, clusters, rulesets, intervalDays, dueDays } = demands;
  if ([demands.from, to, clusters[0], rulesets, intervalDays, dueDays].every((one) => one === undefined))
    return undefined;
  const stricter = {
    ...scope,
    period: { from: Math.min(from, scope.period.from), to: Math.max(to ?? 0, scope.period.to) },
    clusters: [...new Set([...scope.clusters, ...clusters])],
    demandedIntervalDays: intervalDays,
    demandedRulesets: rulesets,
  };
  // The time of making is the packager's word, and must not shorten the auditor's period.
  const summary = assess(filed, stricter, to === undefined ? madeAt : Date.now());
  if (dueDays && isLaterDue(scope.dueDays, dueDays))
    summary.problems.push(
      `The plan of action allows ${describeDue(scope.dueDays)}, and you demand ${describeDue(dueDays)}.`,
    );
  return summary;
}

/**
 * An earlier release words its pages differently, so they cannot be compared. The version is the packager's word, and is
 * believed only if no report is of a later one.
 */
function isOfEarlierRelease({ making }: Statement, filed: PackedCluster[]): boolean {
  const isBefore = (version = "") => (making?.version ?? "").localeCompare(version, "en", { numeric: true }) < 0;
  const signers = filed.flatMap(({ reports }) => reports.map(({ signerVersion }) => signerVersion));
  return isBefore(PACKAGE_VERSION) && signers.some(Boolean) && !signers.some(isBefore);
}

type Outcome = Pick<Derived, "differences" | "limits">;

function compareAll(opened: Opened, summary: PackageSummary, terms: PackageTerms, comparison: Comparison): Outcome {
  const { files, reports, statement } = opened;
  const { compared, differences, isThisRelease } = comparison;
  // The template is not in the package, so a checklist cannot be made again.
  const withChecklist = summary.clusters.filter(({ folder }) => files.includes(`${folder}/${CHECKLIST_FILE}`));
  for (const { documents } of withChecklist) documents.push({ file: CHECKLIST_FILE });
  writeOverview({ ...summary, problems: statement?.problems ?? [] }, terms, comparison);
  const used = new Set(summary.clusters.flatMap((cluster) => cluster.reports.map(({ path }) => path)));
  const rest = files.filter((path) => !compared.has(path) && !liesAmongReports(path));
  const added = isThisRelease ? rest.filter((path) => basename(path) !== CHECKLIST_FILE) : [];
  const names = [...new Set(rest.filter((path) => !added.includes(path)).map((path) => basename(path)))].sort();
  const version = statement?.making?.version;
  const why = isThisRelease ? "" : `, since version ${version} made the package`;
  const isOtherVersion = differences.length > 0 && version !== PACKAGE_VERSION;
  return {
    differences: [
      ...differences,
      ...reports
        .filter((path) => !used.has(path))
        .map((path) => `Differs: ${path} is outside the stated scope, or there twice.`),
      ...added.map((path) => `Differs: the reports give no file ${path}.`),
    ],
    limits: [
      names.length > 0 &&
        `These files were not compared with the reports${why}, and are only the packager's word: ${names.join(", ")}.`,
      isOtherVersion &&
        `The package says that version ${version} made it. Verify it with that version, or have it made again.`,
    ].filter((line) => line !== false),
  };
}

function ofEarlierFormat(filed: PackedCluster[]): Outcome {
  const isLater = filed.some(({ reports }) => reports.some(({ chainEnds }) => chainEnds));
  return {
    // Otherwise a packager could escape the comparison by deleting the scope.
    differences: isLater
      ? ["Differs: the package has an earlier format than its reports. Have it made again with this release."]
      : [],
    limits: [
      "The package is of an earlier format. It does not state its scope, and its tables and pages were not compared with the reports.",
    ],
  };
}

export async function derivePackage(opened: Opened, demands: Demands, knowledge: Knowledge): Promise<Derived> {
  const { dir, statement } = opened;
  const scope = scopeOf(opened, demands);
  const madeAt = statement ? Date.parse(statement.madeAt) : Math.min(scope.period.to, Date.now());
  const terms = { ...knowledge, ...scope, trust: { keys: [] }, packagerKey: statement?.making?.key };
  const { filed, problems } = await fileReports(sourcesOf(opened), terms);
  const comparison = comparisonWith(dir, !statement || !isOfEarlierRelease(statement, filed));
  const destination = statement?.scope ? comparison : { dir, write() {} };
  if (statement?.making?.checkedSignatures) markVerified(filed);
  filed.forEach(documentWriter(terms, pastOf(scope.period, madeAt), destination));
  const own = assess(filed, scope, madeAt);
  const summary = {
    ...own,
    gaps: statement?.scope ? own.gaps : [...own.gaps, ...admittedGaps(dir, own.gaps)],
    problems: [...new Set([...problems, ...(statement?.problems ?? []), ...own.problems])],
  };
  return {
    scope,
    summary,
    ...(statement?.scope ? compareAll(opened, summary, terms, comparison) : ofEarlierFormat(filed)),
    demanded: assessDemands(filed, scope, demands, madeAt),
  };
}

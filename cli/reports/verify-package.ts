import * as v from "valibot";
import { NotVerified } from "../../lib/errors.ts";
import { isWhole } from "../../reports/package/assess.ts";
import type { PackedCluster } from "../../reports/package/contents.ts";
import { checkFiles } from "../../reports/package/manifest.ts";
import { editsOf, headlineOf, TRACELESS, termsOf } from "../../reports/package/overview.ts";
import { checkReportSignatures, type ReportSignatures, reportsAmong } from "../../reports/package/report-signatures.ts";
import { describeTrend, describeUnchecked } from "../../reports/package/standing.ts";
import { readStatement } from "../../reports/package/statement.ts";
import { type Demands, type Derived, derivePackage } from "../../reports/package/verify.ts";
import { shownTime } from "../../reports/pages/page.ts";
import { periodOf } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { printable } from "../terminal/style.ts";
import { faultsOf, PACKAGE_KNOWLEDGE, type ScopeFlags, scopeTermsOf } from "./package.ts";
import { type SourceFlags, trustOf } from "./sources.ts";

interface Flags extends SourceFlags, ScopeFlags {
  reportKey?: string[];
}

const signedScope = v.fallback(v.partial(v.object({ from: v.string(), to: v.string(), intervalDays: v.number() })), {});

function demandsOf(flags: Flags): Demands {
  const { from, to } = periodOf(flags.since, flags.until);
  return { ...scopeTermsOf(flags), from: flags.since ? from : undefined, to: flags.until ? to : undefined };
}

function describeSignatures({ byExporter, byHand, unsigned }: ReportSignatures): string {
  const counts = [
    byExporter && `${byExporter} signed by the exporter`,
    byHand && `${byHand} signed by hand`,
    unsigned && `${unsigned} unsigned and so not verified`,
  ];
  return `Reports: ${counts.filter(Boolean).join(", ") || "none"}.`;
}

function describeStanding({ name, standing }: PackedCluster): string {
  if (!standing) return `${name}: no scan counts.`;
  const { opened, closed, open, overdue, waived, lastCounted } = standing;
  return `${name}: ${opened} opened, ${closed} closed, ${open} open, ${overdue} overdue, ${waived} waived. Rules not checked: ${describeUnchecked(standing)}. Failed findings: ${describeTrend(standing)}. Last scan that counted: ${lastCounted.slice(0, 10)}.`;
}

function verdictOf({ summary, differences, demanded }: Derived): string {
  if (differences.length) return "The package does not follow from its reports";
  return isWhole(summary) && demanded && !isWhole(demanded)
    ? "The package does not meet your demands"
    : headlineOf(summary);
}

function describeDerived(derived: Derived, packagerKey: string | undefined): string[] {
  const { scope, summary, differences, limits, demanded } = derived;
  const faults = faultsOf(summary);
  const unmet = demanded ? faultsOf(demanded).filter((line) => !faults.includes(line)) : [];
  return [
    "",
    ...termsOf(summary, scope, packagerKey).flatMap(({ name, values }) =>
      values.length === 1 ? `${name}: ${values[0]}` : [`${name}:`, ...values.map((value) => `  ${value}`)],
    ),
    "",
    ...summary.clusters.flatMap((cluster) => [
      describeStanding(cluster),
      ...editsOf(cluster, scope.period).map(
        ({ time, schedule, change, author }) =>
          `  ${shownTime(time)}: the schedule ${schedule} ${change}. Author: ${author}.`,
      ),
    ]),
    "",
    ...summary.chain.notes,
    ...limits,
    TRACELESS,
    "",
    ...summary.loosened,
    ...faults,
    ...unmet.map((line) => `Under your demands: ${line}`),
    ...differences,
    `${verdictOf(derived)}.`,
  ];
}

export async function checkPackage(dir: string, flags: Flags): Promise<void> {
  const demands = demandsOf(flags);
  const { keys } = trustOf(flags);
  const reportTrust = flags.reportKey
    ? { ...trustOf({ ...flags, key: flags.reportKey }), keyFlag: "--report-key" }
    : { keys, allowUnsigned: flags.allowUnsigned, keyFlag: "--key" };
  const refusal = (problems: string[]) => new NotVerified(problems.map(printable).join("\n"));
  const { files, problems, claims, key } = checkFiles(dir, keys);
  if (problems.length) throw refusal(problems);
  const statement = readStatement(dir);
  const reports = reportsAmong(files);
  const signatures = reportTrust.keys.length ? checkReportSignatures(dir, reports, reportTrust) : undefined;
  if (signatures?.problems.length) throw refusal(signatures.problems);

  const opened = { dir, files, reports, statement, signed: v.parse(signedScope, claims) };
  const derived = await derivePackage(opened, demands, PACKAGE_KNOWLEDGE);
  const { summary, differences, demanded = summary } = derived;
  if (differences.length || !isWhole(summary) || !isWhole(demanded)) process.exitCode = EXIT_NO;
  const isOneKey = key && summary.clusters.some((cluster) => cluster.reports.some((report) => report.key === key));
  const lines = [
    `All ${files.length} files are as the manifest says. ${keys.length ? "Its signature holds." : "Without --key, nothing shows that the manifest is the original."}`,
    signatures ? describeSignatures(signatures) : "The reports' signatures were not checked.",
    ...(isOneKey ? ["The package's key signed reports too, so the packager could have written those."] : []),
    ...describeDerived(derived, key),
  ];
  emit(`${lines.map(printable).join("\n")}\n`);
}

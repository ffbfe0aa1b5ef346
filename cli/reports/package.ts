import { join } from "node:path";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { NotVerified, UserError } from "../../lib/errors.ts";
import { readTextFile } from "../../lib/input/text.ts";
import { formatTime } from "../../lib/time.ts";
import { writeWholeFolder } from "../../lib/whole-files.ts";
import { expectedIn, needsScan } from "../../reports/fleet/expected.ts";
import { describeGap } from "../../reports/package/gaps.ts";
import { checkFiles, packageWriter } from "../../reports/package/manifest.ts";
import { buildPackage } from "../../reports/package/package.ts";
import { recheck } from "../../reports/package/recheck.ts";
import { checkReportSignatures, type ReportSignatures } from "../../reports/package/report-signatures.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { periodOf } from "../../reports/stored.ts";
import { emit } from "../environment.ts";
import { EXIT_NO } from "../exit.ts";
import { printable } from "../terminal/findings.ts";
import { type AuditFlags, auditTermsOf, readTemplate } from "./files.ts";
import { findReports, type SourceFlags, trustOf } from "./sources.ts";

interface Flags extends SourceFlags, AuditFlags {
  dir: string;
  since: string;
  until: string;
  cluster?: string[];
  expect?: string;
  ruleset?: string[];
  interval?: string;
  signKey?: string;
  template?: string;
}

export async function makePackage(sources: string[], flags: Flags): Promise<void> {
  const intervalDays = flags.interval === undefined ? undefined : Number(flags.interval);
  if (intervalDays !== undefined && !(intervalDays > 0))
    throw new UserError("--interval: use a number of days, such as 35.");
  const period = periodOf(flags.since, flags.until);
  const terms = {
    ...KNOWLEDGE,
    ...auditTermsOf(flags),
    period,
    intervalDays,
    clusters: [
      ...new Set([
        ...(flags.cluster ?? []),
        ...(flags.expect
          ? expectedIn(flags.expect)
              .filter(needsScan)
              .map(({ name }) => name)
          : []),
      ]),
    ],
    rulesets: flags.ruleset,
    trust: trustOf(flags),
    template: flags.template ? readTemplate(flags.template) : undefined,
  };
  const key = flags.signKey && privateKeyOf(readTextFile(flags.signKey, 1), flags.signKey);
  const stored = (await Promise.all(sources.map((source) => findReports(source, flags, period)))).flat();
  const { clusters, gaps, chain, problems } = await writeWholeFolder(flags.dir, async (draft) => {
    const writer = packageWriter(draft);
    const summary = await buildPackage(stored, terms, writer);
    if (key)
      writer.sign(key, {
        from: formatTime(period.from),
        to: formatTime(period.to),
        intervalDays,
        clusters: summary.clusters.length,
        gaps: summary.gaps.length + summary.chain.breaks.length,
      });
    return summary;
  });
  const count = clusters.reduce((sum, { reports }) => sum + reports.length, 0);
  const lines = [
    ...chain.notes,
    ...gaps.map(describeGap),
    ...chain.breaks,
    ...problems,
    `${join(flags.dir, "index.html")} lists ${counted(count, "report")} of ${counted(clusters.length, "cluster")}.`,
  ];
  emit(`${lines.map(printable).join("\n")}\n`);
  if (gaps.length || chain.breaks.length || problems.length) process.exitCode = EXIT_NO;
}

function describeSignatures({ byExporter, byHand, unsigned }: ReportSignatures): string {
  const counts = [
    byExporter && `${byExporter} signed by the exporter`,
    byHand && `${byHand} signed by hand`,
    unsigned && `${unsigned} unsigned and so not verified`,
  ];
  return `Reports: ${counts.filter(Boolean).join(", ") || "none"}.`;
}

export function checkPackage(dir: string, flags: SourceFlags & { reportKey?: string[] }): void {
  const { keys } = trustOf(flags);
  const reportTrust = flags.reportKey
    ? { ...trustOf({ ...flags, key: flags.reportKey }), keyFlag: "--report-key" }
    : { keys, allowUnsigned: flags.allowUnsigned, keyFlag: "--key" };
  const refusal = (problems: string[]) => new NotVerified(problems.map(printable).join("\n"));
  const { files, problems } = checkFiles(dir, keys);
  if (problems.length) throw refusal(problems);
  const signatures = reportTrust.keys.length ? checkReportSignatures(dir, files, reportTrust) : undefined;
  if (signatures?.problems.length) throw refusal(signatures.problems);
  const { breaks, notes } = recheck(dir);
  if (breaks.length) process.exitCode = EXIT_NO;
  const lines = [
    `All ${files.length} files are as the manifest says. ${keys.length ? "Its signature holds." : "Without --key, nothing shows that the manifest is the original."}`,
    signatures ? describeSignatures(signatures) : "The reports' signatures were not checked.",
    ...notes,
    ...breaks,
  ];
  emit(`${lines.map(printable).join("\n")}\n`);
}

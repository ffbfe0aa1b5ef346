// The commands that turn reports into something else.

import { resolve } from "node:path";
import pLimit from "p-limit";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { kubeClient, type Live, whole } from "../../kube/client.ts";
import { withReports } from "../../kube/schedule-scans.ts";
import { UserError } from "../../lib/errors.ts";
import { annexOf } from "../../reports/annex.ts";
import { isSameSeries, lastComparable } from "../../reports/coverage/coverage.ts";
import { outlineOfScan } from "../../reports/coverage/status.ts";
import { compareReports } from "../../reports/diff.ts";
import { plainFinding } from "../../reports/findings.ts";
import { formatNamed, render } from "../../reports/formats/render.ts";
import type { Report } from "../../reports/schema.ts";
import { verificationOf } from "../../reports/signatures/signed-report.ts";
import { load } from "../../reports/stored.ts";
import { type ClusterFlags, connectTo, emit } from "../environment.ts";
import { findByName } from "../scans/find.ts";
import { describeDiff, describeUnproven, warnIfUnlike } from "../terminal/changes.ts";
import { type DataFormat, printData } from "../terminal/print.ts";
import { warnOfWaivers } from "../terminal/totals.ts";
import { type AuditFlags, auditTermsOf, decisionsFrom, readTemplate } from "./files.ts";
import { findAll, findOne, isArchive, loadReport, type SourceFlags, trustOf } from "./sources.ts";

export async function generate(
  sources: string[],
  flags: SourceFlags &
    AuditFlags & { format: string; template?: string; output?: string; waivers?: string[]; baseline?: string },
): Promise<void> {
  if (flags.output && flags.output !== "-" && sources.some((source) => resolve(source) === resolve(flags.output ?? "")))
    throw new UserError(`--output: ${flags.output} is one of the reports, which would be lost. Name another file.`);
  const decide = await decisionsFrom(flags.waivers);
  const trust = trustOf(flags);
  const few = pLimit(4);
  const [only = ""] = sources;
  const stored =
    sources.length === 1 && formatNamed(flags.format).takes === "one" && isArchive(only)
      ? [await findOne(only, flags)]
      : await findAll(sources, flags);
  const reports = (await Promise.all(stored.map((one) => few(() => load(one, trust))))).map(decide);
  if (flags.key) console.error(`Signature: ${[...new Set(reports.map(verificationOf))].join("; ")}.`);
  // Among many reports, a waiver need only be for one.
  if (flags.waivers && reports.length === 1) reports.forEach(warnOfWaivers);
  const baseline = flags.baseline ? await loadReport(flags.baseline, flags) : undefined;
  emit(
    await render(flags.format, reports, {
      ...KNOWLEDGE,
      ...auditTermsOf(flags),
      baseline,
      template: flags.template ? readTemplate(flags.template) : undefined,
    }),
    flags.output,
  );
}

function printDiff(older: Report, newer: Report, format: DataFormat | undefined): void {
  warnIfUnlike(older, newer);
  const { unproven, ...diff } = compareReports(older, newer);
  if (unproven.length)
    console.error(
      `Warning: one of the reports says too little to tell whether these are new.\n${describeUnproven(unproven, annexOf(newer)).trimEnd()}`,
    );
  if (format)
    printData(
      Object.fromEntries(Object.entries(diff).map(([kind, findings]) => [kind, findings.map(plainFinding)])),
      format,
    );
  else emit(describeDiff(diff, older, newer));
}

export async function diffFiles(
  flags: ClusterFlags & { old: string; new: string; output?: DataFormat },
): Promise<void> {
  printDiff(await loadReport(flags.old, flags), await loadReport(flags.new, flags), flags.output);
}

export async function diffScans(names: string[], flags: ClusterFlags & { output?: DataFormat }): Promise<void> {
  const kube = kubeClient(connectTo(flags));
  const named = await Promise.all(names.map((name) => findByName(kube, "ComplianceScan", name)));
  const all = named.length < 2 ? withReports(await kube.list("ComplianceScan", {}, whole)) : [];
  const [first] = named;
  const before = (scan: Live<"ComplianceScan">) =>
    lastComparable(all.slice(0, all.indexOf(scan)), outlineOfScan(scan), outlineOfScan);
  // One name is the older scan, and is compared with the latest of its series. Without a name, a scan that has none
  // before it is passed over, as a single one by hand is.
  const newer =
    named[1] ?? all.findLast((one) => (first ? isSameSeries(outlineOfScan(one), outlineOfScan(first)) : before(one)));
  const older = first ?? (newer && before(newer));
  if (!older || !newer)
    throw new UserError(
      'There are not two scans with a report, of one schedule or with the same rulesets. Run "kubectl diki start", or name two scans.',
    );
  console.error(`From ${older.metadata.name} to ${newer.metadata.name}:`);
  printDiff(
    await loadReport(`cscan/${older.metadata.name}`, flags),
    await loadReport(`cscan/${newer.metadata.name}`, flags),
    flags.output,
  );
}

// The commands that show scans and their findings.

import { existsSync } from "node:fs";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { frameworksOf } from "../../engine/frameworks/frameworks.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { latestCompared, latestWithReport } from "../../kube/schedule-scans.ts";
import { UserError } from "../../lib/errors.ts";
import { waiveCommandFor } from "../../reports/decisions/cause.ts";
import { diffReports, withOnly } from "../../reports/diff.ts";
import { filterReport } from "../../reports/filter.ts";
import { type Finding, findingsOf, plainFinding, timeOf } from "../../reports/findings.ts";
import { referringTo } from "../../reports/frameworks.ts";
import { joinParts } from "../../reports/namespace-part.ts";
import { bareId } from "../../reports/rule-names.ts";
import { parseReport, type Report, STATUSES, type Status } from "../../reports/schema.ts";
import { connectTo, emit } from "../environment.ts";
import { askProxy, type ProxyFlags, reportPath } from "../reports/proxy.ts";
import { loadReport } from "../reports/sources.ts";
import { describeGroups, describeRules, NEEDS_ATTENTION } from "../terminal/findings.ts";
import { groupingOf } from "../terminal/grouping.ts";
import { type DataFormat, printData, printTable } from "../terminal/print.ts";
import { findByName } from "./find.ts";

interface Flags extends ProxyFlags {
  output?: DataFormat;
  rule?: string[];
  severity?: string;
  namespace?: string[];
  status?: Status[];
  groupBy?: string;
  reference?: string[];
  new?: boolean;
}

export async function listScans(flags: Flags): Promise<void> {
  const scans = await kubeClient(connectTo(flags)).list("ComplianceScan", {}, whole);
  scans.sort((a, b) => a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp));
  if (flags.output) return printData({ apiVersion: "v1", kind: "List", items: scans }, flags.output);
  if (scans.length === 0) return console.error('There are no scans. Run "kubectl diki start".');
  printTable(
    ["NAME", "PHASE", "FAILED", "ERRORED", "SKIPPED", "NEW", "FIXED", "SCHEDULE", "CREATED"],
    scans.map((scan) => {
      const { phase, changes } = scan.status ?? {};
      const summary = scan.status?.outcomes ?? scan.status?.summary;
      return [
        scan.metadata.name,
        phase,
        summary?.failed,
        summary?.errored,
        summary?.skipped,
        changes?.new,
        changes?.fixed,
        scheduleOf(scan)?.name,
        scan.metadata.creationTimestamp,
      ];
    }),
  );
}

const filtered = (report: Report, { rule, severity, namespace, status: statuses = NEEDS_ATTENTION }: Flags) =>
  filterReport(report, { rules: rule?.map(bareId), severity, namespaces: namespace, statuses });

/** No finding can mean a pass, a rule that was not checked, or a misspelt namespace. */
function whyEmpty(report: Report, flags: Flags): string {
  const others = new Set(
    [...findingsOf(filtered(report, { ...flags, status: [...STATUSES] }))].map(({ status }) => status),
  );
  return others.size
    ? `Its results there are ${[...others].join(", ")}; --status shows them.`
    : "It has no result there at all: check the filters.";
}

async function fromProxy(name: string | undefined, flags: Flags): Promise<Report> {
  const parts: Report[] = [];
  for (const namespace of flags.namespace ?? [undefined]) {
    const bytes = await askProxy(reportPath(name), { namespace, new: flags.new ? "true" : undefined }, flags);
    parts.push(parseReport(bytes, "The proxy's answer"));
  }
  return joinParts(parts);
}

async function findReport(
  name: string | undefined,
  flags: Flags,
): Promise<{ title: string; full: Report; since?: string; hasOnlyNew?: boolean }> {
  if (name && (name === "-" || name.includes("/") || (name.endsWith(".json") && existsSync(name))))
    return { title: name, full: await loadReport(name, flags) };
  if (flags.reportsUrl) {
    const full = await fromProxy(name, flags);
    const rulesets = full.providers.flatMap((provider) => provider.rulesets.map(({ id }) => id)).join(", ");
    const title = name ? `ComplianceScan ${name}` : `the scan of ${timeOf(full)} (${rulesets})`;
    return { title, full, hasOnlyNew: true };
  }
  const kube = kubeClient(connectTo(flags));
  const scans = name ? [] : await kube.list("ComplianceScan", {}, whole);
  const scan = name
    ? await findByName(kube, "ComplianceScan", name)
    : (flags.new && latestCompared(scans)) || latestWithReport(scans);
  if (!scan) throw new UserError('There is no scan with a report. Run "kubectl diki start".');
  return {
    title: `ComplianceScan ${scan.metadata.name}`,
    full: await loadReport(`cscan/${scan.metadata.name}`, flags),
    since: scan.status?.changes?.since,
  };
}

async function onlyNew(report: Report, since: string | undefined, flags: Flags): Promise<Report> {
  if (!since)
    throw new UserError('--new is for a schedule\'s scan that has one before it. Compare others with "diff".');
  return withOnly(report, diffReports(await loadReport(`cscan/${since}`, flags), report).new);
}

export async function showFindings(name: string | undefined, flags: Flags): Promise<void> {
  const grouping = flags.groupBy ? groupingOf(flags.groupBy) : undefined;
  const { title, full, since, hasOnlyNew } = await findReport(name, flags);
  const wanted = filtered(flags.new && !hasOnlyNew ? await onlyNew(full, since, flags) : full, flags);
  const report = flags.reference ? referringTo(wanted, frameworksOf(), flags.reference) : wanted;
  const listNamespaces = () => kubeClient(connectTo(flags)).list("Namespace", { metadataOnly: true }, whole);
  const groups = await grouping?.group(findingsOf(report), full, listNamespaces);
  const asData = (finding: Finding) => ({ ...plainFinding(finding), waive: waiveCommandFor(report, finding) });
  if (flags.output)
    return printData(
      groups?.map((group) => ({ ...group, findings: group.findings.map(asData) })) ??
        [...findingsOf(report)].map(asData),
      flags.output,
    );
  const lines = groups
    ? describeGroups(report, groups, grouping?.named ?? [])
    : describeRules(report, { statuses: flags.status, withWaivers: true });
  const text = lines.join("\n");
  console.error(text ? `${title}:` : `No finding of ${title} matches. ${whyEmpty(full, flags)}`);
  emit(text);
}

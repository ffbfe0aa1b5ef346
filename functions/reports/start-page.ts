// The report proxy's start page. Its links are relative, so they hold behind a path prefix too.

import { html } from "hono/html";
import { GROUP } from "../../crds/fields.ts";
import { describeUncounted, lacksComparison } from "../../reports/coverage/status.ts";
import { chart } from "../../reports/pages/app/chart.ts";
import { describeChanges } from "../../reports/pages/app/history.ts";
import { counted, type Markup, numeral, table, tag } from "../../reports/pages/app/markup.ts";
import { page, shownTime } from "../../reports/pages/page.ts";
import type { Listed } from "./scans.ts";
import { endOf, failuresOf, type Scan, type Series } from "./series.ts";
import type { Part } from "./team.ts";

/** It holds only what its reader may see. */
export interface Start {
  user: string;
  /** For whoever may read whole reports. */
  cluster?: Series[];
  /** For whoever may read the parts of some namespaces. */
  parts?: Part[];
  scans: Listed[];
  /** The one that was asked for. */
  namespace?: string;
  /** The ClusterRoles' names start with it. */
  instance: string;
}

const NO_SCHEDULE = "Single scan";
const NO_SCAN = html`<div class="verdict Warning"><strong>Nothing is known yet</strong><p>There is no schedule, and no scan has a report.</p></div>`;

function reportLink(scan: string, format: string, namespace: string | undefined, text: unknown): Markup {
  const query = new URLSearchParams({ format, ...(namespace && { namespace }) });
  return html`<a href="scans/${scan}/report?${query.toString()}">${text}</a>`;
}

/** What the scan itself did not see. */
function gapsOf({ status }: Scan): string[] {
  if (!status) return [];
  const { errored = 0, warning = 0 } = status.outcomes ?? status.summary ?? {};
  const incomplete = status.rulesets?.reduce((sum, { coverage }) => sum + (coverage?.incompleteRules ?? 0), 0) ?? 0;
  const lacking = Math.max(incomplete, errored);
  return [
    describeUncounted(status),
    lacking > 0 && `Evidence is missing for ${counted(lacking, "rule")}, so findings may be missing.`,
    warning > 0 && `The result of ${counted(warning, "rule")} is unclear.`,
    lacksComparison(status) && "It could not be compared with the scan before.",
  ].filter((gap) => typeof gap === "string");
}

function verdictOf(latest: Scan, doubts: string[]): Markup {
  const { status, metadata } = latest;
  const failures = failuresOf(status);
  const notes = [...doubts, ...gapsOf(latest)];
  const headline = !failures
    ? "The state is unknown"
    : failures.failed
      ? `${counted(failures.failed, "failed finding")}, ${numeral(failures.high)} of high severity`
      : notes.length
        ? "The state is uncertain, although the last report has no failed finding"
        : "No failed finding";
  const tone = failures?.failed ? "Failed" : failures && notes.length === 0 ? "Passed" : "Warning";
  const { skipped = 0, accepted = 0 } = status?.outcomes ?? status?.summary ?? {};
  const changes = failures && status?.changes?.new !== undefined && status.changes;
  return html`<div class="verdict ${tone}"><strong>${headline}</strong>${notes.map((note) => html`<p><b>${note}</b></p>`)}
<p>Scanned at ${shownTime(endOf(latest))} with ${[...new Set(status?.rulesets?.map(({ id }) => id))].join(", ")}. Rules not checked: ${skipped}. Rules waived: ${accepted}.</p>
${changes && html`<p>Since the scan before: ${describeChanges(changes)}.</p>`}<p>${reportLink(metadata.name, "html", undefined, `Open the report of ${metadata.name}`)}</p></div>`;
}

function seriesSection({ schedule, latest, doubts, trend }: Series): Markup {
  const verdict = latest
    ? verdictOf(latest, doubts)
    : html`<div class="verdict Warning"><strong>The state is unknown</strong><p>The schedule has no report.</p>${doubts.map((doubt) => html`<p><b>${doubt}</b></p>`)}</div>`;
  return html`<section><h2>${schedule ? `Schedule ${schedule}` : NO_SCHEDULE}</h2>${verdict}${trend.length > 1 && chart(trend)}</section>`;
}

/** A team is told that evidence is missing, but not which: that can name another namespace. */
function stateOf({ series: { latest, doubts }, counts }: Part): Markup {
  const unknown = (why: string) => html`${tag("Warning", "Unknown")} ${[why, ...doubts].join(" ")}`;
  if (!latest) return unknown("The schedule has no report.");
  if (counts === "unread") return unknown("The report could not be read.");
  if (latest.status && describeUncounted(latest.status)) return unknown("The scan saw too little to count.");
  if (counts === "empty") return unknown("The report has no result in this namespace.");
  const notes = counts.isIncomplete ? [...doubts, "Not all could be judged, so findings may be missing."] : doubts;
  const verdict = counts.failed
    ? tag("Failed", `${counted(counts.failed, "failed finding")}, ${numeral(counts.high)} of high severity`)
    : notes.length
      ? tag("Warning", "Uncertain")
      : tag("Passed", "No failed finding");
  return html`${verdict} ${notes.join(" ")}`;
}

function partsTable(parts: Part[]): Markup {
  const rows = parts.map((part) => {
    const { namespace, series, counts } = part;
    const { latest, schedule = NO_SCHEDULE } = series;
    const opens = latest && typeof counts === "object";
    return [
      opens ? reportLink(latest.metadata.name, "html", namespace, namespace) : namespace,
      schedule,
      stateOf(part),
      latest && html`<span class="date">${shownTime(endOf(latest))}</span>`,
      html`<a href="?namespace=${namespace}">All scans</a>`,
    ];
  });
  return table("Your namespaces", ["Namespace", "Schedule", "State", "Scanned", "Earlier"], rows);
}

function scansTable(scans: Listed[], namespace: string | undefined): Markup {
  const rows = scans.map(({ name, created, phase, schedule }) => [
    name,
    html`<span class="date">${shownTime(created)}</span>`,
    phase,
    schedule,
    ["html", "csv", "json"].map((format) => html`${reportLink(name, format, namespace, format)} `),
  ]);
  return table("Scans, newest first", ["Scan", "Created", "Phase", "Schedule", "Report"], rows);
}

function rightToAskFor({ user, namespace, instance }: Start): Markup {
  return html`<div class="verdict Warning"><strong>You may read no report${namespace && ` of the namespace ${namespace}`}</strong>
<p>Ask an admin of the cluster to give ${user} the right to <code>get</code> <code>compliancescans/report</code> in <code>${GROUP}</code>.</p>
<p>For your team's findings, that is a RoleBinding of the ClusterRole <code>${instance}-team</code> in its namespace. For the whole cluster's, it is a ClusterRoleBinding of <code>${instance}-auditor</code>.</p></div>`;
}

export function startPage(start: Start): string {
  const { user, cluster, parts, scans, namespace } = start;
  const sections = [
    cluster && (cluster.length ? cluster.map(seriesSection) : NO_SCAN),
    parts && (parts.length ? partsTable(parts) : NO_SCAN),
    scans.length > 0 && scansTable(scans, namespace),
  ].filter(Boolean);
  const title = `Compliance scans${namespace ? ` of the namespace ${namespace}` : ""}`;
  return page(
    title,
    html`<header><h1>${title}</h1><p class="soft">Signed in as ${user}${namespace && html` · <a href="./">Start page</a>`}</p></header>
<main>${sections.length ? sections : rightToAskFor(start)}</main>`,
  );
}

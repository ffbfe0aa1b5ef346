// The index of an audit package.

import { html } from "hono/html";
import { formatDay } from "../../lib/time.ts";
import type { Filed, PackageSummary, PackageTerms, PackedCluster } from "../package/contents.ts";
import { GAPS_FILE, MANIFEST } from "../package/manifest.ts";
import { counted, type Markup, table, tag } from "./app/markup.ts";
import { page, shownTime } from "./page.ts";

const listOf = (lines: string[]) => lines.length > 0 && html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;

function reportItem({ path, time, verification, link, isLandscapes, uncounted }: Filed): Markup {
  const reasons = Object.entries(uncounted).map(([ruleset, why]) => `. It does not count for ${ruleset}, since ${why}`);
  return html`<li><a href="${path}">${formatDay(time)}</a>, ${verification}, ${link ? `number ${link.number} of ${link.schedule.name}` : "no chain"}${isLandscapes && ", the landscape's"}${reasons}</li>`;
}

function clusterRow({ name, rebuiltOn, folder, documents, reports, rules }: PackedCluster): unknown[] {
  return [
    html`${name}${rebuiltOn.map((day) => html` ${tag("Warning", `Rebuilt before ${day}`)}`)}`,
    html`${rules?.failing ?? "Not checked"}${rules?.answered.map((line) => html`<p class="soft">${line}</p>`)}`,
    rules?.incomplete ?? "All",
    documents.map((file) => html`<a href="${folder}/${file}">${file}</a> `),
    reports.length
      ? html`<details><summary>${counted(reports.length, "report")}</summary><ul>${reports.map(reportItem)}</ul></details>`
      : tag("Failed", "No report"),
  ];
}

function decisionRows({ name: cluster, decisions }: PackedCluster): unknown[][] {
  return decisions.map(({ kind, name, by, author, rules, answer, reason, owner, reference, expires, from, to }) => [
    html`<b>${name}</b> <span class="soft">${kind}, ${by}, in ${cluster}</span>`,
    rules,
    [answer, reason].filter(Boolean).join(": "),
    author,
    [owner, reference].filter(Boolean).join(", "),
    `${from.slice(0, 10)} to ${to.slice(0, 10)}`,
    expires ?? "Never",
  ]);
}

function whatAGapIs({ intervalDays }: PackageTerms): string {
  const limit = intervalDays ? `${intervalDays} days` : "its schedule allows, or than 35 days if it has no schedule";
  return `A cluster has a gap when it went without a scan for longer than ${limit}, or when its last scan saw too little to count.`;
}

function headlineOf({ gaps, chain, problems }: PackageSummary): string {
  if (chain.breaks.length) return "The record is not whole: reports are missing, replaced, or were never made";
  if (gaps.length) return `${counted(gaps.length, "gap")} in the period`;
  return problems.length ? "The package does not show that the period is covered" : "No gap in the period";
}

export function packageIndex(summary: PackageSummary, terms: PackageTerms): string {
  const { clusters, gaps, chain, problems, madeAt } = summary;
  const title = `Audit package, ${formatDay(terms.period.from)} to ${formatDay(terms.period.to - 1)}`;
  const reports = clusters.flatMap((cluster) => cluster.reports);
  const states = [...new Set(reports.map(({ verification }) => verification))].map(
    (state) => `${reports.filter(({ verification }) => verification === state).length} ${state}`,
  );
  const decisions = clusters.flatMap(decisionRows);
  const gapRows = gaps.map(({ cluster, ruleset, from, to }) => [cluster, ruleset, formatDay(from), formatDay(to)]);
  return page(
    title,
    html`<header><h1>${title}</h1><p class="soft">Made ${shownTime(madeAt)}</p></header><main>
<div class="verdict ${gaps.length + chain.breaks.length + problems.length ? "Failed" : "Passed"}"><strong>${headlineOf(summary)}</strong>
<p>${counted(clusters.length, "cluster")}, ${counted(reports.length, "report")}${states.length > 0 && `: ${states.join("; ")}`}.${!terms.template && " No checklist was asked for."}</p>${gaps.length > 0 && html`<p>${whatAGapIs(terms)}</p>`}${listOf([...chain.breaks, ...problems])}</div>
${chain.notes.length > 0 && html`<h2>What the chain does not cover</h2>${listOf(chain.notes)}`}
${gaps.length > 0 && table("Gaps", ["Cluster", "Ruleset", "No scan from", "To"], gapRows)}
${table("Clusters", ["Cluster", "Failing rules", "Rules that lack evidence", "Documents", "Reports"], clusters.map(clusterRow))}
<p class="soft">For each cluster, report.html shows the latest results, poam.csv is the plan of action, controls.csv is the control matrix, and the oscal files hold the results and the plan as OSCAL.</p>
${decisions.length ? table("Waivers and attestations of the period", ["Name", "Rules", "Reason", "Author", "Owner, reference", "In the scans of", "Expires"], decisions) : html`<p>No waiver or attestation was in force.</p>`}
<p><a href="${GAPS_FILE}">${GAPS_FILE}</a> lists the gaps, and <a href="${MANIFEST}">${MANIFEST}</a> every file. Check the package with <code>diki-functions report verify-package</code>.</p></main>`,
  );
}

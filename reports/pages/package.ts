// The index of an audit package.

import { html } from "hono/html";
import { formatDay } from "../../lib/time.ts";
import { isWhole } from "../package/assess.ts";
import type { Filed, Gap, PackageSummary, PackageTerms, PackedCluster } from "../package/contents.ts";
import type { Decision } from "../package/decisions.ts";
import { describeEnds, joinRulesets } from "../package/gaps.ts";
import { GAPS_FILE, MANIFEST } from "../package/manifest.ts";
import { editsOf, headlineOf, TRACELESS, termsOf } from "../package/overview.ts";
import { describePeriod } from "../package/scope.ts";
import { describeTrend, describeUnchecked } from "../package/standing.ts";
import { command, counted, type Markup, table, tag } from "./app/markup.ts";
import { pageWithCommands, shownTime } from "./page.ts";

const listOf = (lines: unknown[]) => lines.length > 0 && html`<ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`;
const dayOf = (time: string) => html`<span class="date">${time.slice(0, 10)}</span>`;
/** A URL has no space at which its cell could break. */
const breakable = (text?: string) => html`<span class="breakable">${text}</span>`;

const BARS = "▁▂▃▄▅▆▇█";
const MAX_BARS = 14;

function barsOf(trend: number[]): string {
  const count = Math.min(trend.length, MAX_BARS);
  const most = trend.reduce((a, b) => Math.max(a, b), 1);
  const shown = Array.from(
    { length: count },
    (_, index) => trend[Math.round((index * (trend.length - 1)) / (count - 1))],
  );
  return count > 1 ? shown.map((failed = 0) => BARS[Math.round((failed / most) * (BARS.length - 1))]).join("") : "";
}

const STANDING_COLUMNS = ["Opened", "Closed", "Open", "Overdue", "Waived", "Rules not checked", "Failed findings"];

function clusterRow({ name, rebuiltOn, standing }: PackedCluster, gaps: Gap[]): unknown[] {
  const own = gaps.filter(({ cluster }) => cluster === name);
  const title = html`${name}${rebuiltOn.map((day) => html` ${tag("Warning", `Rebuilt before ${day}`)}`)}`;
  const coverage = own.length ? tag("Failed", counted(own.length, "gap")) : "Whole";
  if (!standing) return [title, coverage, tag("Failed", "None"), ...STANDING_COLUMNS.map(() => "Not checked")];
  const { opened, closed, open, overdue, waived, lastCounted, trend, answered } = standing;
  const isStale = own.some(({ isPause, from }) => isPause && from >= Date.parse(lastCounted));
  return [
    title,
    coverage,
    html`${dayOf(lastCounted)}${isStale && html` ${tag("Failed", "Its numbers are out of date")}`}`,
    ...[opened, closed, open, overdue, waived].map(String),
    html`${describeUnchecked(standing)}${answered.map((line) => html`<p class="soft">${line}</p>`)}`,
    html`<span class="date" aria-hidden="true">${barsOf(trend)}</span> ${describeTrend(standing)}`,
  ];
}

/** A cluster about which little is known must not look best, so those with gaps come first. */
function worstFirst(clusters: PackedCluster[], gaps: Gap[]): PackedCluster[] {
  const uncovered = new Map<string, number>();
  for (const { cluster, from, to } of gaps) uncovered.set(cluster, (uncovered.get(cluster) ?? 0) + to - from + 1);
  const timeOf = ({ name }: PackedCluster) => uncovered.get(name) ?? 0;
  return clusters.toSorted((a, b) => timeOf(b) - timeOf(a) || (b.standing?.overdue ?? 0) - (a.standing?.overdue ?? 0));
}

function gapRow(gap: Gap): unknown[] {
  const cause = gap.causes.join(" ") || "It went too long without a scan.";
  return [gap.cluster, gap.ruleset, ...describeEnds(gap), cause, breakable(gap.reasons.join(" "))];
}

function describeUse({ kind, acceptedIn, from, to }: Decision): Markup {
  if (kind === "attestation") return html`Answered from ${dayOf(from)} to ${dayOf(to)}`;
  const [first, last] = [acceptedIn[0], acceptedIn.at(-1)];
  return first && last
    ? html`Accepted findings in ${counted(acceptedIn.length, "scan")}, from ${dayOf(first)} to ${dayOf(last)}`
    : html`Accepted nothing, from ${dayOf(from)} to ${dayOf(to)}`;
}

function decisionRow(decision: Decision, cluster: string): unknown[] {
  const { kind, name, by, author, rules, targets, answer, reason, owner, reference, expires, end } = decision;
  return [
    html`<b>${name}</b> <span class="soft">${kind}, ${by}, in ${cluster}</span>`,
    describeUse(decision),
    html`${expires ? html`Expires ${dayOf(expires)}.` : "Never expires."}${end && html` <b>It was ${end.how} by ${dayOf(end.time)}.</b>`}`,
    breakable(author),
    breakable([rules, targets].filter(Boolean).join(" for ")),
    breakable([[answer, reason].filter(Boolean).join(": "), owner, reference].filter(Boolean).join(" · ")),
  ];
}

function reportItem({ path, time, verification, link, isLandscapes, uncounted }: Filed): Markup {
  const reasons = Object.entries(uncounted).map(([ruleset, why]) => `. It does not count for ${ruleset}, since ${why}`);
  return html`<a href="${path}">${shownTime(time)}</a>, ${verification}, ${link ? `number ${link.number} of ${link.schedule.name}` : "no chain"}${isLandscapes && ", the landscape's"}${reasons}`;
}

/** Nothing is folded, so that a print has it all. */
function filesOf({ name, folder, documents, reports }: PackedCluster): Markup {
  const links = documents.map(
    ({ file, rulesets }) =>
      html`<a href="${folder}/${file}">${file}</a>${rulesets && ` (the latest results of ${rulesets.join(", ")})`} `,
  );
  return html`<h3>${name}</h3><p>${reports.length ? links : tag("Failed", "No report")}</p>${listOf(reports.map(reportItem))}`;
}

function verdictOf(summary: PackageSummary): Markup {
  const { clusters, chain, problems, loosened } = summary;
  const reports = clusters.flatMap((cluster) => cluster.reports);
  const states = [...new Set(reports.map(({ verification }) => verification))].map(
    (state) => `${reports.filter(({ verification }) => verification === state).length} ${state}`,
  );
  const tone = isWhole(summary) ? (loosened.length ? "Warning" : "Passed") : "Failed";
  return html`<div class="verdict ${tone}"><strong>${headlineOf(summary)}</strong>
<p>${counted(clusters.length, "cluster")}, ${counted(reports.length, "report")}${states.length > 0 && `: ${states.join("; ")}`}.</p>${listOf([...loosened, ...chain.breaks, ...problems])}</div>`;
}

export function packageIndex(summary: PackageSummary, terms: PackageTerms): string {
  const { clusters, chain, madeAt } = summary;
  const gaps = joinRulesets(summary.gaps);
  const title = `Audit package, ${describePeriod(terms.period)}`;
  const scope = termsOf(summary, terms, terms.packagerKey).map(({ name, values }) => [
    html`<b>${name}</b>`,
    values.map((value) => html`<div>${breakable(value)}</div>`),
  ]);
  const rows = worstFirst(clusters, gaps).map((cluster) => clusterRow(cluster, gaps));
  const edits = clusters.flatMap((cluster) =>
    editsOf(cluster, terms.period).map(({ time, schedule, change, author }) => [
      cluster.name,
      shownTime(time),
      `The schedule ${schedule} ${change}.`,
      breakable(author),
    ]),
  );
  const decisions = clusters.flatMap(({ name, decisions: own }) =>
    own.filter(({ by }) => by !== "default").map((one) => decisionRow(one, name)),
  );
  return pageWithCommands(
    title,
    html`<header><h1>${title}</h1><p class="soft">Made ${shownTime(madeAt)}</p></header><main>
${verdictOf(summary)}
${table("Scope", ["Term", "Value"], scope)}
${table("Clusters", ["Cluster", "Coverage", "Last scan that counted", ...STANDING_COLUMNS], rows)}
<p class="soft">Opened and closed findings are those of the period. The others are as of ${formatDay(Math.min(madeAt, terms.period.to - 1))}, going by the last scans. What the default options accept is not counted.</p>
${gaps.length > 0 && table("Gaps", ["Cluster", "Ruleset", "From", "To", "What the reports say", "What the packager states"], gaps.map(gapRow))}
${edits.length > 0 && table("History of the schedules", ["Cluster", "Time", "Change", "Author"], edits)}
${decisions.length ? table("Waivers and attestations of the period", ["Name", "Use", "End", "Author", "Rules and targets", "Reason, owner and reference"], decisions) : html`<p>No waiver or attestation was in force.</p>`}
<h2>What the reports cannot show</h2>${listOf([...chain.notes, TRACELESS])}
<h2>Files</h2>
<p class="soft">For each cluster, poam.csv is the plan of action, accepted-by-default.csv has what the default options accept, decisions.csv has the waivers and attestations, controls.csv is the control matrix, and the oscal files hold the results and the plan as OSCAL. There is a checklist.cklb only if one was asked for.</p>
<p><a href="${GAPS_FILE}">${GAPS_FILE}</a> lists the gaps, and <a href="${MANIFEST}">${MANIFEST}</a> every file. To check the package, run this in its folder, with <code>--key</code> for signed reports:</p><p>${command("diki-functions report verify-package .")}</p>
${clusters.map(filesOf)}</main>`,
  );
}

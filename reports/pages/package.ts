import { html } from "hono/html";
import { formatDay } from "../../lib/time.ts";
import type { PackageSummary, PackageTerms } from "../package/contents.ts";
import { MANIFEST } from "../package/manifest.ts";
import { counted, table } from "./app/markup.ts";
import { page } from "./page.ts";

// The index of an audit package.

export function packageIndex(
  { clusters, gaps, problems }: PackageSummary,
  { period, intervalDays, template }: PackageTerms,
): string {
  const title = `Audit package, ${formatDay(period.from)} to ${formatDay(period.to - 1)}`;
  const reports = clusters.flatMap((cluster) => cluster.reports);
  const states = [...new Set(reports.map(({ verification }) => verification))].map(
    (state) => `${reports.filter(({ verification }) => verification === state).length} ${state}`,
  );
  const rows = clusters.map(({ name, folder, documents, reports, rules }) => [
    name,
    rules?.failing ?? "Not checked",
    rules?.incomplete ?? "All",
    documents.map((file) => html`<a href="${folder}/${file}">${file}</a> `),
    html`<details><summary>${counted(reports.length, "report")}</summary><ul>${reports.map(({ path, time, verification, isLandscapes, uncounted }) => html`<li><a href="${path}">${formatDay(time)}</a>, ${verification}${isLandscapes && ", the landscape's"}${Object.entries(uncounted).map(([ruleset, why]) => `. It does not count for ${ruleset}, since ${why}`)}</li>`)}</ul></details>`,
  ]);
  const headline = gaps.length
    ? `${counted(gaps.length, "gap")}: more than ${intervalDays} days without a scan, or a last scan that does not count`
    : problems.length
      ? "The package does not show that the period is covered"
      : `No gap of more than ${intervalDays} days without a scan`;
  return page(
    title,
    html`<header><h1>${title}</h1></header><main>
<div class="verdict ${gaps.length || problems.length ? "Failed" : "Passed"}"><strong>${headline}</strong>
<p>${counted(clusters.length, "cluster")}, ${counted(reports.length, "report")}${states.length > 0 && `: ${states.join(", ")}`}.${!template && " No checklist was asked for."}</p>${problems.length > 0 && html`<ul>${problems.map((problem) => html`<li>${problem}</li>`)}</ul>`}</div>
${
  gaps.length > 0 &&
  table(
    "Gaps",
    ["Cluster", "Ruleset", "No scan from", "To"],
    gaps.map(({ cluster, ruleset, from, to }) => [cluster, ruleset, formatDay(from), formatDay(to)]),
  )
}
${table("Clusters", ["Cluster", "Failing rules", "Rules that lack evidence", "As of the latest scans", "Reports"], rows)}
<p><a href="${MANIFEST}">${MANIFEST}</a> lists every file. Check it with <code>diki-functions report verify-package</code>.</p></main>`,
  );
}

// One cluster's report as a page. Earlier reports give it a history.

import { shorten, UserError } from "../../lib/errors.ts";
import { annexOf } from "../annex.ts";
import { clusterNameOf, clusterOf, isOfFiles, subjectOfReport, timeOf } from "../findings.ts";
import type { Rendering } from "../formats/format.ts";
import type { Report } from "../schema.ts";
import { verificationOf } from "../signatures/signed-report.ts";
import { reportApp } from "./app/report.ts";
import { appPage, shownTime } from "./page.ts";
import { reportData } from "./report-data.ts";

/** What people call it, before its id. */
function titleOf(report: Report): string | undefined {
  const { context, files, cluster } = annexOf(report);
  const name = clusterNameOf(report);
  return (name !== cluster?.id && name) || files?.paths.join(", ") || context || name;
}

/**
 * Clusters of one name that follow each other are one that was rebuilt. Those that ran side by side are not.
 * The oldest report comes first.
 */
function isOfRebuiltCluster(reports: Report[]): boolean {
  const kindOf = (one: Report) =>
    `${annexOf(one).requestedBy === "landscape"} ${clusterNameOf(one)} ${annexOf(one).namespace}`;
  const ids = reports.map((one) => clusterOf(one).id);
  const follows = (report: Report, index: number) =>
    index === 0 ||
    ids[index] === ids[index - 1] ||
    (ids.indexOf(ids[index]) === index && timeOf(reports[index - 1] as Report) < timeOf(report));
  return (
    !reports.some(isOfFiles) && ids.every(Boolean) && new Set(reports.map(kindOf)).size === 1 && reports.every(follows)
  );
}

export function toHtml(given: Report[], rendering: Rendering): string {
  const inOrder = given.toSorted((a, b) => timeOf(a).localeCompare(timeOf(b)));
  const subjects = new Map(
    given.map((one) => [`${annexOf(one).requestedBy === "landscape"} ${subjectOfReport(one)}`, one]),
  );
  // A baseline is the user's own word that it is of the same thing, as a checkout in another folder is.
  if (subjects.size > 1 && !isOfRebuiltCluster(inOrder)) {
    const names = [...subjects.values()].map(
      (one) =>
        `${titleOf(one) ?? "one without a name"}${annexOf(one).requestedBy === "landscape" ? " (by the landscape)" : ""}`,
    );
    throw new UserError(
      `The reports are of different clusters or inputs: ${shorten(names.join("; "), 300)}. Pass those of one, or use "report fleet".`,
    );
  }
  const reports = (rendering.baseline ? [rendering.baseline, ...inOrder] : inOrder) as [Report, ...Report[]];
  const report = reports.at(-1) as Report;
  const name = titleOf(report) ?? reports.map(titleOf).find(Boolean);
  const { scan, cluster, judge = {}, requestedBy } = annexOf(report);
  const facts = [
    shownTime(report.time),
    scan && `scan ${scan.name}`,
    requestedBy === "landscape" && "required by the landscape",
    verificationOf(report),
    ...[...new Set(Object.values(judge))].map((mode) => `STIG judged by ${mode === "text" ? "DISA's text" : "effect"}`),
    cluster?.seed && `seed ${cluster.seed}`,
    report.dikiVersion?.replace(/^v/, "Diki v"),
  ];
  const rulesets = new Set(
    report.providers.flatMap((provider) => provider.rulesets.map(({ id, version }) => `${id} ${version}`)),
  );
  const data = reportData(reports, rendering);
  return appPage(
    `Compliance report${name ? `: ${name}` : ""}`,
    [facts.filter(Boolean).join(" · "), [...rulesets].join(" · ")],
    data,
    reportApp(data),
  );
}

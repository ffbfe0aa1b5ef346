// The documents that a package has for each cluster.

import { UserError } from "../../lib/errors.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { toControls } from "../formats/controls/controls.ts";
import { toAssessmentResults, toOscalPoam } from "../formats/oscal/oscal.ts";
import { toPoam } from "../formats/poam/poam.ts";
import { rulesetIdsOf } from "../latest.ts";
import { toHtml } from "../pages/report.ts";
import { type Plan, plansOf } from "../plan-of-action.ts";
import type { Period } from "../stored.ts";
import type { PackageTerms, PackedCluster } from "./contents.ts";
import { decisionsCsv } from "./decisions.ts";
import { scansIn } from "./gaps.ts";
import type { Destination } from "./manifest.ts";
import { reviewOf } from "./review.ts";
import { standingOf } from "./standing.ts";

export const CHECKLIST_FILE: string = "checklist.cklb";

/** It writes a cluster's documents, notes them in the cluster, and returns what went wrong. */
type DocumentWriter = (cluster: PackedCluster) => string[];

/** What the default options accept has no due date. */
function partOf(plans: Plan[], isDated: boolean): Plan[] {
  return plans.map(({ report, items }) => ({ report, items: items.filter(({ due }) => Boolean(due) === isDated) }));
}

export function documentWriter(terms: PackageTerms, period: Period, destination: Destination): DocumentWriter {
  const { template } = terms;
  const blank = template && readChecklist(template.text, template.origin);
  return (cluster) => {
    function add(file: string, text: string, rulesets?: string[]): void {
      destination.write(`${cluster.folder}/${file}`, text);
      cluster.documents.push({ file, rulesets });
    }
    const scans = scansIn(cluster.reports);
    const { latest, trend, ...listed } = reviewOf(scans, destination.dir, terms);
    Object.assign(cluster, listed);
    const reports = latest.map(({ report }) => report);
    if (reports.length === 0) return [];
    const all = plansOf(latest, terms);
    const plans = partOf(all, true);
    const byDefault = partOf(all, false);
    const lastCounted = scans.findLast(({ counts }) => counts.length);
    if (lastCounted) cluster.standing = standingOf(plans, trend, lastCounted.time, period);

    for (const [index, { report, earlier }] of latest.entries())
      add(`report${index ? `-${index + 1}` : ""}.html`, toHtml([...earlier, report], terms), rulesetIdsOf(report));
    add("poam.csv", toPoam(plans));
    if (byDefault.some(({ items }) => items.length)) add("accepted-by-default.csv", toPoam(byDefault));
    add("decisions.csv", decisionsCsv(cluster.decisions));
    add("controls.csv", toControls(latest, terms));
    add("oscal-results.json", toAssessmentResults(reports, terms));
    add("oscal-poam.json", toOscalPoam(plans));
    const ofStig = reports.find((report) => rulesetIdsOf(report).includes(STIG_RULESET));
    try {
      if (blank && ofStig) add(CHECKLIST_FILE, fillChecklist(ofStig, blank, template.origin, cluster.name));
      return [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [`No checklist for ${cluster.name}: ${error.message}`];
    }
  };
}

// The documents that a package has for each cluster.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UserError } from "../../lib/errors.ts";
import { countLosses } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { describeAnswered, withOpenAnswers } from "../decisions/answers.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { toControls } from "../formats/controls/controls.ts";
import { toAssessmentResults, toOscalPoam } from "../formats/oscal/oscal.ts";
import { toPoam } from "../formats/poam/poam.ts";
import { emptyHistory, type Latest, rulesetKeysOf } from "../latest.ts";
import { toHtml } from "../pages/report.ts";
import { plansOf } from "../plan-of-action.ts";
import { hasCheck, type Report, rulesOf } from "../schema.ts";
import { markedAs, openReport } from "../signatures/signed-report.ts";
import type { Decision, Filed, PackageTerms, PackedCluster } from "./contents.ts";
import { decisionsCsv, noteDecisions } from "./decisions.ts";
import { counting, scansIn } from "./gaps.ts";
import type { PackageWriter } from "./manifest.ts";

/** What a cluster's scans of the period come to. */
interface Review {
  /** The latest results of each ruleset, the newest first. */
  latest: Latest[];
  decisions: Decision[];
}

/** It writes a cluster's documents, notes them in the cluster, and returns what went wrong. */
type DocumentWriter = (cluster: PackedCluster) => string[];

/** The signature was checked when the report was copied. */
function readCopy(dir: string, { path, verification }: Filed): Report {
  return markedAs(openReport({ bytes: readFileSync(join(dir, path)) }, path), verification);
}

/** A finding is closed by a later scan, so the scans are read in the order of time. Only the latest stay in memory. */
function reviewOf(cluster: PackedCluster, dir: string): Review {
  const history = emptyHistory();
  const decisions = new Map<string, Decision>();
  for (const scan of scansIn(cluster.reports)) {
    const report = readCopy(dir, scan);
    history.add(report);
    noteDecisions(decisions, report);
  }
  return { latest: history.latest().reverse(), decisions: [...decisions.values()] };
}

function countRules(reports: Report[]): PackedCluster["rules"] {
  return {
    failing: reports
      .map(withOpenAnswers)
      .flatMap(rulesOf)
      .filter(({ rule }) => hasCheck(rule, "Failed")).length,
    incomplete: reports.reduce((sum, report) => sum + countLosses(coverageOf(report)), 0),
    answered: reports.flatMap((report) => describeAnswered(report) ?? []),
  };
}

export function documentWriter(terms: PackageTerms, writer: PackageWriter): DocumentWriter {
  const { template } = terms;
  const blank = template && readChecklist(template.text, template.origin);
  return (cluster) => {
    function add(name: string, text: string): void {
      writer.write(`${cluster.folder}/${name}`, text);
      cluster.documents.push(name);
    }
    const { latest, decisions } = reviewOf(cluster, writer.dir);
    const reports = latest.map(({ report }) => report);
    cluster.decisions = decisions;
    if (reports.length === 0) return [];
    if (counting(cluster.reports).some(({ counts }) => counts.length)) cluster.rules = countRules(reports);

    const plans = plansOf(latest, terms);
    for (const [index, report] of reports.entries())
      add(`report${index ? `-${index + 1}` : ""}.html`, toHtml([report], terms));
    add("poam.csv", toPoam(plans));
    add("decisions.csv", decisionsCsv(decisions));
    add("controls.csv", toControls(latest, terms));
    add("oscal-results.json", toAssessmentResults(reports, terms));
    add("oscal-poam.json", toOscalPoam(plans));
    const ofStig = reports.find((report) => rulesetKeysOf(report).some((key) => key.endsWith(STIG_RULESET)));
    try {
      if (blank && ofStig) add("checklist.cklb", fillChecklist(ofStig, blank, template.origin, cluster.name));
      return [];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return [`No checklist for ${cluster.name}: ${error.message}`];
    }
  };
}

// The documents that a package has for each cluster.

import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { countLosses } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { describeAnswered, withOpenAnswers } from "../decisions/answers.ts";
import { fillChecklist, STIG_RULESET } from "../formats/cklb/fill.ts";
import { readChecklist } from "../formats/cklb/template.ts";
import { toControls } from "../formats/controls/controls.ts";
import { toAssessmentResults, toOscalPoam } from "../formats/oscal/oscal.ts";
import { toPoam } from "../formats/poam/poam.ts";
import { emptyHistory, type History, rulesetKeysOf } from "../latest.ts";
import { toHtml } from "../pages/report.ts";
import { plansOf } from "../plan-of-action.ts";
import { hasCheck, type Report, rulesOf } from "../schema.ts";
import type { Decision, Filed, PackageTerms, PackedCluster } from "./contents.ts";
import { decisionsCsv, noteDecisions } from "./decisions.ts";
import type { StagedFile } from "./manifest.ts";

type Scan = Pick<Filed, "sha256" | "verification">;

/** What a cluster's scans so far come to. */
interface Review {
  scans: Scan[];
  history: History;
  decisions: Map<string, Decision>;
}

export interface Documents extends Pick<PackedCluster, "decisions" | "rules"> {
  /** What they were made from, as `basisOf` gives it. */
  basis: string;
  files: Record<string, StagedFile>;
  problems: string[];
}

export function basisOf(cluster: string, scans: Scan[]): string {
  return sha256(JSON.stringify([cluster, scans.map((one) => [one.sha256, one.verification])]));
}

export function emptyReview(): Review {
  return { scans: [], history: emptyHistory(), decisions: new Map() };
}

/** Scans come in the order of time. */
export function extendReview(review: Review, report: Report, scan: Scan): void {
  review.scans.push(scan);
  review.history.add(report);
  noteDecisions(review.decisions, report);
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

type Documenter = (cluster: string, review: Review, write: (name: string, text: string) => StagedFile) => Documents;

export function documenter(terms: PackageTerms): Documenter {
  const { template } = terms;
  const blank = template && readChecklist(template.text, template.origin);
  return (cluster, review, write) => {
    const decisions = [...review.decisions.values()];
    const documents: Documents = { basis: basisOf(cluster, review.scans), files: {}, problems: [], decisions };
    function add(name: string, text: string): void {
      documents.files[name] = write(name, text);
    }
    const latest = review.history.latest().reverse();
    const reports = latest.map(({ report }) => report);
    if (reports.length === 0) return documents;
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
      if (blank && ofStig) add("checklist.cklb", fillChecklist(ofStig, blank, template.origin, cluster));
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      documents.problems.push(`No checklist for ${cluster}: ${error.message}`);
    }
    return { ...documents, rules: countRules(reports) };
  };
}

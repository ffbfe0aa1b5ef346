// Fills a STIG checklist from a report.

import { randomUUID } from "node:crypto";
import { UNKNOWN_AUTHOR } from "../../../crds/author.ts";
import { shorten, UserError } from "../../../lib/errors.ts";
import { annexOf, describeNodes } from "../../annex.ts";
import { coveredIn } from "../../coverage/record.ts";
import { answerFor, CHECKLIST_STATUSES, describeAnswer } from "../../decisions/answers.ts";
import { clusterNameOf, isOfFiles, timeOf } from "../../findings.ts";
import { ruleNameOf } from "../../rule-names.ts";
import { type CheckResult, type PlacedRule, type Report, resultsOf, rulesOf, STATUSES } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeChecks } from "../../targets.ts";
import type { Checklist } from "./template.ts";

type Review = Checklist["stigs"][number]["rules"][number];

export const STIG_RULESET: string = "disa-kubernetes-stig";
export const STIG_ID: RegExp = /(^|_)Kubernetes_STIG$/;
/** STIG Manager cuts text at 32,767 characters. */
const MAX_DETAILS = 32_000;
/** Our own text starts with the status that we gave, so that a person's later change can be told from it. */
export const OURS: RegExp = /^diki-functions: (\w+)/;

function statusOf(checks: CheckResult[]): string {
  if (checks.some(({ status }) => status === "Failed" || status === "Accepted")) return "open";
  return checks.length && checks.every(({ status }) => status === "Passed") ? "not_a_finding" : "not_reviewed";
}

/** Whether a person gave the status. */
export function isAnswered({ status, finding_details }: Review): boolean {
  return status !== "" && status !== "not_reviewed" && status !== OURS.exec(finding_details)?.[1];
}

function describeWaivers(report: Report, rules: PlacedRule[]): string[] {
  return (annexOf(report).waivers ?? [])
    .filter(({ accepted, targets }) => targets && rules.some((placed) => accepted?.[ruleNameOf(placed)]))
    .map(
      ({ name, by, author = UNKNOWN_AUTHOR, expires }) =>
        `Waived by the ${by}'s waiver ${name}${expires ? ` until ${expires}` : ""} (author: ${author}).`,
    );
}

function reviewed(review: Review, rules: PlacedRule[], report: Report): Review {
  const checks = resultsOf(rules);
  const { judge = {} } = annexOf(report);
  const answer = answerFor(report, rules);
  const isExempt = rules.length > 0 && rules.every((one) => coveredIn(report, one)?.gaps?.includes("not-applicable"));
  const status = isExempt ? "not_applicable" : answer ? CHECKLIST_STATUSES[answer.answer] : statusOf(checks);
  const judged = [...new Set(rules.flatMap(({ provider }) => judge[provider.id] ?? []))]
    .map((mode) => `, judged by ${mode}`)
    .join("");

  const retained = { ...review, rule_id_src: review.rule_id_src || `${review.rule_id}_rule` };
  if (status === "not_reviewed" && isAnswered(review)) return retained;

  const worstFirst = checks.toSorted((a, b) => STATUSES.indexOf(b.status) - STATUSES.indexOf(a.status));
  const ofNodes =
    checks.some(({ targets }) => targets?.some(({ kind }) => kind === "Node")) && describeNodes(annexOf(report));
  const evidence = [
    !isExempt && answer && describeAnswer(answer),
    ...describeWaivers(report, rules).slice(0, 50),
    ofNodes,
    describeChecks(worstFirst) || "The report has no result for this rule.",
  ]
    .filter(Boolean)
    .join("\n");
  const cut = evidence.length > MAX_DETAILS ? "\nThe report has the whole list." : "";
  // What a person wrote moves to the comments.
  const former = [
    isAnswered(review) && review.status !== status && `The status was ${review.status}.`,
    !OURS.test(review.finding_details) && review.finding_details,
  ];
  return {
    ...retained,
    status,
    finding_details: `diki-functions: ${status}, from the scan of ${timeOf(report)}${isOfFiles(report) ? ", of files only" : ""}${judged}; the report is ${verificationOf(report)}\n${shorten(evidence, MAX_DETAILS)}${cut}`,
    comments: [review.comments, ...former].filter(Boolean).join("\n"),
  };
}

export function fillChecklist(report: Report, template: Checklist, origin: string, hostName?: string): string {
  return `${JSON.stringify(filledChecklist(report, template, origin, hostName))}\n`;
}

export function filledChecklist(
  report: Report,
  template: Checklist,
  origin: string,
  hostName: string | undefined = clusterNameOf(report),
): Checklist {
  if (report.minStatus && report.minStatus !== "Passed")
    throw new UserError(`The report leaves out results below ${report.minStatus}. Scan without output.minStatus.`);
  const all = rulesOf(report).filter(({ ruleset }) => ruleset.id === STIG_RULESET);
  const scanned = [...new Set(all.map(({ ruleset }) => ruleset.version))];
  if (all.length === 0) throw new UserError(`The report has no results of ${STIG_RULESET}. Scan with that ruleset.`);
  const stig = template.stigs.find(({ stig_id }) => STIG_ID.test(stig_id));
  if (!stig)
    throw new UserError(
      `${origin} is for ${template.stigs.map(({ stig_id }) => stig_id).join(", ") || "no STIG"}. Pass the Kubernetes STIG, ${scanned.join(" or ")}.`,
    );
  const release = Number(/Release:\s*(\d+)/.exec(stig.release_info)?.[1]);
  // DISA's own schema has no version, only the release.
  const version = scanned.find((one) => new RegExp(`^v${Number(stig.version) || "\\d+"}r${release}$`).test(one));
  if (!version)
    throw new UserError(
      `${origin} is for version ${stig.version ?? "2"}, release ${release} of the STIG, and the report for ${scanned.join(", ")}. Pass that release, or scan with this one.`,
    );

  const rulesFor = ({ group_id }: Review) =>
    all.filter(({ ruleset, rule }) => ruleset.version === version && `V-${rule.id}` === group_id);
  const ids = new Set(stig.rules.map(({ group_id }) => group_id));
  const lost = all.find(
    ({ ruleset, rule }) => ruleset.version === version && !ids.has(`V-${rule.id}`) && statusOf(rule.checks) === "open",
  );
  if (lost)
    throw new UserError(
      `${origin} lacks V-${lost.rule.id}, which is open in the report. Pass the whole checklist of ${version}.`,
    );
  const filled = {
    ...stig,
    version: stig.version ?? version.slice(1, version.indexOf("r")),
    rules: stig.rules.map((review) => reviewed(review, rulesFor(review), report)),
  };
  const host_name = shorten(hostName || template.target_data.host_name || "kubernetes", 255);
  const former = stig.rules.some(({ finding_details }) => OURS.test(finding_details)) && template.target_data.host_name;
  const isAnothers = former && former !== host_name;
  if (isAnothers && stig.rules.some(isAnswered))
    throw new UserError(
      `${origin} has answers for ${former}, and the report is of ${host_name}. Pass a blank checklist, or empty its host_name if the answers hold for both.`,
    );
  return {
    ...template,
    title:
      (template.title.includes(", Kubernetes STIG v") ? "" : template.title) ||
      `${host_name}, Kubernetes STIG ${version}`,
    id: randomUUID(),
    cklb_version: "1.0",
    target_data: { ...template.target_data, host_name },
    stigs: template.stigs.map((one) => (one === stig ? filled : one)),
  };
}

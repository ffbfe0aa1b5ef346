import { UNKNOWN_AUTHOR } from "../../../crds/author.ts";
import { csvText } from "../../../lib/csv.ts";
import { clusterNameOf } from "../../findings.ts";
import type { ActionItem, Plan } from "../../plan-of-action.ts";
import { ruleNameOf } from "../../rule-names.ts";
import { severityOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";

// The plan of action as CSV: our own columns, and then those of FedRAMP's template in its order.

type Cell = (item: ActionItem, scan: { cluster?: string; time?: string; signature: string }) => string | undefined;

const none: Cell = () => "";
const no: Cell = () => "No";
const ratingOf: Cell = ({ rule }) => severityOf(rule).replace("Medium", "Moderate");

const COLUMNS: Record<string, Cell> = {
  id: ({ id }) => id,
  cluster: (_, { cluster }) => cluster,
  ruleset: ({ ruleset }) => ruleset.id,
  rule: ({ rule }) => rule.id,
  title: ({ rule }) => rule.name,
  severity: ({ rule }) => severityOf(rule),
  controls: ({ controls }) => controls.join(" "),
  target: ({ asset }) => asset,
  finding: ({ message }) => message,
  state: ({ state }) => state,
  first_seen: ({ firstSeen }) => firstSeen,
  due: ({ due }) => due,
  owner: ({ owner }) => owner,
  waiver: ({ waiver }) => waiver?.name,
  waiver_by: ({ waiver }) => waiver?.by,
  waiver_ticket: ({ waiver }) => waiver?.ticket,
  waiver_expires: ({ waiver }) => waiver?.expires,
  fix: ({ fix }) => fix,
  scanned: (_, { time }) => time,
  signature: (_, { signature }) => signature,
  closed: ({ closedOn }) => closedOn,
  due_met: ({ isDueMet }) => isDueMet,
  waiver_author: ({ waiver }) => waiver && (waiver.author ?? UNKNOWN_AUTHOR),
  "POAM ID": ({ id }) => id,
  Controls: ({ controls }) => controls.join(", "),
  "Weakness Name": ({ rule }) => rule.name,
  "Weakness Description": ({ status, rule, message }) => (status === "Accepted" ? rule.name : message),
  "Weakness Detector Source": () => "diki-functions",
  "Weakness Source Identifier": ruleNameOf,
  "Asset Identifier": ({ asset }, { cluster }) => (cluster && asset ? `${cluster}: ${asset}` : cluster || asset),
  "Point of Contact": ({ owner }) => owner,
  "Resources Required": none,
  "Overall Remediation Plan": ({ fix }) => fix,
  "Original Detection Date": ({ firstSeen }) => firstSeen,
  "Scheduled Completion Date": ({ due }) => due,
  "Planned Milestones": none,
  "Milestone Changes": none,
  "Status Date": ({ closedOn }, { time }) => closedOn ?? time?.slice(0, 10),
  "Vendor Dependency": no,
  "Last Vendor Check-in Date": none,
  "Vendor Dependent Product Name": none,
  "Original Risk Rating": ratingOf,
  "Adjusted Risk Rating": none,
  "Risk Adjustment": no,
  "False Positive": no,
  // Only the authorizing official approves a deviation.
  "Operational Requirement": ({ state }) => (state === "Waived" ? "Pending" : "No"),
  "Deviation Rationale": ({ waiver }) => waiver?.justification,
  "Supporting Documents": ({ waiver }) => waiver?.ticket,
  Comments: ({ state }) => state,
};

export function toPoam(plans: Plan[]): string {
  const cells = Object.values(COLUMNS);
  const rows = plans.flatMap(({ report, items }) => {
    const scan = { cluster: clusterNameOf(report), time: report.time, signature: verificationOf(report) };
    return items.map((item) => cells.map((cell) => cell(item, scan)));
  });
  return csvText([Object.keys(COLUMNS), ...rows]);
}

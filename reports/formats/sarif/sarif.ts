import { isAbsolute, normalize, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { sha256 } from "../../../lib/digest.ts";
import { type Annex, annexOf } from "../../annex.ts";
import { describeBlindness } from "../../coverage/record.ts";
import { withOpenAnswers } from "../../decisions/answers.ts";
import { distinctLabels, type Finding, findingsOf } from "../../findings.ts";
import { locationOf, splitDetails } from "../../locations.ts";
import { ruleNameOf } from "../../rule-names.ts";
import { bySeverity, type Report, rulesOf, type Status, severityOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeTarget, objectOf } from "../../targets.ts";
import type { FixOf } from "../format.ts";

// SARIF 2.1.0, within what GitHub code scanning takes.

const LEVELS = { High: "error", Medium: "warning", Low: "note" };
/** GitHub sorts by this. */
const SCORES = { High: "8.0", Medium: "5.5", Low: "2.0" };
const MAX_RESULTS_PER_RUN = 25_000;

const pathOf = (parts: string[]) => parts.map((part) => encodeURIComponent(Buffer.from(part).toString())).join("/");

function uriOf(file: string): string {
  const inside = isAbsolute(file) ? relative(".", file) : normalize(file);
  return inside.startsWith("..") ? pathToFileURL(file).href : pathOf(inside.split(/[/\\]/));
}

const textOf = (message: string, target: Finding["target"]) => ({
  text: [describeTarget(target), message || "No reason is given."].filter(Boolean).join(": "),
});

function resultsOf(findings: Finding[], { locations }: Annex): object[] {
  const seen = new Map<string, number>();
  return findings.map((finding) => {
    const { rule, status, message, target } = finding;
    const place = locationOf(locations, target);
    // Every result needs a file, so an object that is in none gets a path after its name.
    const uri = place
      ? uriOf(place.file)
      : pathOf(["cluster", ...[target.namespace, target.kind, target.name].flatMap((part) => part || [])]);
    const hash = sha256(
      `${ruleNameOf(finding)} ${describeTarget({ ...target, details: splitDetails(target).details ?? "" })}`,
    );
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return {
      ruleId: ruleNameOf(finding),
      level: status === "Warning" ? "note" : LEVELS[severityOf(rule)],
      message: textOf(status === "Accepted" ? rule.name : message, target),
      locations: [
        {
          physicalLocation: { artifactLocation: { uri }, region: { startLine: place?.line ?? 1 } },
          logicalLocations: [{ fullyQualifiedName: objectOf(target) || "cluster", kind: "resource" }],
        },
      ],
      partialFingerprints: { "target/v1": hash, primaryLocationLineHash: `${hash.slice(0, 16)}:${seen.get(hash)}` },
      ...(status === "Accepted" && { suppressions: [{ kind: "external", justification: message }] }),
    };
  });
}

function runsOf(report: Report, label: string, fixOf: FixOf, statuses: Status[]): object[] {
  const rules = [...new Map(rulesOf(report).map((placed) => [ruleNameOf(placed), placed]))].map(([id, placed]) => ({
    id,
    shortDescription: { text: placed.rule.name },
    fullDescription: { text: `${placed.rule.name} This is rule ${placed.rule.id} of ${placed.ruleset.name}.` },
    help: { text: fixOf(placed, report) ?? placed.rule.name },
    properties: { "security-severity": SCORES[severityOf(placed.rule)], tags: ["security"] },
  }));
  const findings = [...findingsOf(report)].filter(({ status }) => status !== "Passed");
  // What was not checked is no result, but must not read as clean either.
  const toolExecutionNotifications = findings
    .filter(({ status }) => !statuses.includes(status))
    .map((one) => ({
      level: one.status === "Errored" ? "error" : "note",
      message: textOf(`${one.status}: ${one.message}`, one.target),
      associatedRule: { id: ruleNameOf(one) },
    }));
  const results = resultsOf(
    findings.filter(({ status }) => statuses.includes(status)).sort(bySeverity),
    annexOf(report),
  );
  return Array.from({ length: Math.ceil(results.length / MAX_RESULTS_PER_RUN) || 1 }, (_, part) => ({
    tool: { driver: { name: "diki-functions", version: report.dikiVersion, rules } },
    automationDetails: { id: `diki-functions/${label}/${part ? `${part + 1}/` : ""}` },
    properties: { signature: verificationOf(report) },
    // With false, GitHub drops the results that there are, and closes no alert. That is right only for a scan that saw too little.
    invocations: [
      {
        executionSuccessful: !describeBlindness(report),
        toolExecutionNotifications: part ? [] : toolExecutionNotifications,
      },
    ],
    results: results.slice(part * MAX_RESULTS_PER_RUN, (part + 1) * MAX_RESULTS_PER_RUN),
  }));
}

/** Findings of other `statuses` become notifications. */
export function toSarif(
  reports: Report[],
  fixOf: FixOf,
  statuses: Status[] = ["Failed", "Accepted", "Warning"],
): { runs: number; text: string } {
  const labels = distinctLabels(reports);
  const runs = reports
    .map(withOpenAnswers)
    .flatMap((report, index) => runsOf(report, labels[index] || "scan", fixOf, statuses));
  return {
    runs: runs.length,
    text: `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs })}\n`,
  };
}

import { isAbsolute, normalize, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { sha256 } from "../../../lib/digest.ts";
import { annexOf } from "../../annex.ts";
import { type Cause, causesOf } from "../../causes.ts";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import { isImageOfPart } from "../../changes/identity.ts";
import { describeBlindness } from "../../coverage/record.ts";
import { describeUnverified } from "../../coverage/unverified.ts";
import { withOpenAnswers } from "../../decisions/answers.ts";
import { diffReports, lookupAmong } from "../../diff.ts";
import { distinctLabels, type Finding, findingsOf } from "../../findings.ts";
import { datedBy, originsOf } from "../../first-seen.ts";
import { withoutPlace } from "../../locations.ts";
import { clustersOf, describeClusters, locationOf, type Place } from "../../places.ts";
import { ruleNameOf } from "../../rule-names.ts";
import { type Report, rulesOf, type Status, severityOf } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeTarget, objectOf } from "../../targets.ts";
import type { Rendering } from "../format.ts";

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

type BaselineState = "new" | "unchanged" | "updated" | "absent";

function fixesOf({ description, file, region, text }: NonNullable<Place["fix"]>): object[] {
  const replacements = [{ deletedRegion: region, insertedContent: { text } }];
  return [
    { description: { text: description }, artifactChanges: [{ artifactLocation: { uri: uriOf(file) }, replacements }] },
  ];
}

/** It stays the same for as long as the finding's id does: through a new image, a moved file and a narrowing. */
function fingerprintOf(report: Report, finding: Finding): string {
  const { imageRef, ...target } = finding.target;
  const lasting = isImageOfPart(target) ? target : finding.target;
  return sha256(
    `${ruleNameOf(finding)} ${describeTarget({ ...lasting, details: originsOf(report, finding)[0] ?? "" })}`,
  );
}

function resultsOf(causes: Cause[], report: Report, stateOf: (cause: Cause) => BaselineState | undefined): object[] {
  const annex = annexOf(report);
  const seen = new Map<string, number>();
  return causes.map((cause) => {
    const { lead: finding, findings, alsoBreaks } = cause;
    const { rule, status, message, target } = finding;
    const place = locationOf(annex, finding);
    const baselineState = stateOf(cause);
    const clusters = clustersOf(annex, findings);
    const rules = alsoBreaks.length ? [...new Set(findings.map(ruleNameOf))] : undefined;
    const deployed = clusters.length ? ` It is deployed ${describeClusters(clusters)}.` : "";
    // Every result needs a file, so an object that is in none gets a path after its name.
    const uri = place
      ? uriOf(place.file)
      : pathOf(["cluster", ...[target.namespace, target.kind, target.name].flatMap((part) => part || [])]);
    const hash = fingerprintOf(report, finding);
    seen.set(hash, (seen.get(hash) ?? 0) + 1);
    return {
      ruleId: ruleNameOf(finding),
      level: status === "Warning" ? "note" : LEVELS[severityOf(rule)],
      message: textOf(
        status === "Accepted"
          ? rule.name
          : message + deployed + (alsoBreaks.length ? ` It also breaks ${alsoBreaks.join(", ")}.` : ""),
        clusters.length ? withoutPlace(target) : target,
      ),
      baselineState,
      ...((rules || deployed) && { properties: { rules, clusters: deployed ? clusters : undefined } }),
      ...(place?.fix && status === "Failed" && baselineState !== "absent" && { fixes: fixesOf(place.fix) }),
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

function runsOf(report: Report, label: string, { fixOf, baseline }: Rendering, isForGitHub: boolean): object[] {
  const statuses: Status[] = isForGitHub ? ["Failed", "Warning"] : ["Failed", "Accepted", "Warning"];
  const rules = [...new Map(rulesOf(report).map((placed) => [ruleNameOf(placed), placed]))].map(([id, placed]) => ({
    id,
    shortDescription: { text: placed.rule.name },
    fullDescription: { text: `${placed.rule.name} This is rule ${placed.rule.id} of ${placed.ruleset.name}.` },
    help: { text: fixOf(placed, report) ?? placed.rule.name },
    properties: { "security-severity": SCORES[severityOf(placed.rule)], tags: ["security"] },
  }));
  const findings = [...findingsOf(report)].filter(({ status }) => status !== "Passed");
  const diff = baseline && diffReports(baseline, report);
  const notification = (one: Finding, level: string, title: string) => ({
    level,
    message: textOf(`${title}: ${one.message}`, one.target),
    associatedRule: { id: ruleNameOf(one) },
  });
  const unverified = describeUnverified(report);
  // What was not checked is no result, but must not read as clean either.
  const toolExecutionNotifications = [
    ...(unverified ? [{ level: "warning", message: textOf(unverified, {}) }] : []),
    ...(diff?.unchecked ?? []).map((one) => notification(one, "warning", CHANGE_TITLES.unchecked)),
    ...findings
      .filter(({ status }) => !statuses.includes(status))
      .map((one) => notification(one, one.status === "Errored" ? "error" : "note", one.status)),
  ];
  const isNew = diff && lookupAmong(diff.new);
  const isNewlyWaived = lookupAmong(diff?.waived ?? []);
  const causes = causesOf(
    findings.filter(({ status }) => statuses.includes(status)),
    annexOf(report),
  );
  const earlier = baseline && withOpenAnswers(baseline);
  const earlierPrints = new Set(
    earlier &&
      causesOf(
        [...findingsOf(earlier)].filter(({ status }) => status !== "Passed"),
        annexOf(earlier),
      ).map(({ lead }) => fingerprintOf(earlier, lead)),
  );
  // A cause that is not new can come to stand under another rule, as when a container is no longer privileged.
  const isUnchanged = ({ findings, lead }: Cause) =>
    earlierPrints.has(fingerprintOf(report, lead)) && !findings.some(isNewlyWaived);
  const stateOf = (cause: Cause) =>
    isNew && (cause.findings.some(isNew) ? "new" : isUnchanged(cause) ? "unchanged" : "updated");
  // GitHub would keep an alert open for a result that is absent.
  const absent =
    diff && !isForGitHub ? resultsOf(causesOf(diff.fixed, annexOf(baseline)), baseline, () => "absent") : [];
  const results = [...resultsOf(causes, report, stateOf), ...absent];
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

/** For GitHub, waived findings become notifications. */
export function toSarif(reports: Report[], rendering: Rendering, isForGitHub = false): { runs: number; text: string } {
  const labels = distinctLabels(reports);
  const runs = reports
    .map((report) => withOpenAnswers(rendering.baseline ? datedBy([rendering.baseline, report]) : report))
    .flatMap((report, index) => runsOf(report, labels[index] || "scan", rendering, isForGitHub));
  return {
    runs: runs.length,
    text: `${JSON.stringify({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs })}\n`,
  };
}

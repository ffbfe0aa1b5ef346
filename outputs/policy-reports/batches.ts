// A report's findings as policy reports: one for each rule, status and namespace, split if it grows large. Pure.

import { GROUP, MANAGED_BY } from "../../crds/fields.ts";
import { type Kind, type PolicyReport, RESOURCES } from "../../kube/kinds.ts";
import { SCAN_UID_LABEL } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { shorten } from "../../lib/errors.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { type Finding, findingsOf, timeOf } from "../../reports/findings.ts";
import type { Status } from "../../reports/schema.ts";
import type { SealedReport } from "../output.ts";
import { inBatches, storableJson } from "../rows.ts";
import { SET_LABEL } from "./location.ts";

/** In characters of up to three bytes. etcd takes 1.5 MiB. */
const BATCH_LENGTH = 128 * 1024;
const MAX_TEXT = 2000;

// An accepted finding has not passed.
const RESULTS: Record<Status, string> = {
  Passed: "pass",
  Skipped: "skip",
  Accepted: "skip",
  "Not Implemented": "skip",
  Warning: "warn",
  Failed: "fail",
  Errored: "error",
};

export function asLabel(text: string): string {
  if (/^[a-z0-9]([-\w.]{0,61}[a-z0-9])?$/i.test(text)) return text;
  return `${
    text
      .replace(/[^-\w.]/g, "-")
      .replace(/^[-_.]+/, "")
      .slice(0, 54) || "x"
  }-${sha256(text).slice(0, 8)}`;
}

function resultOf({ provider, ruleset, rule, status, message, target }: Finding, seconds: number): object {
  const { kind, name, namespace, ...rest } = target;
  // Without it, Policy Reporter tells results apart by neither namespace nor container, and drops the rest.
  const resultID = sha256(
    JSON.stringify([provider.id, ruleset.id, ruleset.version, rule.id, status, message, Object.entries(target).sort()]),
  ).slice(0, 32);
  const properties = Object.entries({
    ...rest,
    title: rule.name,
    status,
    rulesetVersion: ruleset.version,
    resultID,
  }).map(([key, value]) => [key, shorten(value, MAX_TEXT)]);
  const resource = name
    ? { apiVersion: RESOURCES[kind as Kind]?.apiVersion, kind, name, namespace }
    : namespace && { apiVersion: "v1", kind: "Namespace", name: namespace };
  return {
    source: "diki",
    policy: ruleset.id,
    rule: rule.id,
    category: ruleset.name,
    result: RESULTS[status],
    severity: rule.severity?.toLowerCase(),
    scored: true,
    message: shorten(message, MAX_TEXT),
    properties: Object.fromEntries(properties),
    resources: resource ? [resource] : undefined,
    timestamp: { seconds, nanos: 0 },
  };
}

/** A control plane's namespace is in another cluster, or is not its workloads' team's. */
function homeOf({ provider, target: { cluster, namespace = "" } }: Finding): string | undefined {
  const isHere = provider.id === "managedk8s" || (provider.id === "gardener" && cluster !== "seed");
  return isHere && /^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$/.test(namespace) ? namespace : undefined;
}

export function* policyReports(
  { scan, report }: SealedReport,
  prefix: string,
  includePassed: boolean,
): Generator<PolicyReport> {
  const groups = new Map<string, Finding[]>();
  for (const finding of findingsOf(report)) {
    if (finding.status === "Passed" && !includePassed) continue;
    const key = JSON.stringify([
      finding.provider.id,
      finding.ruleset.id,
      finding.ruleset.version,
      finding.rule.id,
      finding.status,
      homeOf(finding),
    ]);
    addToGroup(groups, key, finding);
  }
  const seconds = Math.floor(Date.parse(timeOf(report)) / 1000);
  for (const [group, findings] of groups) {
    // The same findings keep their name from scan to scan, or Policy Reporter would send their alerts again.
    const name = `${prefix}-${sha256(group).slice(0, 10)}`;
    let number = 0;
    const [first] = findings as [Finding];
    const own = {
      scan: scan.name,
      ruleset: first.ruleset.id,
      rule: first.rule.id,
      status: first.status,
      severity: first.rule.severity ?? "None",
    };
    const labels = {
      ...MANAGED_BY,
      [SCAN_UID_LABEL]: scan.uid,
      [SET_LABEL]: prefix,
      ...Object.fromEntries(Object.entries(own).map(([key, value]) => [`${GROUP}/${key}`, asLabel(value)])),
    };
    for (const batch of inBatches(
      findings.map((finding) => storableJson(resultOf(finding, seconds))),
      BATCH_LENGTH,
    ))
      yield {
        metadata: { name: `${name}-${++number}`, namespace: homeOf(first), labels },
        summary: { pass: 0, fail: 0, warn: 0, error: 0, skip: 0, [RESULTS[first.status]]: batch.length },
        results: batch.map((result) => JSON.parse(result)),
      };
  }
}

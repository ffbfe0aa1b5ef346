import type { KubeObject } from "../../crds/fields.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { type Annex, annexOf } from "../../reports/annex.ts";
import { causesOf } from "../../reports/causes.ts";
import { isUnchecked } from "../../reports/coverage/coverage.ts";
import { type Finding, findingsOf } from "../../reports/findings.ts";
import type { Report } from "../../reports/schema.ts";
import { describeTarget, objectOf } from "../../reports/targets.ts";
import type { Action, Printed } from "./policies.ts";

// For each namespace, the strictest Pod Security level that its workloads meet.

const LEVELS = ["privileged", "baseline", "restricted"];
const MODES: Record<Action, string> = { Deny: "enforce", Warn: "warn", Audit: "audit" };
const NAMED_OBSTACLES = 10;

function printedFor(name: string, findings: Finding[], annex: Annex, action: Action, known?: KubeObject): Printed {
  const unseen = findings.find((one) => isUnchecked(one));
  if (unseen)
    return { remarks: [`The namespace ${name} gets no level, since ${objectOf(unseen.target)} was not judged.`] };
  // Admission knows no waiver, so what is accepted stands in the way too.
  const offences = findings.filter(({ status }) => status !== "Passed");
  const ofBaseline = offences.filter(({ rule }) => rule.id.startsWith("PSS-B"));
  const level = ofBaseline.length ? 0 : offences.length ? 1 : 2;
  const obstacles = causesOf(level ? offences : ofBaseline, annex).map(
    ({ lead }) => `  ${lead.rule.id} ${describeTarget(lead.target)}: ${lead.message}`,
  );
  const remarks = [
    `The workloads in ${name} meet the level ${LEVELS[level]}.${obstacles.length ? ` These stand in the way of ${LEVELS[level + 1]}:` : ""}`,
    ...obstacles.slice(0, NAMED_OBSTACLES),
    ...(obstacles.length > NAMED_OBSTACLES ? [`  and ${obstacles.length - NAMED_OBSTACLES} more`] : []),
  ];
  if (level === 0) return { remarks: [...remarks, "It gets no label, since that level forbids nothing."] };
  const key = `pod-security.kubernetes.io/${MODES[action]}`;
  const { labels, annotations: { "kubectl.kubernetes.io/last-applied-configuration": _, ...annotations } = {} } =
    known?.metadata ?? {};
  if (LEVELS.indexOf(labels?.[key] ?? "") > level)
    return { remarks: [...remarks, `It keeps its stricter label ${key}: ${labels?.[key]}.`] };
  // With all that it has, since `kubectl apply` removes what an earlier apply set and this one lacks.
  const metadata = {
    name,
    labels: { ...labels, [key]: LEVELS[level] },
    ...(Object.keys(annotations).length > 0 && { annotations }),
  };
  return { remarks, object: { apiVersion: "v1", kind: "Namespace", metadata } };
}

/** The report is of the ruleset pod-security-standards alone. */
export function podSecurityLabels(report: Report, namespaces: KubeObject[], action: Action): Printed[] {
  const byNamespace = new Map<string, Finding[]>();
  for (const finding of findingsOf(report)) {
    const { namespace } = finding.target;
    if (namespace) addToGroup(byNamespace, namespace, finding);
    else if (isUnchecked(finding))
      return [{ remarks: [`No namespace gets a level, since workloads may be missing: ${finding.message}`] }];
  }
  const known = new Map(namespaces.map((one) => [one.metadata.name, one]));
  return [...new Set([...byNamespace.keys(), ...known.keys()])].sort().map((name) => {
    const findings = byNamespace.get(name);
    return findings
      ? printedFor(name, findings, annexOf(report), action, known.get(name))
      : { remarks: [`The namespace ${name} has no workload to tell its level by.`] };
  });
}

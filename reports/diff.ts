// What changed between two reports, as findings.

import { addToGroup } from "../lib/group-by.ts";
import { type ChangeKind, compareRule } from "./changes/compare.ts";
import type { Finding } from "./findings.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { ruleScansOf } from "./rule-scans.ts";
import { bySeverity, mapRules, type Report, type Target } from "./schema.ts";

export type Diff = Record<ChangeKind, Finding[]>;

/** With the failed findings of which one of the reports says too little to tell whether they are new. */
export function compareReports(older: Report, newer: Report): Diff & { unproven: Finding[] } {
  const diff: Diff & { unproven: Finding[] } = { new: [], fixed: [], waived: [], unchecked: [], unproven: [] };
  const before = ruleScansOf(older);
  const after = ruleScansOf(newer);
  for (const [key, placed] of new Map([...before.rules, ...after.rules]))
    for (const [kind, lines] of Object.entries(compareRule(before.of(key), after.of(key)))) {
      // What is fixed is a result of the older report.
      const rule = (kind === "fixed" && before.rules.get(key)) || placed;
      for (const line of lines) diff[kind as ChangeKind].push({ ...rule, ...line } as Finding);
    }
  for (const findings of Object.values(diff)) findings.sort(bySeverity);
  return diff;
}

export function diffReports(older: Report, newer: Report): Diff {
  const { unproven: _, ...diff } = compareReports(older, newer);
  return diff;
}

/** Tells the findings of the newer report that are in one list of a diff. */
export function lookupAmong(changed: Finding[]): (finding: Finding) => boolean {
  const keyOf = (one: Finding) => `${ruleKeyOf(one)} ${one.status} ${one.message} ${JSON.stringify(one.target)}`;
  const keys = new Set(changed.map(keyOf));
  return (finding) => keys.size > 0 && keys.has(keyOf(finding));
}

export function countChanges(diff: Diff): Record<ChangeKind, number> {
  return {
    new: diff.new.length,
    fixed: diff.fixed.length,
    waived: diff.waived.length,
    unchecked: diff.unchecked.length,
  };
}

/** The report's rules, with only these failed findings. */
export function withOnly(report: Report, findings: Finding[]): Report {
  const byRule = new Map<string, Map<string, Target[]>>();
  for (const finding of findings) {
    const byMessage = byRule.get(ruleKeyOf(finding)) ?? new Map();
    byRule.set(ruleKeyOf(finding), byMessage);
    addToGroup(byMessage, finding.message, finding.target);
  }
  return mapRules(report, (placed) => ({
    ...placed.rule,
    checks: [...(byRule.get(ruleKeyOf(placed)) ?? [])].map(([message, targets]) => ({
      status: "Failed",
      message,
      targets,
    })),
  }));
}

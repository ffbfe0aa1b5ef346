// What changed between two reports, as findings.

import { addToGroup } from "../lib/group-by.ts";
import { annexOf } from "./annex.ts";
import { type ChangeKind, comparer } from "./changes/compare.ts";
import type { Context } from "./changes/lines.ts";
import { coverageOf, plainPath, rulesByKey } from "./coverage/record.ts";
import type { Finding } from "./findings.ts";
import { splitDetails } from "./locations.ts";
import { ruleKeyOf } from "./rule-names.ts";
import { bySeverity, mapRules, type Report, resultsOf, rulesOf, type Target } from "./schema.ts";

export type Diff = Record<ChangeKind, Finding[]>;

export function contextOf(report: Report): Context {
  const { engine = "Diki", locations } = annexOf(report);
  const files = new Map<string, string[]>();
  for (const [key, { file }] of Object.entries(locations ?? {})) {
    const object = splitDetails({ details: key }).details ?? "";
    addToGroup(files, object, plainPath(file));
  }
  return { engine, coverage: coverageOf(report), files: locations && Object.fromEntries(files) };
}

export function diffReports(older: Report, newer: Report): Diff {
  const diff: Diff = { new: [], fixed: [], waived: [], unchecked: [] };
  const before = rulesByKey(rulesOf(older));
  const after = rulesByKey(rulesOf(newer));
  const compare = comparer(contextOf(older), contextOf(newer));
  for (const [key, [placed]] of new Map([...before, ...after])) {
    const changes = compare(key, resultsOf(before.get(key)), resultsOf(after.get(key)));
    for (const kind of Object.keys(diff) as ChangeKind[])
      for (const line of changes[kind]) diff[kind].push({ ...placed, ...line } as Finding);
  }
  for (const findings of Object.values(diff)) findings.sort(bySeverity);
  return diff;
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

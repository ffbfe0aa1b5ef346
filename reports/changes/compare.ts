// What changed for one rule between two reports, as lines to show. The page's history runs it in the browser.

import { follow } from "./follow.ts";
import type { Line, RuleScan } from "./lines.ts";
import { lostCoverageOf } from "./lost-coverage.ts";
import { openFindingsIn } from "./open-findings.ts";

export type ChangeKind = "new" | "fixed" | "waived" | "unchecked";
export const CHANGE_TITLES: Record<ChangeKind, string> = {
  new: "New",
  fixed: "Fixed",
  waived: "Newly waived",
  unchecked: "No longer checked",
};

export const UNPROVEN_TITLE: string = "Cannot be compared";

/** What is `unproven` is announced to nobody, and passes no gate. */
export type ChangedLines = Record<ChangeKind | "unproven", Line[]>;

export function compareRule(older: RuleScan, newer: RuleScan): ChangedLines {
  const { present, missing } = follow(openFindingsIn(older), newer);
  const changes: ChangedLines = { new: [], fixed: [], waived: [], unchecked: [], unproven: [] };
  const wideAcceptances = new Set<string>();
  for (const one of missing) {
    const { lines, status } = one.finding;
    if (one.change === "fixed") changes.fixed.push(...lines);
    else if (status === "Failed") {
      const said = one.change === "waived" ? one.by : one.gap;
      changes[one.change].push({ status: said.status, message: said.message, target: lines[0]?.target ?? {} });
      if (one.change === "waived") wideAcceptances.add(JSON.stringify(one.by.target));
    }
  }
  for (const { finding, change, changedLines } of present) {
    // A result that accepts a whole rule is shown by the findings that it accepts.
    const isShown = change === "waived" && wideAcceptances.has(JSON.stringify(finding.lines[0]?.target));
    if (change !== "open" && !isShown) changes[change].push(...changedLines);
  }
  const lost = changes.unchecked.length === 0 && lostCoverageOf(older, newer);
  if (lost) changes.unchecked.push({ status: lost.status, message: lost.message, target: {} });
  return changes;
}

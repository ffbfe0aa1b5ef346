import type { Finding } from "./findings.ts";
import { bySeverity, type Severity, severityOf } from "./schema.ts";

// Findings by who must fix them.

export interface Group {
  name: string;
  /** The most severe first. */
  findings: Finding[];
  counts: Record<Severity, number>;
}

/** The worst group comes first: by its high findings, then medium, then low. A finding can be in several. */
export function groupFindings(findings: Iterable<Finding>, groupsOf: (finding: Finding) => string[]): Group[] {
  const groups = new Map<string, Group>();
  for (const finding of findings)
    for (const name of groupsOf(finding)) {
      const group = groups.get(name) ?? { name, findings: [], counts: { High: 0, Medium: 0, Low: 0 } };
      groups.set(name, group);
      group.findings.push(finding);
      // What was not judged has no severity.
      if (finding.status !== "Skipped" && finding.status !== "Errored") group.counts[severityOf(finding.rule)]++;
    }
  for (const { findings } of groups.values()) findings.sort(bySeverity);
  return [...groups.values()].sort(
    (a, b) =>
      b.counts.High - a.counts.High ||
      b.counts.Medium - a.counts.Medium ||
      b.counts.Low - a.counts.Low ||
      a.name.localeCompare(b.name),
  );
}

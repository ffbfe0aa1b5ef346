// All of a report's findings, for a terminal.

import { fixOf } from "../../engine/rulesets/registry.ts";
import { groupBy } from "../../lib/group-by.ts";
import { annexOf } from "../../reports/annex.ts";
import { ruleIdsOf } from "../../reports/causes.ts";
import { failedRendersOf, unjudgedCausesOf } from "../../reports/coverage/unjudged.ts";
import { waiveCommandFor } from "../../reports/decisions/cause.ts";
import { describeEntry, type Entry, targetOfEntry } from "../../reports/entries.ts";
import { type Finding, findingsIn } from "../../reports/findings.ts";
import type { Group } from "../../reports/groups.ts";
import { describeLocation } from "../../reports/locations.ts";
import { locationOf } from "../../reports/places.ts";
import { inPriorityOrder } from "../../reports/priority.ts";
import { type CheckResult, type Report, rulesOf, SEVERITIES, type Status, severityOf } from "../../reports/schema.ts";
import { describeTarget, objectOf } from "../../reports/targets.ts";
import { printable, styled, styledAs } from "./style.ts";
import { describeByCause } from "./unjudged.ts";

export const NEEDS_ATTENTION: Status[] = ["Failed", "Errored", "Warning"];

export interface FindingsView {
  statuses?: Status[];
  /** Each finding comes with the commands that waive it. */
  withWaivers?: boolean;
  /** What files hold unjudged is only counted. */
  hidesUnjudged?: boolean;
}

const ALL = Number.POSITIVE_INFINITY;

/** Many rules have the error of a failed render. That is left out here, and said once, as not judged. */
export function findingsWith(status: Status, report: Report): Iterable<Finding> {
  const failed = failedRendersOf(report);
  const isOwn = ({ status, targets }: CheckResult) =>
    status !== "Errored" || !targets?.length || !targets.every((target) => failed.has(objectOf(target)));
  return findingsIn(
    rulesOf(report).map((placed) => ({
      ...placed,
      rule: { ...placed.rule, checks: placed.rule.checks.filter((check) => check.status === status && isOwn(check)) },
    })),
  );
}

const groupedBy = (entries: Entry[], keyOf: (entry: Entry) => unknown) => [...groupBy(entries, keyOf).values()];

/** The entries are those that one rule leads. */
function describeRule(entries: Entry[], { withWaivers }: FindingsView, report: Report): string[] {
  const { lead: placed } = entries[0] as Entry;
  const { rule, ruleset, status } = placed;
  const heading = `${styledAs(status, `${status} ${rule.severity ?? ""}`.trim())}  ${styled("bold", printable(rule.id))}  ${printable(rule.name)}`;
  const checks = groupedBy(entries, ({ message, alsoBreaks }) => `${message} ${alsoBreaks}`).flatMap((alike) => {
    const { message, alsoBreaks } = alike[0] as Entry;
    const named = alike.flatMap((entry) => {
      const commands = withWaivers ? entry.causes.flatMap(({ lead }) => waiveCommandFor(report, lead) ?? []) : [];
      return [describeEntry(annexOf(report), entry, "  ", ALL), ...commands.map((command) => `  Waive: ${command}`)];
    });
    return [
      `  ${printable(message)}${alsoBreaks.length ? styled("dim", ` Also breaks ${printable(alsoBreaks.join(", "))}.`) : ""}`,
      ...named.filter(Boolean).map((line) => `    ${printable(line)}`),
    ];
  });
  const fix = status === "Failed" && fixOf(placed, report);
  return [
    `${heading} ${styled("dim", `[${printable(ruleset.id)}]`)}`,
    ...checks,
    ...(fix ? [styled("dim", `  Fix: ${printable(fix)}`)] : []),
    "",
  ];
}

export function describeUnjudged(report: Report, limit: number): string[] {
  const byCause = describeByCause(unjudgedCausesOf(report), limit).map(printable);
  return byCause.length ? [styled("magenta", "Not judged"), ...byCause, ""] : [];
}

/** Every finding, under its rule. The rule with the worst cause comes first. */
export function describeRules(report: Report, view: FindingsView): string[] {
  const { statuses = NEEDS_ATTENTION } = view;
  return [
    ...statuses
      .map((status) => inPriorityOrder(findingsWith(status, report), annexOf(report)))
      .flatMap((entries) => groupedBy(entries, ({ lead }) => lead.rule))
      .flatMap((entries) => describeRule(entries, view, report)),
    ...(statuses.includes("Errored") && !view.hidesUnjudged ? describeUnjudged(report, ALL) : []),
  ];
}

/** Each group with its findings, and then all their fixes. `named` is what the group's name already says of a target. */
export function describeGroups(report: Report, groups: Group[], named: string[]): string[] {
  function describeGroup({ name, findings }: Group): string[] {
    const entries = inPriorityOrder(findings, annexOf(report));
    // What was not judged has no severity.
    const judged = entries.filter(({ lead }) => lead.status !== "Skipped" && lead.status !== "Errored");
    const counts = SEVERITIES.toReversed().flatMap((severity) => {
      const { length } = judged.filter(({ lead }) => severityOf(lead.rule) === severity);
      return length ? `${length} ${severity.toLowerCase()}` : [];
    });
    const lines = entries.map((entry) => {
      const { rule, status } = entry.lead;
      const rest = Object.entries(targetOfEntry(entry)).filter(([key]) => !named.includes(key));
      const place = locationOf(annexOf(report), entry.lead);
      const said = [
        ruleIdsOf(entry),
        describeTarget(Object.fromEntries(rest)),
        place && describeLocation(place),
        entry.message,
      ];
      return `  ${styledAs(status, `${status} ${severityOf(rule)}`)}  ${printable(said.filter(Boolean).join("  "))}`;
    });
    const failed = new Map(entries.flatMap(({ lead }) => (lead.status === "Failed" ? [[lead.rule, lead]] : [])));
    const fixes = new Set([...failed.values()].flatMap((lead) => fixOf(lead, report) ?? []));
    return [
      `${styled("bold", printable(name))}  ${counts.join(", ")}`,
      ...new Set(lines),
      ...[...fixes].map((fix) => styled("dim", `  Fix: ${printable(fix)}`)),
      "",
    ];
  }
  return groups.flatMap(describeGroup);
}

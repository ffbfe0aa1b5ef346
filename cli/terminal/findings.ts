// A report's findings, for a terminal.

import { styleText } from "node:util";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { groupBy } from "../../lib/group-by.ts";
import { listProblems } from "../../lib/input/conform.ts";
import { annexOf } from "../../reports/annex.ts";
import { type Cause, causesOf, ruleIdsOf } from "../../reports/causes.ts";
import { describeBlindness } from "../../reports/coverage/record.ts";
import { failedRendersOf, judgedPartOf, unjudgedCausesOf } from "../../reports/coverage/unjudged.ts";
import { describeUnverified } from "../../reports/coverage/unverified.ts";
import { describeAnswered, withOpenAnswers } from "../../reports/decisions/answers.ts";
import { waiveCommandFor } from "../../reports/decisions/cause.ts";
import { findingsIn } from "../../reports/findings.ts";
import type { Group } from "../../reports/groups.ts";
import { describePlaced } from "../../reports/places.ts";
import { type CheckResult, type Report, rulesOf, SEVERITIES, type Status, severityOf } from "../../reports/schema.ts";
import { countOutcomes, describeOutcomes } from "../../reports/summary.ts";
import { describeTarget, objectOf } from "../../reports/targets.ts";
import { waiverWarnings } from "../../reports/waivers.ts";
import { describeByCause } from "./unjudged.ts";

type Style = Parameters<typeof styleText>[0];

export function styled(style: Style, text: string): string {
  return process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;
}

/** A name or a justification must not be able to move the cursor. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}+/gu, " ");
}

const STYLES: Partial<Record<Status, Style>> = { Failed: "red", Errored: "magenta", Warning: "yellow" };
export const NEEDS_ATTENTION: Status[] = ["Failed", "Errored", "Warning"];

export interface FindingsView {
  statuses?: Status[];
  /** How many targets to name under one message. */
  limit?: number;
  /** Each finding comes with the command that waives it. */
  withWaivers?: boolean;
  /** What files hold unjudged is only counted. */
  hidesUnjudged?: boolean;
}

const groupedBy = (causes: Cause[], keyOf: (cause: Cause) => unknown) => [...groupBy(causes, keyOf).values()];

/** The causes are those that one rule leads. */
function describeRule(causes: Cause[], { limit = 10, withWaivers }: FindingsView, report: Report): string[] {
  const { lead: placed } = causes[0] as Cause;
  const { rule, ruleset, status } = placed;
  const heading = `${styled(STYLES[status] ?? "cyan", `${status} ${rule.severity ?? ""}`.trim())}  ${styled("bold", printable(rule.id))}  ${printable(rule.name)}`;
  const checks = groupedBy(causes, ({ lead, alsoBreaks }) => `${lead.message} ${alsoBreaks}`).flatMap((alike) => {
    const { lead, alsoBreaks } = alike[0] as Cause;
    const named = alike.slice(0, limit).flatMap((cause) => {
      const command = withWaivers && waiveCommandFor(report, cause.lead);
      return [describePlaced(annexOf(report), cause.lead, "  ", cause.findings), command ? `  Waive: ${command}` : ""];
    });
    const more = alike.length > limit ? [`and ${alike.length - limit} more`] : [];
    return [
      `  ${printable(lead.message)}${alsoBreaks.length ? styled("dim", ` Also breaks ${printable(alsoBreaks.join(", "))}.`) : ""}`,
      ...[...named, ...more].filter(Boolean).map((line) => `    ${printable(line)}`),
    ];
  });
  const fix = status === "Failed" && fixOf(placed, report);
  return [
    `${heading} ${styled("dim", `[${printable(ruleset.id)}]`)}`,
    ...checks,
    ...(fix ? [styled("dim", `  Fix: ${fix}`)] : []),
    "",
  ];
}

export function describeRules(report: Report, view: FindingsView): string[] {
  const { statuses = NEEDS_ATTENTION } = view;
  // Many rules have the error of a failed render, and it is said once.
  const failed = failedRendersOf(report);
  const isOwn = ({ status, targets }: CheckResult) =>
    status !== "Errored" || !targets?.length || !targets.every((target) => failed.has(objectOf(target)));
  const rulesWith = (status: Status) =>
    rulesOf(report).map((placed) => ({
      ...placed,
      rule: { ...placed.rule, checks: placed.rule.checks.filter((check) => check.status === status && isOwn(check)) },
    }));
  const unjudged = statuses.includes("Errored") && !view.hidesUnjudged ? unjudgedCausesOf(report) : new Map();
  const byCause = describeByCause(unjudged, view.limit ?? 3).map(printable);
  return [
    ...statuses
      .flatMap((status) => groupedBy(causesOf(findingsIn(rulesWith(status)), annexOf(report)), ({ lead }) => lead.rule))
      .flatMap((causes) => describeRule(causes, view, report)),
    ...(byCause.length ? [styled("magenta", "Not judged"), ...byCause, ""] : []),
  ];
}

export function warnOfWaivers(report: Report): void {
  const warnings = waiverWarnings(report);
  if (warnings.length) console.error(listProblems(warnings.map(printable)));
}

export function describeFindings(report: Report, view: FindingsView = {}): string {
  const shown = withOpenAnswers(report);
  const outcomes = countOutcomes(judgedPartOf(shown));
  const warnings = waiverWarnings(report);
  const coverage = outcomes.skipped
    ? [`Not checked: ${outcomes.skipped} of ${rulesOf(report).length} rules. The report says why.`]
    : [];
  return [
    ...describeRules(shown, view),
    describeOutcomes(shown),
    ...coverage,
    ...[describeAnswered(report) ?? []].flat(),
    ...[describeBlindness(report) ?? [], describeUnverified(report) ?? []].flat().map(printable),
    ...(warnings.length ? [listProblems(warnings.map(printable))] : []),
    "",
  ].join("\n");
}

/** Each group with its findings, and then all their fixes. `named` is what the group's name already says of a target. */
export function describeGroups(report: Report, groups: Group[], named: string[]): string {
  const lines = groups.flatMap(({ name, findings, counts }) => [
    `${styled("bold", printable(name))}  ${SEVERITIES.toReversed()
      .flatMap((one) => (counts[one] ? `${counts[one]} ${one.toLowerCase()}` : []))
      .join(", ")}`,
    ...new Set(
      causesOf(findings, annexOf(report)).map((cause) => {
        const { rule, status, message, target } = cause.lead;
        const rest = describeTarget(Object.fromEntries(Object.entries(target).filter(([key]) => !named.includes(key))));
        return `  ${styled(STYLES[status] ?? "cyan", `${status} ${severityOf(rule)}`)}  ${[ruleIdsOf(cause), rest, message].filter(Boolean).map(printable).join("  ")}`;
      }),
    ),
    ...new Set(
      [...new Map(findings.filter(({ status }) => status === "Failed").map((one) => [one.rule, one])).values()]
        .flatMap((one) => fixOf(one, report) ?? [])
        .map((fix) => styled("dim", `  Fix: ${fix}`)),
    ),
    "",
  ]);
  return lines.join("\n");
}

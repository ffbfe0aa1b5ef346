import { memoized } from "../lib/memoized.ts";
import { DAY_MS, formatDay } from "../lib/time.ts";
import { identityOf } from "./changes/identity.ts";
import { coveredIn } from "./coverage/record.ts";
import { answerFor, describeAnswer } from "./decisions/answers.ts";
import { type Finding, findingsIn } from "./findings.ts";
import { dayOf, findingIdsOf, firstSeenLookup } from "./first-seen.ts";
import type { Rendering } from "./formats/format.ts";
import { itemLookup } from "./frameworks.ts";
import type { Latest } from "./latest.ts";
import { namespaceOf } from "./namespace-part.ts";
import {
  bySeverity,
  type CheckResult,
  hasCheck,
  type Report,
  type RuleReport,
  rulesOf,
  type Severity,
  severityOf,
} from "./schema.ts";
import { describeTarget } from "./targets.ts";
import type { Waiver } from "./waiver-record.ts";
import { waiverLookup, waiversOf } from "./waivers.ts";

// What is left to fix, by when, and by whom.

export const DUE_DAYS: Record<Severity, number> = { High: 30, Medium: 90, Low: 180 };

export interface ActionItem extends Finding {
  /** It stays the same from scan to scan. */
  id: string;
  /** The target in words. */
  asset: string;
  /** Nobody has approved what the default options accept. */
  state: "Open" | "Waived" | "Accepted by default" | "Not checked" | "Closed";
  firstSeen: string;
  /** What the default options accept is nobody's task, and has none. */
  due?: string;
  /** The day of the first scan that checked it and no longer found it. */
  closedOn?: string;
  /** Empty while it is open and not yet due. */
  isDueMet: "yes" | "no" | "waived" | "";
  owner: string;
  waiver?: Waiver;
  controls: string[];
  fix?: string;
}

function stateOf({ status }: Finding, waiver: Waiver | undefined, isCarried: boolean): ActionItem["state"] {
  if (status === "Failed") return "Open";
  // An earlier report's waiver may have ended since.
  if (status !== "Accepted" || isCarried) return "Not checked";
  return waiver?.byDefault ? "Accepted by default" : "Waived";
}

/** What could not be read is listed too, so that a broken scan does not give an empty plan. */
export function planOfAction(
  { report, closed }: Latest,
  { fixOf, frameworksOf, dueDays = DUE_DAYS }: Rendering,
): ActionItem[] {
  const firstSeenOf = firstSeenLookup(report);
  const waiverOf = waiverLookup(waiversOf(report));
  const today = dayOf(report);
  const controlsOf = itemLookup(frameworksOf?.(report).find(({ id }) => id === "nist") ?? { items: [] });
  const items = new Map<string, ActionItem>();
  const ofRules = new Map<RuleReport, Pick<ActionItem, "fix" | "controls">>();
  // Thousands of findings share a few days.
  const dueOf = memoized((days: number) => memoized((from: string) => formatDay(Date.parse(from) + days * DAY_MS)));
  function add(
    finding: Finding,
    own: Pick<ActionItem, "id" | "state" | "firstSeen" | "closedOn" | "waiver">,
    answeredBy?: string,
  ): void {
    const { state, firstSeen, closedOn, waiver } = own;
    const { provider, ruleset, rule, status, message, target } = finding;
    const isTask = !waiver?.byDefault;
    const due = isTask ? dueOf(dueDays[severityOf(rule)])(firstSeen) : undefined;
    const isLate = due !== undefined && (closedOn ?? today) > due;
    const namespace = namespaceOf(target);
    if (!ofRules.has(rule)) ofRules.set(rule, { fix: fixOf(finding, report), controls: controlsOf(finding) });
    const isDueMet = state === "Waived" ? "waived" : isLate ? "no" : closedOn && isTask ? "yes" : "";
    const owner = waiver?.owner ?? answeredBy ?? (namespace ? `namespace ${namespace}` : "cluster");
    const item = {
      provider,
      ruleset,
      rule,
      status,
      message,
      target,
      asset: describeTarget(target),
      due,
      isDueMet,
      owner,
    } as const;
    items.set(own.id, Object.assign(item, own, ofRules.get(rule)));
  }
  for (const placed of rulesOf(report).sort(bySeverity)) {
    const answer = answerFor(report, [placed]);
    // Which of its other results say so is not recorded, so a rule that lacks a right or a node has them all listed.
    const lacksEvidence = coveredIn(report, placed)?.loss && !hasCheck(placed.rule, "Errored") && !answer;
    const checks: CheckResult[] =
      answer?.answer === "Open"
        ? [{ status: "Failed", message: describeAnswer(answer) }]
        : placed.rule.checks.filter(
            ({ status }) =>
              status === "Failed" ||
              status === "Accepted" ||
              status === "Errored" ||
              (lacksEvidence && status !== "Passed"),
          );
    if (checks.length === 0) continue;
    for (const check of checks)
      for (const finding of findingsIn([{ ...placed, rule: { ...placed.rule, checks: [check] } }]))
        for (const id of findingIdsOf(report, finding)) {
          const { status, message } = finding;
          const same = items.get(id);
          // One target can fail a rule in several ways.
          if (same && (same.status === "Failed" || status !== "Failed")) {
            if (same.status === status && !same.message.includes(message)) same.message += ` ${message}`;
            continue;
          }
          const waiver = waiverOf(finding);
          const state = stateOf(finding, waiver, Boolean(check.lastSeen));
          add(finding, { id, state, firstSeen: firstSeenOf(finding) ?? today, waiver }, answer?.attestedBy);
        }
  }
  // What came back after it was closed keeps its id, and its earlier time is told apart by the day of closing.
  for (const { finding, firstSeen, closedOn, origins, waiver } of closed.toReversed())
    for (const id of findingIdsOf(report, finding, origins ?? [identityOf(finding.target).details])) {
      if (items.get(id)?.closedOn !== closedOn)
        add(finding, { id: items.has(id) ? `${id}-${closedOn}` : id, state: "Closed", firstSeen, closedOn, waiver });
    }
  const all = [...items.values()];
  return [...all.filter(({ due }) => due), ...all.filter(({ due }) => !due)];
}

export interface Plan {
  report: Report;
  items: ActionItem[];
}

export function plansOf(all: Latest[], rendering: Rendering): Plan[] {
  return all.map((latest) => ({ report: latest.report, items: planOfAction(latest, rendering) }));
}

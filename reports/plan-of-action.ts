import { sha256 } from "../lib/digest.ts";
import { DAY_MS, formatDay } from "../lib/time.ts";
import { isUnchecked } from "./coverage/coverage.ts";
import { coveredIn } from "./coverage/record.ts";
import { answerFor, describeAnswer } from "./decisions/answers.ts";
import type { Finding } from "./findings.ts";
import { clusterNameOf, clusterOf, findingsIn } from "./findings.ts";
import { dayOf, firstSeenLookup, PLAIN } from "./first-seen.ts";
import type { Rendering } from "./formats/format.ts";
import { itemLookup } from "./frameworks.ts";
import { splitDetails } from "./locations.ts";
import { namespaceOf } from "./namespace-part.ts";
import { ruleKeyOf } from "./rule-names.ts";
import type { CheckResult, Report, Severity } from "./schema.ts";
import { bySeverity, hasCheck, rulesOf, severityOf } from "./schema.ts";
import type { Waiver } from "./waivers.ts";
import { waiverLookup, waiversOf } from "./waivers.ts";

// What is left to mend, by when, and by whom.

const DUE_DAYS: Record<Severity, number> = { High: 30, Medium: 90, Low: 180 };

export interface ActionItem extends Finding {
  /** It stays the same from scan to scan. */
  id: string;
  /** Nobody has approved what the default options accept. */
  state: "Open" | "Waived" | "Accepted by default" | "Not checked";
  firstSeen: string;
  due: string;
  owner: string;
  waiver?: Waiver;
  controls: string[];
  fix?: string;
}

function stateOf({ status, message }: Finding, waiver: Waiver | undefined, isCarried: boolean): ActionItem["state"] {
  if (status === "Failed") return "Open";
  // An earlier report's waiver may have ended since.
  if (status !== "Accepted" || isCarried) return "Not checked";
  const isDefault = waiver ? waiver.by === "default" : message.startsWith("Accepted by the default options");
  return isDefault ? "Accepted by default" : "Waived";
}

/** What could not be read is listed too, so that a broken scan does not give an empty plan. */
export function planOfAction(report: Report, { fixOf, frameworksOf, dueDays = DUE_DAYS }: Rendering): ActionItem[] {
  const [firstSeenOf, waiverOf, today] = [firstSeenLookup(report), waiverLookup(waiversOf(report)), dayOf(report)];
  const controlsOf = itemLookup(frameworksOf?.(report).find(({ id }) => id === "nist") ?? { items: [] });
  const cluster = clusterOf(report).id ?? clusterNameOf(report);
  const items = new Map<string, ActionItem>();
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
    const carried = new Set(checks.filter(({ lastSeen }) => lastSeen).map(({ message }) => message));
    if (checks.length === 0) continue;
    const [fix, controls, days] = [fixOf(placed, report), controlsOf(placed), dueDays[severityOf(placed.rule)]];
    for (const finding of findingsIn([{ ...placed, rule: { ...placed.rule, checks } }])) {
      const { status, target, message } = finding;
      const [waiver, firstSeen, namespace] = [waiverOf(finding), firstSeenOf(finding) ?? today, namespaceOf(target)];
      const identity = [
        cluster,
        ruleKeyOf(placed),
        PLAIN.object(target),
        PLAIN.rest(target),
        splitDetails(target).details,
        isUnchecked(finding),
      ].join("\n");
      const id = sha256(identity).slice(0, 12);
      const same = items.get(id);
      // One target can fail a rule in several ways.
      if (same && (same.status === "Failed" || status !== "Failed")) {
        if (same.status === status && !same.message.includes(message)) same.message += ` ${message}`;
        continue;
      }
      items.set(id, {
        ...finding,
        id,
        state: stateOf(finding, waiver, carried.has(message)),
        firstSeen,
        due: formatDay(Date.parse(firstSeen) + days * DAY_MS),
        owner: waiver?.owner ?? answer?.attestedBy ?? (namespace ? `namespace ${namespace}` : "cluster"),
        waiver,
        controls,
        fix,
      });
    }
  }
  return [...items.values()];
}

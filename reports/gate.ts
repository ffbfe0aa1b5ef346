import { API_VERSION } from "../crds/fields.ts";
import { annexOf } from "./annex.ts";
import {
  type GapCode,
  isUnchecked,
  LOSSES,
  objectKeyOf,
  ruleCoverageIn,
  type Unjudged,
  unjudgedSince,
} from "./coverage/coverage.ts";
import { coverageOf } from "./coverage/record.ts";
import { DORMANT_CAUSES, failedRendersOf, INVALID, unjudgedCausesOf } from "./coverage/unjudged.ts";
import { openByAnswer } from "./decisions/answers.ts";
import { compareReports } from "./diff.ts";
import { type Finding, findingsIn } from "./findings.ts";
import { ruleKeyOf, UNJUDGED } from "./rule-names.ts";
import { hasCheck, isAsSevereAs, type Report, type RuleReport, rulesOf } from "./schema.ts";
import { objectOf } from "./targets.ts";

/** The losses whose results can be Skipped. Any other is Errored. */
const MISSING: GapCode[] = LOSSES.filter((code) => code !== "unreadable");

const ids = (rules: { rule: RuleReport }[]) => [...new Set(rules.map(({ rule }) => rule.id))].join(", ");

/** What files hold that could not be judged: what the baseline has alike or a waiver names, and the rest. */
function unjudgedOf(report: Report, baseline?: Report): Record<"excused" | "changed", Unjudged[]> {
  const { same, changed } = unjudgedSince(baseline && coverageOf(baseline), coverageOf(report));
  const waived = new Set(
    annexOf(report).waivers?.flatMap(({ accepted }) => accepted?.[UNJUDGED]?.map(({ digest }) => digest) ?? []),
  );
  return {
    excused: [...same, ...changed.filter(({ digest }) => waived.has(digest))],
    changed: changed.filter(({ digest }) => !waived.has(digest)),
  };
}

export interface Blockers {
  /** Evidence that is missing may have changed, so no baseline excuses that. */
  lost: Finding[];
  /** Each with the results that say why it was not judged. */
  changed: (Unjudged & { findings: Finding[] })[];
}

/** What stops a gate although it is no finding. Without a baseline, nothing has changed. */
export function blockersOf(report: Report, baseline?: Report): Blockers {
  const coverage = coverageOf(report);
  const { excused, changed } = unjudgedOf(report, baseline);
  const byObject = new Map(
    (baseline ? changed : []).map((one) => [objectKeyOf(one.target), { ...one, findings: [] as Finding[] }]),
  );
  const known = new Set(excused.map(({ target }) => objectKeyOf(target)));
  const lost = [] as Finding[];
  for (const placed of rulesOf(report)) {
    const isMissing = ruleCoverageIn(coverage, ruleKeyOf(placed))?.gaps?.some((code) => MISSING.includes(code));
    const checks = placed.rule.checks.filter(isUnchecked);
    for (const finding of findingsIn([{ ...placed, rule: { ...placed.rule, checks } }])) {
      const object = objectKeyOf(finding.target);
      if (byObject.has(object)) byObject.get(object)?.findings.push(finding);
      else if (!known.has(object) && (finding.status === "Errored" || isMissing)) lost.push(finding);
    }
  }
  return { lost, changed: [...byObject.values()] };
}

export function describeUnjudged({ target, digest }: Unjudged): string {
  return `${objectOf(target)} (digest ${digest})`;
}

export function whyUnjudged(report: Report, { target, findings }: Blockers["changed"][number]): string {
  const name = objectOf(target);
  return failedRendersOf(report).get(name) ?? findings[0]?.message ?? unjudgedCausesOf(report).get(name) ?? "";
}

const MAX_NAMED = 5;

/** The waiver names them all. */
function nameSome(all: Unjudged[]): string {
  const more = all.length > MAX_NAMED ? ` and ${all.length - MAX_NAMED} more` : "";
  return all.slice(0, MAX_NAMED).map(describeUnjudged).join(", ") + more;
}

function waiverFor(all: Unjudged[]): string {
  return [
    "Review it by hand, and to let it pass add a waiver such as this to --waivers:",
    `apiVersion: ${API_VERSION}`,
    "kind: ComplianceWaiver",
    `metadata: {name: reviewed-${all[0]?.digest}}`,
    "spec:",
    "  rules: [unjudged]",
    "  justification: Reviewed by hand.",
    "  targets:",
    ...all.map(({ target, digest }) => `    - ${JSON.stringify({ ...target, digest })}`),
  ].join("\n");
}

/**
 * Why the gate fails, if it does. What could not be read, or a scan that checked nothing, must not pass.
 * With a baseline, only the findings count that have become worse since.
 */
export function gateFailure(report: Report, failOn: string, baseline?: Report): string | undefined {
  const isSevere = ({ rule }: { rule: RuleReport }) => isAsSevereAs(rule, failOn);
  const stops = (finding: Finding) => finding.status === "Errored" || isSevere(finding);
  const diff = baseline && compareReports(baseline, report);
  const blockers = blockersOf(report, baseline);
  const lost = blockers.lost.filter(stops);
  const answered = new Set(openByAnswer(report).map(ruleKeyOf));
  const wasOpen = new Set(baseline && openByAnswer(baseline).map(ruleKeyOf));
  const causes = {
    ...(diff
      ? {
          "found something new": diff.new.filter((one) => isSevere(one) && !answered.has(ruleKeyOf(one))),
          "checked less than in the baseline": diff.unchecked.filter(isSevere),
          "cannot be compared with the baseline, which does not say what they found. Review these findings, and record a new baseline with this release":
            diff.unproven.filter(isSevere),
          errored: lost.filter(({ status }) => status === "Errored"),
        }
      : {
          "failed or errored": rulesOf(report).filter(
            (one) =>
              (hasCheck(one.rule, "Failed") && isSevere(one)) ||
              lost.some(({ rule, status }) => rule.id === one.rule.id && status === "Errored"),
          ),
        }),
    "lacked a right or a node": lost.filter(({ status }) => status !== "Errored"),
    "is answered as open": openByAnswer(report).filter((one) => isSevere(one) && !wasOpen.has(ruleKeyOf(one))),
  };
  const said = Object.entries(causes).flatMap(([cause, found]) => (found.length ? [`${ids(found)} ${cause}.`] : []));
  const failedRenders = failedRendersOf(report);
  const isFailedRender = (target: Unjudged["target"]) => failedRenders.has(objectOf(target));
  const { excused, changed } = unjudgedOf(report, baseline);
  // Without a baseline nothing has changed, but a render that failed still hides whatever it would have given.
  // A fragment creates nothing, but a changed one may be applied to an object that exists.
  const unjudged = baseline
    ? blockers.changed.filter(
        ({ target, findings }) => isFailedRender(target) || DORMANT_CAUSES.has(target.kind) || findings.some(stops),
      )
    : changed.filter(({ target }) => isFailedRender(target));
  const failure = unjudged.some(({ target }) => target.kind === INVALID) ? "judged" : "rendered";
  const happened = baseline ? "changed, and could not be judged" : `could not be ${failure}`;
  if (unjudged.length) said.push(`${nameSome(unjudged)} ${happened}.\n${waiverFor(unjudged)}`);
  if (said.length) return `--fail-on ${failOn}: ${said.join(" ")}`;
  const { rules } = coverageOf(report);
  const isAccountedFor = excused.length > 0 || (baseline && changed.length > 0);
  return Object.values(rules).every(({ extent }) => extent === "none") && !isAccountedFor
    ? `--fail-on ${failOn}: no rule could be checked.`
    : undefined;
}

// What deserves a look among a report's waivers.

import { endOf } from "../lib/input/dates.ts";
import { memoized } from "../lib/memoized.ts";
import { DAY_MS } from "../lib/time.ts";
import { annexOf } from "./annex.ts";
import { coveredIn } from "./coverage/record.ts";
import { waiversInText } from "./facts/older-reports.ts";
import { type Finding, findingsIn, isOfFiles, timeOf } from "./findings.ts";
import { ruleNameOf } from "./rule-names.ts";
import { type PlacedRule, type Report, rulesOf, type Target } from "./schema.ts";
import type { Waiver } from "./waiver-record.ts";

/** A waiver or an attestation that ends within this time is warned of. */
export const SOON_MS: number = 30 * DAY_MS;

/** Every waiver of a report, with what it accepted. */
export function waiversOf(report: Report): Waiver[] {
  return waiversInText(report);
}

/** Says of a waiver that accepted nothing why that is, unless the report cannot show it. */
function idlenessLookup(report: Report): (waiver: Waiver) => string | undefined {
  const all = rulesOf(report);
  const rulesNamed = memoized((name: string) =>
    all.filter((one) => ruleNameOf(one) === name || one.ruleset.id === name),
  );
  const lookup = memoized((of: Report) => waiverLookup(waiversOf(of)));
  // Diki does not say which endpoint or token it accepted.
  const hasUnclaimed = memoized((placed: PlacedRule) =>
    [...findingsIn([placed])].some((one) => one.status === "Accepted" && !lookup(report)(one)),
  );
  return ({ by, provider, rules: names }) => {
    // The operator's waivers are for all clusters.
    if (by === "operator" || report.minStatus) return undefined;
    const rules = names.flatMap(rulesNamed).filter((one) => !provider || provider === one.provider.id);
    const coverage = rules.map((one) => coveredIn(report, one));
    if (coverage.some((one) => one?.loss) || (by === "options" && rules.some(hasUnclaimed))) return undefined;
    if (isOfFiles(report)) return "matches nothing in these files. Unless it is for others, correct or remove it.";
    return coverage.every((one) => one?.extent === "none")
      ? "accepts nothing, since the scan checks none of its rules. Correct or remove it."
      : "matches nothing. Correct or remove it.";
  };
}

/** What is amiss with a waiver as of the scan, in words that follow "The waiver". */
export function concernLookup(report: Report): (waiver: Waiver) => string | undefined {
  const now = Date.parse(timeOf(report));
  const idlenessOf = idlenessLookup(report);
  return (waiver) => {
    const { byDefault, expired, expires, accepted } = waiver;
    if (byDefault) return undefined;
    if (expired) return `expired on ${expires}, and no longer applies. Renew or remove it.`;
    const endsSoon = expires && endOf(expires) - now < SOON_MS;
    const idleness = accepted ? undefined : idlenessOf(waiver);
    return idleness ?? (endsSoon ? `expires on ${expires}. Fix the finding, or renew it.` : undefined);
  };
}

/** Finds the waiver that accepted a finding. */
export function waiverLookup(waivers: Waiver[]): (finding: Finding) => Waiver | undefined {
  const place = (rule: string, target: Target) => rule + JSON.stringify(Object.entries(target).sort());
  const index = new Map(
    waivers.flatMap((waiver) =>
      Object.entries(waiver.accepted ?? {}).flatMap(([rule, targets]) =>
        targets.map((target) => [place(rule, target), waiver] as const),
      ),
    ),
  );
  return (finding) =>
    finding.status === "Accepted" ? index.get(place(ruleNameOf(finding), finding.target)) : undefined;
}

export function waiverWarnings(report: Report): string[] {
  const { attestations = [], refused = [] } = annexOf(report).decisions ?? {};
  const concernOf = concernLookup(report);
  const ofWaivers = waiversOf(report).flatMap((waiver) => {
    const { name, owner, ticket } = waiver;
    const concern = concernOf(waiver);
    const whose = owner || ticket ? ` (${[owner, ticket].filter(Boolean).join(", ")})` : "";
    return concern ? [`The waiver ${name}${whose} ${concern}`] : [];
  });
  const ofAnswers = attestations
    .filter(({ expires = "" }) => endOf(expires) - Date.parse(timeOf(report)) < SOON_MS)
    .map(
      ({ name, attestedBy, expires, expired }) =>
        `The attestation ${name} (${attestedBy}) ${expired ? "expired" : "expires"} on ${expires}. Review its rules, and renew it.`,
    );
  return [...new Set([...refused, ...ofAnswers, ...ofWaivers])];
}

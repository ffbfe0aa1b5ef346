// What deserves a look among a report's waivers.

import { endOf } from "../lib/input/dates.ts";
import { DAY_MS } from "../lib/time.ts";
import { annexOf, type WaiverCopy, type WaiverRecord } from "./annex.ts";
import { coveredIn } from "./coverage/record.ts";
import { type Finding, isOfFiles, timeOf } from "./findings.ts";
import { ruleNameOf } from "./rule-names.ts";
import { hasCheck, type Report, resultsOf, rulesOf, type Target } from "./schema.ts";

/** A waiver or an attestation that ends within this time is warned of. */
export const SOON_MS: number = 30 * DAY_MS;

/** What one waiver accepted under one rule. */
export interface Acceptance extends Pick<WaiverRecord, "provider" | "ruleset" | "version" | "id"> {
  ruleID: string;
  targets: Target[];
}

const keyOf = ({ provider, ruleset, version, id }: Omit<Acceptance, "ruleID" | "targets">) =>
  `${provider} ${ruleset} ${version} ${id}`;

/** The waivers with what each accepted. A default that accepted nothing is left out. */
export function withAcceptances(waivers: WaiverRecord[], acceptances: Acceptance[]): WaiverRecord[] {
  const byWaiver = new Map<string, Record<string, Target[]>>();
  for (const one of acceptances) {
    const accepted = byWaiver.get(keyOf(one)) ?? {};
    accepted[one.ruleID] = [...(accepted[one.ruleID] ?? []), ...one.targets];
    byWaiver.set(keyOf(one), accepted);
  }
  return waivers
    .map((waiver) => ({ ...waiver, accepted: byWaiver.get(keyOf(waiver)) }))
    .filter(({ byDefault, accepted }) => accepted || !byDefault);
}

export function acceptancesOf(report: Report): Acceptance[] {
  return (annexOf(report).waivers ?? []).flatMap((waiver) =>
    Object.entries(waiver.accepted ?? {}).map(([ruleID, targets]) => ({ ...waiver, ruleID, targets })),
  );
}

function matchesNothing(waiver: WaiverRecord, all: WaiverRecord[], report: Report): boolean {
  if (waiver.accepted || waiver.field === "skip" || report.minStatus) return false;
  const rules = rulesOf(report).filter(
    ({ provider, ruleset, rule }) =>
      waiver.provider === provider.id && waiver.ruleset === ruleset.id && (waiver.ruleID ?? rule.id) === rule.id,
  );
  const checks = resultsOf(rules);
  if (
    rules.some((one) => coveredIn(report, one)?.loss) ||
    rules.every((one) => coveredIn(report, one)?.extent === "none")
  )
    return false;
  // Diki does not say which endpoint or token it accepted.
  if (waiver.id) {
    const resources = annexOf(report).decisions?.waivers ?? [];
    return rules.every(
      (one) =>
        !hasCheck(one.rule, "Accepted") ||
        all.some(({ accepted }) => accepted?.[one.rule.id]) ||
        resources.some(({ accepted }) => accepted?.[ruleNameOf(one)]),
    );
  }
  // In a report without ids, only the message tells which waiver matched.
  const own = waiver.justification?.trim();
  if (own) return !checks.some(({ message }) => message.trim() === own);
  return !checks.some(
    ({ status, message }) =>
      status === "Accepted" && !all.some((other) => other.justification?.trim() === message.trim()),
  );
}

/** A waiver of the options or of its own resource, as of the scan. */
export interface Waiver
  extends Pick<WaiverCopy, "name" | "by" | "author" | "rules" | "expires" | "expired" | "owner" | "ticket"> {
  justification?: string;
  byLabel?: boolean;
  /** By RULESET/ID. */
  accepted: Record<string, Target[]>;
  /** In words that follow "The waiver". */
  concern?: string;
}

/** The default options' waivers are `by` "default". */
export function waiversOf(report: Report): Waiver[] {
  const { waivers = [], decisions } = annexOf(report);
  const now = Date.parse(timeOf(report));
  function concernOf({ expired, expires }: Pick<Waiver, "expired" | "expires">, isIdle: boolean): string | undefined {
    if (expired) return `expired on ${expires}, and no longer applies. Renew or remove it.`;
    if (isIdle) return "matches nothing. Correct or remove it.";
    return expires && endOf(expires) - now < SOON_MS
      ? `expires on ${expires}. Fix the finding, or renew it.`
      : undefined;
  }
  const ofFiles = isOfFiles(report);
  const judged = new Set(
    (decisions?.waivers.length ? rulesOf(report) : [])
      .filter((one) => !coveredIn(report, one)?.loss && coveredIn(report, one)?.extent !== "none")
      .map(ruleNameOf),
  );
  return [
    ...waivers.map((waiver): Waiver => {
      const { ruleset, ruleID, field, byDefault, accepted = {} } = waiver;
      return {
        ...waiver,
        name: `${field} of ${ruleID ? `rule ${ruleID}` : ruleset}`,
        by: byDefault ? "default" : "options",
        rules: [ruleID ? `${ruleset}/${ruleID}` : ruleset],
        accepted: Object.fromEntries(Object.entries(accepted).map(([id, targets]) => [`${ruleset}/${id}`, targets])),
        concern: byDefault ? undefined : concernOf(waiver, matchesNothing(waiver, waivers, report)),
      };
    }),
    ...(decisions?.waivers ?? []).map((waiver): Waiver => {
      // The operator's waivers are for all clusters, and files are only a part of one.
      const isIdle =
        !waiver.accepted && waiver.by !== "operator" && !ofFiles && waiver.rules.every((name) => judged.has(name));
      return Object.assign({}, waiver, { accepted: waiver.accepted ?? {}, concern: concernOf(waiver, isIdle) });
    }),
  ];
}

/** Finds the waiver that accepted a finding. */
export function waiverLookup(waivers: Waiver[]): (finding: Finding) => Waiver | undefined {
  const place = (rule: string, target: Target) => rule + JSON.stringify(Object.entries(target).sort());
  const index = new Map(
    waivers.flatMap((waiver) =>
      Object.entries(waiver.accepted).flatMap(([rule, targets]) =>
        targets.map((target) => [place(rule, target), waiver] as const),
      ),
    ),
  );
  return (finding) =>
    finding.status === "Accepted" ? index.get(place(ruleNameOf(finding), finding.target)) : undefined;
}

export function waiverWarnings(report: Report): string[] {
  const { attestations = [], refused = [] } = annexOf(report).decisions ?? {};
  const ofWaivers = waiversOf(report).flatMap(({ name, owner, ticket, concern }) => {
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

import { matchesText } from "../lib/wildcard.ts";
import { type Annex, annexOf, withAnnex } from "./annex.ts";
import { isOpen } from "./changes/lines.ts";
import { isUnchecked } from "./coverage/coverage.ts";
import { coveredIn, knownFromText, withCoverage } from "./coverage/record.ts";
import { type FoundByRule, factsOf, packFacts } from "./facts/stored.ts";
import { findingsIn, findingsOf } from "./findings.ts";
import { ruleKeyOf, ruleNameOf } from "./rule-names.ts";
import {
  type CheckResult,
  mapRules,
  type PlacedRule,
  type Report,
  rulesOf,
  severityOf,
  type Target,
} from "./schema.ts";
import { describeTarget } from "./targets.ts";
import { noteAccepted, type Waiver } from "./waiver-record.ts";
import { waiverLookup, waiversOf } from "./waivers.ts";

// What a team may see of a report. Only what is known to be harmless is copied.

export function namespaceOf({ kind, name, namespace }: Target): string | undefined {
  return namespace ?? (kind === "Namespace" ? name : undefined);
}

/** A control plane's namespaces are another cluster's. */
export function isInNamespace(provider: { id: string }, target: Target, namespace: string): boolean {
  return namespaceOf(target) === namespace && (provider.id === "managedk8s" || target.cluster === "shoot");
}

const GAP: CheckResult = { status: "Errored", message: "Some evidence could not be read, so findings may be missing." };

/** The targets of a waiver that can take a finding in this namespace, narrowed to it. */
export function targetsWithin(targets: Target[], namespace: string): Target[] {
  return targets.flatMap((target) => {
    if (target.cause) return namespaceOf(target) === namespace && !target.cluster ? [target] : [];
    const isNamespace = target.kind?.toLowerCase() === "namespace";
    const pattern = target.namespace ?? (isNamespace ? target.name : undefined);
    const isClusterWide = /^(Cluster|StorageClass$|Node$)/i.test(target.kind ?? "");
    if (isClusterWide || !matchesText(pattern ?? "*", namespace)) return [];
    return [{ ...target, [isNamespace ? "name" : "namespace"]: namespace }];
  });
}

/** The waivers that accepted a finding of the part, and the expired ones that name it, with nothing of other namespaces. */
function waiversWithin(report: Report, part: Report, namespace: string): Waiver[] {
  const waiverOf = waiverLookup(waiversOf(report));
  const narrowed = new Map<Waiver, Waiver>();
  for (const finding of findingsOf(part)) {
    const waiver = waiverOf(finding);
    if (!waiver) continue;
    const own = narrowed.get(waiver) ?? {
      ...waiver,
      targets: waiver.targets && targetsWithin(waiver.targets, namespace),
      accepted: undefined,
    };
    narrowed.set(waiver, own);
    noteAccepted(own, ruleNameOf(finding), finding.target);
  }
  const expired = waiversOf(report).flatMap((waiver) => {
    const targets = waiver.expired ? targetsWithin(waiver.targets?.filter(namespaceOf) ?? [], namespace) : [];
    return targets.length && !narrowed.has(waiver) ? [{ ...waiver, targets, accepted: undefined }] : [];
  });
  return [...narrowed.values(), ...expired];
}

function foundIn(part: Report, annex: Annex): FoundByRule {
  const ofRule = (rule: PlacedRule) =>
    [...findingsIn([rule])].filter(isOpen).map((one) => ({ ...one, facts: factsOf(annex, one) }));
  return rulesOf(part).map((rule) => ({ key: ruleKeyOf(rule), found: () => ofRule(rule) }));
}

/** The parts of several namespaces as one report. */
export function joinParts(parts: Report[]): Report {
  const joined = { ...parts[0], providers: parts.flatMap(({ providers }) => providers) };
  const found = parts.flatMap((part) => foundIn(part, annexOf(part)));
  return annexOf(joined).facts ? withAnnex(joined, { facts: packFacts(found) }) : joined;
}

/** Whether the rule lacks evidence that could be of any namespace. */
function hasGeneralGap(report: Report, placed: PlacedRule): boolean {
  const isGeneral = (check: CheckResult) => !(check.targets?.length && check.targets.every(namespaceOf));
  return (
    Boolean(coveredIn(report, placed)?.loss) && placed.rule.checks.some((one) => isUnchecked(one) && isGeneral(one))
  );
}

/** A namespace's part in numbers. */
export interface PartCounts {
  failed: number;
  high: number;
  /** Evidence is missing, a result is unclear, or there is no verdict at all. */
  isIncomplete: boolean;
}

export interface PartsCounted {
  byNamespace: Map<string, PartCounts>;
  /** For a namespace that no result names. Its part is empty, unless it has the gaps that every part has. */
  others?: PartCounts;
}

/** Counts the parts of all namespaces in one pass. */
export function countParts(report: Report): PartsCounted {
  const hasGap = rulesOf(report).some((placed) => hasGeneralGap(report, placed));
  const none = (): PartCounts => ({ failed: 0, high: 0, isIncomplete: hasGap });
  const byNamespace = new Map<string, PartCounts>();
  const judged = new Set<string>();
  for (const placed of rulesOf(report)) {
    const seen = new Set<string>();
    for (const { status, message, target } of findingsIn([placed])) {
      const namespace = namespaceOf(target);
      if (!namespace || !isInNamespace(placed.provider, target, namespace)) continue;
      const counts = byNamespace.get(namespace) ?? none();
      byNamespace.set(namespace, counts);
      if (!isUnchecked({ status })) judged.add(namespace);
      else if (status === "Errored" || status === "Warning" || coveredIn(report, placed)?.loss)
        counts.isIncomplete = true;
      if (status !== "Failed") continue;
      // Diki repeats a target for each pod of a workload.
      const finding = `${message} ${describeTarget(target)}`;
      if (seen.has(finding)) continue;
      seen.add(finding);
      counts.failed++;
      if (severityOf(placed.rule) === "High") counts.high++;
    }
  }
  for (const [namespace, counts] of byNamespace) if (!judged.has(namespace)) counts.isIncomplete = true;
  return { byNamespace, others: hasGap ? none() : undefined };
}

export function namespacePart(report: Report, namespace: string): Report {
  const { engine, scan, cluster } = annexOf(report);
  const { providers } = mapRules(report, (placed) => {
    const { id, name, severity, checks: all } = placed.rule;
    const isOwn = (target: Target) => isInNamespace(placed.provider, target, namespace);
    const checks = all.flatMap(({ status, message, targets: named }) => {
      const targets = named?.filter(isOwn);
      return targets?.length ? [{ status, message, targets }] : [];
    });
    const hasGap = hasGeneralGap(report, placed);
    return checks.length || hasGap ? { id, name, severity, checks: hasGap ? [...checks, GAP] : checks } : undefined;
  });
  const { time, dikiVersion, minStatus } = report;
  const bare = providers.map(({ id, name, rulesets }) => ({
    id,
    name,
    rulesets: rulesets.map(({ id, name, version, rules }) => ({ id, name, version, rules })),
  }));
  const part = { time, dikiVersion, minStatus, providers: bare };
  const facts = annexOf(report).facts && packFacts(foundIn(part, annexOf(report)));
  const waivers = waiversWithin(report, part, namespace);
  return withCoverage(withAnnex(part, { facts, engine, scan, cluster, namespace, waivers }), knownFromText(report));
}

import { type Annex, annexOf, withAnnex } from "./annex.ts";
import { isOpen } from "./changes/lines.ts";
import { isUnchecked } from "./coverage/coverage.ts";
import { coveredIn, knownFromText, withCoverage } from "./coverage/record.ts";
import { matchesText } from "./decisions/match.ts";
import { type Found, factsOf, packFacts } from "./facts/stored.ts";
import { findingsIn, findingsOf } from "./findings.ts";
import { ruleKeyOf, ruleNameOf } from "./rule-names.ts";
import { type CheckResult, mapRules, type PlacedRule, type Report, rulesOf, type Target } from "./schema.ts";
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

/** The waivers that accepted a finding of the part, with nothing of other namespaces. */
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
  return [...narrowed.values()];
}

function foundIn(part: Report, annex: Annex): [string, Found[]][] {
  const ofRule = (rule: PlacedRule) =>
    [...findingsIn([rule])].filter(isOpen).map((one) => ({ ...one, facts: factsOf(annex, one) }));
  return rulesOf(part).map((rule) => [ruleKeyOf(rule), ofRule(rule)]);
}

/** The parts of several namespaces as one report. */
export function joinParts(parts: Report[]): Report {
  const joined = { ...parts[0], providers: parts.flatMap(({ providers }) => providers) };
  const found = parts.flatMap((part) => foundIn(part, annexOf(part)));
  return annexOf(joined).facts ? withAnnex(joined, { facts: packFacts(found) }) : joined;
}

export function namespacePart(report: Report, namespace: string): Report {
  const { engine, scan, cluster } = annexOf(report);
  const { providers } = mapRules(report, ({ provider, ruleset, rule: { id, name, severity, checks: all } }) => {
    const isOwn = (target: Target) => isInNamespace(provider, target, namespace);
    const checks = all.flatMap(({ status, message, targets: named }) => {
      const targets = named?.filter(isOwn);
      return targets?.length ? [{ status, message, targets }] : [];
    });
    const { loss } = coveredIn(report, { provider, ruleset, rule: { id } }) ?? {};
    const hasGap =
      loss && all.some((check) => isUnchecked(check) && !(check.targets?.length && check.targets.every(namespaceOf)));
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

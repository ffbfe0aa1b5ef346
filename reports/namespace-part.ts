import { annexOf, withAnnex } from "./annex.ts";
import { isUnchecked } from "./coverage/coverage.ts";
import { coveredIn } from "./coverage/record.ts";
import type { CheckResult, Report, Target } from "./schema.ts";
import { mapRules } from "./schema.ts";

// What a team may see of a report. Only what is known to be harmless is copied.

export function namespaceOf({ kind, name, namespace }: Target): string | undefined {
  return namespace ?? (kind === "Namespace" ? name : undefined);
}

const GAP: CheckResult = { status: "Errored", message: "Some evidence could not be read, so findings may be missing." };

export function namespacePart(report: Report, namespace: string): Report {
  const { engine, scan, cluster } = annexOf(report);
  const { providers } = mapRules(report, ({ provider, ruleset, rule: { id, name, severity, checks: all } }) => {
    // A control plane's namespaces are another cluster's.
    const isOwn = (target: Target) =>
      namespaceOf(target) === namespace && (provider.id === "managedk8s" || target.cluster === "shoot");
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
  return withAnnex({ time, dikiVersion, minStatus, providers: bare }, { engine, scan, cluster, namespace });
}

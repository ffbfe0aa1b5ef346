// Finds out what a rule objects to in one object, so that `waive` can accept that and no more.

import type { Config } from "../../engine/diki/config.ts";
import { kubeClient, whole } from "../../kube/client.ts";
import { latestWithReport } from "../../kube/schedule-scans.ts";
import { annexOf } from "../../reports/annex.ts";
import { waivableOf } from "../../reports/decisions/cause.ts";
import type { Waivable } from "../../reports/decisions/command.ts";
import { matchesTarget } from "../../reports/decisions/match.ts";
import { findingsOf } from "../../reports/findings.ts";
import { namespaceOf } from "../../reports/namespace-part.ts";
import { ruleNameOf } from "../../reports/rule-names.ts";
import type { Report, Target } from "../../reports/schema.ts";
import { connectTo } from "../environment.ts";
import { judgeFiles, readConfig, type ScanFlags, scanCluster } from "../local/scan.ts";
import { loadReport } from "../reports/sources.ts";

/** Without options, so that nothing is accepted already. Undefined for a rule that a plain scan does not run. */
function configFor(rule: string): Config | undefined {
  const config = readConfig({ defaultOptions: false });
  const providers = config.providers.flatMap((provider) => {
    const rulesets = provider.rulesets.flatMap((selection) => {
      const { ruleset, version } = selection;
      const rules = ruleset.rules(provider.id, version).filter((one) => ruleNameOf({ ruleset, rule: one }) === rule);
      return rules.length ? [{ ...selection, ruleset: { ...ruleset, rules: () => rules } }] : [];
    });
    return rulesets.length ? [{ ...provider, rulesets }] : [];
  });
  return providers.length ? { ...config, providers } : undefined;
}

async function judged(rule: string, { from, ...flags }: ScanFlags): Promise<Report | undefined> {
  const config = configFor(rule);
  return config && (await (from ? judgeFiles(config, from, flags) : scanCluster(config, flags))).report;
}

async function latestReport(flags: ScanFlags): Promise<Report | undefined> {
  const scan = latestWithReport(await kubeClient(connectTo(flags)).list("ComplianceScan", {}, whole));
  return scan && loadReport(`cscan/${scan.metadata.name}`, { ...flags, from: undefined });
}

/** A target without a name stands for the Namespace itself, and not for what is in it. */
function isNamed(wanted: Target, target: Target): boolean {
  if (wanted.name) return matchesTarget(wanted, target);
  const isNamespace = !target.name || target.kind === "Namespace";
  return isNamespace && matchesTarget(wanted, { ...target, namespace: namespaceOf(target) ?? "" });
}

function causesIn(report: Report | undefined, rule: string, wanted: Target[]): Waivable[] {
  if (!report) return [];
  return [...findingsOf(report)]
    .filter((one) => (one.status === "Failed" || one.status === "Accepted") && ruleNameOf(one) === rule)
    .filter(({ target }) => wanted.some((one) => isNamed(one, target)))
    .map((finding) => waivableOf(annexOf(report), finding));
}

/** `rule` is RULESET/ID. */
export async function causesOfObject(rule: string, wanted: Target[], flags: ScanFlags): Promise<Waivable[]> {
  const now = causesIn(await judged(rule, flags), rule, wanted);
  if (now.length || flags.from) return now;
  // Only a scan has the options, the policies and the nodes' evidence that some rules need.
  const report = await latestReport(flags).catch(() => undefined);
  return causesIn(report, rule, wanted);
}

// Chooses the built-in rules that `enforce` prints, and says what they would deny today.

import { minorOf } from "../../engine/checks/versions.ts";
import type { Config } from "../../engine/diki/config.ts";
import { type Enforced, EXEMPT_NAMESPACE, enforcedOf } from "../../engine/enforce/built-in.ts";
import { inForce } from "../../engine/options/waivers.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { UserError } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { isUnchecked } from "../../reports/coverage/coverage.ts";
import { findingsOf } from "../../reports/findings.ts";
import { namespaceOf } from "../../reports/namespace-part.ts";
import { counted } from "../../reports/pages/app/markup.ts";
import { ruleNameOf, ruleResolver } from "../../reports/rule-names.ts";
import type { Report } from "../../reports/schema.ts";
import { objectOf } from "../../reports/targets.ts";
import { readConfig, type ScanFlags } from "./scan.ts";

export interface RuleFlags extends ScanFlags {
  rule?: string[];
}

export interface Choice {
  config: Config;
  /** Whether the user asked for the rule RULESET/ID. */
  isWanted(name: string): boolean;
  named: string[];
}

export function chooseRules(flags: RuleFlags): Choice {
  const resolve = ruleResolver(knownRuleNames());
  const named = (flags.rule ?? []).map(resolve);
  const rulesetOf = (name: string) => name.split("/")[0] ?? "";
  // The default options accept the platform's own objects, which the policies leave alone too.
  const config = readConfig({
    ...flags,
    defaultOptions: true,
    ruleset: [...(flags.ruleset ?? []), ...named.map(rulesetOf)],
  });
  return {
    config,
    named,
    isWanted: (name) => named.includes(name) || Boolean(flags.ruleset?.includes(rulesetOf(name))),
  };
}

/** Without a version, the rules are those of the newest Kubernetes. */
export function enforcedAmong(
  { config, isWanted, named }: Choice,
  version?: string,
): { enforced: Enforced[]; remarks: string[] } {
  const selections = config.providers
    .flatMap(({ rulesets }) => rulesets)
    .map((one) => inForce(one, new Date()).selection);
  const outcomes = selections.flatMap((selection) => {
    const minor = minorOf(`${selection.args?.kubernetesVersion ?? version}`) ?? Number.POSITIVE_INFINITY;
    return selection.ruleset
      .rules(selection.provider, selection.version)
      .map((rule) => ({ rule, name: `${selection.ruleset.id}/${rule.id}` }))
      .filter(({ name }) => isWanted(name))
      .map((one) => ({ ...one, outcome: enforcedOf(one.rule, selection, minor) }));
  });
  const left = outcomes.filter(({ outcome }) => typeof outcome === "string");
  const refused = left.find(({ name }) => named.includes(name));
  if (refused)
    throw new UserError(
      `--rule: ${refused.rule.id} ${refused.outcome}, so admission cannot enforce it. Leave it to scans, or set its options with --config.`,
    );
  const enforced = outcomes.flatMap(({ outcome }) => (typeof outcome === "string" ? [] : [outcome]));
  if (new Set(enforced.map(({ name }) => name)).size < enforced.length)
    throw new UserError(
      "--config: it runs a ruleset twice, but a rule has only one policy. Keep one version and one provider.",
    );
  const remarks = [...groupBy(left, ({ outcome }) => outcome)].map(
    ([why, rules]) => `Each of these rules ${why}, and gets no policy: ${rules.map(({ rule }) => rule.id).join(", ")}.`,
  );
  return { enforced, remarks };
}

/** The report has the waivers laid over it. */
export function describeDenials(report: Report, enforced: Enforced[]): string[] {
  const byName = new Map(enforced.map((one) => [one.name, one.admission]));
  const findings = [...findingsOf(report)].filter((finding) => {
    const admission = byName.get(ruleNameOf(finding));
    const isExempt = namespaceOf(finding.target) === EXEMPT_NAMESPACE;
    return admission && !isExempt && (admission.part?.includes(finding.target) ?? true);
  });
  const denied = groupBy(
    findings.filter(({ status }) => status === "Failed"),
    ({ target }) => objectOf(target),
  );
  const unseen = findings.filter(
    (one) => one.status === "Errored" || (isUnchecked(one) && one.status !== "Warning" && one.target.name),
  );
  return [
    denied.size
      ? `Deny would refuse ${counted(denied.size, "object")} if they were created today:`
      : "Deny would refuse none of the objects that were judged.",
    ...[...denied]
      .map(([object, own]) => `  ${object}: ${[...new Set(own.map(({ rule }) => rule.id))].join(", ")}`)
      .sort(),
    ...new Set(
      unseen.map(({ target, message }) => `Not judged${target.name ? `, ${objectOf(target)}` : ""}: ${message}`),
    ),
  ];
}

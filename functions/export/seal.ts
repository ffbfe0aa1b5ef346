// Checks what the engine wrote, and makes it the scan's final report.

import type { TurnedOff } from "../../engine/diki/turned-off.ts";
import { takeWaiverMarks } from "../../engine/diki/waivers.ts";
import type { Plan } from "../../engine/plan.ts";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { declarationOf } from "../../engine/rulesets/registry.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { jsonPieces } from "../../lib/json-pieces.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { annexOf, withAnnex } from "../../reports/annex.ts";
import { isUnchecked } from "../../reports/coverage/coverage.ts";
import { coveredIn, type Known, knownFromText, withCoverage } from "../../reports/coverage/record.ts";
import { applyDecisions } from "../../reports/decisions/apply.ts";
import { ruleKeyOf } from "../../reports/rule-names.ts";
import { parseReport, type Report, type RuleReport, resultsOf, rulesOf } from "../../reports/schema.ts";
import { privateKeyOf } from "../../reports/signatures/keys.ts";
import { signReport } from "../../reports/signatures/signed-report.ts";
import { optionFinder, type Waiver, waiverOfOption } from "../../reports/waiver-record.ts";
import { dated, type FirstSeen } from "../../state/first-seen.ts";
import type { Gathered } from "./decisions.ts";

/** A ruleset or rule without results would look as if nothing had failed. */
function wholeRuleset(report: Report, { provider, id, version }: Plan["rulesets"][number]): RuleReport[] {
  const rules = report.providers
    .find((one) => one.id === provider)
    ?.rulesets.find((one) => one.id === id && one.version === version)?.rules;
  if (!rules?.length) throw new UserError(`The engine's report lacks the ruleset ${id} ${version}.`);
  const silent = rules.find(({ checks }) => checks.length === 0);
  if (silent) throw new UserError(`The engine's report has no result for rule ${silent.id} of ${id}.`);
  return rules;
}

/** Diki calls Accepted whatever it was told to skip, but no user has accepted this. */
function restoreSkipped(rules: RuleReport[], { ruleID, reason }: TurnedOff): void {
  const rule = rules.find(({ id }) => id === ruleID);
  if (rule)
    rule.checks = [
      ...rule.checks.filter(({ status }) => status !== "Accepted"),
      { status: "Skipped", message: reason },
    ];
}

/** Only the plan has the options' terms and those that have expired. Only the engine knows what each accepted. */
function waiversIn(report: Report, plan: Plan): Waiver[] {
  const ofEngine = optionFinder(annexOf(report).waivers ?? []);
  const waivers = plan.waivers.map((one) => ({ ...waiverOfOption(one), accepted: ofEngine(one)?.accepted }));
  if (plan.engine === "Diki") takeWaiverMarks(report, waivers);
  return waivers.filter(({ byDefault, accepted }) => accepted || !byDefault);
}

export interface Extras {
  decided?: Pick<Gathered, "sources" | "problems">;
  dates?: Pick<FirstSeen, "ledger" | "since">;
  signingKey?: string;
}

/** To an engine, a cluster without nodes has no kubelet to check. For a shoot with workers, that evidence is lost. */
function noteMissingNodes(report: Report, known: Map<string, Known>): void {
  const onKubelets = rulesOf(report).filter((placed) => declarationOf(placed)?.subject === "kubelet");
  if (resultsOf(onKubelets).some(({ targets }) => targets?.some(({ kind }) => kind?.toLowerCase() === "node"))) return;
  for (const placed of onKubelets)
    for (const { status, message } of placed.rule.checks.filter(isUnchecked)) {
      const isTurnedOff = coveredIn(report, placed)?.gaps?.includes("turned-off");
      if (status !== "Errored" && !isTurnedOff) known.get(ruleKeyOf(placed))?.gaps.set(message, "no-nodes");
    }
}

/** The engine's report, with what the plan knows of it. */
export function complete(written: Buffer, plan: Plan): Report {
  const parsed = parseReport(written, "The engine's report");
  for (const ruleset of plan.rulesets) {
    const rules = wholeRuleset(parsed, ruleset);
    for (const one of ruleset.turnedOff ?? []) restoreSkipped(rules, one);
  }
  const annexed = withAnnex(parsed, {
    engine: plan.engine,
    scan: plan.scan,
    schedule: plan.schedule?.uid,
    cluster: plan.cluster,
    requestedBy: plan.requestedBy ?? "user",
    options: plan.rulesets,
    waivers: waiversIn(parsed, plan),
  });
  const known = knownFromText(annexed);
  if (plan.hasWorkers) noteMissingNodes(annexed, known);
  for (const { provider, id, turnedOff = [] } of plan.rulesets)
    for (const { ruleID, reason } of turnedOff)
      known.get(`${provider} ${id} ${ruleID}`)?.gaps.set(reason, "turned-off");
  return withCoverage(annexed, known);
}

export function seal(annexed: Report, plan: Plan, { decided, dates, signingKey }: Extras = {}): SealedReport {
  const waived = decided ? applyDecisions(annexed, decided.sources, knownRuleNames(), decided.problems) : annexed;
  const report = dates ? dated(waived, dates) : waived;
  const bytes = Buffer.concat(Array.from(jsonPieces(report), (piece) => Buffer.from(piece)));
  const digest = sha256(bytes);
  const bundle = plan.isSigned
    ? signReport(report, digest, privateKeyOf(signingKey ?? "", "The signing key"), "exporter")
    : undefined;
  return { scan: plan.scan, report, bytes, sha256: digest, bundle };
}

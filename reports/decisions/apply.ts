import { UNKNOWN_AUTHOR } from "../../crds/author.ts";
import type { AttestationSpec, DecisionLimits, Decisions, WaiverSpec } from "../../crds/decisions.ts";
import { addToGroup } from "../../lib/group-by.ts";
import { endOf } from "../../lib/input/dates.ts";
import { type Annex, annexOf, withAnnex } from "../annex.ts";
import { timeOf } from "../findings.ts";
import { ruleNameOf, ruleResolver, UNJUDGED } from "../rule-names.ts";
import { mapRules, type PlacedRule, type Report, type RuleReport, rulesOf, type Target } from "../schema.ts";
import { markedAs, verificationOf, withWaiversAdded } from "../signatures/signed-report.ts";
import { noteAccepted, type Waiver } from "../waiver-record.ts";
import { withAccepted } from "./accept.ts";
import { causeFinderOf } from "./cause.ts";
import { checkDecision } from "./check.ts";
import { finderOf } from "./match.ts";

// Lays waivers and attestations over a finished report, whichever engine wrote it.

export interface Decided extends Decisions, DecisionLimits {
  by: "cluster" | "operator" | "file";
  /** For a cluster: the ids of the rulesets that its other schedules run, if they could be read. */
  scheduled?: string[];
}

/** A waiver that is laid over the report, and so has targets. */
type Selecting = Waiver & Pick<WaiverSpec, "targets">;

/** Diki names a CronJob's findings after its Jobs. */
function cronJobOf(target: Target): Target | undefined {
  const [, name] = (target.kind === "Job" && /^(.+)-\d+$/.exec(target.name ?? "")) || [];
  return name ? { ...target, kind: "CronJob", name } : undefined;
}

function accept(placed: PlacedRule, waivers: Selecting[], annex: Annex): RuleReport {
  const name = ruleNameOf(placed);
  const isDiki = annex.engine !== "Builtin";
  const byPattern = finderOf(waivers, annex.labels);
  const byCause = causeFinderOf(waivers, annex);
  const { provider, ruleset, rule } = placed;
  function find(target: Target, message: string): Selecting[] | undefined {
    const exact = byCause({ provider, ruleset, rule, message, target });
    const wide = exact ? undefined : byPattern(target);
    return wide ? [wide] : exact;
  }
  return withAccepted(rule, (target, message) => {
    const cronJob = isDiki ? cronJobOf(target) : undefined;
    const found = find(target, message) ?? (cronJob && find(cronJob, message)) ?? [];
    for (const waiver of found) noteAccepted(waiver, name, target);
    return found[0]?.justification;
  });
}

/** Why a waiver will accept nothing, if the report has none of its rules. The operator's are for all clusters. */
function whyUnused(rules: string[], { by, scheduled }: Decided): string | undefined {
  if (by === "file") return "the scan runs none of its rules. Unless it is for other scans, correct or remove it.";
  const isScheduled = (name: string) => scheduled?.some((ruleset) => name.startsWith(`${ruleset}/`));
  return scheduled && !rules.some(isScheduled)
    ? "neither this scan nor a schedule runs one of its rules. Add the ruleset to a schedule, or remove the waiver."
    : undefined;
}

/** They are judged as of the report's time. `known` are the names of all rules, also of those that it lacks. */
export function applyDecisions(report: Report, sources: Decided[], known: string[], problems: string[] = []): Report {
  const unjudged = annexOf(report).files?.unjudged ?? [];
  const present = new Set([...rulesOf(report).map(ruleNameOf), ...(unjudged.length ? [UNJUDGED] : [])]);
  const now = Date.parse(timeOf(report));
  const resolve = ruleResolver([...known, ...present]);
  const refused = [...problems];
  function copyOf<Spec extends (WaiverSpec | AttestationSpec) & { name: string; author?: string }>(
    spec: Spec,
    source: Decided,
  ) {
    const { by, maxWaiverDays, maxAttestationDays, requireEvidence } = source;
    const { rules: all, problems } = checkDecision(spec, {
      resolve,
      now,
      maxWaiverDays,
      maxAttestationDays,
      requireEvidence,
    });
    const author = spec.author ?? UNKNOWN_AUTHOR;
    if (problems.length)
      refused.push(`The ${"targets" in spec ? "waiver" : "attestation"} ${spec.name} does not apply. ${problems[0]}`);
    const rules = all.filter((name) => present.has(name));
    const unused = "targets" in spec && problems.length + rules.length === 0 && whyUnused(all, source);
    if (unused) refused.push(`The waiver ${spec.name} accepts nothing, since ${unused}`);
    const expired = spec.expires !== undefined && endOf(spec.expires) <= now;
    // A spread that adds keys is several times slower, and there can be thousands.
    const copy = Object.assign({}, spec, expired ? { by, author, rules, expired } : { by, author, rules });
    return problems.length || rules.length === 0 ? [] : [copy];
  }
  const waivers: Selecting[] = sources.flatMap((source) => source.waivers.flatMap((one) => copyOf(one, source)));
  const attestations = sources.flatMap((source) => source.attestations.flatMap((one) => copyOf(one, source)));
  if (waivers.length + attestations.length + refused.length === 0) return report;

  for (const waiver of waivers.filter(({ targets }) => targets.some(({ labels }) => labels))) {
    waiver.byLabel = true;
    if (!annexOf(report).labels)
      refused.push(
        `The waiver ${waiver.name} selects by labels, which match nothing here, since only the built-in engine records them. Name the objects.`,
      );
  }

  const byRule = new Map<string, Selecting[]>();
  for (const waiver of waivers.filter(({ expired }) => !expired))
    for (const name of waiver.rules) addToGroup(byRule, name, waiver);
  const waiverOf = finderOf(byRule.get(UNJUDGED) ?? []);
  for (const { target, digest } of unjudged) {
    const waiver = waiverOf({ ...target, digest });
    if (waiver) noteAccepted(waiver, UNJUDGED, { ...target, digest });
  }
  const changed = mapRules(report, (placed) => {
    const own = byRule.get(ruleNameOf(placed));
    return own ? accept(placed, own, annexOf(report)) : placed.rule;
  });
  const earlier = annexOf(report).decisions;
  return withAnnex(markedAs(changed, withWaiversAdded(verificationOf(report))), {
    waivers: [...(annexOf(report).waivers ?? []), ...waivers],
    decisions: {
      attestations: [...(earlier?.attestations ?? []), ...attestations],
      refused: [...(earlier?.refused ?? []), ...refused],
    },
  });
}

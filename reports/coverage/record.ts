// Gives a report's coverage: as it is recorded, and as far as its results show. Diki's reports and older ones have only those.

import { posix } from "node:path";
import { sha256 } from "../../lib/digest.ts";
import { shorten } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { dig, isRecord } from "../../lib/input/record.ts";
import { type Annex, annexOf, withAnnex } from "../annex.ts";
import { gapsInText, leftOutCodeOf } from "../facts/older-reports.ts";
import { isOfFiles } from "../findings.ts";
import { POLICY_RULESET, ruleKeyOf } from "../rule-names.ts";
import { type CheckResult, type PlacedRule, type Report, resultsOf, rulesOf } from "../schema.ts";
import { objectOf } from "../targets.ts";
import {
  blindnessOf,
  type Coverage,
  type GapCode,
  isUnchecked,
  LOSSES,
  namesObject,
  objectKeyOf,
  type RuleCoverage,
  ruleCoverageIn,
  rulesetsIn,
  type ScanOutline,
} from "./coverage.ts";
import { holdsNoObject } from "./left-out.ts";

/** What the engine knows of a rule beyond its results. */
export interface Known {
  /** By the message of a result that was not checked. */
  gaps: Map<string, GapCode>;
  /** For a policy, whose text is its options. */
  options?: string;
}

/** By `ruleKeyOf`. A report that records its coverage is not read for more. */
export function knownFromText(report: Report): Map<string, Known> {
  const isRecorded = annexOf(report).coverage !== undefined;
  const gapsOf = (rules: PlacedRule[]) => gapsInText(isRecorded ? [] : resultsOf(rules).filter(isUnchecked));
  return new Map([...rulesByKey(rulesOf(report))].map(([key, rules]) => [key, { gaps: gapsOf(rules) }]));
}

function gapOf({ status, message, targets }: CheckResult, known?: Known): GapCode | undefined {
  if (!isUnchecked({ status })) return status === "Accepted" && !targets?.length ? "turned-off" : undefined;
  const usual = status === "Errored" ? "unreadable" : status === "Warning" ? "unclear" : "no-evidence";
  return known?.gaps.get(message) ?? usual;
}

function lossOf(checks: CheckResult[], known?: Known): RuleCoverage["loss"] {
  const lost = checks.filter(
    (check) => check.status === "Errored" || LOSSES.some((code) => code === gapOf(check, known)),
  );
  if (lost.length === 0) return undefined;
  const general = lost.filter(({ targets }) => !targets?.length || !targets.every(namesObject));
  const objectsOf = (some: CheckResult[]) => new Set(some.flatMap(({ targets }) => targets ?? []).map(objectKeyOf));
  const judged = objectsOf(checks.filter((check) => !isUnchecked(check)));
  const unseen = [...objectsOf(lost)].filter((object) => !judged.has(object)).length;
  const hasVerdict = checks.some((check) => !isUnchecked(check));
  if (general.some(({ status }) => status === "Errored") || !hasVerdict || unseen > Math.max(judged.size, 1))
    return "rule";
  return general.length ? "source" : "targets";
}

function derived(checks: CheckResult[], known?: Known): RuleCoverage {
  const codes = checks.map((check) => gapOf(check, known));
  const gaps = [...new Set(codes.filter((code) => code !== undefined))];
  const extent = !codes.includes(undefined) ? "none" : gaps.length ? "part" : "whole";
  return { extent, gaps: gaps.length ? gaps : undefined, loss: lossOf(checks, known), options: known?.options };
}

/** A report can be cut down or edited after its coverage was recorded, so the worse of both counts. */
function worseOf(recorded: RuleCoverage, shown: RuleCoverage): RuleCoverage {
  const extent = (["none", "part", "whole"] as const).find((one) => one === recorded.extent || one === shown.extent);
  const loss = (["rule", "source", "targets"] as const).find((one) => one === recorded.loss || one === shown.loss);
  const gaps =
    recorded.gaps && loss === recorded.loss
      ? recorded.gaps
      : [...new Set([...(recorded.gaps ?? []), ...(shown.gaps ?? [])])];
  return { extent: extent ?? "none", gaps: gaps.length ? gaps : undefined, loss, options: recorded.options };
}

/** An accept list leaves a finding open, unless its entry makes it pass. */
function deciding(args: unknown): unknown[] {
  return Object.entries(isRecord(args) ? args : {})
    .map(([key, value]) => [
      key,
      key.startsWith("accepted") && Array.isArray(value)
        ? value.filter((one) => dig(one, "status") === "Passed")
        : value,
    ])
    .filter(
      ([key, value]) => !/^(maxRetries|nodeGroupByLabels)$/.test(`${key}`) && value !== undefined && `${value}` !== "",
    )
    .map(([key, value]) => [key, key === "sha256" ? Object.values(value ?? {}).sort() : value])
    .sort();
}

const inOrder = (_: string, value: unknown) =>
  isRecord(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

export function digestOf(value: unknown): string {
  return sha256(JSON.stringify(value, inOrder)).slice(0, 16);
}

function optionsLookup({ engine, options = [], files }: Annex): (placed: PlacedRule) => string | undefined {
  const byRuleset = new Map(
    options.map(({ provider, id, version, args, ruleOptions }) => {
      const shared = [engine, files?.kubernetesVersion, deciding(args)];
      const own = (Array.isArray(ruleOptions) ? ruleOptions : []).map(
        (one) => [dig(one, "ruleID"), deciding(dig(one, "args"))] as const,
      );
      const digests = new Map(
        own.filter(([, args]) => args.length).map(([id, args]) => [id, digestOf([shared, args])]),
      );
      return [`${provider} ${id} ${version}`, { digests, plain: digestOf(shared) }];
    }),
  );
  return ({ provider, ruleset, rule }) => {
    const found = byRuleset.get(`${provider.id} ${ruleset.id} ${ruleset.version}`);
    return found?.digests.get(rule.id) ?? found?.plain;
  };
}

/** Two versions of a ruleset can be in one report, and their rules of one id count as one. */
export function rulesByKey(rules: PlacedRule[]): Map<string, PlacedRule[]> {
  return groupBy(rules, ruleKeyOf);
}

function rulesCovered(report: Report, known: Map<string, Known>): Coverage["rules"] {
  const annex = annexOf(report);
  const optionsOf = optionsLookup(annex);
  const hidesGaps = report.minStatus !== undefined && report.minStatus !== "Passed" && report.minStatus !== "Skipped";
  const entries = [...rulesByKey(rulesOf(report))].map(([key, all]): [string, RuleCoverage] => {
    const first = all[0] as PlacedRule;
    const recorded = annex.coverage?.rules[key];
    const shown = derived(resultsOf(all), known.get(key));
    // A rule that passed has no result left in a report with a minStatus.
    const isCutAway = report.minStatus && all.every(({ rule }) => rule.checks.length === 0);
    const own = !recorded ? shown : isCutAway ? { ...recorded } : worseOf(recorded, shown);
    if (annex.notApplicable?.includes(key)) own.gaps = ["not-applicable"];
    if (hidesGaps)
      Object.assign(own, {
        extent: own.extent === "none" ? "none" : "part",
        gaps: [...new Set([...(own.gaps ?? []), "left-out"])],
      });
    own.options =
      first.ruleset.id === POLICY_RULESET ? (own.options ?? optionsOf(first)) : (optionsOf(first) ?? own.options);
    return [key, own];
  });
  return Object.fromEntries(entries);
}

/** With forward slashes, and without a leading `./` or a trailing `/`. */
export function plainPath(path: string): string {
  return posix.normalize(path.replaceAll("\\", "/")).replace(/(.)\/$/, "$1");
}

const covered = new WeakMap<Report, Coverage>();

export function coverageOf(report: Report): Coverage {
  const known = covered.get(report);
  if (known) return known;
  const { files, namespace, nodes } = annexOf(report);
  const coverage: Coverage = {
    rules: rulesCovered(report, knownFromText(report)),
    scope: isOfFiles(report) ? "files" : namespace ? "namespace" : undefined,
    // A chart or a kustomization can be named by its file.
    paths: files?.paths.map((path) =>
      plainPath(
        path === "-" ? "stdin" : path.replace(/(^|\/)(Chart\.yaml|kustomization\.ya?ml|Kustomization)$/, "$1."),
      ),
    ),
    unreadPaths:
      files &&
      [
        ...files.leftOut.filter((one) => !holdsNoObject(leftOutCodeOf(one))).map(({ path }) => path),
        ...files.unrendered.flatMap(({ kind, path }) =>
          kind !== "Kustomization"
            ? path
            : ["kustomization.yaml", "kustomization.yml", "Kustomization"].map((name) => `${path}/${name}`),
        ),
      ].map(plainPath),
    unjudged: files?.unjudged,
    sampledNodes: nodes?.flatMap(({ standsFor = [] }) => standsFor),
  };
  covered.set(report, coverage);
  return coverage;
}

export function coveredIn(report: Report, rule: Parameters<typeof ruleKeyOf>[0]): RuleCoverage | undefined {
  return ruleCoverageIn(coverageOf(report), ruleKeyOf(rule));
}

const MAX_UNREAD = 1000;

/** Writes the coverage into the report. `known` is by `ruleKeyOf`. */
export function withCoverage(report: Report, known: Map<string, Known>): Report {
  const unread = new Set(annexOf(report).coverage?.unread);
  for (const placed of rulesOf(report))
    for (const check of placed.rule.checks) {
      const gap = gapOf(check, known.get(ruleKeyOf(placed)));
      if (gap === "not-rendered" || LOSSES.some((code) => code === gap))
        for (const source of check.targets?.length ? check.targets.map(objectOf) : [shorten(check.message, 200)])
          unread.add(source);
    }
  return withAnnex(report, {
    coverage: { rules: rulesCovered(report, known), unread: [...unread].sort().slice(0, MAX_UNREAD) },
  });
}

export function outlineOf(report: Report): ScanOutline {
  const coverage = coverageOf(report);
  const rulesets = rulesetsIn(coverage);
  return { schedule: annexOf(report).schedule, rulesets, blind: rulesets.filter((key) => blindnessOf(coverage, key)) };
}

/** A sentence on the rulesets of which the scan saw too little to count, if there are any. */
export function describeBlindness(report: Report): string | undefined {
  const coverage = coverageOf(report);
  const [first, ...others] = outlineOf(report).blind;
  // Files are only a part of a cluster, so a ruleset often has nothing to check in them.
  if (!first || (coverage.scope && !blindnessOf(coverage))) return undefined;
  const names = [first, ...others].map((key) => key.split(" ")[1]);
  return `This does not count as a scan of ${[...new Set(names)].join(", ")}, since ${blindnessOf(coverage, first)}.`;
}

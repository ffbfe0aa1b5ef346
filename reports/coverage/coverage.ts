// What a report covered. Every reader asks here, so that none takes what was not seen for good news.
// It runs in the browser too, and so works on plain data: `record.ts` gives that for a report.

import type { Result } from "../targets.ts";

/** Evidence that should have been there. A render that fails is such a loss too, and its result is Errored. */
export const LOSSES: readonly GapCode[] = ["forbidden", "unreadable", "unreachable", "no-nodes"];

/** Why a rule, or a part of it, was not checked. */
export type GapCode =
  | "forbidden"
  | "unreadable"
  | "unreachable"
  | "not-rendered"
  | "left-out"
  | "no-evidence"
  | "no-objects"
  | "no-nodes"
  | "needs-person"
  | "turned-off"
  | "not-applicable"
  | "unclear";

export interface RuleCoverage {
  extent: "whole" | "part" | "none";
  gaps?: GapCode[];
  /** Evidence was lost for a few `targets`, for one `source` beside others, or for the `rule`: all or most of its targets. */
  loss?: "targets" | "source" | "rule";
  /** The digest of the engine and the options that decide what fails. Absent if the report does not say. */
  options?: string;
}

/** Something in files that a rule could not judge. */
export interface Unjudged {
  target: Record<string, string>;
  digest: string;
}

export interface Coverage {
  /** By `ruleKeyOf`. */
  rules: Record<string, RuleCoverage>;
  /** The report is not of a whole cluster. */
  scope?: "files" | "namespace";
  /** For files: the paths that were named, and those under them that were not read. */
  paths?: string[];
  unreadPaths?: string[];
  unjudged?: Unjudged[];
  /** The nodes for which another of their group gave evidence. */
  sampledNodes?: string[];
}

/** A result that says why something was not checked. */
export type Gap = { status: string; message: string };

export function isUnchecked({ status }: { status: string }): boolean {
  return status !== "Passed" && status !== "Failed" && status !== "Accepted";
}

export function ruleCoverageIn({ rules }: Coverage, key: string): RuleCoverage | undefined {
  return Object.hasOwn(rules, key) ? rules[key] : undefined;
}

/** A list that failed stands for everything. */
export function namesObject({ name, namespace }: Record<string, string>): boolean {
  return Boolean(name || namespace);
}

export function objectKeyOf({ cluster = "", kind = "", namespace = "", name = "" }: Record<string, string>): string {
  return `${cluster}/${kind}/${namespace}/${name}`;
}

const skipped = (message: string): Gap => ({ status: "Skipped", message });
const namesAnything = (target: Record<string, string>) => Object.keys(target).length > 0;
const isGeneral = ({ targets }: Result) => !targets?.length || !targets.every(namesObject);

export interface Asking {
  /** How the asker names objects. */
  nameOf?(target: Record<string, string>): string;
  /** Objects that were as unjudged when the finding was seen, and so cannot be what hides it. */
  harmless?: Set<string>;
}

/**
 * Did the report check this rule for this object, under these options? The function that this returns gives the
 * reason if it did not. `results` are the rule's.
 */
export function gapLookup(
  coverage: Coverage,
  key: string,
  results: Result[],
  { nameOf = objectKeyOf, harmless }: Asking = {},
): (object: string, options?: string) => Gap | undefined {
  const own = ruleCoverageIn(coverage, key);
  if (own?.gaps?.includes("left-out")) return () => skipped("The report leaves out results below its minStatus.");
  if (!own || results.length === 0) return () => skipped("The report has no result for the rule.");
  const unchecked = results.filter(isUnchecked);
  const ofObjects = new Map<string, Gap>();
  const general = unchecked.filter(isGeneral);
  for (const result of unchecked)
    for (const target of result.targets?.filter(namesObject) ?? []) ofObjects.set(nameOf(target), result);
  // A source that was not read may hold more of an object that has passed, such as its template.
  const ofSource =
    general.find(({ status }) => status === "Errored") ?? (own.loss === "source" ? general[0] : undefined);
  const elsewhere =
    general[0] ??
    [...ofObjects].find(([object]) => !harmless?.has(object))?.[1] ??
    results.find(({ status, targets }) => status === "Accepted" && !targets?.some(namesAnything));
  // A rule that fails as a whole, as for lack of an option, has not looked at its objects.
  const failsWhole = results.every(isGeneral)
    ? results.find(({ status, targets }) => status === "Failed" && !targets?.some(namesAnything))
    : undefined;
  const sampled = new Set(coverage.sampledNodes?.map((name) => nameOf({ kind: "Node", name })));
  let seen: Set<string> | undefined;
  function wasSeen(object: string): boolean {
    seen ??= new Set(results.flatMap((result) => (isUnchecked(result) ? [] : (result.targets ?? []).map(nameOf))));
    return seen.has(object);
  }
  return (object, options) => {
    const gap = ofObjects.get(object) ?? ofSource;
    if (gap) return gap;
    const isWhole = object === nameOf({});
    const doubt = sampled.has(object)
      ? skipped("Another node of its group gave evidence for it.")
      : (elsewhere ?? (isWhole ? undefined : failsWhole));
    if (doubt && !wasSeen(object)) return doubt;
    const isForLackOfOptions = isWhole && !results.every(isGeneral);
    return options && own.options && options !== own.options && !isForLackOfOptions
      ? skipped("The rule ran with other options, or in another engine.")
      : undefined;
  };
}

export function isWithinPath(path: string, folder: string): boolean {
  return folder === "." ? !/^(\/|\.\.(\/|$))/.test(path) : `${path}/`.startsWith(`${folder}/`);
}

/** Whether a report of files would have read this one, if it is there. */
export function wouldRead({ paths, unreadPaths = [] }: Coverage, file: string): boolean {
  const isIn = (folder: string) => isWithinPath(file, folder);
  return (paths?.some(isIn) ?? true) && !unreadPaths.some(isIn);
}

/** What `newer` could not judge, by whether `older` has it with the same content. */
export function unjudgedSince(
  older: Coverage | undefined,
  { unjudged = [] }: Coverage,
): Record<"same" | "changed", Unjudged[]> {
  const known = new Set(older?.unjudged?.map(({ digest }) => digest));
  return {
    same: unjudged.filter(({ digest }) => known.has(digest)),
    changed: unjudged.filter(({ digest }) => !known.has(digest)),
  };
}

const rulesetKeyOf = (ruleKey: string) => ruleKey.split(" ", 2).join(" ");

/** As `provider ruleset`. */
export function rulesetsIn({ rules }: Coverage): string[] {
  return [...new Set(Object.keys(rules).map(rulesetKeyOf))].sort();
}

export function rulesIn({ rules }: Coverage, ruleset?: string): RuleCoverage[] {
  const start = ruleset ? `${ruleset} ` : "";
  return Object.keys(rules)
    .filter((key) => key.startsWith(start))
    .map((key) => rules[key] as RuleCoverage);
}

/** How many rules lack evidence that should have been there. */
export function countLosses(coverage: Coverage, ruleset?: string): number {
  return rulesIn(coverage, ruleset).filter(({ loss }) => loss).length;
}

export const DENIED: string = "the scan was denied its rights";

/** Why the report saw too little of a ruleset, or of all, to count. This is the one place that says when that is. */
export function blindnessOf(coverage: Coverage, ruleset?: string): string | undefined {
  const rules = rulesIn(coverage, ruleset);
  const blind = rules.filter(({ loss }) => loss === "rule");
  const tried = rules.filter(({ extent, loss }) => loss || extent !== "none");
  if (blind.some(({ gaps }) => gaps?.includes("forbidden"))) return DENIED;
  if (blind.some(({ gaps }) => gaps?.includes("no-nodes"))) return "the shoot's workers had no nodes";
  if (4 * blind.length > tried.length)
    return `the evidence of ${blind.length} of ${tried.length} rules could not be read`;
  return rules.every(({ extent }) => extent === "none") ? "no rule was checked" : undefined;
}

/** Does the report count as a cluster's scan of this ruleset? If not, this gives the reason. */
export function whyNotCounted(coverage: Coverage, ruleset: string): string | undefined {
  if (coverage.scope)
    return coverage.scope === "files" ? "the scan is of files" : "the report is only one namespace's part";
  return blindnessOf(coverage, ruleset);
}

/** What a scan is compared by. A report gives it, and so does a ComplianceScan's status. */
export interface ScanOutline {
  schedule?: string;
  /** Sorted. */
  rulesets: string[];
  blind: string[];
}

export function isSameSeries(a: ScanOutline, b: ScanOutline): boolean {
  return a.schedule && b.schedule ? a.schedule === b.schedule : `${a.rulesets}` === `${b.rulesets}`;
}

/** Which earlier scan can this one be compared with? The latest of its series that saw as much, or else the latest of its series. */
export function lastComparable<T>(earlier: T[], scan: ScanOutline, outlineOf: (one: T) => ScanOutline): T | undefined {
  const series = earlier.filter((one) => isSameSeries(outlineOf(one), scan));
  return series.findLast((one) => outlineOf(one).blind.every((key) => scan.blind.includes(key))) ?? series.at(-1);
}

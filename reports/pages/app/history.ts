// What came and went between any two reports, and which of that a state selects.

import { CHANGE_TITLES, type ChangeKind, compareRule } from "../../changes/compare.ts";
import type { Context, RuleScan } from "../../changes/lines.ts";
import { type Coverage, ruleCoverageIn } from "../../coverage/coverage.ts";
import { splitDetails } from "../../locations.ts";
import { describePart, describeTarget, objectOf, type Result } from "../../targets.ts";
import type { History, ReportData } from "./data.ts";
import { findingNameOf, matcherOf, passingRules, RULE_TESTS } from "./report-filter.ts";
import { NONE, passing, type State, type Tests, wordsOf } from "./state.ts";

export const KINDS: ChangeKind[] = Object.keys(CHANGE_TITLES) as ChangeKind[];

export interface Change {
  kind: ChangeKind;
  rule: History["rules"][number];
  /** The outcome after the change. */
  status: string;
  message: string;
  target: string;
  object: string;
  detail: string;
  namespace?: string;
  /** It is new, but may be older, since the earlier report had not checked its rule. */
  isDoubtful: boolean;
}

/** The two scans that are compared, as places in the history. */
export interface Span {
  from: number;
  to: number;
}

/** By default they are the last scan and the one that it is compared with. */
export function spanOf({ history: { scans } }: ReportData, state: State): Span {
  const within = (text: string | undefined, usual: number) => (scans[Number(text) - 1] ? Number(text) - 1 : usual);
  const to = within(state.to, scans.length - 1);
  const from = within(state.from, scans[to]?.since ?? to);
  return { from: Math.min(from, to), to: Math.max(from, to) };
}

type Target = Record<string, string>;

/** A report's context as the page holds it: with the objects that it shows to be absent, and the rules that were answered. */
type PageContext = Omit<Context, "showsAbsent"> & Record<"absent" | "answered", string[]>;

/** Whether a finding of this rule could have been there without the report showing it. */
export function wasUnchecked(coverage: Coverage, key: string): boolean {
  const { extent = "none", gaps = [], loss } = ruleCoverageIn(coverage, key) ?? {};
  const hadNoFinding = gaps.length > 0 && gaps.every((gap) => gap === "no-objects" || gap === "left-out");
  return Boolean(loss) || (extent === "none" && !hadNoFinding);
}

/** Each rule in one scan. */
function ruleScansIn({ history, texts }: ReportData, scan: number): RuleScan[] {
  const { absent, answered, ...rest }: PageContext = JSON.parse(texts[history.scans[scan]?.context ?? 0] ?? "");
  const gone = new Set(absent);
  const context: Context = { ...rest, showsAbsent: (_, object) => gone.has(object) };
  const carried = new Map<Target, Partial<Target>>();
  const byRule = history.rules.map(() => new Map<string, Result>());
  for (const [rule, status, message, written, ...runs] of history.lines) {
    if (!runs.some((first, at) => at % 2 === 0 && first <= scan && scan <= (runs[at + 1] as number))) continue;
    const { facts, wording, ...target } = JSON.parse(texts[written] ?? "");
    const key = `${status} ${message} ${texts[written] === "{}"}`;
    const result = byRule[rule]?.get(key) ?? {
      status: texts[status] ?? "",
      message: texts[message] ?? "",
      targets: [],
    };
    byRule[rule]?.set(key, result);
    carried.set(target, { facts, wording });
    if (texts[written] !== "{}") result.targets?.push(target);
  }
  return history.rules.map(({ scanKey: key }, index) => ({
    key,
    context,
    results: [...(byRule[index]?.values() ?? [])],
    isAnswered: answered.includes(key),
    factsOf: (_, target) => JSON.parse(carried.get(target)?.facts ?? "[]"),
    wordingOf: (_, target) => carried.get(target)?.wording,
  }));
}

export function changesBetween(data: ReportData, { from, to }: Span): Change[] {
  const { history } = data;
  if (from === to) return [];
  const before = ruleScansIn(data, from);
  const after = ruleScansIn(data, to);
  const all = history.rules.map((rule, index) => {
    const older = before[index] as RuleScan;
    const changes = compareRule(older, after[index] as RuleScan);
    return { rule, changes, isDoubtful: wasUnchecked(older.context.coverage, older.key) };
  });
  return KINDS.flatMap((kind) =>
    all.flatMap(({ rule, changes, isDoubtful }) =>
      changes[kind].map(
        ({ status, message, target }): Change => ({
          kind,
          rule,
          status: kind === "fixed" ? "Passed" : status.replace("Not Implemented", "Skipped"),
          message,
          target: describeTarget(target),
          object: objectOf(target),
          detail: describePart(target, splitDetails(target).details),
          namespace: target.namespace ?? (target.kind === "Namespace" ? target.name : undefined),
          isDoubtful: kind === "new" && isDoubtful,
        }),
      ),
    ),
  );
}

const CHANGE_TESTS: Tests<Change> = {
  status: ({ status }, value) => status === value,
  namespace: ({ namespace }, value) => (namespace || NONE) === value,
  workload: ({ object }, value) => (object || NONE) === value,
  finding: ({ detail }, value) => findingNameOf(detail) === value,
  change: ({ kind }, value) => kind === value,
  new: ({ kind }) => kind === "new",
};

/** The keys of the filters that `changesShown` applies. */
export const CHANGE_FILTERS: string[] = ["q", ...Object.keys(RULE_TESTS), ...Object.keys(CHANGE_TESTS)];

export function changesShown(data: ReportData, state: State): Change[] {
  const all = changesBetween(data, spanOf(data, state));
  const objects = all.map(({ object }) => object.toLowerCase());
  const matchers = wordsOf(state).map((word) => matcherOf(word, objects));
  const ruleFits = passingRules(RULE_TESTS, state);
  const isFound = ({ rule, target, message }: Change) =>
    matchers.every((matches) => matches(`${rule.id} ${rule.title} ${target} ${message}`.toLowerCase()));
  return all.filter(passing(CHANGE_TESTS, state)).filter((one) => ruleFits(one.rule) && isFound(one));
}

export function describeChanges(counts: Partial<Record<ChangeKind, number>>): string {
  return KINDS.map((kind) => `${counts[kind] ?? 0} ${CHANGE_TITLES[kind].toLowerCase()}`).join(", ");
}

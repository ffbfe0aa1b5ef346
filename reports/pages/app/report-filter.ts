// Which findings and rules a state selects. Every filter but the search is exact.

import { memoized } from "../../../lib/memoized.ts";
import { CHANGE_TITLES, type ChangeKind } from "../../changes/compare.ts";
import { COLUMN, OUTCOMES, type PageRule, type ReportData, type Row, type RuleFacts } from "./data.ts";
import { type Filter, RESULT_FILTER } from "./markup.ts";
import { NONE, passing, type State, type Tests, wordsOf } from "./state.ts";

export interface Selection {
  /** Places in `rows`, the worst first. */
  rows: number[];
  /** Those with a selected finding, or that have none and fit. */
  rules: PageRule[];
}

export const NO_REASON: string = "No reason is given.";

export function filtersOf({ priorities }: ReportData): Record<string, Filter> {
  return {
    q: { label: "Search" },
    status: RESULT_FILTER,
    severity: { label: "Severity" },
    namespace: { label: "Namespace" },
    ruleset: { label: "Ruleset" },
    framework: { label: "Framework", nameOf: (id) => id.toUpperCase() },
    rule: { label: "Rule" },
    workload: { label: "Object" },
    item: { label: "Item" },
    waiver: { label: "Waiver" },
    finding: { label: "Finding" },
    priority: { label: "Problem", nameOf: (key) => priorities.find((one) => one.key === key)?.title },
    verdict: { ...RESULT_FILTER, label: "The rule's worst result" },
    reason: { label: "Reason" },
    partly: { label: "Checked in part", nameOf: () => "" },
    new: { label: "New", nameOf: () => "" },
    change: { label: "Change", nameOf: (kind) => CHANGE_TITLES[kind as ChangeKind] },
  };
}

/** These need nothing of a report's results, so they hold for the rules of earlier reports too. */
export const RULE_TESTS: Tests<RuleFacts> = {
  severity: ({ severity }, value) => severity === value,
  ruleset: ({ ruleset }, value) => ruleset === value,
  rule: ({ key }, value) => key === value,
  framework: ({ references }, value) => Object.hasOwn(references, value),
  item: ({ references }, value) => Object.values(references).some((items) => items.includes(value)),
};

/** Two frameworks can have an item of one name, and then only that of the chosen one counts. */
export function passingRules<T extends RuleFacts>(tests: Tests<T>, state: State): (rule: T) => boolean {
  const { framework, item } = state;
  const passes = passing(tests, state);
  return (rule) => passes(rule) && (!framework || !item || Boolean(rule.references[framework]?.includes(item)));
}

export function ruleTests({ texts }: ReportData): Tests<PageRule> {
  return {
    ...RULE_TESTS,
    verdict: ({ verdict }, value) => verdict === value,
    reason: (rule, value) => hasNoVerdict(rule) && (texts[rule.reason ?? 0] || NO_REASON) === value,
    partly: (rule) => !hasNoVerdict(rule) && rule.reason !== undefined,
  };
}

/** A rule without findings passes none of these. */
function rowTests({ texts, rows, waivers, priorities }: ReportData): Tests<Row> {
  const rowsOf = memoized(
    (key: string) => new Set(priorities.find((one) => one.key === key)?.rows.map((at) => rows[at])),
  );
  return {
    namespace: (row, value) => (texts[row[COLUMN.namespace]] || NONE) === value,
    workload: (row, value) => (texts[row[COLUMN.object]] || NONE) === value,
    waiver: (row, value) => waivers[row[COLUMN.waiver]]?.key === value,
    finding: (row, value) => findingNameOf(texts[row[COLUMN.detail]]) === value,
    priority: (row, value) => rowsOf(value).has(row),
    new: (row) => row[COLUMN.isNew] === 1,
  };
}

export interface Selector {
  select(state: State): Selection;
  /** The keys of the filters that it applies. */
  applies: string[];
}

/** Beside its rule and its object, this names a finding in any report. The image of a container or a volume changes with each rollout. */
export function findingNameOf(detail = ""): string {
  return (
    (/(container|volume): /.test(detail) ? detail.replace(/, imageRef: [^,]*|imageRef: [^,]*, /, "") : detail) || "all"
  );
}

export function hasNoVerdict({ verdict }: PageRule): boolean {
  return verdict === "Skipped" || verdict === "Errored" || verdict === "Warning";
}

/** A word such as `team-a/web` starts where a name does, and an object's whole name means that object. */
export function matcherOf(word: string, texts: string[]): (text: string) => boolean {
  if (!/^[^/]+\/[^/]*$/.test(word)) return (text) => text.includes(word);
  if (texts.some((text) => text.endsWith(` ${word}`))) return (text) => ` ${text} `.includes(` ${word} `);
  return (text) => ` ${text}`.includes(` ${word}`) || text.includes(`/${word}`);
}

export function selector(data: ReportData): Selector {
  const { rules, texts, rows } = data;
  const ofRules = ruleTests(data);
  const ofRows = rowTests(data);
  const about = rules.map(({ id, title }) => `${id} ${title}`.toLowerCase());
  const rulesWithRows = new Set(rows.map((row) => row[COLUMN.rule]));
  let lower: string[] | undefined;

  function select(state: State): Selection {
    const { status } = state;
    const words = wordsOf(state);
    const fits = rules.map(passingRules(ofRules, state));
    const tests = words.map((word): ((row: Row) => boolean | undefined) => {
      lower ??= texts.map((text) => text.toLowerCase());
      const inText = lower.map(matcherOf(word, lower));
      const inRule = about.map((text) => text.includes(word));
      return (row) =>
        inRule[row[COLUMN.rule]] ||
        inText[row[COLUMN.message]] ||
        inText[row[COLUMN.object]] ||
        inText[row[COLUMN.detail]] ||
        inText[row[COLUMN.place] ?? 0];
    });
    if (status) tests.push((row) => OUTCOMES[row[COLUMN.outcome]] === status);
    const ofFindings = Object.entries(ofRows).filter(([key]) => state[key]);
    for (const [key, test] of ofFindings) tests.push((row) => test(row, state[key] as string));
    // Joined once, since `every` on each of 50,000 rows takes a third longer.
    const [first = () => true, ...others] = tests;
    const passes = others.reduce((all, test) => (row) => all(row) && test(row), first);
    const chosen = [] as number[];
    const found = rules.map(() => false);
    rows.forEach((row, place) => {
      if (!fits[row[COLUMN.rule]] || !passes(row)) return;
      chosen.push(place);
      found[row[COLUMN.rule]] = true;
    });
    const mayBeBare = ofFindings.length === 0;
    const isBare = (rule: PageRule, place: number) =>
      mayBeBare &&
      fits[place] &&
      !rulesWithRows.has(place) &&
      (!status || status === rule.verdict) &&
      words.every((word) => about[place]?.includes(word));
    return { rows: chosen, rules: rules.filter((rule, place) => found[place] || isBare(rule, place)) };
  }
  return { select, applies: ["q", "status", ...Object.keys(ofRules), ...Object.keys(ofRows)] };
}

export function grouped<K>({ rows }: ReportData, places: number[], keyOf: (row: Row) => K): Map<K, number[]> {
  const groups = new Map<K, number[]>();
  // Most neighbours are in one group.
  let last: { key: K; group: number[] } | undefined;
  places.forEach((place) => {
    const key = keyOf(rows[place] as Row);
    if (!last || last.key !== key) {
      last = { key, group: groups.get(key) ?? [] };
      groups.set(key, last.group);
    }
    last.group.push(place);
  });
  return groups;
}

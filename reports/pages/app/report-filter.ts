// Which findings and rules a state selects. Every filter but the search is exact.

import { COLUMN, OUTCOMES, type PageRule, type ReportData, type Row } from "./data.ts";
import { type State, wordsOf } from "./markup.ts";

export interface Selection {
  /** Places in `rows`, the worst first. */
  rows: number[];
  /** Those with a selected finding, or that have none and fit. */
  rules: PageRule[];
}

export const NO_REASON: string = "No reason is given.";

export const FILTERS: Record<string, string> = {
  q: "Search",
  status: "Result",
  severity: "Severity",
  namespace: "Namespace",
  ruleset: "Ruleset",
  framework: "Framework",
  rule: "Rule",
  workload: "Object",
  item: "Item",
  waiver: "Waiver",
  finding: "Finding",
  reason: "Reason",
  partly: "Checked in part",
  new: "New",
};
const OF_FINDINGS = ["namespace", "workload", "waiver", "finding", "new"];

export function isFiltered(state: State): boolean {
  return Object.keys(FILTERS).some((key) => state[key]?.trim());
}

/** Beside its rule and its object, this names a finding in any report. A container's image changes with each rollout. */
export function findingNameOf(detail = ""): string {
  return (detail.includes("container: ") ? detail.replace(/, imageRef: [^,]*|imageRef: [^,]*, /, "") : detail) || "all";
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

export function selector({ rules, texts, rows, waivers }: ReportData): (state: State) => Selection {
  const about = rules.map(({ id, title }) => `${id} ${title}`.toLowerCase());
  const rulesWithRows = new Set(rows.map((row) => row[COLUMN.rule]));
  let lower: string[] | undefined;

  return (state) => {
    const { status, severity, ruleset, rule: key, framework, item } = state;
    const words = wordsOf(state);
    const fits = rules.map(
      (rule) =>
        (!severity || rule.severity === severity) &&
        (!ruleset || rule.ruleset === ruleset) &&
        (!key || rule.key === key) &&
        (!state.reason || (rule.verdict === status && (texts[rule.reason ?? 0] || NO_REASON) === state.reason)) &&
        (!state.partly || (!hasNoVerdict(rule) && rule.reason !== undefined)) &&
        (!framework ||
          (Object.hasOwn(rule.references, framework) && (!item || rule.references[framework]?.includes(item)))),
    );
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
    if (state.namespace) tests.push((row) => texts[row[COLUMN.namespace]] === state.namespace);
    if (state.workload) tests.push((row) => texts[row[COLUMN.object]] === state.workload);
    if (state.waiver) tests.push((row) => waivers[row[COLUMN.waiver]]?.name === state.waiver);
    if (state.finding) tests.push((row) => findingNameOf(texts[row[COLUMN.detail]]) === state.finding);
    if (state.new) tests.push((row) => row[COLUMN.isNew] === 1);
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
    const mayBeBare = !OF_FINDINGS.some((name) => state[name]);
    const isBare = (rule: PageRule, place: number) =>
      mayBeBare &&
      fits[place] &&
      !rulesWithRows.has(place) &&
      (!status || status === rule.verdict) &&
      words.every((word) => about[place]?.includes(word));
    return { rows: chosen, rules: rules.filter((rule, place) => found[place] || isBare(rule, place)) };
  };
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

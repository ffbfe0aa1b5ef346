// Which clusters and rules a state selects, and the counts that every view of the fleet takes from them.

import { type ClusterFindings, type FleetData, OF_CONCERN, OUTCOMES, type Outcome, type PageCluster } from "./data.ts";
import { type Filter, RESULT_FILTER } from "./markup.ts";
import { passing, type State, type Tests, wordsOf } from "./state.ts";

export interface FleetShown {
  data: FleetData;
  state: State;
  /** The places of the rules that are shown. */
  columns: Set<number>;
  clusters: PageCluster[];
  whole: boolean;
}

export function filtersOf({ priorities }: FleetData): Record<string, Filter> {
  return {
    q: { label: "Search" },
    project: { label: "Project" },
    seed: { label: "Seed" },
    state: { label: "State" },
    ruleset: { label: "Ruleset" },
    severity: { label: "Severity" },
    rule: { label: "Rule" },
    result: RESULT_FILTER,
    priority: { label: "Problem", nameOf: (key) => priorities.find((one) => one.key === key)?.title },
  };
}

const BY_DIGIT: Record<string, Outcome> = Object.fromEntries(OUTCOMES.entries());

export function verdictAt({ verdicts }: PageCluster, column: number): Outcome | undefined {
  return BY_DIGIT[verdicts[column] ?? ""];
}

export function findingsWith({ findings }: PageCluster, columns: Set<number>, outcome?: string): ClusterFindings[] {
  // It runs for every cluster at each key that is typed, and taking a list apart by names would slow it.
  return findings.filter((one) => (!outcome || OUTCOMES[one[1]] === outcome) && columns.has(one[0]));
}

export function countFindings(findings: ClusterFindings[]): number {
  return findings.reduce((sum, [, , count]) => sum + count, 0);
}

/** The shown rules that have this outcome in the cluster. One that fails can have waived findings too, and counts for both. */
export function rulesWith(cluster: PageCluster, columns: Set<number>, outcome: string): number[] {
  return OF_CONCERN.includes(outcome as Outcome)
    ? findingsWith(cluster, columns, outcome).map((one) => one[0])
    : [...columns].filter((column) => verdictAt(cluster, column) === outcome);
}

const RULE_TESTS: Tests<FleetData["rules"][number]> = {
  rule: ({ key }, value) => key === value,
  ruleset: ({ ruleset }, value) => ruleset === value,
  severity: ({ severity }, value) => severity === value,
};

function clusterTests({ priorities }: FleetData, columns: Set<number>): Tests<PageCluster> {
  return {
    q: ({ name }, q) => wordsOf({ q }).every((word) => name.toLowerCase().includes(word)),
    project: ({ project }, value) => project === value,
    seed: ({ seed }, value) => seed === value,
    state: ({ state }, value) => state === value,
    result: (one, value) => rulesWith(one, columns, value).length > 0,
    priority: (one, value) => one.priorities.some((own) => priorities[own[0]]?.key === value),
  };
}

/** The keys that a list of clusters applies, and those that one cluster's view does. */
export function appliedIn(data: FleetData): Record<"list" | "cluster", string[]> {
  const ofRules = Object.keys(RULE_TESTS);
  return { list: [...ofRules, ...Object.keys(clusterTests(data, new Set())), "sort"], cluster: [...ofRules, "result"] };
}

function sorted(clusters: PageCluster[], columns: Set<number>, sort: string | undefined): PageCluster[] {
  const keyOf = new Map<string | undefined, (one: PageCluster) => string | number>([
    ["failed", (one) => -rulesWith(one, columns, "Failed").length],
    ["errored", (one) => -rulesWith(one, columns, "Errored").length],
    ["age", ({ time }) => time],
    ["project", ({ project }) => project],
    ["seed", ({ seed }) => seed],
  ]).get(sort);
  if (!keyOf) return clusters;
  const keyed = clusters.map((one) => ({ one, key: keyOf(one) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key))).map(({ one }) => one);
}

export function selected(data: FleetData, state: State, whole = false): FleetShown {
  const ruleFits = passing(RULE_TESTS, state);
  const columns = new Set(data.rules.flatMap((rule, column) => (ruleFits(rule) ? column : [])));
  const clusters = data.clusters
    .filter(({ isOwners }) => Boolean(isOwners) === (state.view === "owners"))
    .filter(passing(clusterTests(data, columns), state));
  return { data, state, columns, clusters: sorted(clusters, columns, state.sort), whole };
}

/** The shown clusters that these filters would keep, by the tests that their view would run. */
export function keptBy({ data, columns, clusters }: FleetShown, change: State): PageCluster[] {
  return clusters.filter(passing(clusterTests(data, columns), change));
}

/** A count among the shown clusters can lead to them only if its link adds to the filters, and replaces none. */
export function narrows(state: State, change: State): boolean {
  return Object.entries(change).every(([key, value]) => !state[key] || state[key] === value);
}

export function opening({ name, isOwners }: PageCluster): State {
  return { cluster: name, by: isOwners ? "owner" : "" };
}

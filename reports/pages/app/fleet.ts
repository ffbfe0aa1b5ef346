// The views of a fleet.

import { html } from "hono/html";
import { type FleetData, LEVELS, OUTCOMES, type Outcome, type PageCluster } from "./data.ts";
import {
  clusterTable,
  clusterView,
  countOf,
  type FleetShown,
  findingsOfCluster,
  hasAny,
  matrices,
  ruleTable,
  verdictAt,
  worstRules,
} from "./fleet-tables.ts";
import {
  type App,
  choice,
  counted,
  distinct,
  filterLine,
  firstOf,
  type Markup,
  notFound,
  type State,
  tabs,
  tag,
  tiles,
  wordsOf,
} from "./markup.ts";

const ROWS = 20;
const MATRIX_ROWS = 10;
const GAPS = 10;
const STATES = ["current", "incomplete", "stale", "missing", "hibernated"];

const FILTERS = {
  q: "Search",
  project: "Project",
  seed: "Seed",
  state: "State",
  ruleset: "Ruleset",
  severity: "Severity",
  rule: "Rule",
  result: "Result",
};

const standingOf = ({ state, gaps }: PageCluster) => (state === "current" && gaps.length ? "incomplete" : state);

function totals({ data, columns, whole }: FleetShown, clusters: PageCluster[]): Markup {
  const having = (outcome: Outcome) => clusters.filter((one) => hasAny(one, columns, outcome)).length;
  const byState = new Map(STATES.map((state) => [state, [] as PageCluster[]]));
  for (const one of clusters) byState.get(standingOf(one))?.push(one);
  const inState = (state: string) => byState.get(state) ?? [];
  const failing = having("Failed");
  const errored = having("Errored");
  const all = counted(clusters.length, "cluster");
  const gaps = [
    ...inState("missing").map(({ name, cause }) => `Missing: ${name}${cause ? `, since ${cause}` : ""}`),
    ...inState("stale").map(({ name, time }) => `Stale: ${name}, last scanned ${time}`),
    ...inState("incomplete").flatMap(({ name, gaps }) =>
      gaps.map(([ruleset, gap]) => `Incomplete: ${name}, whose ${ruleset} is ${gap}`),
    ),
  ];
  const listed = [
    ...(whole ? gaps : gaps.slice(0, GAPS)),
    ...data.problems.map((problem) => (problem.startsWith("--expect") ? problem : `Unreadable: ${problem}`)),
  ];
  const ofErrors = `rules errored in ${errored} of ${all}`;
  const headline = failing
    ? `Rules fail in ${failing} of ${all}${errored ? `, and errored in ${errored}` : ""}`
    : errored
      ? `No rule fails, but ${ofErrors}`
      : `No rule fails in what was checked of ${all}`;
  return html`<div class="verdict ${failing ? "Failed" : errored ? "Errored" : "Warning"}"><strong>${headline}</strong>${listed.length > 0 && html`<ul>${listed.map((gap) => html`<li>${gap}</li>`)}</ul>`}${
    !whole && gaps.length > GAPS && html`<p>There are ${gaps.length - GAPS} more. The filter State lists them.</p>`
  }</div>${tiles([
    ["Failed", "With failed rules", failing],
    ["Errored", "With errors", errored],
    ["Passed", "Current", inState("current").length],
    ["Warning", "Stale or incomplete", inState("stale").length + inState("incomplete").length],
    ["Warning", "Missing", inState("missing").length],
    ["Skipped", "Hibernated", inState("hibernated").length],
  ])}`;
}

function selected(data: FleetData, state: State, whole: boolean): { shown: FleetShown; matching: PageCluster[] } {
  const columns = [...data.rules.entries()]
    .filter(
      ([, { key, ruleset, severity }]) =>
        (!state.rule || key === state.rule) &&
        (!state.ruleset || ruleset === state.ruleset) &&
        (!state.severity || severity === state.severity),
    )
    .map(([column]) => column);
  const words = wordsOf(state);
  const clusters = data.clusters.filter(
    (one) =>
      (!state.result || columns.some((column) => verdictAt(one, column) === state.result)) &&
      (!state.project || one.project === state.project) &&
      (!state.seed || one.seed === state.seed) &&
      (!state.state || standingOf(one) === state.state) &&
      words.every((word) => one.name.toLowerCase().includes(word)),
  );
  const keys = new Map<string | undefined, (one: PageCluster) => string | number>([
    ["failed", (one) => -countOf(one, columns, "Failed")],
    ["errored", (one) => -countOf(one, columns, "Errored")],
    ["age", ({ time }) => time],
    ["project", ({ project }) => project],
    ["seed", ({ seed }) => seed],
  ]);
  const shown = { data, state, columns, whole };
  const keyOf = keys.get(state.sort);
  if (!keyOf) return { shown, matching: clusters };
  const keyed = clusters.map((one) => ({ one, key: keyOf(one) }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  return { shown, matching: keyed.map(({ one }) => one) };
}

const LEGEND = html`<p class="legend">${OUTCOMES.map((outcome) => html`${tag(outcome)} `)}<span class="tag Accepted">L Accepted by a label that the owner can set</span></p>`;

export function fleetApp(data: FleetData): App {
  const chosen = ({ cluster, by }: State) =>
    data.clusters.find((one) => one.name === cluster && Boolean(one.isOwners) === (by === "owner"));
  const counting = data.clusters.filter(({ isOwners }) => !isOwners);
  const views: [string, string][] = [
    ["", "Clusters"],
    ["rules", "Rules"],
  ];
  // The matrix costs most to lay out, and of a large fleet it shows few clusters at a time.
  const isLarge = counting.length > ROWS;
  if (isLarge) views.push(["matrix", "Matrix"]);
  if (counting.length < data.clusters.length) views.push(["owners", "Owners' scans"]);
  const inView = (clusters: PageCluster[], { view }: State) =>
    clusters.filter(({ isOwners }) => Boolean(isOwners) === (view === "owners"));
  return {
    isTooLongForPaper: () => false,
    form: () => html`<label>Search clusters<input type="search" name="q"></label>
${choice("Project", "project", distinct(data.clusters.map(({ project }) => project)))}${choice("Seed", "seed", distinct(data.clusters.map(({ seed }) => seed)))}${choice("State", "state", STATES)}
${choice("Ruleset", "ruleset", distinct(data.rules.map(({ ruleset }) => ruleset)))}${choice("Severity", "severity", LEVELS)}
${choice(
  "Sort by",
  "sort",
  [
    ["failed", "Failed rules"],
    ["errored", "Errored rules"],
    ["age", "Oldest scan"],
    ["project", "Project"],
    ["seed", "Seed"],
  ],
  "Name",
)}`,
    view(state, whole = false) {
      const { shown, matching } = selected(data, state, whole);
      const one = chosen(state);
      const isUnknownRule = state.rule && !data.rules.some(({ key }) => key === state.rule);
      if (isUnknownRule || (state.cluster && !one))
        return {
          markup: isUnknownRule ? notFound("rule", `${state.rule}`) : notFound("cluster", `${state.cluster}`),
          summary: "Showing nothing.",
        };
      if (one)
        return {
          markup: html`${filterLine(state, FILTERS)}${clusterView(shown, one)}`,
          summary: `Showing ${one.name}.`,
        };
      const clusters = inView(matching, state);
      const [first, more] = firstOf(clusters, state, state.view === "matrix" ? MATRIX_ROWS : ROWS, whole, "cluster");
      const head =
        state.view === "owners"
          ? html`<p>Owners choose the rules and waivers of their own scans, so these count in no total.</p>`
          : html`${totals(shown, clusters)}${!state.view && !state.rule && worstRules(shown, clusters)}`;
      const matrix = () => html`${LEGEND}${matrices(shown, first)}`;
      const body =
        state.view === "rules"
          ? ruleTable(shown, clusters)
          : state.view === "matrix"
            ? html`${matrix()}${more}`
            : html`${clusterTable(shown, "Clusters", first, more)}${(!isLarge || whole || state.rule || state.view === "owners") && matrix()}`;
      return {
        markup: html`${filterLine(state, FILTERS)}${head}${tabs(state, views)}<div id="result">${body}</div>${whole && html`<p class="soft">End of the report.</p>`}`,
        summary: `Showing ${counted(clusters.length, "cluster")} and ${counted(shown.columns.length, "rule")}.`,
      };
    },
    csv(state) {
      const { shown, matching } = selected(data, state, true);
      const one = chosen(state);
      if (one)
        return [
          ["cluster", "rule", "status", "findings_of_rule", "message", "target"],
          ...findingsOfCluster(shown, one).flatMap(({ column, count, lines }) =>
            lines.map((line) => [one.name, data.rules[column]?.key, verdictAt(one, column), `${count}`, ...line]),
          ),
        ];
      const rows = inView(matching, state).map((row) => [
        row.name,
        row.project,
        row.seed,
        standingOf(row),
        row.time,
        ...shown.columns.map((column) => verdictAt(row, column)),
      ]);
      return [
        ["cluster", "project", "seed", "state", "time", ...shown.columns.map((column) => data.rules[column]?.key)],
        ...rows,
      ];
    },
    plain() {
      const ids = (one: PageCluster, outcome: Outcome) =>
        one.findings
          .flatMap(([column = 0]) => (verdictAt(one, column) === outcome ? (data.rules[column]?.id ?? []) : []))
          .join(" ") || "none";
      const results = (one: PageCluster) =>
        one.verdicts.trim() &&
        `, scanned ${one.time}. Failed: ${ids(one, "Failed")}. Errored: ${ids(one, "Errored")}. Waived: ${ids(one, "Accepted")}`;
      return html`<h2>Every cluster</h2><ul>${counting.map((one) => html`<li><b>${one.name}</b> is ${standingOf(one)}${results(one)}.`)}</ul>`;
    },
  };
}

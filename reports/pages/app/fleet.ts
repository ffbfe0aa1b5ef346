// The views of a fleet.

import { html } from "hono/html";
import { memoized } from "../../../lib/memoized.ts";
import { type FleetData, LEVELS, OF_CONCERN, OUTCOME_NAMES, type Outcome, type PageCluster } from "./data.ts";
import {
  appliedIn,
  type FleetShown,
  filtersOf,
  keptBy,
  narrows,
  rulesWith,
  selected,
  verdictAt,
} from "./fleet-filter.ts";
import { matrices } from "./fleet-matrix.ts";
import { clusterTable, clusterView, findingsOfCluster, ruleTable } from "./fleet-tables.ts";
import {
  type App,
  choice,
  counted,
  distinct,
  filterLine,
  firstOf,
  link,
  type Markup,
  notFound,
  numberLink,
  numeral,
  type Tile,
  tabs,
  tiles,
  whatToDoFirst,
} from "./markup.ts";
import type { State } from "./state.ts";

const ROWS = 20;
const MATRIX_ROWS = 10;
const GAPS = 10;
const NAMED_CLUSTERS = 3;

const STATES: Record<string, Outcome> = {
  current: "Passed",
  incomplete: "Warning",
  stale: "Warning",
  missing: "Warning",
  hibernated: "Skipped",
};

const OF_RESULTS: Record<Outcome, string> = {
  Failed: "fail",
  Errored: "errored",
  Warning: "are unclear",
  Accepted: "have waived findings",
  Skipped: "were not checked",
  Passed: "pass",
};

function headlineOf(shown: FleetShown): { tone: Outcome; text: string } {
  const { data, state, columns, clusters } = shown;
  // Of the clusters that were selected for failing, all fail. So a share is never taken of those.
  const among =
    state.result || state.priority ? selected(data, { ...state, result: "", priority: "" }).clusters : clusters;
  const total = data.clusters.filter(({ isOwners }) => !isOwners).length;
  const all =
    among.length < total
      ? `${counted(among.length, "selected cluster")} (the fleet has ${numeral(total)})`
      : counted(total, "cluster");
  const rules = columns.size < data.rules.length ? "Selected rules" : "Rules";
  const having = memoized((result: Outcome) => keptBy(shown, { result }).length);
  const tone = (["Failed", "Errored"] as const).find(having) ?? "Warning";
  const share = `${numeral(clusters.length)} of ${all}`;
  if (state.priority) return { tone, text: `This problem is in ${share}` };
  if (state.result) return { tone, text: `${rules} ${OF_RESULTS[state.result as Outcome] ?? "match"} in ${share}` };
  const [worst, ...others] = (["Failed", "Errored", "Warning"] as const).filter(having);
  const none = `No ${rules === "Rules" ? "" : "selected "}rule fails`;
  if (!worst) return { tone, text: `${none} in what was checked of ${all}` };
  const clause = (outcome: Outcome) => `${OF_RESULTS[outcome]} in ${numeral(having(outcome))}`;
  const rest = `${clause(worst)} of ${all}${others.map((outcome) => `, and ${clause(outcome)}`).join("")}`;
  return { tone, text: worst === "Failed" ? `${rules} ${rest}` : `${none}, but rules ${rest}` };
}

function standing(shown: FleetShown): Markup {
  const { data, clusters, whole } = shown;
  const inState = (wanted: string) => clusters.filter(({ state }) => state === wanted);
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
  const { tone, text } = headlineOf(shown);
  return html`<div class="verdict ${tone}"><strong>${text}</strong>${listed.length > 0 && html`<ul>${listed.map((gap) => html`<li>${gap}</li>`)}</ul>`}${
    !whole && gaps.length > GAPS && html`<p>There are ${gaps.length - GAPS} more. The filter State lists them.</p>`
  }</div>`;
}

function totals(shown: FleetShown): Markup {
  function tile(tone: Outcome, name: string, change: State): Tile {
    const count = keptBy(shown, change).length;
    const value = narrows(shown.state, change) ? numberLink(shown.state, change, count, "cluster") : numeral(count);
    return { tone, name, value };
  }
  return tiles([
    tile("Failed", "With failed rules", { result: "Failed" }),
    tile("Errored", "With errors", { result: "Errored" }),
    tile("Warning", "With unclear results", { result: "Warning" }),
    ...Object.entries(STATES).map(([state, tone]) =>
      tile(
        tone,
        state.replace(/^./, (first) => first.toUpperCase()),
        { state },
      ),
    ),
  ]);
}

function firstTasks(shown: FleetShown): Markup | false {
  const { data, state, columns, clusters, whole } = shown;
  const isFound = (place: number) =>
    clusters.some(({ priorities }) => priorities.some((one) => one[0] === place && columns.has(one[1])));
  return whatToDoFirst(
    data.priorities.filter(({ key }, place) => narrows(state, { priority: key }) && isFound(place)),
    (advice) => {
      const change = { priority: advice.key };
      const having = keptBy(shown, change);
      const where = having.slice(0, NAMED_CLUSTERS).map(({ name }) => name);
      return { ...advice, where, places: having.length, opens: link(state, change, counted(having.length, "cluster")) };
    },
    whole,
  );
}

export function fleetApp(data: FleetData): App {
  const chosen = ({ cluster, by }: State) =>
    data.clusters.find((one) => one.name === cluster && Boolean(one.isOwners) === (by === "owner"));
  const counting = data.clusters.filter(({ isOwners }) => !isOwners);
  const filters = filtersOf(data);
  const applied = appliedIn(data);
  const views: [string, string][] = [
    ["", "Clusters"],
    ["rules", "Rules"],
  ];
  // The matrix costs most to lay out, and of a large fleet it shows few clusters at a time.
  const isLarge = counting.length > ROWS;
  if (isLarge) views.push(["matrix", "Matrix"]);
  if (counting.length < data.clusters.length) views.push(["owners", "Owners' scans"]);

  function listOf(shown: FleetShown): Markup {
    const { state, clusters, whole } = shown;
    if (state.view === "rules") return ruleTable(shown);
    const [first, more] = firstOf(clusters, state, state.view === "matrix" ? MATRIX_ROWS : ROWS, whole, "cluster");
    if (state.view === "matrix") return html`${matrices(shown, first.length)}${more}`;
    const hasMatrix = !isLarge || whole || state.rule || state.view === "owners";
    return html`${clusterTable(shown, "Clusters", first, more)}${hasMatrix && matrices(shown, first.length)}`;
  }

  return {
    isTooLongForPaper: () => false,
    form: () => html`<label>Search clusters<input type="search" name="q"></label>
${choice("Project", "project", distinct(data.clusters.map(({ project }) => project)))}${choice("Seed", "seed", distinct(data.clusters.map(({ seed }) => seed)))}${choice("State", "state", Object.keys(STATES))}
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
    view(state, medium = "screen") {
      const shown = selected(data, state, medium !== "screen");
      const one = chosen(state);
      if (state.rule && !data.rules.some(({ key }) => key === state.rule)) return notFound("rule", state.rule);
      if (state.cluster && !one) return notFound("cluster", state.cluster);
      if (one) {
        const { markup, summary } = clusterView(shown, one);
        return {
          markup: html`${filterLine(state, filters, applied.cluster)}${markup}`,
          summary,
          applies: applied.cluster,
        };
      }
      const head =
        state.view === "owners"
          ? html`<p>Owners choose the rules and waivers of their own scans, so these count in no total.</p>`
          : html`${standing(shown)}${!state.view && !state.rule && firstTasks(shown)}${totals(shown)}`;
      return {
        markup: html`${filterLine(state, filters, applied.list)}${head}${tabs(state, views)}<div id="result">${listOf(shown)}</div>${shown.whole && html`<p class="soft">End of the report.</p>`}`,
        summary: `Showing ${counted(shown.clusters.length, "cluster")} and ${counted(shown.columns.size, "rule")}.`,
        applies: applied.list,
      };
    },
    csv(state) {
      const shown = selected(data, state, true);
      const one = chosen(state);
      if (one)
        return [
          ["cluster", "rule", "status", "findings_of_rule", "message", "target"],
          ...findingsOfCluster(shown, one).flatMap(({ column, outcome, count, lines }) =>
            lines.map((line) => [one.name, data.rules[column]?.key, outcome, `${count}`, ...line]),
          ),
        ];
      const columns = [...shown.columns];
      const rows = shown.clusters.map((row) => [
        row.name,
        row.project,
        row.seed,
        row.isOwners ? "owner's scan" : row.state,
        row.time,
        ...columns.map((column) => verdictAt(row, column)),
      ]);
      return [
        ["cluster", "project", "seed", "state", "time", ...columns.map((column) => data.rules[column]?.key)],
        ...rows,
      ];
    },
    plain() {
      const { columns } = selected(data, {});
      const ids = (one: PageCluster, outcome: Outcome) =>
        rulesWith(one, columns, outcome)
          .map((column) => data.rules[column]?.id)
          .join(" ") || "none";
      const results = (one: PageCluster) =>
        one.verdicts.trim() &&
        `, scanned ${one.time}${OF_CONCERN.map((outcome) => `. ${OUTCOME_NAMES[outcome]}: ${ids(one, outcome)}`).join("")}`;
      return html`<h2>Every cluster</h2><ul>${counting.map((one) => html`<li><b>${one.name}</b> is ${one.state}${results(one)}.`)}</ul>`;
    },
  };
}

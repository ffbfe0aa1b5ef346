// The fleet's tables: its clusters, its rules, and one cluster's findings.

import { html } from "hono/html";
import { groupBy } from "../../../lib/group-by.ts";
import { type Advice, LEVELS, OF_CONCERN, OUTCOME_NAMES, OUTCOMES, type Outcome, type PageCluster } from "./data.ts";
import {
  countFindings,
  type FleetShown,
  findingsWith,
  narrows,
  opening,
  rulesWith,
  verdictAt,
} from "./fleet-filter.ts";
import {
  type Content,
  counted,
  link,
  type Markup,
  numberLink,
  numeral,
  type Task,
  table,
  tag,
  whatToDoFirst,
} from "./markup.ts";

function stateOf({ state, cause, gaps }: PageCluster): Markup {
  const notes = [cause, ...gaps.map(([ruleset, gap]) => `${ruleset} is ${gap}`)].filter(Boolean).join("; ");
  return html`${state === "current" ? state : tag(state === "hibernated" ? "Skipped" : "Warning", state)} ${notes}`;
}

export function clusterTable(
  { state, columns }: FleetShown,
  title: string,
  clusters: PageCluster[],
  after?: unknown,
): Markup {
  const rows = clusters.map((one) => {
    const counts = OF_CONCERN.map((result) => {
      const findings = findingsWith(one, columns, result);
      const count = numberLink(state, { ...opening(one), result }, countFindings(findings), "finding");
      return html`${count}${findings.length > 0 && html` <span class="soft">in ${counted(findings.length, "rule")}</span>`}`;
    });
    const byLabel = one.byLabel.filter((column) => columns.has(column)).length;
    // A cluster without results has no zero to show.
    const hasResults = [...columns].some((column) => verdictAt(one, column));
    return [
      link(state, opening(one), one.name),
      one.seed,
      stateOf(one),
      html`<span class="date">${one.time.slice(0, 10)}</span>`,
      ...[...counts, byLabel].map((count) => (hasResults ? count : "–")),
      one.signature,
    ];
  });
  const ofFindings = OF_CONCERN.map((outcome) => `${OUTCOME_NAMES[outcome]} findings`);
  const head = ["Cluster", "Seed", "State", "Scanned", ...ofFindings, "Rules accepted by a label", "Signature"];
  return table(title, head, rows, after);
}

/** For each rule, the clusters by outcome. Failing rules come first, by severity and then by how many clusters fail them. */
export function ruleTable({ data, state, columns, clusters }: FleetShown): Markup {
  const tallies = OUTCOMES.map((outcome) => {
    const tally = new Int32Array(data.rules.length);
    for (const one of clusters) for (const column of rulesWith(one, columns, outcome)) (tally[column] as number)++;
    return tally;
  });
  const counts = [...columns].map((column) => {
    const by = tallies.map((tally) => tally[column] ?? 0);
    const rule = data.rules[column];
    return { rule, by, level: by[0] ? LEVELS.indexOf(rule?.severity ?? "High") : LEVELS.length };
  });
  const most = (a: number[], b: number[]) => OF_CONCERN.map((_, at) => (b[at] ?? 0) - (a[at] ?? 0)).find(Boolean) ?? 0;
  const rows = counts
    .sort((a, b) => a.level - b.level || most(a.by, b.by))
    .map(({ rule, by }) => [
      html`${link(state, { view: "", rule: rule?.key }, rule?.id)} ${rule?.title} <span class="soft">${rule?.ruleset}</span>`,
      rule?.severity,
      ...OUTCOMES.map((result, at) =>
        narrows(state, { result })
          ? numberLink(state, { view: "", rule: rule?.key, result }, by[at] ?? 0, "cluster")
          : numeral(by[at] ?? 0),
      ),
    ]);
  return table(
    "Rules, by the number of clusters",
    ["Rule", "Severity", ...OUTCOMES.map((outcome) => OUTCOME_NAMES[outcome])],
    rows,
    html`<p class="soft">A cluster counts under each result that it has findings with.</p>`,
  );
}

export interface RuleFindings {
  column: number;
  outcome: Outcome;
  count: number;
  /** Each is a message and a target. */
  lines: string[][];
}

export function findingsOfCluster({ data: { texts }, state, columns }: FleetShown, one: PageCluster): RuleFindings[] {
  return findingsWith(one, columns, state.result)
    .sort(([, a], [, b]) => a - b)
    .map(([column, outcome, count, ...places]) => ({
      column,
      outcome: OUTCOMES[outcome] as Outcome,
      count,
      lines: places.flatMap((place, index) =>
        index % 2 ? [] : [[texts[place] ?? "", texts[places[index + 1] ?? 0] ?? ""]],
      ),
    }));
}

/** In the fleet's order. Each ruleset's scan can have found the same, and then the one that found most speaks. */
function tasksOf({ data, columns }: FleetShown, { priorities }: PageCluster): Task[] {
  const shown = priorities
    .filter(([, column]) => columns.has(column))
    .sort(([a, , few], [b, , many]) => a - b || many - few);
  return [...groupBy(shown, ([priority]) => priority).values()].flatMap((own) =>
    own.slice(0, 1).map(([priority, , places, why, ...where]) => ({
      ...(data.priorities[priority] as Advice),
      why: data.texts[why] ?? "",
      where: where.map((place) => data.texts[place] ?? ""),
      places,
    })),
  );
}

export function clusterView(shown: FleetShown, one: PageCluster): Content {
  const { data, state, columns, whole } = shown;
  const findings = findingsOfCluster(shown, one);
  const groups = findings.map(({ column, outcome, count, lines }) => {
    const rule = data.rules[column];
    const isByLabel = outcome === "Accepted" && one.byLabel.includes(column);
    return html`<details class="group ${outcome}" open><summary>${tag(outcome)} <b>${rule?.id}</b> ${rule?.title} <span class="soft">${rule?.severity} · ${counted(count, "finding")}${isByLabel && " · a label that the owner can set has accepted findings"}</span></summary>
<div><ul class="findings">${lines.map(([message, target]) => html`<li>${target || "The cluster"}<div>${message}</div></li>`)}</ul>${count > lines.length && html`<p class="soft">${numeral(count - lines.length)} more are in the cluster's report.</p>`}</div></details>`;
  });
  // These have no findings to list. They are named where the reader has asked for them.
  const others = (["Skipped", "Passed"] as const)
    .filter((outcome) => (state.result ? state.result === outcome : state.rule))
    .flatMap((outcome) =>
      rulesWith(one, columns, outcome).map(
        (column) => html`<p>${tag(outcome)} <b>${data.rules[column]?.id}</b> ${data.rules[column]?.title}</p>`,
      ),
    );
  const first = narrows(state, { result: "Failed" }) && whatToDoFirst(tasksOf(shown, one), (task) => task, whole);
  const count = countFindings(findingsWith(one, columns, state.result));
  return {
    markup: html`<p>${link(state, { cluster: "", by: "" }, "Back to the clusters")}</p>${clusterTable(shown, `${one.name}${one.isOwners ? ", by its owner's scans" : ""}`, [one])}<p class="soft">From ${one.origins.join(", ") || "no report"}.</p>${first}${groups}${others}`,
    summary: `Showing ${counted(count, "finding")} of ${one.name}.`,
  };
}

// The fleet's clusters against its rules.

import { html, raw } from "hono/html";
import { groupBy } from "../../../lib/group-by.ts";
import { MARKS, OUTCOME_NAMES, OUTCOMES, type PageCluster } from "./data.ts";
import { type FleetShown, opening, verdictAt } from "./fleet-filter.ts";
import { counted, link, type Markup, tag } from "./markup.ts";
import { addressOf, changed } from "./state.ts";

/** As many as fit across. A wider matrix goes on below, where a browser lays it out only when it is reached. */
const COLUMNS_ON_PAPER = 16;
const COLUMNS_ON_SCREEN = 32;

const LEGEND = html`<p class="legend">${OUTCOMES.map((outcome) => html`${tag(outcome)} `)}<span class="tag Accepted">L Accepted by a label that the owner can set</span></p>`;

// Cells hold only our own words, and are too many to escape.
const PLAIN_CELLS = new Map(
  OUTCOMES.map((one) => [one, `<td class="${one}" aria-label="${OUTCOME_NAMES[one]}">${MARKS[one]}</td>`]),
);

function cellsOf({ data, state }: FleetShown, one: PageCluster, columns: number[]): string {
  // Percent-encoding leaves no markup in an address.
  const address = addressOf(changed(state, { ...opening(one), rule: "", result: "" })).replaceAll("&", "&amp;");
  const cells = columns.map((column) => {
    const verdict = verdictAt(one, column) ?? "Skipped";
    if (verdict === "Passed" || verdict === "Skipped") return PLAIN_CELLS.get(verdict);
    const isByLabel = verdict === "Accepted" && one.byLabel.includes(column);
    const filters = `&amp;rule=${encodeURIComponent(data.rules[column]?.key ?? "")}${state.result ? `&amp;result=${verdict}` : ""}`;
    return `<td class="${verdict}"><a href="${address}${filters}" aria-label="${OUTCOME_NAMES[verdict]}${isByLabel ? " by a label" : ""}">${isByLabel ? "L" : MARKS[verdict]}</a></td>`;
  });
  return cells.join("");
}

function matrixOf(shown: FleetShown, ruleset: string, own: number[], rows: number): Markup {
  const { data, state, clusters, whole } = shown;
  const columns = own.filter((column) => clusters.some((one) => (verdictAt(one, column) ?? "Skipped") !== "Skipped"));
  const withResults = new Set(clusters.filter((one) => own.some((column) => verdictAt(one, column))));
  // Clusters without results come last, or they could fill all rows that are shown.
  const first = [...withResults, ...clusters.filter((one) => !withResults.has(one))].slice(0, rows);
  function rowOf(one: PageCluster, part: number[]): Markup {
    const isFresh = one.state === "current" || one.state === "incomplete";
    if (withResults.has(one))
      return html`<tr><th scope="row">${one.name}${!isFresh && html` ${tag("Warning", one.state)}`}</th>${raw(cellsOf(shown, one, part))}</tr>`;
    const gap = one.gaps.find(([name]) => name === ruleset)?.[1] ?? (isFresh ? "missing" : one.state);
    return html`<tr><th scope="row">${one.name}</th><td colspan="${part.length}">${tag("Warning", gap)}</td></tr>`;
  }
  const width = whole ? COLUMNS_ON_PAPER : COLUMNS_ON_SCREEN;
  const parts = Array.from({ length: Math.ceil(columns.length / width) }, (_, index) => {
    const part = columns.slice(index * width, (index + 1) * width);
    const rules = part.flatMap((column) => data.rules[column] ?? []);
    const head = rules.map(
      ({ id, title }) => html`<th scope="col" title="${title}"><span>${id} <small>${title}</small></span></th>`,
    );
    // A heading has room only for the start of a title.
    const key = rules.map(({ key: rule, id, title }) => html`<li>${link(state, { rule }, id)} ${title}</li>`);
    return html`<div class="lazy"><div class="scroll" tabindex="0" role="group" aria-label="${ruleset}"><table class="fleet"><thead><tr><th scope="col">Cluster</th>${head}</tr></thead><tbody>${first.map((one) => rowOf(one, part))}</tbody></table></div><ul class="key">${key}</ul></div>`;
  });
  return html`<section><h2>${ruleset}</h2>${own.length > columns.length && html`<p class="soft">None of these clusters has a result for ${counted(own.length - columns.length, "more rule")}.</p>`}${parts}</section>`;
}

/** One for each ruleset, with at most this many rows. */
export function matrices(shown: FleetShown, rows: number): Markup {
  const byRuleset = groupBy(shown.columns, (column) => shown.data.rules[column]?.ruleset ?? "");
  return html`${LEGEND}${[...byRuleset].map(([ruleset, columns]) => matrixOf(shown, ruleset, columns, rows))}`;
}

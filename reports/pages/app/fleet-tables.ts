// The fleet's tables: its clusters, their matrix, its rules, and one cluster's findings.

import { html, raw } from "hono/html";
import { type FleetData, LEVELS, MARKS, OUTCOME_NAMES, OUTCOMES, type Outcome, type PageCluster } from "./data.ts";
import { addressOf, counted, distinct, link, type Markup, type State, table, tag } from "./markup.ts";

export interface FleetShown {
  data: FleetData;
  state: State;
  /** The places of the rules that are shown. */
  columns: number[];
  whole: boolean;
}

/** As many as fit across. A wider matrix goes on below, where a browser lays it out only when it is reached. */
const COLUMNS_ON_PAPER = 16;
const COLUMNS_ON_SCREEN = 32;

const BY_DIGIT: Record<string, Outcome> = Object.fromEntries(OUTCOMES.entries());

export function verdictAt({ verdicts }: PageCluster, column: number): Outcome | undefined {
  return BY_DIGIT[verdicts[column] ?? ""];
}

const digitOf = (outcome: Outcome) => `${OUTCOMES.indexOf(outcome)}`;

/** For each rule, the clusters in which it has that outcome. Most rules pass, so searching beats walking through all. */
function tallyOf({ rules }: FleetData, clusters: PageCluster[], outcome: Outcome): Int32Array {
  const digit = digitOf(outcome);
  const tally = new Int32Array(rules.length);
  clusters.forEach(({ verdicts }) => {
    for (let at = verdicts.indexOf(digit); at >= 0; at = verdicts.indexOf(digit, at + 1)) (tally[at] as number)++;
  });
  return tally;
}

export function countOf(cluster: PageCluster, columns: number[], outcome: Outcome): number {
  const digit = digitOf(outcome);
  if (columns.length === cluster.verdicts.length) return columns.length - cluster.verdicts.replaceAll(digit, "").length;
  let count = 0;
  for (const column of columns) if (cluster.verdicts[column] === digit) count++;
  return count;
}

export function hasAny(cluster: PageCluster, columns: number[], outcome: Outcome): boolean {
  return columns.length === cluster.verdicts.length
    ? cluster.verdicts.includes(digitOf(outcome))
    : countOf(cluster, columns, outcome) > 0;
}

const placeOf = ({ name, isOwners }: PageCluster): State => ({ cluster: name, by: isOwners ? "owner" : "" });

function stateOf({ state, cause, gaps }: PageCluster): Markup {
  const notes = [cause, ...gaps.map(([ruleset, gap]) => `${ruleset} is ${gap}`)].filter(Boolean).join("; ");
  return html`${state === "current" && !notes ? state : tag(state === "hibernated" ? "Skipped" : "Warning", state === "current" ? "incomplete" : state)} ${notes}`;
}

export function clusterTable({ columns }: FleetShown, title: string, clusters: PageCluster[], after?: unknown): Markup {
  const rows = clusters.map((one) => {
    // A cluster without results has no zero to show.
    const count = (value: number) => (columns.some((column) => verdictAt(one, column)) ? value : "–");
    const counts = (["Failed", "Errored", "Accepted"] as const).map((outcome) => count(countOf(one, columns, outcome)));
    return [
      link(placeOf(one), one.name),
      one.seed,
      stateOf(one),
      one.time.slice(0, 10),
      ...counts,
      count(one.byLabel.filter((column) => columns.includes(column)).length),
      one.signature,
    ];
  });
  return table(
    title,
    ["Cluster", "Seed", "State", "Scanned", "Failed", "Errored", "Waived", "Accepted by a label", "Signature"],
    rows,
    after,
  );
}

// Cells hold only our own words, and are too many to escape.
const PLAIN_CELLS = new Map(
  OUTCOMES.map((one) => [one, `<td class="${one}" aria-label="${OUTCOME_NAMES[one]}">${MARKS[one]}</td>`]),
);

function matrixRow(
  { rules }: FleetData,
  one: PageCluster,
  ruleset: string,
  columns: number[],
  filters: string[],
): Markup {
  // Percent-encoding leaves no markup in an address.
  const address = addressOf(placeOf(one)).replace("&", "&amp;");
  const cells = columns.map((column) => {
    const verdict = verdictAt(one, column) ?? "Skipped";
    if (verdict === "Passed" || verdict === "Skipped") return PLAIN_CELLS.get(verdict);
    const isByLabel = verdict === "Accepted" && one.byLabel.includes(column);
    return `<td class="${verdict}"><a href="${address}&amp;${filters[column]}" aria-label="${OUTCOME_NAMES[verdict]}${isByLabel ? " by a label" : ""}">${isByLabel ? "L" : MARKS[verdict]}</a></td>`;
  });
  const gap = one.gaps.find(([name]) => name === ruleset)?.[1] ?? (one.state === "current" ? "missing" : one.state);
  const hasResults = rules.some((rule, column) => rule.ruleset === ruleset && verdictAt(one, column));
  return html`<tr><th scope="row">${one.name}${hasResults && one.state !== "current" && html` ${tag("Warning", one.state)}`}</th>${hasResults ? raw(cells.join("")) : html`<td colspan="${columns.length}">${tag("Warning", gap)}</td>`}</tr>`;
}

export function matrices({ data, columns: all, whole }: FleetShown, clusters: PageCluster[]): Markup[] {
  const filters = data.rules.map(({ key }) => `rule=${encodeURIComponent(key)}`);
  return distinct(all.map((column) => data.rules[column]?.ruleset ?? "")).map((ruleset) => {
    const own = all.filter((column) => data.rules[column]?.ruleset === ruleset);
    const columns = own.filter((column) => clusters.some((one) => (verdictAt(one, column) ?? "Skipped") !== "Skipped"));
    const width = whole ? COLUMNS_ON_PAPER : COLUMNS_ON_SCREEN;
    const parts = Array.from({ length: Math.ceil(columns.length / width) }, (_, index) =>
      columns.slice(index * width, (index + 1) * width),
    );
    const head = (part: number[]) =>
      part.map(
        (column) =>
          html`<th scope="col" title="${data.rules[column]?.title}"><span>${data.rules[column]?.id}</span></th>`,
      );
    return html`<section><h2>${ruleset}</h2>${own.length > columns.length && html`<p class="soft">None of these clusters has a result for ${counted(own.length - columns.length, "more rule")}.</p>`}${parts.map(
      (part) =>
        html`<div class="scroll lazy" tabindex="0" role="group" aria-label="${ruleset}"><table class="fleet"><thead><tr><th scope="col">Cluster</th>${head(part)}</tr></thead><tbody>${clusters.map((one) => matrixRow(data, one, ruleset, part, filters))}</tbody></table></div>`,
    )}</section>`;
  });
}

/** For each rule, the clusters by outcome. Failing rules come first, by severity and then by how many clusters fail them. */
function rulesByUrgency(
  { data, columns }: FleetShown,
  clusters: PageCluster[],
  outcomes: readonly Outcome[] = OUTCOMES,
): { rule?: FleetData["rules"][number]; by: number[] }[] {
  const tallies = outcomes.map((outcome) => tallyOf(data, clusters, outcome));
  const counts = columns.map((column) => {
    const by = tallies.map((tally) => tally[column] ?? 0);
    const rule = data.rules[column];
    return { rule, by, level: by[0] ? LEVELS.indexOf(rule?.severity ?? "High") : LEVELS.length };
  });
  const most = (a: number[], b: number[], at = 0): number =>
    at < 4 ? (b[at] ?? 0) - (a[at] ?? 0) || most(a, b, at + 1) : 0;
  return counts.sort((a, b) => a.level - b.level || most(a.by, b.by));
}

const toClusters = (state: State, key: string | undefined, by: number[]): State => ({
  ...state,
  view: "",
  show: "",
  rule: key,
  result: OUTCOMES.slice(0, 4).find((_, index) => by[index]),
});

export function worstRules(shown: FleetShown, clusters: PageCluster[]): Markup | false {
  const worst = rulesByUrgency(shown, clusters, ["Failed"])
    .filter(({ by }) => by[0])
    .slice(0, 5);
  const items = worst.map(
    ({ rule, by }) =>
      html`<li>${link(toClusters(shown.state, rule?.key, by), rule?.id)} ${rule?.title} <span class="soft">${rule?.severity}, fails in ${counted(by[0] ?? 0, "cluster")}</span></li>`,
  );
  return worst.length > 0 && html`<h2>Fix first</h2><ol>${items}</ol>`;
}

export function ruleTable(shown: FleetShown, clusters: PageCluster[]): Markup {
  const rows = rulesByUrgency(shown, clusters).map(({ rule, by }) => [
    html`${link(toClusters(shown.state, rule?.key, by), rule?.id)} ${rule?.title} <span class="soft">${rule?.ruleset}</span>`,
    rule?.severity,
    ...by,
  ]);
  return table(
    "Rules, by the number of clusters",
    ["Rule", "Severity", ...OUTCOMES.map((outcome) => OUTCOME_NAMES[outcome])],
    rows,
  );
}

/** Each line is a message and a target. */
export function findingsOfCluster(
  { data: { rules, texts }, columns }: FleetShown,
  one: PageCluster,
): { column: number; count: number; lines: string[][] }[] {
  return one.findings
    .filter(([column = 0]) => columns.includes(column) && rules[column])
    .sort(([a = 0], [b = 0]) => Number(one.verdicts[a]) - Number(one.verdicts[b]))
    .map(([column = 0, count = 0, ...places]) => ({
      column,
      count,
      lines: places.flatMap((place, index) =>
        index % 2 ? [] : [[texts[place] ?? "", texts[places[index + 1] ?? 0] ?? ""]],
      ),
    }));
}

export function clusterView(shown: FleetShown, one: PageCluster): Markup {
  const groups = findingsOfCluster(shown, one).map(({ column, count, lines }) => {
    const rule = shown.data.rules[column];
    const verdict = verdictAt(one, column) ?? "Skipped";
    return html`<details class="group ${verdict}" open><summary>${tag(verdict)} <b>${rule?.id}</b> ${rule?.title} <span class="soft">${rule?.severity} · ${counted(count, "finding")}${one.byLabel.includes(column) && " · a label that the owner can set has accepted findings"}</span></summary>
<div><ul class="findings">${lines.map(([message, target]) => html`<li>${target || "The cluster"}<div>${message}</div></li>`)}</ul>${count > lines.length && html`<p class="soft">${count - lines.length} more are in the cluster's report.</p>`}</div></details>`;
  });
  return html`${clusterTable(shown, `${one.name}${one.isOwners ? ", by its owner's scans" : ""}`, [one])}<p class="soft">From ${one.origins.join(", ") || "no report"}.</p>
<p>${link({}, "All clusters")}${shown.state.rule && html` · ${link(placeOf(one), "All findings of this cluster")}`}</p>${groups}`;
}

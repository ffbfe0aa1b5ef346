// Findings as lists: by rule, by workload and by namespace.

import { html } from "hono/html";
import { groupBy } from "../../../lib/group-by.ts";
import { waiveCommand } from "../../decisions/command.ts";
import { COLUMN, LEVELS, OUTCOMES, type Outcome, type PageRule, type ReportData, type Row } from "./data.ts";
import { command, counted, distinct, firstOf, link, type Markup, permalink, tag } from "./markup.ts";
import { findingNameOf, grouped, NO_REASON, type Selection, type Selector } from "./report-filter.ts";
import { NONE, type State } from "./state.ts";

export interface Shown extends Selection, Selector {
  data: ReportData;
  state: State;
  /** The keys of the filters that are set and applied. */
  filters: string[];
  /** Lists are not cut short. */
  whole: boolean;
  isOnPaper: boolean;
}

const IN_A_GROUP = 5;
const GROUPS = 25;
const ALONE = 200;

export function outcomeAt({ rows }: ReportData, place: number): Outcome {
  return OUTCOMES[rows[place]?.[COLUMN.outcome] ?? 0] as Outcome;
}

/** The filters that select one finding, in any report. */
export function findingAt(rule: string, object = "", detail = ""): State {
  return { rule, workload: object || NONE, finding: findingNameOf(detail) };
}

/** `same` are the rows of its cause, if those are shown as one. */
function findingItem(
  { data, state }: Shown,
  [place = 0, ...same]: number[],
  namesRule: boolean,
  namesObject: boolean,
): Markup {
  const [rule, , message, object, , detail, firstSeen, waiver, isNew, , written = 0, waivePlace = 0, waiveCause = 0] =
    data.rows[place] as Row;
  const { texts } = data;
  const own = data.rules[rule] as PageRule;
  const what =
    [namesRule && `${own.severity} ${own.id}`, namesObject && texts[object]].filter(Boolean).join(" · ") ||
    "The cluster";
  const address = findingAt(own.key, texts[object], texts[detail]);
  const others = distinct(same.map((other) => data.rules[(data.rows[other] as Row)[COLUMN.rule]]?.id ?? "")).filter(
    (id) => id !== own.id,
  );
  const waiverName = data.waivers[waiver]?.key;
  const about = [texts[detail], texts[written]].filter(Boolean).join(", ");
  const toWaive =
    state.finding &&
    waiveCause > 0 &&
    waiveCommand(own.name, { place: texts[waivePlace] ?? "", causes: texts[waiveCause] ?? "" });
  return html`<li>${tag(outcomeAt(data, place))} ${permalink(address, what)} ${about && html`<span class="soft">${about}</span>`}${isNew === 1 && html` <b>New</b>`}
<div>${texts[message] || NO_REASON}${others.length > 0 && html` <span class="soft">It also breaks ${others.join(", ")}.</span>`}${texts[firstSeen] && html` <span class="soft">First seen ${texts[firstSeen]}.</span>`}${waiverName && html` ${link(state, { view: "waivers", waiver: waiverName }, `Waiver ${waiverName}`)}`}</div>${
    toWaive &&
    html`<p class="fix"><b>Waive:</b> If it is acceptable, this prints a waiver to apply or to propose: ${command(toWaive)}</p>`
  }</li>`;
}

/** `narrowed` is the filter that shows this group alone. Each entry is a finding, or the findings of one cause. */
function findingList(shown: Shown, entries: number[][], total: number, narrowed: State, isAlone: boolean): Markup {
  const { state, whole, isOnPaper } = shown;
  const noun = entries.some((entry) => entry.length > 1) ? "cause" : "finding";
  const [first, more] = firstOf(entries, isAlone ? state : {}, isAlone ? ALONE : IN_A_GROUP, whole, noun);
  const left = total - first.flat().length;
  const all = () => html`<p class="more">${link(state, narrowed, `Show all ${counted(total, "finding")}`)}</p>`;
  const rest =
    left > 0 &&
    (isOnPaper ? html`<p><b>Not printed: ${counted(left, "more finding")}.</b></p>` : isAlone ? more : all());
  return html`<ul class="findings">${first.map((entry) => findingItem(shown, entry, !narrowed.rule, !narrowed.workload))}</ul>${rest}`;
}

function byCause(data: ReportData, places: number[]): number[][] {
  // A row without a cause gets a negative key that no other row has.
  return [...groupBy(places, (place) => data.rows[place]?.[COLUMN.cause] || -place - 1).values()];
}

function aboutRule(
  { fix, references, answer, passed }: PageRule,
  hasFailed: boolean,
  { state, filters }: Shown,
): Markup {
  // An item says which rules to show, and so takes the place of one rule or one finding.
  const links = Object.entries(references).map(
    ([framework, items]) =>
      html` ${framework.toUpperCase()} ${items.map((item, index) => html`${index > 0 && ", "}${link(state, { framework, item, rule: "", finding: "" }, item)}`)}.`,
  );
  return html`${fix && hasFailed && html`<p class="fix"><b>Fix:</b> ${fix}</p>`}${answer && html`<p class="fix">${answer}</p>`}<p class="soft">${passed > 0 && filters.every((key) => key === "rule") && `${counted(passed, "result")} passed.`}${links}</p>`;
}

export function byRule(shown: Shown): Markup {
  const { data, filters, rules, whole } = shown;
  const groups = grouped(data, shown.rows, (row) => data.rules[row[COLUMN.rule]]);
  const outcomeOf = (rule: PageRule) => (groups.has(rule) ? outcomeAt(data, groups.get(rule)?.[0] ?? 0) : rule.verdict);
  const ordered = rules.toSorted((a, b) => OUTCOMES.indexOf(outcomeOf(a)) - OUTCOMES.indexOf(outcomeOf(b)));
  const items = ordered.map((rule) => {
    const places = groups.get(rule) ?? [];
    const outcome = outcomeOf(rule);
    const isAlone = rules.length === 1;
    const entries = (whole || isAlone ? places : places.slice(0, IN_A_GROUP)).map((place) => [place]);
    const isOpen = shown.isOnPaper || filters.length > 0 || outcome === "Failed" || outcome === "Errored";
    return html`<details class="group ${outcome}" ${isOpen && "open"}><summary>${tag(outcome)} <b>${rule.id}</b> ${rule.title} <span class="soft">${rule.severity} · ${rule.ruleset}${places.length > 0 && ` · ${counted(places.length, "finding")}`}${rule.answer && " · answered"}</span></summary>
<div>${aboutRule(rule, outcome === "Failed", shown)}${places.length > 0 && findingList(shown, entries, places.length, { rule: rule.key }, isAlone)}<p class="more">${permalink({ rule: rule.key }, `Link to ${rule.id}`)}</p></div></details>`;
  });
  return html`<h2>By rule</h2>${items}`;
}

/** The failed findings of each severity, the highest first. */
export function weightOf({ rows, rules }: ReportData, places: number[]): number[] {
  const weight = [0, 0, 0];
  for (const place of places) {
    const [rule, outcome] = rows[place] as Row;
    const level = LEVELS.indexOf((rules[rule] as PageRule).severity);
    if (outcome === 0) weight[level] = (weight[level] ?? 0) + 1;
  }
  return weight;
}

export function byOwner(shown: Shown, filter: "workload" | "namespace"): Markup {
  const { data, state, whole } = shown;
  const groups = [...grouped(data, shown.rows, (row) => row[filter === "workload" ? COLUMN.object : COLUMN.namespace])]
    .map(([text, places]) => ({ name: data.texts[text] ?? "", places, weight: weightOf(data, places) }))
    .sort((a, b) => LEVELS.map((_, level) => (b.weight[level] ?? 0) - (a.weight[level] ?? 0)).find(Boolean) ?? 0);
  const [first, more] = firstOf(groups, state, GROUPS, whole, filter);
  const items = first.map(({ name, places, weight }) => {
    const causes = filter === "workload" ? byCause(data, places) : places.map((place) => [place]);
    const title = name || (filter === "workload" ? "The cluster" : "No namespace");
    const narrowed = { [filter]: name || NONE };
    const failed = LEVELS.flatMap((level, index) => (weight[index] ? `${weight[index]} ${level.toLowerCase()}` : []));
    return html`<details class="group ${outcomeAt(data, places[0] ?? 0)}" open><summary><b>${title}</b> <span class="soft">${counted(places.length, "finding")}${causes.length < places.length && ` with ${counted(causes.length, "cause")}`}${failed.length > 0 && `, failed: ${failed.join(", ")}`}</span></summary>
<div>${findingList(shown, causes, places.length, narrowed, groups.length === 1)}${!state[filter] && html`<p class="more">${link(state, narrowed, `Show only: ${title}`)}</p>`}</div></details>`;
  });
  return html`<h2>By ${filter}</h2>${items}${shown.isOnPaper && more ? html`<p><b>Not printed: ${counted(groups.length - first.length, `more ${filter}`)}.</b></p>` : more}`;
}

const MAX_PLAIN = 100_000;

/** For a reader without scripts. Lean, since it can have so many lines. */
export function plainRules(data: ReportData): Markup {
  const { texts, rows } = data;
  const groups = grouped(data, [...rows.slice(0, MAX_PLAIN).keys()], ([rule]) => data.rules[rule]);
  const sections = data.rules
    .filter((rule) => groups.has(rule))
    .map((rule) => {
      const lists = [
        ...grouped(data, groups.get(rule) ?? [], ([, outcome, message]) => `${outcome} ${message}`).values(),
      ].map((places) => {
        const own = places.map((place) => rows[place] as Row);
        return html`<p>${tag(outcomeAt(data, places[0] ?? 0))} ${texts[own[0]?.[COLUMN.message] ?? 0]}</p><ul>${own.map((row) => html`<li>${[texts[row[COLUMN.object]] || "The cluster", texts[row[COLUMN.detail]], texts[row[COLUMN.place] ?? 0]].filter(Boolean).join(" ")}`)}</ul>`;
      });
      return html`<h3>${rule.id} ${rule.title}</h3>${lists}`;
    });
  if (rows.length <= MAX_PLAIN) return html`<h2>Every finding</h2>${sections}`;
  const left = counted(rows.length - MAX_PLAIN, "more finding");
  return html`<h2>The first findings</h2><p><b>Not listed: ${left}.</b> Allow the page's script, or use the format csv.</p>${sections}`;
}

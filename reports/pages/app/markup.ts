// The pieces that all views are made of. Every text passes through `html`, which escapes it.

import { html } from "hono/html";
import { type Advice, MARKS, OUTCOME_NAMES, type Outcome } from "./data.ts";
import { addressOf, changed, type State } from "./state.ts";

export type Markup = ReturnType<typeof html>;

/** What a printed page lists at most, unless the reader asks for all. A browser takes minutes for more. */
export const MAX_ON_PAPER: number = 2000;

export type Medium = "screen" | "paper" | "paper, however long";

export interface Content {
  markup: Markup;
  /** How much it shows. A link that has a count opens a view with that count here. */
  summary: string;
}

export interface View extends Content {
  /** The keys of the state that have an effect on it. */
  applies: string[];
}

export interface App {
  /** Whether a print of this state would leave findings out. */
  isTooLongForPaper(state: State): boolean;
  form(): Markup;
  view(state: State, medium?: Medium): View;
  csv(state: State): (string | undefined)[][];
  /** All of it, for a browser that runs no script. */
  plain(): Markup;
}

/** The `name` tells the script where to leave the reader. Without one, the next view starts at its top. */
export function link(state: State, change: State, content: unknown, name?: string): Markup {
  return html`<a href="${addressOf(changed(state, change))}" ${name && html`data-name="${name}"`}>${content}</a>`;
}

/** A link that holds wherever it is shared, and so has nothing of the current view. */
export function permalink(state: State, content: unknown): Markup {
  return link({}, state, content, "permalink");
}

/** A number in a table or a tile. A zero has nothing to open. */
export function numberLink(state: State, change: State, count: number, noun: string, name?: string): Markup | number {
  if (count === 0) return 0;
  return html`<a href="${addressOf(changed(state, change))}" title="${counted(count, noun)}" ${name && html`data-name="${name}"`}>${numeral(count)}</a>`;
}

export interface Filter {
  label: string;
  /** For a value that is not the reader's word. A filter that is only on or off gives an empty text. */
  nameOf?(value: string): string | undefined;
}

export const RESULT_FILTER: Filter = { label: "Result", nameOf: (value) => OUTCOME_NAMES[value as Outcome] };

/** On screen and on paper, so that no part can be taken for the whole, and no whole for a part. */
export function filterLine(state: State, filters: Record<string, Filter>, applies: string[]): Markup | false {
  const set = Object.keys(filters).filter((key) => state[key]);
  function chip(key: string): Markup {
    const { label, nameOf } = filters[key] as Filter;
    const value = nameOf?.(state[key] as string) ?? state[key];
    const content = html`${label}${value && `: ${value}`}<span class="more"> (remove)</span>`;
    return html`<span class="chip">${link(state, { [key]: "" }, content, "filters")}</span> `;
  }
  const applied = set.filter((key) => applies.includes(key)).map(chip);
  const others = set.filter((key) => !applies.includes(key)).map(chip);
  const removeAll = link(state, Object.fromEntries(set.map((key) => [key, ""])), "Remove all filters", "filters");
  return (
    set.length > 0 &&
    html`<p class="filters">${applied.length > 0 && html`<span class="applied">Only: ${applied}</span>`}${others.length > 0 && html`<span class="soft">Not applied in this view: ${others}</span>`}<span class="more">${removeAll}</span></p>`
  );
}

export function notFound(what: string, name: string): View {
  const markup = html`<div class="verdict Warning"><strong>This page has no ${what} ${name}</strong><p>The link may be for another report. ${permalink({}, "Show everything")}</p></div>`;
  return { markup, summary: "Showing nothing.", applies: [] };
}

/** Loading `Intl` would delay the page's opening. */
export function numeral(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function tag(outcome: Outcome, text: string = OUTCOME_NAMES[outcome]): Markup {
  return html`<span class="tag ${outcome}"><span aria-hidden="true">${MARKS[outcome]} </span>${text}</span>`;
}

/** A command to run. The page's script makes the button work. */
export function command(text: string): Markup {
  return html`<code>${text}</code> <button type="button" class="copy" aria-live="polite">Copy</button>`;
}

/** Its headings stay in view. On a narrow screen its first column stays in view, and on paper nothing of it is cut off. */
export function table(title: string, head: unknown[], rows: unknown[][], after?: unknown): Markup {
  return html`<section><h2>${title}</h2><div class="scroll" tabindex="0" role="group" aria-label="${title}"><table><thead><tr>${head.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
<tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody></table></div>${after}</section>`;
}

export function choice(
  label: string,
  name: string,
  options: (string | [value: string, label: string])[],
  none = "All",
): Markup | false {
  const pairs = options.map((one) => (typeof one === "string" ? [one, one] : one));
  return (
    pairs.length > 0 &&
    html`<label>${label}<select name="${name}"><option value="">${none}</option>${pairs.map(([value, text]) => html`<option value="${value}">${text}</option>`)}</select></label>`
  );
}

export function tabs(state: State, views: [view: string, label: string][]): Markup {
  return html`<nav aria-label="Views">${views.map(([view, label]) => html`<a href="${addressOf(changed(state, { view }))}" data-name="tab-${view}" ${(state.view ?? "") === view && html`aria-current="page"`}>${label}</a>`)}</nav>`;
}

/** The start of a list, and a link that shows more of it. */
export function firstOf<T>(all: T[], state: State, usual: number, whole: boolean, noun: string): [T[], Markup | false] {
  const count = whole ? all.length : Math.max(usual, Number(state.show) || 0);
  const more =
    all.length > count &&
    html`<p class="more">${link(state, { show: `${count * 4}` }, `Show more of ${counted(all.length, noun)}`, "more")}</p>`;
  return [all.slice(0, count), more];
}

export function distinct(values: string[]): string[] {
  return [...new Set(values)].filter(Boolean).sort();
}

export interface Tile {
  tone: Outcome;
  name: string;
  value: unknown;
  below?: unknown;
}

export function tiles(all: Tile[]): Markup {
  return html`<dl class="tiles">${all.map(({ tone, name, value, below }) => html`<div class="${tone}"><dt>${name}</dt><dd>${value}</dd>${below && html`<dd class="below">${below}</dd>`}</div>`)}</dl>`;
}

const FIRST = 5;

/** The start of a list. The rest is folded, except on paper. */
export function shortList(items: Markup[], noun: string, isOnPaper: boolean, kind: "ol" | "ul" = "ul"): Markup {
  const rest = items.slice(FIRST);
  const more = html`<details ${isOnPaper && "open"}><summary>${counted(rest.length, `more ${noun}`)}</summary><${kind} ${kind === "ol" && html`start="${FIRST + 1}"`}>${rest}</${kind}></details>`;
  return html`<${kind}>${items.slice(0, FIRST)}</${kind}>${rest.length > 0 && more}`;
}

export interface Task extends Advice {
  /** The first places, and how many there are. */
  where: string[];
  places: number;
  /** The link to all of it. */
  opens?: Markup;
}

/** All that gives an attacker something, and of the rest only what fills a short list. */
export function worthListing<T>(all: T[], gainOf: (one: T) => unknown): T[] {
  return all.filter((one, place) => gainOf(one) || place < FIRST);
}

/** In the order given. */
export function whatToDoFirst<T extends Advice>(
  all: T[],
  taskOf: (one: T) => Task,
  isOnPaper: boolean,
): Markup | false {
  const items = worthListing(all, ({ gain }) => gain)
    .map(taskOf)
    .map(
      ({ title, gain, why, fix, where, places, opens }) =>
        html`<li><b>${title}</b> ${gain && tag("Failed", gain)} ${opens}<div>${why}</div><div><span class="soft">Where:</span> ${where.join("; ")}${places > where.length && ` and ${counted(places - where.length, "more place")}`}</div>${fix && html`<div><span class="soft">Fix:</span> ${fix}</div>`}</li>`,
    );
  return (
    items.length > 0 &&
    html`<section class="first"><h2>What to do first</h2>${shortList(items, "problem", isOnPaper, "ol")}</section>`
  );
}

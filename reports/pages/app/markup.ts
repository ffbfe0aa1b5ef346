// The pieces that all views are made of. Every text passes through `html`, which escapes it.

import { html } from "hono/html";
import { MARKS, OUTCOME_NAMES, type Outcome } from "./data.ts";

export type Markup = ReturnType<typeof html>;

/** All that chooses what is shown. It is kept in the address, after the #. */
export type State = Record<string, string | undefined>;

/** What a printed page lists at most, unless the state's `print` is `all`. A browser takes minutes for more. */
export const MAX_ON_PAPER: number = 2000;

export interface App {
  /** Whether a print of this state would leave findings out. */
  isTooLongForPaper(state: State): boolean;
  form(): Markup;
  /** With `whole`, as for paper, no list is cut short. */
  view(state: State, whole?: boolean): { markup: Markup; summary: string };
  csv(state: State): (string | undefined)[][];
  /** All of it, for a browser that runs no script. */
  plain(): Markup;
}

export function addressOf(state: State): string {
  return `#${new URLSearchParams(Object.entries(state).filter((entry): entry is [string, string] => Boolean(entry[1])))}`;
}

/** A link with a `name` leaves the reader in place, and the link of that name in the next view gets the focus. */
export function link(state: State, content: unknown, name?: string): Markup {
  return html`<a href="${addressOf(state)}" ${name && html`data-name="${name}"`}>${content}</a>`;
}

/** On screen and on paper, so that no part can be taken for the whole. */
export function filterLine(state: State, names: Record<string, string>): Markup | false {
  const set = Object.keys(names).filter((key) => state[key]?.trim());
  const chips = set.map(
    (key) =>
      html`<span class="chip">${link({ ...state, [key]: "", show: "" }, html`${names[key]}: ${state[key]}<span class="more"> (remove)</span>`, "filters")}</span> `,
  );
  return (
    set.length > 0 &&
    html`<p class="filters">Only: ${chips}<span class="more">${link({ view: state.view }, "Remove all filters", "filters")}</span></p>`
  );
}

export function notFound(what: string, name: string): Markup {
  return html`<div class="verdict Warning"><strong>This page has no ${what} ${name}</strong><p>The link may be for another report. ${link({}, "Show everything")}</p></div>`;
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

/** On a narrow screen its first column stays in view, and on paper nothing of it is cut off. */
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
  return html`<nav aria-label="Views">${views.map(([view, label]) => html`<a href="${addressOf({ ...state, view, show: "", finding: "" })}" data-name="tab-${view}" ${(state.view ?? "") === view && html`aria-current="page"`}>${label}</a>`)}</nav>`;
}

/** The start of a list, and a link that shows more of it. */
export function firstOf<T>(all: T[], state: State, usual: number, whole: boolean, noun: string): [T[], Markup | false] {
  const count = whole ? all.length : Number(state.show) || usual;
  const more =
    all.length > count &&
    html`<p class="more">${link({ ...state, show: `${count * 4}` }, `Show more of ${counted(all.length, noun)}`, "more")}</p>`;
  return [all.slice(0, count), more];
}

export function distinct(values: string[]): string[] {
  return [...new Set(values)].filter(Boolean).sort();
}

export function wordsOf({ q = "" }: State): string[] {
  return q.toLowerCase().split(/\s+/).filter(Boolean);
}

export function tiles(entries: [tone: Outcome, name: string, value: number][]): Markup {
  return html`<dl class="tiles">${entries.map(([tone, name, value]) => html`<div class="${tone}"><dt>${name}</dt><dd>${value}</dd></div>`)}</dl>`;
}

// A report's waivers and answers.

import { html } from "hono/html";
import { matchesText } from "../../../lib/wildcard.ts";
import { COLUMN, type PageAnswer, type PageWaiver, type Reach } from "./data.ts";
import type { Shown } from "./findings.ts";
import { type Content, counted, firstOf, link, table } from "./markup.ts";
import { grouped, NO_REASON, passingRules, ruleTests } from "./report-filter.ts";
import { passing, type State, type Tests, wordsOf } from "./state.ts";

export interface ShownWaiver {
  waiver: PageWaiver;
  /** The change that opens its findings, and their number. */
  opens: State;
  count: number;
}

/** Whether any of these rules or rulesets passes the filters on rules. */
function ruleNamesTest({ data, state }: Shown): (names: string[]) => boolean {
  const tests = ruleTests(data);
  if (!Object.keys(tests).some((key) => state[key])) return () => true;
  const fitting = new Set(
    data.rules.filter(passingRules(tests, state)).flatMap(({ name }) => [name, name.split("/")[0]]),
  );
  return (names) => names.some((name) => fitting.has(name));
}

/** The filters on findings, for a waiver that has none. */
const REACH_TESTS: Tests<Reach> = {
  namespace: ({ objects }, value) => objects?.some(({ namespace }) => matchesText(namespace, value)) ?? true,
  workload({ objects }, value) {
    const [name = "", namespace] = value.replace(/^\S+ /, "").split("/").reverse();
    const isMeant = (one: Record<"namespace" | "name", string>) =>
      matchesText(one.name, name) && (!namespace || matchesText(one.namespace, namespace));
    return objects?.some(isMeant) ?? true;
  },
  status: (_, value) => value === "Accepted",
  new: () => false,
  priority: () => false,
};

const hasWords = (state: State, texts: (string | undefined)[]) =>
  wordsOf(state).every((word) => texts.join(" ").toLowerCase().includes(word));

/** A search is for the waiver's own words, and for those of the findings that it covers. */
export function waiversIn(shown: Shown): ShownWaiver[] {
  const { data, state, rows, select, filters } = shown;
  const byWaiver = (places: number[]) => grouped(data, places, (row) => row[COLUMN.waiver]);
  const found = byWaiver(rows);
  const covered = state.q ? byWaiver(select({ ...state, q: "" }).rows) : found;
  const rulesFit = ruleNamesTest(shown);
  const objectsFit = passing(REACH_TESTS, state);
  const isNarrowed = filters.some((filter) => filter !== "q" && filter !== "waiver");
  const fitsWithoutFindings = ({ key, reach }: PageWaiver) =>
    (!state.waiver || state.waiver === key) && (!isNarrowed || (reach && rulesFit(reach.rules) && objectsFit(reach)));
  return data.waivers.flatMap((waiver, place) => {
    const { key, by, author, scope, justification, owner, ticket, expires, concern } = waiver;
    const opens = { view: "", waiver: key };
    const count = found.get(place)?.length;
    if (count) return [{ waiver, opens, count }];
    const isFound = hasWords(state, [key, by, author, scope, justification, owner, ticket, expires, concern]);
    // The search has found the waiver and none of its findings, so it cannot go along to them.
    return isFound && (covered.has(place) || fitsWithoutFindings(waiver))
      ? [{ waiver, opens: { ...opens, q: "" }, count: covered.get(place)?.length ?? 0 }]
      : [];
  });
}

/** An answer is for a whole rule, so it holds in every namespace. */
function answersIn(shown: Shown): PageAnswer[] {
  const { data, state } = shown;
  const rulesFit = ruleNamesTest(shown);
  return state.waiver ? [] : data.answers.filter(({ rules, cells }) => rulesFit(rules) && hasWords(state, cells));
}

export function decisions(shown: Shown): Content {
  const { data, state, whole, isOnPaper } = shown;
  const waivers = waiversIn(shown);
  const answers = answersIn(shown).map(({ cells }) => cells);
  const [first, more] = firstOf(waivers, state, 100, whole || isOnPaper, "waiver");
  const lines = first.map(({ waiver, opens, count }) => {
    const { key, by, author, scope, justification, owner, ticket, expires, concern, byLabel } = waiver;
    return [
      html`<b>${key}</b> <span class="soft">${by}${author && `, author: ${author}`}</span>`,
      html`${justification ?? NO_REASON}${concern && html`<p><b>Review:</b> It ${concern}</p>`}`,
      [owner, ticket].filter(Boolean).join(", "),
      expires ?? "Never",
      html`${count ? link(state, opens, counted(count, "finding")) : "No finding"} <span class="soft">${scope}${byLabel && ", by a label that an object's owner can set"}</span>`,
    ];
  });
  return {
    markup: html`${lines.length ? table("Waivers", ["Waiver", "Reason", "Owner, ticket", "Expires", "Covers"], lines, more) : html`<p>${data.waivers.length ? "No waiver matches." : "No waiver applies."}</p>`}
${answers.length > 0 && table("Answers", ["Attestation", "Rules", "Answer", "Statement", "By", "Expires"], answers)}`,
    summary: `Showing ${counted(waivers.length, "waiver")}, and ${counted(answers.length, "answer")} for whole rules.`,
  };
}

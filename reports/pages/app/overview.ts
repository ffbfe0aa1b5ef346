// What a report opens with: its standing, what to do first, what changed, and what was not checked.

import { html } from "hono/html";
import { groupBy } from "../../../lib/group-by.ts";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import { OF_CONCERN, OUTCOME_NAMES, OUTCOMES, type Outcome, type PageRule } from "./data.ts";
import { type Shown, weightOf } from "./findings.ts";
import { KINDS } from "./history.ts";
import { comparing, doubtAbout } from "./history-view.ts";
import { command, counted, link, type Markup, numberLink, numeral, shortList, tiles, whatToDoFirst } from "./markup.ts";
import { hasNoVerdict, NO_REASON } from "./report-filter.ts";
import { changed, type State } from "./state.ts";

/** It is counted by opening it, so the two cannot differ. */
function countLink({ state, select }: Shown, change: State, noun: "finding" | "rule"): Markup {
  const { rows, rules } = select(changed(state, change));
  const count = (noun === "rule" ? rules : rows).length;
  return count ? link(state, change, counted(count, noun)) : html`${counted(0, noun)}`;
}

function standing({ data }: Shown): Markup {
  const { rules, rows, notes, isPartial } = data;
  const having = (verdict: Outcome) => rules.filter((rule) => rule.verdict === verdict).length;
  const [high = 0, medium = 0, low = 0] = weightOf(data, [...rows.keys()]);
  const failed = having("Failed");
  const doubts = [
    having("Errored") > 0 && `${counted(having("Errored"), "rule")} errored`,
    having("Warning") > 0 && `${counted(having("Warning"), "rule")} had an unclear result`,
  ]
    .filter(Boolean)
    .join(", and ");
  const hasGaps = isPartial || doubts !== "" || rules.length === 0;
  const headline = failed
    ? `${counted(failed, "rule")} failed${doubts && `, and ${doubts}`}`
    : `No rule failed${hasGaps ? `, but ${doubts || "not all was checked"}` : ""}`;
  return html`<div class="verdict ${failed ? "Failed" : hasGaps ? "Warning" : "Passed"}"><strong>${headline}</strong>
<p>${failed > 0 && `${counted(high + medium + low, "failed finding")}, ${numeral(high)} of high severity. ${data.causes < high + medium + low ? `They have ${counted(data.causes, "cause")}. ` : ""}`}${having("Skipped")} of ${counted(rules.length, "rule")} were not checked.</p>${notes.map((note) => html`<p>${note}</p>`)}</div>`;
}

/** A rule with one failed finding can have hundreds that are waived, so rules alone would mislead. */
function totals(shown: Shown): Markup {
  const all = OUTCOMES.map((tone) => ({
    tone,
    name: OUTCOME_NAMES[tone],
    value: OF_CONCERN.includes(tone)
      ? countLink(shown, { status: tone }, "finding")
      : countLink(shown, { verdict: tone }, "rule"),
    below: OF_CONCERN.includes(tone) && html`Worst in ${countLink(shown, { verdict: tone }, "rule")}`,
  }));
  return tiles(all);
}

function whatChanged(shown: Shown): Markup {
  const { state } = shown;
  const { scans } = shown.data.history;
  const to = scans.length - 1;
  if (to < 0)
    return html`<p class="soft">This is one report. For a history, name earlier ones too:</p><p>${command("diki-functions report generate EARLIER.json LATEST.json --output report.html")}</p>`;
  const { since, changes, doubtful } = scans[to] ?? {};
  const overTime = link(state, { view: "history" }, "Over time");
  if (!changes || since === undefined)
    return html`<p class="soft">No earlier report is of the same schedule or rulesets.</p><p>${overTime}</p>`;
  const counts = KINDS.map(
    (change, index) =>
      html`${index > 0 && ", "}${numberLink(state, { ...comparing({ from: since, to }), change }, changes[change], "change", "compare")} ${CHANGE_TITLES[change].toLowerCase()}`,
  );
  return html`<p>Since ${scans[since]?.time}: ${counts}.</p>${doubtAbout(doubtful, scans[since])}<p>${link(state, { new: "yes" }, "What is new")} · ${overTime}</p>`;
}

function gaps(shown: Shown): Markup {
  const { rules, texts } = shown.data;
  const groups = groupBy(rules.filter(hasNoVerdict), ({ verdict, reason }) => `${verdict} ${reason}`);
  const isErrored = ([first]: PageRule[]) => Number(first?.verdict === "Errored");
  const reasons = [...groups.values()]
    .sort((a, b) => isErrored(b) - isErrored(a) || b.length - a.length)
    .map(([rule]) => {
      const { verdict, reason: place = 0 } = rule as PageRule;
      const reason = texts[place] || NO_REASON;
      return html`<li>${countLink(shown, { verdict, reason }, "rule")}${verdict === "Errored" && " errored"}${verdict === "Warning" && " unclear"}: ${reason}</li>`;
    });
  const hasParts = shown.select({ partly: "yes" }).rules.length > 0;
  return html`${reasons.length ? shortList(reasons, "reason", shown.isOnPaper) : !hasParts && html`<p>The report names no gap.</p>`}${hasParts && html`<p>${countLink(shown, { partly: "yes" }, "rule")} could be checked only in part.</p>`}`;
}

export function overview(shown: Shown): Markup {
  const first = whatToDoFirst(
    shown.data.priorities,
    (one) => ({
      ...one,
      opens: html`${counted(one.places, "cause")}, with ${countLink(shown, { priority: one.key }, "finding")} under all rules`,
    }),
    shown.isOnPaper,
  );
  return html`${standing(shown)}${first}${totals(shown)}<div class="cards">
<section><h2>What changed</h2>${whatChanged(shown)}</section>
<section><h2>Not checked, and why</h2>${gaps(shown)}</section></div>`;
}

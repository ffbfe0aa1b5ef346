// What a report opens with: its standing, what changed, what to mend first, and what was not checked.

import { html } from "hono/html";
import { OUTCOME_NAMES, OUTCOMES, type ReportData, type Row } from "./data.ts";
import { weightOf } from "./findings.ts";
import { describeChanges } from "./history.ts";
import { counted, link, type Markup, numeral, tiles } from "./markup.ts";
import { grouped } from "./report-filter.ts";

const FIRST = 5;

function standing(data: ReportData): Markup {
  const { rules, rows, notes, isPartial } = data;
  const having = (verdict: string) => rules.filter((rule) => rule.verdict === verdict).length;
  const [high = 0, medium = 0, low = 0] = weightOf(data, [...rows.keys()]);
  const [failed, errored] = [having("Failed"), having("Errored")];
  const hasGaps = isPartial || rules.length === 0;
  const ofErrors = errored ? `${counted(errored, "rule")} errored` : "not all was checked";
  const headline = failed
    ? `${counted(failed, "rule")} failed${errored ? `, and ${ofErrors}` : ""}`
    : `No rule failed${hasGaps ? `, but ${ofErrors}` : ""}`;
  return html`<div class="verdict ${failed ? "Failed" : hasGaps ? "Warning" : "Passed"}"><strong>${headline}</strong>
<p>${failed > 0 && `${counted(high + medium + low, "failed finding")}, ${numeral(high)} of high severity. `}${having("Skipped")} of ${counted(rules.length, "rule")} were not checked.</p>${notes.map((note) => html`<p>${note}</p>`)}</div>
${tiles(OUTCOMES.map((outcome) => [outcome, OUTCOME_NAMES[outcome], having(outcome)]))}<p class="soft">Each rule counts once here, by its worst result.</p>`;
}

function changed({ history: { scans } }: ReportData): Markup {
  const last = scans.at(-1);
  const before = scans[last?.since ?? -1];
  if (last && !last.changes)
    return html`<p class="soft">No earlier report is of the same schedule or rulesets.</p><p>${link({ view: "history" }, "Over time")}</p>`;
  return last?.changes
    ? html`<p>Since ${before?.time}: ${describeChanges(last.changes)}.</p><p>${link({ new: "yes" }, "What is new")} · ${link({ view: "history" }, "Over time")}</p>`
    : html`<p class="soft">This is one report. Give <code>report generate</code> earlier ones too, or <code>--baseline</code>.</p>`;
}

export function overview(data: ReportData): Markup {
  const { rows, rules, texts } = data;
  const placesOf = (...outcomes: string[]) =>
    [...rows.keys()].filter((place) => outcomes.includes(OUTCOMES[(rows[place] as Row)[1]] ?? ""));
  // Rules are in the order of their severity, and the sort keeps that.
  const worst = [...grouped(data, placesOf("Failed"), ([rule]) => rules[rule])].sort(([a, these], [b, those]) =>
    a?.severity === b?.severity ? those.length - these.length : 0,
  );
  const reasons = [...grouped(data, placesOf("Errored", "Warning", "Skipped"), (row) => row[2])]
    .map(([message, places]) => ({
      message,
      status: OUTCOMES[(rows[places[0] ?? 0] as Row)[1]],
      count: grouped(data, places, ([rule]) => rule).size,
    }))
    .sort((a, b) => Number(b.status === "Errored") - Number(a.status === "Errored") || b.count - a.count);
  const toMend = worst
    .slice(0, FIRST)
    .map(
      ([rule, places]) =>
        html`<li>${link({ rule: rule?.key }, rule?.id)} ${rule?.title} <span class="soft">${rule?.severity}, ${counted(places.length, "finding")}</span></li>`,
    );
  const gaps = reasons
    .slice(0, FIRST)
    .map(
      ({ message, status, count }) =>
        html`<li>${link({ status, q: texts[message]?.slice(0, 80) }, counted(count, "rule"))}${status === "Errored" && " errored"}: ${texts[message]}</li>`,
    );
  return html`${standing(data)}<div class="cards">
<section><h2>What changed</h2>${changed(data)}</section>
<section><h2>Mend first</h2>${toMend.length ? html`<ol>${toMend}</ol>` : html`<p>${data.isPartial ? "Nothing failed in what was checked." : "Nothing failed."}</p>`}</section>
<section><h2>Not checked, and why</h2>${gaps.length ? html`<ul>${gaps}</ul>` : html`<p>The report names no gap.</p>`}${reasons.length > FIRST && html`<p>${link({ status: "Skipped" }, `${counted(reasons.length - FIRST, "more reason")}`)}</p>`}</section></div>`;
}

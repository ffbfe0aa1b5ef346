// What a report opens with: its standing, what changed, what to fix first, and what was not checked.

import { html } from "hono/html";
import { COLUMN, OUTCOME_NAMES, OUTCOMES, type ReportData, type Row } from "./data.ts";
import { weightOf } from "./findings.ts";
import { describeChanges } from "./history.ts";
import { counted, link, type Markup, numeral, tiles } from "./markup.ts";
import { grouped, hasNoVerdict, NO_REASON } from "./report-filter.ts";

const FIRST = 5;

function standing(data: ReportData): Markup {
  const { rules, rows, notes, isPartial } = data;
  const having = (verdict: string) => rules.filter((rule) => rule.verdict === verdict).length;
  const [high = 0, medium = 0, low = 0] = weightOf(data, [...rows.keys()]);
  const failed = having("Failed");
  const errored = having("Errored");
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

/** The first rules, without those whose findings would all go with the fixes of the rules before them. */
function withNewCauses<T>(rules: [T, number[]][], rows: Row[]): [T, number[]][] {
  const chosen: [T, number[]][] = [];
  const named = new Set<number | undefined>();
  for (const [rule, places] of rules) {
    const causes = places.map((place) => rows[place]?.[COLUMN.cause]);
    if (causes.some((cause) => !cause || !named.has(cause))) chosen.push([rule, places]);
    if (chosen.length === FIRST) break;
    for (const cause of causes) named.add(cause);
  }
  return chosen;
}

export function overview(data: ReportData): Markup {
  const { rows, rules, texts } = data;
  const placesOf = (...outcomes: string[]) =>
    [...rows.keys()].filter((place) => outcomes.includes(OUTCOMES[(rows[place] as Row)[COLUMN.outcome]] ?? ""));
  // Rules are in the order of their severity, and the sort keeps that.
  const worst = [...grouped(data, placesOf("Failed"), ([rule]) => rules[rule])].sort(([a, these], [b, those]) =>
    a?.severity === b?.severity ? those.length - these.length : 0,
  );
  // Each rule counts once, so these add up to the tiles.
  const counts = new Map<string, { reason: string; status: string; count: number }>();
  for (const { verdict: status, reason = 0 } of rules.filter(hasNoVerdict)) {
    const own = counts.get(`${status} ${reason}`) ?? { reason: texts[reason] || NO_REASON, status, count: 0 };
    counts.set(`${status} ${reason}`, { ...own, count: own.count + 1 });
  }
  const reasons = [...counts.values()].sort(
    (a, b) => Number(b.status === "Errored") - Number(a.status === "Errored") || b.count - a.count,
  );
  const inPart = rules.filter((rule) => !hasNoVerdict(rule) && rule.reason !== undefined).length;
  const toFix = withNewCauses(worst, rows).map(
    ([rule, places]) =>
      html`<li>${link({ rule: rule?.key }, rule?.id)} ${rule?.title} <span class="soft">${rule?.severity}, ${counted(places.length, "finding")}</span></li>`,
  );
  const gaps = reasons
    .slice(0, FIRST)
    .map(
      ({ reason, status, count }) =>
        html`<li>${link({ status, reason }, counted(count, "rule"))}${status === "Errored" && " errored"}${status === "Warning" && " unclear"}: ${reason}</li>`,
    );
  return html`${standing(data)}<div class="cards">
<section><h2>What changed</h2>${changed(data)}</section>
<section><h2>Fix first</h2>${toFix.length ? html`<ol>${toFix}</ol>` : html`<p>${data.isPartial ? "Nothing failed in what was checked." : "Nothing failed."}</p>`}</section>
<section><h2>Not checked, and why</h2>${gaps.length ? html`<ul>${gaps}</ul>` : inPart === 0 && html`<p>The report names no gap.</p>`}${inPart > 0 && html`<p>${link({ partly: "yes" }, counted(inPart, "other rule"))} could be checked only in part.</p>`}${reasons.length > FIRST && html`<p>${link({ status: "Skipped" }, `${counted(reasons.length - FIRST, "more reason")}`)}</p>`}</section></div>`;
}

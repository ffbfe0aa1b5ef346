// Failed findings over time, and the comparison of two reports.

import { html } from "hono/html";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import { chart } from "./chart.ts";
import { COLUMN, type Moment, type ReportData } from "./data.ts";
import { findingAt, type Shown } from "./findings.ts";
import { type Change, changesShown, describeChanges, KINDS, type Span, spanOf } from "./history.ts";
import {
  type Content,
  counted,
  firstOf,
  link,
  type Markup,
  numberLink,
  numeral,
  permalink,
  table,
  tag,
} from "./markup.ts";
import { NO_REASON } from "./report-filter.ts";
import { addressOf, type State } from "./state.ts";

export function comparing({ from, to }: Span): State {
  return { view: "history", from: `${from + 1}`, to: `${to + 1}` };
}

/** It goes beside every count of new findings. */
export function doubtAbout(doubtful: number | undefined, earlier: Moment | undefined): Markup | false {
  return (
    Boolean(doubtful) &&
    html`<p>${tag("Warning", `${numeral(doubtful ?? 0)} of the new findings may be older`)} The report of ${earlier?.time} had not checked their rules in full.</p>`
  );
}

/** Each link keeps the other end of the comparison, unless that would then lie on the wrong side. */
function compareLinks(scans: Moment[], index: number, { from, to }: Span, state: State): Markup {
  const last = scans.length - 1;
  const fromHere = comparing({ from: index, to: index < to ? to : last });
  const toHere = comparing({ from: index > from ? from : (scans[index]?.since ?? index - 1), to: index });
  const end = from !== to && (index === from || index === to) && html` <b>${index === from ? "From" : "To"}</b>`;
  return html`${end}<div class="more">${index < last && link(state, fromHere, "From here", "compare")} ${index > 0 && link(state, toHere, "To here", "compare")}</div>`;
}

export function trend({ data, state, filters }: Shown): Markup {
  const { scans } = data.history;
  const span = spanOf(data, state);
  const rows = scans.map(({ time, failed, high, changes, since, blindness, doubtful, isRebuilt }, index) => [
    // The links are in the first column, which stays in view on a phone.
    html`${time}${compareLinks(scans, index, span, state)}`,
    ...[failed, high].map((count) => (blindness ? "unknown" : numeral(count))),
    ...KINDS.map((change) => {
      if (!changes || since === undefined) return undefined;
      const opens = { ...comparing({ from: since, to: index }), change };
      // Under a filter, a link would open fewer than this.
      const count = filters.length
        ? numeral(changes[change])
        : numberLink(state, opens, changes[change], "change", "compare");
      return html`${count}${change === "new" && Boolean(doubtful) && ", or older"}`;
    }),
    html`${blindness && html`<p>${tag("Errored", "Does not count")} ${blindness}</p>`}${isRebuilt && html`<p>${tag("Warning", "Rebuilt")} The cluster has another id from here on.</p>`}${since !== undefined && since !== index - 1 && html`<p class="soft">Compared with ${scans[since]?.time}.</p>`}${doubtAbout(doubtful, scans[since ?? -1])}`,
  ]);
  const all = [...new Set(scans.map(({ series }) => series))];
  const charts = all.map((one) =>
    chart(
      scans.filter(({ series }) => series === one),
      all.length > 1 ? one.split("\n")[1] : undefined,
    ),
  );
  return html`${filters.length > 0 && html`<p class="soft">The chart and the table of reports count whole reports. The filters select the changes below them.</p>`}${charts}${table("Reports", ["Scan", "Failed findings", "High", ...Object.values(CHANGE_TITLES), "Notes"], rows)}`;
}

/** A change leads to its finding. One of an earlier pair of reports, or that the latest lacks, leads to itself. */
function changeLinker(data: ReportData, state: State, changes: Change[]): (change: Change) => Markup {
  const { rows, rules, texts } = data;
  const isUpToLatest = spanOf(data, state).to === data.history.scans.length - 1;
  const objects = new Set(changes.map(({ object }) => object));
  const current = new Set(
    rows
      .filter((row) => objects.has(texts[row[COLUMN.object]] ?? ""))
      .map((row) =>
        addressOf(findingAt(rules[row[COLUMN.rule]]?.key ?? "", texts[row[COLUMN.object]], texts[row[COLUMN.detail]])),
      ),
  );
  return ({ rule, object, detail, target }) => {
    const finding = findingAt(rule.key, object, detail);
    const text = target || "The cluster";
    return isUpToLatest && current.has(addressOf(finding))
      ? permalink(finding, text)
      : link(state, finding, text, "compare");
  };
}

function comparison({ data, state, isOnPaper }: Shown, span: Span, changes: Change[]): Markup {
  const [first, more] = firstOf(changes, state, 200, isOnPaper, "change");
  const linkTo = changeLinker(data, state, first);
  const rows = first.map((change) => [
    linkTo(change),
    html`${CHANGE_TITLES[change.kind]}${change.isDoubtful && ", or older"}`,
    change.rule.severity,
    `${change.rule.id} ${change.rule.title}`,
    change.message || NO_REASON,
  ]);
  const counts = Object.fromEntries(KINDS.map((kind) => [kind, changes.filter((one) => one.kind === kind).length]));
  const ends = [span.from, span.to].map((place) => data.history.scans[place] as Moment);
  const [from, to] = ends;
  const warnings = ends.map(
    ({ time, blindness }) => blindness && html`<p>${tag("Errored", `The report of ${time}`)} ${blindness}</p>`,
  );
  const doubtful = changes.filter(({ isDoubtful }) => isDoubtful).length;
  const title = `From ${from?.time} to ${to?.time}: ${describeChanges(counts)}`;
  return html`${warnings}${doubtAbout(doubtful, from)}${table(title, ["Target", "Change", "Severity", "Rule", "Message"], rows, more)}`;
}

export function historyView(shown: Shown): Content {
  const span = spanOf(shown.data, shown.state);
  const changes = changesShown(shown.data, shown.state);
  const isChosen = span.from !== span.to;
  return {
    markup: html`${trend(shown)}<div id="comparison">${isChosen ? comparison(shown, span, changes) : html`<p>Choose two reports to compare.</p>`}</div>`,
    summary: isChosen ? `Showing ${counted(changes.length, "change")}.` : "Showing no comparison.",
  };
}

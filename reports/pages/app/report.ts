// The views of one cluster's report.

import { html } from "hono/html";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import { LEVELS, OUTCOME_NAMES, OUTCOMES, type PageRule, type ReportData, type Row } from "./data.ts";
import { byOwner, byRule, outcomeAt, plainRules, type Shown } from "./findings.ts";
import { changesBetween, historyView, spanOf, trend } from "./history.ts";
import {
  type App,
  choice,
  counted,
  distinct,
  firstOf,
  link,
  type Markup,
  numeral,
  type State,
  table,
  tabs,
} from "./markup.ts";
import { overview } from "./overview.ts";
import { grouped, isFiltered, LINKED_FILTERS, selector } from "./report-filter.ts";

function byFramework({ data, state, rows }: Shown): Markup {
  const counts = grouped(data, rows, ([rule]) => data.rules[rule]);
  const tables = data.frameworks
    .filter(({ id }) => id === (state.framework || data.frameworks[0]?.id))
    .map(({ id: framework, name, items }) => {
      const lines = items
        .filter(([item]) => !state.item || item === state.item)
        .map(([item, standing]) => {
          const rules = data.rules.filter(({ references }) => references[framework]?.includes(item));
          const found = rules.reduce((sum, rule) => sum + (counts.get(rule)?.length ?? 0), 0);
          return [
            rules.length ? link({ ...state, view: "", framework, item }, item) : item,
            standing,
            rules.map(({ id }) => id).join(", "),
            rules.length > 0 && found,
          ];
        });
      return table(name, ["Item", "Standing in the whole report", "Rules", "Findings shown"], lines);
    });
  return html`<p>${data.frameworks.map(({ id, name }, index) => html`${index > 0 && " · "}${link({ ...state, framework: id, item: "" }, name)}`)}</p>
<p class="soft">These are cross-references, and no claim of conformance. An item's rules reach only a part of it, so having no finding does not satisfy it.</p>${tables}`;
}

function decisions({ data, state, rows, whole }: Shown): Markup {
  const covered = grouped(data, rows, (row) => row[7]);
  const all = [...data.waivers.entries()].filter(
    ([place]) => !isFiltered(state) || covered.has(place) || state.waiver === `${place + 1}`,
  );
  const [first, more] = firstOf(all, state, 100, whole, "waiver");
  const lines = first.map(([place, { name, by, scope, justification, owner, ticket, expires, concern, byLabel }]) => [
    html`<b>${name}</b> <span class="soft">${by}</span>`,
    html`${justification ?? "No reason is given."}${concern && html`<p><b>Review:</b> It ${concern}</p>`}`,
    [owner, ticket].filter(Boolean).join(", "),
    expires ?? "Never",
    html`${link({ waiver: `${place + 1}` }, counted(covered.get(place)?.length ?? 0, "finding"))} <span class="soft">${scope}${byLabel && ", by a label that an object's owner can set"}</span>`,
  ]);
  return html`${lines.length ? table("Waivers", ["Waiver", "Reason", "Owner, ticket", "Expires", "Covers"], lines, more) : html`<p>No waiver applies.</p>`}
${data.answers.length > 0 && table("Answers", ["Attestation", "Rules", "Answer", "Statement", "By", "Expires"], data.answers)}`;
}

function evidence({ nodes, leftOut }: ReportData): Markup {
  return html`${nodes.length > 0 && table("Nodes that gave evidence", ["Node", "Collected", "Stands for"], nodes)}${leftOut.length > 0 && table("Files that were not judged", ["Path", "Reason"], leftOut)}`;
}

const VIEWS = new Map<string | undefined, (shown: Shown) => Markup>([
  ["workloads", (shown) => byOwner(shown, "workload")],
  ["namespaces", (shown) => byOwner(shown, "namespace")],
  ["frameworks", byFramework],
  ["waivers", decisions],
  ["history", ({ data, state, whole }) => historyView(data, state, whole)],
  ["evidence", ({ data }) => evidence(data)],
]);

function summaryOf({ data, rows, rules }: Shown): string {
  const counts = [...grouped(data, rows, (row) => row[1])].sort(([a], [b]) => a - b);
  const parts = counts.map(
    ([, places]) => `${numeral(places.length)} ${OUTCOME_NAMES[outcomeAt(data, places[0] ?? 0)].toLowerCase()}`,
  );
  return `Showing ${counted(rows.length, "finding")} in ${counted(rules.length, "rule")}${parts.length ? `: ${parts.join(", ")}` : ""}.`;
}

export function reportApp(data: ReportData): App {
  const { rules, rows, texts, history } = data;
  const select = selector(data);
  const hasEvidence = data.nodes.length + data.leftOut.length > 0;
  const views: [string, string, boolean][] = [
    ["", "Rules", true],
    ["workloads", "Workloads", true],
    ["namespaces", "Namespaces", true],
    ["frameworks", "Frameworks", data.frameworks.length > 0],
    ["waivers", "Waivers and answers", true],
    ["history", "Over time", history.scans.length > 1],
    ["evidence", "Evidence", hasEvidence],
  ];
  const appendix = (shown: Shown) =>
    html`${history.scans.length > 1 && trend(data, {})}${data.waivers.length + data.answers.length > 0 && decisions(shown)}${evidence(data)}`;
  const filtersOf = (state: State) =>
    Object.entries(LINKED_FILTERS).flatMap(([key, name]) =>
      state[key]
        ? html`<span class="chip">${link({ ...state, [key]: "", show: "" }, `${name}: ${state[key]} (remove)`)}</span> `
        : [],
    );
  return {
    form: () => html`<label>Search rules, namespaces and workloads<input type="search" name="q"></label>
${choice(
  "Result",
  "status",
  OUTCOMES.map((outcome) => [outcome, OUTCOME_NAMES[outcome]]),
)}${choice("Severity", "severity", LEVELS)}
${choice("Namespace", "namespace", distinct(rows.map((row) => texts[row[4]] ?? "")))}${choice("Ruleset", "ruleset", distinct(rules.map(({ ruleset }) => ruleset)))}
${choice(
  "Framework",
  "framework",
  data.frameworks.map(({ id }) => [id, id.toUpperCase()]),
  "Any",
)}`,
    view(state, whole = false) {
      const shown = { ...select(state), data, state, whole };
      const own = VIEWS.get(state.view);
      const isStart = !own && !isFiltered(state);
      const markup = html`${isStart && overview(data)}${tabs(
        state,
        views.flatMap(([view, label, exists]) => (exists ? [[view, label] as [string, string]] : [])),
      )}
${isFiltered(state) && html`<p>${filtersOf(state)}${link({ view: state.view }, "Remove all filters")}</p>`}${!isStart && data.notes.map((note) => html`<p class="soft">${note}</p>`)}${(own ?? byRule)(shown)}${isStart && whole && appendix(shown)}`;
      return {
        markup,
        summary:
          state.view === "history" || state.view === "evidence"
            ? "Filters do not apply to this view."
            : summaryOf(shown),
      };
    },
    csv(state) {
      if (state.view === "history")
        return [
          ["change", "rule", "target"],
          ...changesBetween(data, spanOf(data, state)).map(([kind, rule, target]) => [
            CHANGE_TITLES[kind],
            rule,
            target,
          ]),
        ];
      const lines = select(state).rows.map((place) => {
        const [rule, , message, object, namespace, detail, firstSeen, waiver] = rows[place] as Row;
        const { ruleset, id, title, severity } = rules[rule] as PageRule;
        return [
          ruleset,
          id,
          title,
          severity,
          outcomeAt(data, place),
          ...[message, namespace, object, detail, firstSeen].map((text) => texts[text]),
          data.waivers[waiver]?.name,
        ];
      });
      return [
        "ruleset rule title severity status message namespace object details first_seen waiver".split(" "),
        ...lines,
      ];
    },
    plain: () => html`${appendix({ ...select({}), data, state: {}, whole: true })}${plainRules(data)}`,
  };
}

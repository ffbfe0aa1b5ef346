// The views of one cluster's report.

import { html } from "hono/html";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import {
  COLUMN,
  LEVELS,
  OUTCOME_NAMES,
  OUTCOMES,
  type PageRule,
  type PageWaiver,
  type ReportData,
  type Row,
} from "./data.ts";
import { byOwner, byRule, outcomeAt, plainRules, type Shown } from "./findings.ts";
import { changesShown, historyView, trend } from "./history.ts";
import {
  type App,
  choice,
  counted,
  distinct,
  filterLine,
  firstOf,
  link,
  MAX_ON_PAPER,
  type Markup,
  notFound,
  numeral,
  type State,
  table,
  tabs,
  wordsOf,
} from "./markup.ts";
import { overview } from "./overview.ts";
import { FILTERS, grouped, isFiltered, type Selection, selector } from "./report-filter.ts";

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

/** A search is for the waiver's own words, and for those of the findings that it covers. */
function waiversIn({ data, state, rows }: Shown, select: (state: State) => Selection): [PageWaiver, count: number][] {
  const words = wordsOf(state);
  const rest = { ...state, q: "" };
  const found = grouped(data, rows, (row) => row[COLUMN.waiver]);
  const covered = words.length ? grouped(data, select(rest).rows, (row) => row[COLUMN.waiver]) : found;
  return data.waivers.flatMap((waiver, place): [PageWaiver, number][] => {
    const text = Object.values(waiver).join(" ").toLowerCase();
    const fitsRest = !isFiltered(rest) || covered.has(place) || state.waiver === waiver.name;
    const fits = found.has(place) || (fitsRest && words.every((word) => text.includes(word)));
    return fits ? [[waiver, covered.get(place)?.length ?? 0]] : [];
  });
}

function answersIn({ data, state }: Shown): string[][] {
  return data.answers.filter((cells) => wordsOf(state).every((word) => cells.join(" ").toLowerCase().includes(word)));
}

function decisions(shown: Shown, select: (state: State) => Selection): Markup {
  const { data, state, whole } = shown;
  const all = waiversIn(shown, select);
  const answers = answersIn(shown);
  const [first, more] = firstOf(all, state, 100, whole || Boolean(shown.isOnPaper), "waiver");
  const lines = first.map(
    ([{ name, by, author, scope, justification, owner, ticket, expires, concern, byLabel }, count]) => [
      html`<b>${name}</b> <span class="soft">${by}${author && `, author: ${author}`}</span>`,
      html`${justification ?? "No reason is given."}${concern && html`<p><b>Review:</b> It ${concern}</p>`}`,
      [owner, ticket].filter(Boolean).join(", "),
      expires ?? "Never",
      html`${link({ waiver: name }, counted(count, "finding"))} <span class="soft">${scope}${byLabel && ", by a label that an object's owner can set"}</span>`,
    ],
  );
  return html`${lines.length ? table("Waivers", ["Waiver", "Reason", "Owner, ticket", "Expires", "Covers"], lines, more) : html`<p>${data.waivers.length ? "No waiver matches." : "No waiver applies."}</p>`}
${answers.length > 0 && table("Answers", ["Attestation", "Rules", "Answer", "Statement", "By", "Expires"], answers)}`;
}

function evidence({ nodes, leftOut }: ReportData): Markup {
  return html`${nodes.length > 0 && table("Nodes that gave evidence", ["Node", "Collected", "Stands for"], nodes)}${leftOut.length > 0 && table("Files that were not judged", ["Path", "Reason"], leftOut)}`;
}

const VIEWS = new Map<string | undefined, (shown: Shown, select: (state: State) => Selection) => Markup>([
  ["workloads", (shown) => byOwner(shown, "workload")],
  ["namespaces", (shown) => byOwner(shown, "namespace")],
  ["frameworks", byFramework],
  ["waivers", decisions],
  ["history", ({ data, state, isOnPaper }) => historyView(data, state, Boolean(isOnPaper))],
  ["evidence", ({ data }) => evidence(data)],
]);

function summaryOf({ data, rows, rules }: Shown): string {
  const counts = OUTCOMES.map(() => 0);
  rows.forEach((place) => {
    (counts[(data.rows[place] as Row)[COLUMN.outcome]] as number)++;
  });
  const parts = OUTCOMES.flatMap((outcome, index) =>
    counts[index] ? `${numeral(counts[index])} ${OUTCOME_NAMES[outcome].toLowerCase()}` : [],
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
    html`${history.scans.length > 1 && trend(data, {})}${data.waivers.length + data.answers.length > 0 && decisions(shown, select)}${evidence(data)}`;
  const isTooLongForPaper = (state: State) =>
    rows.length > MAX_ON_PAPER && (!isFiltered(state) || select(state).rows.length > MAX_ON_PAPER);

  function unknownIn({ state, rows: found }: Shown): Markup | undefined {
    if (state.rule && !rules.some(({ key }) => key === state.rule)) return notFound("rule", state.rule);
    if (state.finding && found.length === 0) return notFound("such finding for", state.workload || "the cluster");
    if (state.waiver && !data.waivers.some(({ name }) => name === state.waiver))
      return notFound("waiver", state.waiver);
    return undefined;
  }

  return {
    isTooLongForPaper,
    form: () => html`<label>Search rules, namespaces and workloads<input type="search" name="q"></label>
${choice(
  "Result",
  "status",
  OUTCOMES.map((outcome) => [outcome, OUTCOME_NAMES[outcome]]),
)}${choice("Severity", "severity", LEVELS)}
${choice("Namespace", "namespace", distinct(rows.map((row) => texts[row[COLUMN.namespace]] ?? "")))}${choice("Ruleset", "ruleset", distinct(rules.map(({ ruleset }) => ruleset)))}
${choice(
  "Framework",
  "framework",
  data.frameworks.map(({ id }) => [id, id.toUpperCase()]),
  "Any",
)}`,
    view(state, isOnPaper = false) {
      const whole = isOnPaper && (state.print === "all" || !isTooLongForPaper(state));
      const shown = { ...select(state), data, state, whole, isOnPaper };
      const unknown = unknownIn(shown);
      if (unknown) return { markup: unknown, summary: "" };
      const own = VIEWS.get(state.view);
      const isStart = !own && !isFiltered(state);
      const offered = views.flatMap(([view, label, exists]): [string, string][] => (exists ? [[view, label]] : []));
      const notes = !isStart && data.notes.map((note) => html`<p class="soft">${note}</p>`);
      const markup = html`${isStart && overview(data)}${tabs(state, offered)}
${filterLine(state, FILTERS)}${notes}<div id="result">${(own ?? byRule)(shown, select)}</div>${isStart && isOnPaper && appendix(shown)}`;
      if (isStart) return { markup, summary: "Showing the whole report." };
      if (state.view === "evidence") return { markup, summary: "Filters do not apply to this view." };
      return { markup, summary: state.view === "history" ? "The filters apply to the changes." : summaryOf(shown) };
    },
    csv(state) {
      if (state.view === "history")
        return [
          ["change", "rule", "target", "severity"],
          ...changesShown(data, state).map(({ kind, rule, target, severity }) => [
            CHANGE_TITLES[kind],
            rule,
            target,
            severity,
          ]),
        ];
      if (state.view === "waivers")
        return [
          "waiver by author justification owner ticket expires findings covers".split(" "),
          ...waiversIn({ ...select(state), data, state, whole: true }, select).map(([one, count]) => [
            one.name,
            one.by,
            one.author,
            one.justification,
            one.owner,
            one.ticket,
            one.expires,
            `${count}`,
            one.scope,
          ]),
        ];
      const lines = select(state).rows.map((place) => {
        const [rule, , message, object, namespace, detail, firstSeen, waiver, , , written = 0] = rows[place] as Row;
        const { ruleset, id, title, severity } = rules[rule] as PageRule;
        return [
          ruleset,
          id,
          title,
          severity,
          outcomeAt(data, place),
          ...[message, namespace, object].map((text) => texts[text]),
          [texts[detail], texts[written]].filter(Boolean).join(", "),
          texts[firstSeen],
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

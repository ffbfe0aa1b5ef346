// The views of one cluster's report.

import { html } from "hono/html";
import { CHANGE_TITLES } from "../../changes/compare.ts";
import { COLUMN, LEVELS, OUTCOME_NAMES, OUTCOMES, type PageRule, type ReportData, type Row } from "./data.ts";
import { decisions, waiversIn } from "./decisions.ts";
import { byOwner, byRule, outcomeAt, plainRules, type Shown } from "./findings.ts";
import { CHANGE_FILTERS, changesShown } from "./history.ts";
import { doubtAbout, historyView, trend } from "./history-view.ts";
import {
  type App,
  type Content,
  choice,
  counted,
  distinct,
  filterLine,
  link,
  MAX_ON_PAPER,
  type Markup,
  type Medium,
  notFound,
  numberLink,
  numeral,
  table,
  tabs,
  type View,
} from "./markup.ts";
import { overview } from "./overview.ts";
import { filtersOf, grouped, selector } from "./report-filter.ts";
import { NONE, type State } from "./state.ts";

function byFramework({ data, state, rows }: Shown): Content {
  const counts = grouped(data, rows, ([rule]) => data.rules[rule]);
  const isWanted = ([item]: string[]) => !state.item || item === state.item;
  const shown = data.frameworks.find(({ id, items }) => (state.framework || id) === id && items.some(isWanted));
  const framework = shown?.id ?? "";
  const lines = (shown?.items ?? []).filter(isWanted).map(([item, standing]) => {
    const rules = data.rules.filter(({ references }) => references[framework]?.includes(item));
    const found = rules.reduce((sum, rule) => sum + (counts.get(rule)?.length ?? 0), 0);
    const opens = { view: "", framework, item };
    return [
      rules.length ? link(state, opens, item) : item,
      standing,
      rules.map(({ id }) => id).join(", "),
      rules.length > 0 && numberLink(state, opens, found, "finding"),
    ];
  });
  return {
    markup: html`<p>${data.frameworks.map(({ id, name }, index) => html`${index > 0 && " · "}${link(state, { framework: id }, name)}`)}</p>
<p class="soft">These are cross-references, and no claim of conformance. An item's rules reach only a part of it, so having no finding does not satisfy it.</p>${shown && table(shown.name, ["Item", "Standing in the whole report", "Rules", "Findings shown"], lines)}`,
    summary: `Showing ${counted(lines.length, "item")}.`,
  };
}

function evidence({ nodes, leftOut }: ReportData): Markup {
  return html`${nodes.length > 0 && table("Nodes that gave evidence", ["Node", "Collected", "Stands for"], nodes)}${leftOut.length > 0 && table("Files that were not judged", ["Path", "Reason"], leftOut)}`;
}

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

interface ViewKind {
  show(shown: Shown): Content;
  /** Its filters, if they are not those of the findings. */
  applies?: string[];
}

const ofFindings = (list: (shown: Shown) => Markup): ViewKind => ({
  show: (shown) => ({ markup: list(shown), summary: summaryOf(shown) }),
});

const BY_RULE = ofFindings(byRule);
const VIEWS = new Map<string | undefined, ViewKind>([
  ["workloads", ofFindings((shown) => byOwner(shown, "workload"))],
  ["namespaces", ofFindings((shown) => byOwner(shown, "namespace"))],
  ["frameworks", { show: byFramework }],
  ["waivers", { show: decisions }],
  ["history", { show: historyView, applies: CHANGE_FILTERS }],
  ["evidence", { show: ({ data }) => ({ markup: evidence(data), summary: "Showing all evidence." }), applies: [] }],
]);

/** A namespace without a finding today can still have a change or an expired waiver. */
function namespacesIn({ rows, texts, history, waivers }: ReportData): string[] {
  const targets = new Set(history.lines.map(([, , , target]) => target));
  return distinct([
    ...rows.map((row) => texts[row[COLUMN.namespace]] || NONE),
    ...[...targets].map((target) => JSON.parse(texts[target] ?? "").namespace),
    ...waivers
      .flatMap(({ reach }) => reach?.objects ?? [])
      .flatMap(({ namespace }) => (namespace.includes("*") ? [] : namespace)),
  ]);
}

export function reportApp(data: ReportData): App {
  const { rules, rows, texts, history } = data;
  const { select, applies: usual } = selector(data);
  const allFilters = filtersOf(data);
  const allRules = [...rules, ...history.rules];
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
    html`${history.scans.length > 1 && trend(shown)}${data.waivers.length + data.answers.length > 0 && decisions(shown).markup}${evidence(data)}`;
  const isTooLongForPaper = (state: State) => rows.length > MAX_ON_PAPER && select(state).rows.length > MAX_ON_PAPER;

  function shownFor(state: State, medium: Medium): Shown {
    const applies = VIEWS.get(state.view)?.applies ?? usual;
    const isOnPaper = medium !== "screen";
    const whole = isOnPaper && (medium === "paper, however long" || !isTooLongForPaper(state));
    const filters = applies.filter((key) => state[key]);
    return { ...select(state), select, applies, filters, data, state, whole, isOnPaper };
  }

  /** A link from another report must not look as if this one had nothing to say. */
  function unknownIn({ view, rule, workload, finding, waiver }: State): View | undefined {
    if (rule && !allRules.some(({ key }) => key === rule)) return notFound("rule", rule);
    if (waiver && !data.waivers.some(({ key }) => key === waiver)) return notFound("waiver", waiver);
    if (!view && finding && select({ rule, workload, finding }).rows.length === 0)
      return notFound("such finding for", !workload || workload === NONE ? "the cluster" : workload);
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
${choice("Namespace", "namespace", namespacesIn(data))}${choice("Ruleset", "ruleset", distinct(allRules.map(({ ruleset }) => ruleset)))}
${choice(
  "Framework",
  "framework",
  data.frameworks.map(({ id }) => [id, id.toUpperCase()]),
  "Any",
)}`,
    view(state, medium = "screen") {
      const unknown = unknownIn(state);
      if (unknown) return unknown;
      const shown = shownFor(state, medium);
      const { applies, filters, isOnPaper } = shown;
      const kind = VIEWS.get(state.view) ?? BY_RULE;
      const isStart = kind === BY_RULE && filters.length === 0;
      const offered = views.flatMap(([view, label, exists]): [string, string][] => (exists ? [[view, label]] : []));
      const notes = !isStart && data.notes.map((note) => html`<p class="soft">${note}</p>`);
      const { doubtful, since = -1 } = history.scans.at(-1) ?? {};
      const doubt = filters.includes("new") && state.view !== "history" && doubtAbout(doubtful, history.scans[since]);
      const { markup, summary } = kind.show(shown);
      return {
        markup: html`${isStart && overview(shown)}${tabs(state, offered)}
${filterLine(state, allFilters, applies)}${notes}${doubt}<div id="result">${markup}</div>${isStart && isOnPaper && appendix(shown)}`,
        summary: isStart ? "Showing the whole report." : summary,
        applies,
      };
    },
    csv(state) {
      if (state.view === "history")
        return [
          "change rule target severity message ruleset namespace object".split(" "),
          ...changesShown(data, state).map(({ kind, rule, target, message, namespace, object, isDoubtful }) => [
            `${CHANGE_TITLES[kind]}${isDoubtful ? ", or older" : ""}`,
            `${rule.id} ${rule.title}`,
            target,
            rule.severity,
            message,
            rule.ruleset,
            namespace,
            object,
          ]),
        ];
      if (state.view === "evidence")
        return [
          ["kind", "name", "collected_or_reason", "stands_for"],
          ...data.nodes.map((cells) => ["node", ...cells]),
          ...data.leftOut.map((cells) => ["file not judged", ...cells, ""]),
        ];
      if (state.view === "waivers")
        return [
          "waiver by author justification owner ticket expires findings covers".split(" "),
          ...waiversIn(shownFor(state, "screen")).map(({ waiver, count }) => [
            waiver.name,
            waiver.by,
            waiver.author,
            waiver.justification,
            waiver.owner,
            waiver.ticket,
            waiver.expires,
            `${count}`,
            waiver.scope,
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
    plain: () => html`${appendix(shownFor({}, "paper, however long"))}${plainRules(data)}`,
  };
}

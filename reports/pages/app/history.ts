// Failed findings over time, and what came and went between any two reports.

import { html } from "hono/html";
import { CHANGE_TITLES, type ChangeKind, compareRule } from "../../changes/compare.ts";
import type { Context, RuleScan } from "../../changes/lines.ts";
import { describeTarget, objectOf, type Result } from "../../targets.ts";
import type { Level, Moment, ReportData } from "./data.ts";
import { counted, firstOf, link, type Markup, type State, table, tag, wordsOf } from "./markup.ts";
import { matcherOf } from "./report-filter.ts";

const KINDS = Object.keys(CHANGE_TITLES) as ChangeKind[];

interface Change {
  kind: ChangeKind;
  rule: string;
  severity: Level;
  ruleset: string;
  key: string;
  target: string;
  object: string;
  namespace?: string;
}

/** The two scans that are compared, as places in the history. */
export interface Span {
  from: number;
  to: number;
}

/** By default they are the last scan and the one that it is compared with. */
export function spanOf({ history: { scans } }: ReportData, state: State): Span {
  const within = (text: string | undefined, usual: number) => (scans[Number(text) - 1] ? Number(text) - 1 : usual);
  const to = within(state.to, scans.length - 1);
  const from = within(state.from, scans[to]?.since ?? to);
  return { from: Math.min(from, to), to: Math.max(from, to) };
}

type Target = Record<string, string>;

/** A report's context as the page holds it: with the objects that it shows to be absent, and the rules that were answered. */
type PageContext = Omit<Context, "showsAbsent"> & Record<"absent" | "answered", string[]>;

/** Each rule in one scan. */
function ruleScansIn({ history, texts }: ReportData, scan: number): RuleScan[] {
  const { absent, answered, ...rest }: PageContext = JSON.parse(texts[history.scans[scan]?.context ?? 0] ?? "");
  const gone = new Set(absent);
  const context: Context = { ...rest, showsAbsent: (_, object) => gone.has(object) };
  const carried = new Map<Target, Partial<Target>>();
  const byRule = history.rules.map(() => new Map<string, Result>());
  for (const [rule, status, message, written, ...runs] of history.lines) {
    if (!runs.some((first, at) => at % 2 === 0 && first <= scan && scan <= (runs[at + 1] as number))) continue;
    const { facts, wording, ...target } = JSON.parse(texts[written] ?? "");
    const key = `${status} ${message} ${texts[written] === "{}"}`;
    const result = byRule[rule]?.get(key) ?? {
      status: texts[status] ?? "",
      message: texts[message] ?? "",
      targets: [],
    };
    byRule[rule]?.set(key, result);
    carried.set(target, { facts, wording });
    if (texts[written] !== "{}") result.targets?.push(target);
  }
  return history.rules.map(([key], index) => ({
    key,
    context,
    results: [...(byRule[index]?.values() ?? [])],
    isAnswered: answered.includes(key),
    factsOf: (_, target) => JSON.parse(carried.get(target)?.facts ?? "[]"),
    wordingOf: (_, target) => carried.get(target)?.wording,
  }));
}

export function changesBetween(data: ReportData, { from, to }: Span): Change[] {
  const { history } = data;
  if (from === to) return [];
  const before = ruleScansIn(data, from);
  const after = ruleScansIn(data, to);
  const all = history.rules.map(([key, rule, severity, ruleset], index) => ({
    about: { rule, severity, ruleset, key: key.split(" ").slice(1).join("/") },
    changes: compareRule(before[index] as RuleScan, after[index] as RuleScan),
  }));
  return KINDS.flatMap((kind) =>
    all.flatMap(({ about, changes }) =>
      changes[kind].map(
        ({ target }): Change => ({
          ...about,
          kind,
          target: describeTarget(target),
          object: objectOf(target),
          namespace: target.namespace ?? (target.kind === "Namespace" ? target.name : undefined),
        }),
      ),
    ),
  );
}

const OUTCOME_AFTER: Record<ChangeKind, string[]> = {
  new: ["Failed"],
  fixed: ["Passed"],
  waived: ["Accepted"],
  unchecked: ["Skipped", "Errored", "Warning"],
};

export function changesShown(data: ReportData, state: State): Change[] {
  const all = changesBetween(data, spanOf(data, state));
  const objects = all.map(({ object }) => object.toLowerCase());
  const matchers = wordsOf(state).map((word) => matcherOf(word, objects));
  const referring = new Set(
    data.rules.filter(({ references }) => Object.hasOwn(references, state.framework ?? "")).map(({ key }) => key),
  );
  return all.filter(
    (one) =>
      Object.entries({
        severity: one.severity,
        ruleset: one.ruleset,
        namespace: one.namespace,
        workload: one.object,
        rule: one.key,
      }).every(([key, value]) => !state[key] || state[key] === value) &&
      (!state.status || OUTCOME_AFTER[one.kind].includes(state.status)) &&
      (!state.framework || referring.has(one.key)) &&
      matchers.every((matches) => matches(`${one.rule} ${one.target}`.toLowerCase())),
  );
}

export function describeChanges(counts: Partial<Record<ChangeKind, number>>): string {
  return KINDS.map((kind) => `${counts[kind] ?? 0} ${CHANGE_TITLES[kind].toLowerCase()}`).join(", ");
}

export type Bar = Pick<Moment, "time" | "failed" | "high" | "blindness">;

export function chart(scans: Bar[], rulesets?: string): Markup {
  const counting = scans.filter(({ blindness }) => !blindness);
  const most = Math.max(1, ...counting.map(({ failed }) => failed));
  const step = 100 / scans.length;
  const labelEvery = Math.ceil(scans.length / 3);
  const bars = scans.map(({ time, failed, high, blindness }, index) => {
    const middle = (index + 0.5) * step;
    const width = Math.min(step * 0.7, 10);
    const bar = (count: number, name: string) =>
      html`<rect class="${name}" x="${middle - width / 2}%" width="${width}%" y="${150 - (125 * count) / most}" height="${(125 * count) / most}"/>`;
    const isLabelled = (scans.length - 1 - index) % labelEvery === 0;
    // A label that is centred on a bar at the edge would be cut.
    const label = (y: number, text: unknown) =>
      middle > 88 && step < 20
        ? html`<text class="end" x="${middle + width / 2}%" y="${y}">${text}</text>`
        : middle < 12 && step < 20
          ? html`<text class="start" x="${middle - width / 2}%" y="${y}">${text}</text>`
          : html`<text x="${middle}%" y="${y}">${text}</text>`;
    const count = (isLabelled || scans.length < 13) && label(144 - (125 * failed) / most, failed);
    return html`${blindness ? html`${bar(most, "blind")}<text x="${middle}%" y="19">?</text>` : html`${bar(failed, "all")}${bar(high, "high")}${count}`}${isLabelled && label(168, time.slice(0, 10))}`;
  });
  const range = counting.length ? `, from ${counting[0]?.failed} to ${counting.at(-1)?.failed}` : "";
  return html`<figure><svg width="100%" height="175" role="img" aria-label="Failed findings in ${counted(scans.length, "report")}${range}">${bars}</svg>
<figcaption class="soft">Failed findings${rulesets && ` of ${rulesets}`}. The filled part is of high severity.${counting.length < scans.length && " A dashed bar with a question mark is a scan that saw too little to count."}</figcaption></figure>`;
}

export function trend({ history: { scans } }: ReportData, state: State): Markup {
  const rows = scans.map(({ time, failed, high, changes, since, blindness }, index) => [
    html`${time}${blindness && html` ${tag("Errored", "Does not count")} <span class="soft">${blindness}</span>`}${since !== undefined && since !== index - 1 && html` <span class="soft">Compared with ${scans[since]?.time}.</span>`}`,
    ...[failed, high].map((count) => (blindness ? "unknown" : count)),
    ...KINDS.map((kind) => changes?.[kind]),
    html`${link({ ...state, view: "history", from: `${index + 1}` }, "From here", `from-${index}`)} ${link({ ...state, view: "history", to: `${index + 1}` }, "To here", `to-${index}`)}`,
  ]);
  const all = [...new Set(scans.map(({ series }) => series))];
  const charts = all.map((one) =>
    chart(
      scans.filter(({ series }) => series === one),
      all.length > 1 ? one.split("\n")[1] : undefined,
    ),
  );
  return html`${charts}${table("Reports", ["Scan", "Failed findings", "High", ...Object.values(CHANGE_TITLES), "Compare"], rows)}`;
}

export function historyView(data: ReportData, state: State, whole: boolean): Markup {
  const span = spanOf(data, state);
  const all = changesShown(data, state);
  const [first, more] = firstOf(all, state, 200, whole, "change");
  const rows = first.map(({ kind, rule, severity, target }) => [
    target || "The cluster",
    CHANGE_TITLES[kind],
    severity,
    rule,
  ]);
  const counts = Object.fromEntries(KINDS.map((kind) => [kind, all.filter((one) => one.kind === kind).length]));
  const [from, to] = [span.from, span.to].map((place) => data.history.scans[place]?.time);
  const changes = table(
    `From ${from} to ${to}: ${describeChanges(counts)}`,
    ["Target", "Change", "Severity", "Rule"],
    rows,
    more,
  );
  return html`${trend(data, state)}<div id="comparison">${span.from === span.to ? html`<p>Choose two reports to compare.</p>` : changes}</div>`;
}

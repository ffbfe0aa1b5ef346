import { messageOf } from "../../lib/errors.ts";
import { DAY_MS } from "../../lib/time.ts";
import { annexOf } from "../annex.ts";
import { whyNotCounted } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import { withOpenAnswers } from "../decisions/answers.ts";
import { clusterNameOf, clusterOf } from "../findings.ts";
import { type Report, type RuleReport, rulesOf, SEVERITIES, type Status, severityOf, verdictOf } from "../schema.ts";
import { type Trust, type Verification, verificationOf } from "../signatures/signed-report.ts";
import { load, type StoredReport } from "../stored.ts";
import { describeTarget } from "../targets.ts";

// Reads many reports, and keeps of each one verdict per rule and a few of its findings.

export interface Column {
  key: string;
  ruleset: string;
  rule: Required<Pick<RuleReport, "id" | "name" | "severity">>;
  /** Of the report that gave the title and the severity. */
  time: number;
}

/** Reports can differ on a rule. The highest severity counts, so that no filter hides a failure, and then the latest title. */
function isPreferred(one: Column, other: Column): boolean {
  const higher = SEVERITIES.indexOf(one.rule.severity) - SEVERITIES.indexOf(other.rule.severity);
  return (higher || one.time - other.time || one.rule.name.localeCompare(other.rule.name, "en")) > 0;
}

/** Of one rule in one cluster: the findings with its verdict, or those that a label has accepted. */
export interface Excerpt {
  count: number;
  /** The first of them, each as its message and its target. */
  first: string[];
}

export interface Run {
  time: number;
  source: StoredReport;
  ruleset: string;
  /** By the index of the column. */
  verdicts: Status[];
  excerpts: Map<number, Excerpt>;
  /** The columns in which a label has accepted a finding. Whoever owns the object can set it. */
  byLabel: number[];
  verification: Verification;
  /** Why it does not count as a scan of the ruleset. */
  notCounted?: string;
}

/** One party's scans of one cluster. */
export interface Series {
  name: string;
  id?: string;
  project?: string;
  seed?: string;
  isLandscapes: boolean;
  /** The latest of each ruleset. */
  runs: Map<string, Run>;
}

export interface Gathered {
  columns: Column[];
  series: Series[];
  /** Why reports could not be read. */
  problems: string[];
}

/** In all, so that neither the memory nor the page grows with the fleet. */
const MAX_FINDINGS = 60_000;
const MAX_PER_RULE = 200;

function excerptOf({ checks }: RuleReport, verdict: Status, room: number, keep: (text: string) => string): Excerpt {
  const excerpt: Excerpt = { count: 0, first: [] };
  for (const { message, targets } of checks.filter(({ status }) => status === verdict)) {
    excerpt.count += targets?.length || 1;
    for (const target of (targets?.length ? targets : [{}]).slice(0, room - excerpt.first.length / 2))
      excerpt.first.push(keep(message), keep(describeTarget(target)));
  }
  return excerpt;
}

export async function gather(sources: StoredReport[], trust?: Trust): Promise<Gathered> {
  const columns = [] as Column[];
  const places = new Map<string, number>();
  const problems = [] as string[];
  const found = new Map<string, Series & { namedAt: number }>();
  const texts = new Map<string, string>();
  const keep = (text: string) => texts.get(text) ?? (texts.set(text, text) && text);
  // Only the latest runs take up room, so it shrinks with the fleet and not with its history.
  let room = MAX_PER_RULE;
  let kept = 0;
  const sizeOf = (run?: Run) =>
    [...(run?.excerpts.values() ?? [])].reduce((sum, { first }) => sum + first.length / 2, 0);
  function shrink(): void {
    room = Math.floor(room * 0.75);
    kept = 0;
    texts.clear();
    for (const run of [...found.values()].flatMap(({ runs }) => [...runs.values()])) {
      for (const excerpt of run.excerpts.values()) excerpt.first = excerpt.first.slice(0, 2 * room).map(keep);
      kept += sizeOf(run);
    }
  }

  function placeOf(ruleset: string, rule: RuleReport, time: number): number {
    const { id, name } = rule;
    const column = { key: `${ruleset}/${id}`, ruleset, rule: { id, name, severity: severityOf(rule) }, time };
    const place = places.get(column.key) ?? columns.length;
    places.set(column.key, place);
    const known = columns[place];
    if (!known || isPreferred(column, known)) columns[place] = column;
    return place;
  }

  function runsOf(source: StoredReport, report: Report, time: number): Run[] {
    const runs = new Map<string, Run>();
    const all = rulesOf(withOpenAnswers(report));
    const shared = { time, source, verification: verificationOf(report) };
    const labelled = new Set(
      (annexOf(report).waivers ?? []).flatMap(({ byLabel, accepted = {} }) => (byLabel ? Object.keys(accepted) : [])),
    );

    for (const {
      provider,
      ruleset: { id },
      rule,
    } of all) {
      // A virtual garden is judged beside its runtime cluster, so it has columns of its own.
      const ruleset = provider.id === "virtualgarden" ? `${id} (virtual garden)` : id;
      const run: Run = runs.get(ruleset) ?? {
        ...shared,
        ruleset,
        verdicts: [],
        excerpts: new Map(),
        byLabel: [],
        notCounted: whyNotCounted(coverageOf(report), `${provider.id} ${id}`),
      };
      runs.set(ruleset, run);
      const place = placeOf(ruleset, rule, time);
      const earlier = run.verdicts[place];
      const verdict = verdictOf(
        earlier ? { ...rule, checks: [...rule.checks, { status: earlier, message: "" }] } : rule,
      );
      run.verdicts[place] = verdict;
      if (labelled.has(`${id}/${rule.id}`)) run.byLabel.push(place);
      if (verdict === "Passed" || verdict === "Skipped") continue;
      const before = earlier === verdict ? run.excerpts.get(place) : undefined;
      const own = excerptOf(rule, verdict, room, keep);
      run.excerpts.set(
        place,
        before ? { count: before.count + own.count, first: [...before.first, ...own.first] } : own,
      );
    }
    return [...runs.values()];
  }

  function add(source: StoredReport, report: Report): void {
    const { id, project, seed } = clusterOf(report);
    const time = Date.parse(report.time ?? "") || 0;
    // It would hide every real scan until then.
    if (time > Date.now() + DAY_MS)
      return void problems.push(
        `${source.origin} is dated ${report.time}, in the future. Check the clock that wrote it.`,
      );
    const name = source.context ?? clusterNameOf(report) ?? source.fallbackName;
    const isLandscapes = annexOf(report).requestedBy === "landscape";
    const key = `${isLandscapes} ${source.context ?? id ?? name}`;
    const series = found.get(key) ?? { name, id, isLandscapes, runs: new Map<string, Run>(), namedAt: -1 };
    found.set(key, series);
    // A report that knows only the id does not take the name away.
    if (name !== id && time >= series.namedAt) Object.assign(series, { name, project, seed, namedAt: time });
    for (const run of runsOf(source, report, time)) {
      const earlier = series.runs.get(run.ruleset);
      if (time < (earlier?.time ?? 0)) continue;
      series.runs.set(run.ruleset, run);
      kept += sizeOf(run) - sizeOf(earlier);
    }
    while (kept > MAX_FINDINGS && room > 1) shrink();
  }

  // Which of two reports of one time counts must not depend on the order in which they were named.
  for (const source of sources.toSorted((a, b) => Number(a.origin > b.origin) - Number(a.origin < b.origin)))
    await load(source, trust)
      .then((report) => add(source, report))
      .catch((error) =>
        problems.push(
          messageOf(error).includes(source.origin) ? messageOf(error) : `${source.origin}: ${messageOf(error)}`,
        ),
      );
  return { columns, series: [...found.values()], problems };
}

import { messageOf } from "../../lib/errors.ts";
import { groupBy } from "../../lib/group-by.ts";
import { DAY_MS } from "../../lib/time.ts";
import { annexOf } from "../annex.ts";
import { whyNotCounted } from "../coverage/coverage.ts";
import { coverageOf } from "../coverage/record.ts";
import type { Danger } from "../dangers.ts";
import { withOpenAnswers } from "../decisions/answers.ts";
import { clusterNameOf, clusterOf } from "../findings.ts";
import type { FixOf } from "../formats/format.ts";
import { adviceOf, firstPlacesOf } from "../pages/advice.ts";
import type { Advice } from "../pages/app/data.ts";
import { prioritiesOf } from "../priority.ts";
import { ruleNameOf } from "../rule-names.ts";
import {
  type PlacedRule,
  type Report,
  type RuleReport,
  rulesOf,
  SEVERITIES,
  type Status,
  severityOf,
  verdictOf,
} from "../schema.ts";
import { type Trust, type Verification, verificationOf } from "../signatures/signed-report.ts";
import { load, type StoredReport } from "../stored.ts";
import { type Excerpt, excerptsOf, MAX_FINDINGS, MAX_PER_RULE, roomFor, sizeOf } from "./excerpts.ts";
import { sampleOf } from "./sample.ts";

// Reads many reports, and keeps of each one verdict per rule and a few of its findings.

export interface Column {
  key: string;
  ruleset: string;
  rule: Required<Pick<RuleReport, "id" | "name" | "severity">>;
  /** Of the report that gave the title and the severity. */
  time: number;
  /** Only if it leads a priority in some report. A rule that repeats another, or finds only dangers, leads none. */
  advice?: Advice;
}

/** Reports can differ on a rule. The highest severity counts, so that no filter hides a failure, and then the latest title. */
function isPreferred(one: Column, other: Column): boolean {
  const higher = SEVERITIES.indexOf(one.rule.severity) - SEVERITIES.indexOf(other.rule.severity);
  return (higher || one.time - other.time || one.rule.name.localeCompare(other.rule.name, "en")) > 0;
}

/** The entries of one priority that a run's rules lead. */
export interface RunPriority {
  advice: Advice;
  danger?: Danger;
  /** The rule that leads the first. */
  column: number;
  count: number;
  where: string[];
}

export interface Run {
  time: number;
  source: StoredReport;
  ruleset: string;
  /** By the index of the column. */
  verdicts: Status[];
  excerpts: Excerpt[];
  dangers: RunPriority[];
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

/** A virtual garden is judged beside its runtime cluster, so it has columns of its own. */
function rulesetOf({ provider, ruleset: { id } }: PlacedRule): string {
  return provider.id === "virtualgarden" ? `${id} (virtual garden)` : id;
}

const timeIn = (report: Report) => Date.parse(report.time ?? "") || 0;
const columnKeyOf = (placed: PlacedRule) => `${rulesetOf(placed)}/${placed.rule.id}`;

/** With `fixOf`, what to do first has a fix for every rule, and not only for the dangers. */
export async function gather(sources: StoredReport[], trust?: Trust, fixOf?: FixOf): Promise<Gathered> {
  const columns = [] as Column[];
  const places = new Map<string, number>();
  const problems = [] as string[];
  const found = new Map<string, Series & { namedAt: number }>();
  const texts = new Map<string, string>();
  const keep = (text: string) => texts.get(text) ?? (texts.set(text, text) && text);
  const latestRuns = () => [...found.values()].flatMap(({ runs }) => [...runs.values()]);
  let room = MAX_PER_RULE;
  let kept = 0;
  function shrink(): void {
    const excerpts = latestRuns().flatMap((run) => run.excerpts);
    room = roomFor(excerpts);
    kept = sizeOf(excerpts, room);
    texts.clear();
    for (const excerpt of excerpts) excerpt.first = excerpt.first.slice(0, 2 * room).map(keep);
  }

  /** Reports that were superseded later may have shrunk the room. Those that were cut for their sake are read again. */
  async function refill(): Promise<void> {
    room = roomFor(latestRuns().flatMap((run) => run.excerpts));
    const isCut = ({ count, first }: Excerpt) => first.length / 2 < Math.min(count, room);
    const cut = latestRuns().filter(({ excerpts }) => excerpts.some(isCut));
    for (const [source, runs] of groupBy(cut, (run) => run.source)) {
      // Standard input can be read only once. The page says how many findings it lacks.
      const report = await load(source, trust).catch(() => undefined);
      for (const again of report ? runsOf(source, report) : [])
        for (const run of runs)
          if (run.ruleset === again.ruleset && run.time === again.time) run.excerpts = again.excerpts;
    }
  }

  function placeOf(placed: PlacedRule, time: number): number {
    const { rule } = placed;
    const { id, name } = rule;
    const column = {
      key: columnKeyOf(placed),
      ruleset: rulesetOf(placed),
      rule: { id, name, severity: severityOf(rule) },
      time,
    };
    const place = places.get(column.key) ?? columns.length;
    places.set(column.key, place);
    const known = columns[place];
    if (!known || isPreferred(column, known)) columns[place] = { ...column, advice: known?.advice };
    return place;
  }

  function runsOf(source: StoredReport, report: Report): Run[] {
    const time = timeIn(report);
    const runs = new Map<string, Run>();
    const all = rulesOf(withOpenAnswers(report));
    const shared = { time, source, verification: verificationOf(report) };
    const labelled = new Set(
      (annexOf(report).waivers ?? []).flatMap(({ byLabel, accepted = {} }) => (byLabel ? Object.keys(accepted) : [])),
    );

    // Several providers can have run one rule.
    for (const same of groupBy(all, columnKeyOf).values()) {
      const placed = same[0] as PlacedRule;
      const ruleset = rulesetOf(placed);
      const run: Run = runs.get(ruleset) ?? {
        ...shared,
        ruleset,
        verdicts: [],
        excerpts: [],
        dangers: [],
        byLabel: [],
        notCounted: whyNotCounted(coverageOf(report), `${placed.provider.id} ${placed.ruleset.id}`),
      };
      runs.set(ruleset, run);
      const [column = 0] = same.map((one) => placeOf(one, time));
      const verdicts = same.map(({ rule }) => ({ status: verdictOf(rule), message: "" }));
      run.verdicts[column] = verdictOf({ ...placed.rule, checks: verdicts });
      if (labelled.has(ruleNameOf(placed))) run.byLabel.push(column);
      run.excerpts.push(
        ...excerptsOf(
          column,
          same.flatMap(({ rule }) => rule.checks),
          room,
          keep,
        ),
      );
    }
    for (const priority of prioritiesOf(sampleOf(all, annexOf(report)), annexOf(report))) {
      const key = columnKeyOf(priority.lead);
      if (!priority.danger) {
        (columns[places.get(key) ?? 0] as Column).advice ??= adviceOf(priority, key, report, fixOf);
        continue;
      }
      const advice = adviceOf(priority, key, report);
      for (const [ruleset, entries] of groupBy(priority.entries, ({ lead }) => rulesetOf(lead))) {
        const column = places.get(columnKeyOf(entries[0]?.lead ?? priority.lead)) ?? 0;
        const where = firstPlacesOf(entries, report);
        runs.get(ruleset)?.dangers.push({ advice, danger: priority.danger, column, count: entries.length, where });
      }
    }
    return [...runs.values()];
  }

  function add(source: StoredReport, report: Report): void {
    const { id, project, seed } = clusterOf(report);
    const time = timeIn(report);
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
    for (const run of runsOf(source, report)) {
      const earlier = series.runs.get(run.ruleset);
      if (time < (earlier?.time ?? 0)) continue;
      series.runs.set(run.ruleset, run);
      kept += sizeOf(run.excerpts, room) - sizeOf(earlier?.excerpts ?? [], room);
    }
    if (kept > MAX_FINDINGS && room > 1) shrink();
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
  await refill();
  return { columns, series: [...found.values()], problems };
}

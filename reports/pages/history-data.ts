// What a page needs to show several reports over time, and to compare any two of them.

import { isOpen, type RuleScan } from "../changes/lines.ts";
import { addChangedNames, onlyNamed } from "../changes/unchanged.ts";
import { isSameSeries, isUnchecked, lastComparable, objectKeyOf, type ScanOutline } from "../coverage/coverage.ts";
import { coverageOf, describeBlindness, outlineOf } from "../coverage/record.ts";
import { withOpenAnswers } from "../decisions/answers.ts";
import { countChanges, type Diff, diffReports } from "../diff.ts";
import { clusterOf } from "../findings.ts";
import { ruleKeyOf } from "../rule-names.ts";
import { ruleScansOf } from "../rule-scans.ts";
import {
  bySeverity,
  type PlacedRule,
  type Report,
  rulesOf,
  type Severity,
  severityOf,
  type Target,
} from "../schema.ts";
import { describeTarget, objectOf, type Result } from "../targets.ts";
import type { History, HistoryLine, Moment, RuleFacts, textTable } from "./app/data.ts";
import { wasUnchecked } from "./app/history.ts";
import { shownTime } from "./page.ts";

type Texts = ReturnType<typeof textTable>;

export function countFailed(rules: PlacedRule[], severity?: Severity): number {
  return rules
    .flatMap(({ rule }) => (!severity || severityOf(rule) === severity ? rule.checks : []))
    .reduce(
      (sum, { status, targets }) => sum + (status === "Failed" ? new Set(targets?.map(describeTarget)).size || 1 : 0),
      0,
    );
}

/** The page has no annex, so an open finding carries what a comparison asks of it in two more keys of its target. */
function withFacts(scan: RuleScan, needsWording: boolean): Result[] {
  return scan.results.map((result) => {
    if (!isOpen(result)) return result;
    const targets = (result.targets?.length ? result.targets : [{}]).map((target) => {
      const wording = needsWording && scan.wordingOf(result.message, target);
      return { ...target, facts: JSON.stringify(scan.factsOf(result.message, target)), ...(wording && { wording }) };
    });
    return { ...result, targets };
  });
}

/** Of one rule's results in each report, those that a comparison of any two can depend on. */
function relevant(all: Result[][]): Result[][] {
  const names = new Set<string>();
  for (const [index, results] of all.entries()) addChangedNames(all[index - 1] ?? results, results, names);
  const notable = new Set<string>();
  for (const { status, targets } of all.flat())
    for (const target of (status === "Passed" ? targets?.slice(0, 1) : targets) ?? [])
      notable.add(`${target.namespace} ${target.name}`);
  const cut = onlyNamed(new Set([...names].filter((name) => notable.has(name))));
  return all.map((results) => [...results.filter(isUnchecked), ...cut(results.filter((one) => !isUnchecked(one)))]);
}

function linesOf(rule: number, all: Result[][], { placeOf }: Texts, objects: Map<string, Target>): HistoryLine[] {
  const lines = new Map<string, HistoryLine>();
  for (const [scan, results] of relevant(all).entries())
    for (const { status, message, targets } of results)
      for (const target of targets?.length ? targets : [{}]) {
        const texts = [placeOf(status), placeOf(message), placeOf(JSON.stringify(target))] as const;
        const line = lines.get(`${texts}`) ?? [rule, ...texts];
        lines.set(`${texts}`, line);
        objects.set(objectOf(target), target);
        if (line.length > 4 && (line.at(-1) as number) >= scan - 1) line[line.length - 1] = scan;
        else line.push(scan, scan);
      }
  return [...lines.values()];
}

/** The oldest report comes first. With `isBaseline` it is the user's word that the first can be compared with. */
export function historyOf(
  reports: Report[],
  table: Texts,
  describe: (placed: PlacedRule, report: Report) => RuleFacts,
  isBaseline: boolean,
): { history: History; latest?: Diff } {
  if (reports.length < 2) return { history: { scans: [], rules: [], lines: [] } };
  const scansOf = reports.map((report) => ruleScansOf(report));
  const needsWording = new Set(scansOf.map(({ context }) => context.lacksFacts)).size > 1;
  const withReports = reports.flatMap((report) => rulesOf(report).map((placed) => ({ ...placed, report })));
  const rules = [...new Map(withReports.map((placed) => [ruleKeyOf(placed), placed])).values()].sort(bySeverity);
  const objects = new Map<string, Target>();
  const ids = reports.map((report) => clusterOf(report).id);
  // A rebuilt cluster's schedules have other ids, so its earlier scans are known by their rulesets.
  const outlines = reports.map((report, index) => ({
    ...outlineOf(report),
    ...(ids[index] !== ids.at(-1) && { schedule: undefined }),
  }));
  const lines = rules.flatMap((placed, rule) =>
    linesOf(
      rule,
      scansOf.map((scans) => withFacts(scans.of(ruleKeyOf(placed)), needsWording)),
      table,
      objects,
    ),
  );
  let latest: Diff | undefined;
  const scans = reports.map((report, index): Moment => {
    const outline = outlines[index] as ScanOutline;
    const { context: whole, rules: own, of } = scansOf[index] as (typeof scansOf)[number];
    const { files, showsAbsent, ...context } = whole;
    const absent = [...objects.values()]
      .filter((one) => showsAbsent(one.kind ?? "", objectKeyOf(one)))
      .map(objectKeyOf);
    const answered = [...own.keys()].filter((key) => of(key).isAnswered);
    const earlier = [...outlines.keys()].slice(0, index);
    const since =
      lastComparable(earlier, outline, (one) => outlines[one] as ScanOutline) ?? (isBaseline ? earlier[0] : undefined);
    latest = since === undefined ? undefined : diffReports(reports[since] as Report, report);
    const retained = files && Object.fromEntries(Object.entries(files).filter(([object]) => objects.has(object)));
    const peer = outlines.find((one) => isSameSeries(one, outline)) ?? outline;
    const judged = rulesOf(withOpenAnswers(report));
    const before = since === undefined ? undefined : coverageOf(reports[since] as Report);
    const followsBaseline = isBaseline && index === 1;
    return {
      time: shownTime(report.time),
      failed: countFailed(judged),
      high: countFailed(judged, "High"),
      isRebuilt: index > 0 && !followsBaseline && ids[index] !== ids[index - 1],
      doubtful: before && latest?.new.filter((finding) => wasUnchecked(before, ruleKeyOf(finding))).length,
      series: `${peer.schedule ?? ""}\n${[...new Set(peer.rulesets.map((key) => key.split(" ")[1]))].join(", ")}`,
      blindness: describeBlindness(report),
      since,
      changes: latest && countChanges(latest),
      context: table.placeOf(JSON.stringify({ ...context, files: retained, absent, answered })),
    };
  });
  return {
    history: {
      scans,
      rules: rules.map((placed) => ({ ...describe(placed, placed.report), scanKey: ruleKeyOf(placed) })),
      lines,
    },
    latest,
  };
}

// Many clusters against their rules, and against what is expected of them. Pure.

import { addToGroup, groupBy } from "../../lib/group-by.ts";
import { DENIED } from "../coverage/coverage.ts";
import type { Advice } from "../pages/app/data.ts";
import { byUrgency } from "../priority.ts";
import type { Status } from "../schema.ts";
import type { Excerpt } from "./excerpts.ts";
import { type Expected, needsScan } from "./expected.ts";
import type { Column, Gathered, Run, RunPriority, Series } from "./gather.ts";

export interface ClusterRow extends Pick<Series, "name" | "id" | "project" | "seed"> {
  state: "current" | "stale" | "missing" | "hibernated";
  /** Why it is missing although there may be reports. */
  cause?: string;
  /** Of its latest report. */
  time?: number;
  /** The latest of each ruleset. A current cluster's stale ones are left out, so that they do not pass for current. */
  runs: Run[];
  /** The rulesets of a current cluster that are stale, or that it must have and lacks. */
  gaps: { ruleset: string; state: "stale" | "missing"; time?: number; cause?: string }[];
}

export interface Fleet {
  columns: Column[];
  clusters: ClusterRow[];
  /** Owners' scans, where only the landscape's count. */
  apart: ClusterRow[];
  problems: string[];
}

export interface Expectation {
  clusters: Expected[];
  /** Every cluster must have these. */
  rulesets: string[];
  freshSince: number;
}

/** The columns in reading order, each with its index. */
export function sortedColumns({ columns }: Fleet): [number, Column][] {
  return [...columns.entries()].sort(([, a], [, b]) => (a.key < b.key ? -1 : 1));
}

export function verdictIn({ runs }: ClusterRow, column: number): Status | undefined {
  return runs.find(({ verdicts }) => verdicts[column])?.verdicts[column];
}

/** The state that people are shown. A current cluster that lacks a ruleset is incomplete. */
export function standingOf({ state, gaps }: ClusterRow): ClusterRow["state"] | "incomplete" {
  return state === "current" && gaps.length > 0 ? "incomplete" : state;
}

/** Its dangers, and then the rules that it fails, each with its first finding. */
export function prioritiesOfRow({ runs }: ClusterRow, columns: Column[]): RunPriority[] {
  const ofRule = ({ column, status, count, first: [why = "", target] }: Excerpt): RunPriority[] => {
    const advice = status === "Failed" && columns[column]?.advice;
    return advice ? [{ advice: { ...advice, why }, column, count, where: [target || "The cluster"] }] : [];
  };
  return runs.flatMap(({ dangers, excerpts }) => [...dangers, ...excerpts.flatMap(ofRule)]);
}

/** What to do first in the whole fleet. Owners' scans add their own, and no weight. */
export function prioritiesIn({ clusters, apart, columns }: Fleet): Advice[] {
  const ofRows = (rows: ClusterRow[]) => rows.flatMap((row) => prioritiesOfRow(row, columns));
  const all = [...ofRows(clusters), ...ofRows(apart).map((one) => ({ ...one, count: 0 }))];
  return [...groupBy(all, ({ advice }) => advice.key).values()]
    .map((group) => {
      const { advice, danger, column } = group[0] as RunPriority;
      const count = group.reduce((sum, one) => sum + one.count, 0);
      return { advice, danger, count, rule: (columns[column] as Column).rule };
    })
    .sort(byUrgency)
    .map(({ advice }) => advice);
}

function rowOf(
  { runs: byRuleset, name, id, project, seed }: Series,
  { rulesets, freshSince }: Expectation,
  expected?: Expected,
): ClusterRow {
  const all = [...byRuleset.values()];
  const time = Math.max(0, ...all.map((run) => run.time));
  const row = { name, id, project, seed, time, runs: [], gaps: [] };
  if (expected?.state === "disabled") return { ...row, state: "missing", cause: "it does not have the extension" };
  if (expected?.state === "unselected")
    return {
      ...row,
      state: "missing",
      cause: "its purpose or labels have changed, so it has left its required schedule",
    };
  if (time < freshSince) return { ...row, state: expected?.state === "hibernated" ? "hibernated" : "stale", runs: all };
  const fresh = all.filter((run) => run.time >= freshSince);
  const uncounted = fresh.filter(({ notCounted }) => notCounted);
  // A denied right is a fact about the cluster, even if a ruleset needs none of those.
  const denied = uncounted.find((run) => run.time === time && run.notCounted === DENIED);
  if (denied || uncounted.length === fresh.length)
    return { ...row, state: "missing", cause: (denied ?? uncounted[0])?.notCounted, runs: fresh };
  const absent = [...new Set([...rulesets, ...(expected?.rulesets ?? [])])].filter(
    (ruleset) => !byRuleset.has(ruleset),
  );
  return {
    ...row,
    state: "current",
    runs: fresh,
    gaps: [
      ...uncounted.map(({ ruleset, notCounted: cause }) => ({ ruleset, state: "missing" as const, cause })),
      ...all
        .filter((run) => run.time < freshSince)
        .map(({ ruleset, time }) => ({ ruleset, state: "stale" as const, time })),
      ...absent.map((ruleset) => ({ ruleset, state: "missing" as const })),
    ],
  };
}

function missingRow({ name, seed, state }: Expected): ClusterRow {
  const cause = state === "disabled" ? "it does not have the extension" : undefined;
  const project = name.includes("/") ? name.split("/")[0] : undefined;
  return { name, project, seed, state: state === "hibernated" ? state : "missing", cause, runs: [], gaps: [] };
}

function indexed(series: Series[], keysOf: (one: Series) => (string | undefined)[]): Map<string | undefined, Series[]> {
  const index = new Map<string | undefined, Series[]>();
  for (const one of series) for (const key of new Set(keysOf(one))) addToGroup(index, key, one);
  return index;
}

export function fleetOf({ columns, series, problems }: Gathered, expectation: Expectation): Fleet {
  const expected = [...new Map(expectation.clusters.map((one) => [one.name, one])).values()];
  const ofLandscape = series.filter((one) => one.isLandscapes);
  const isLandscape = ofLandscape.length > 0 || expected.some((one) => one.isLandscapes);
  const landscapeIds = new Set(ofLandscape.map(({ id }) => id));
  // Only a shoot has a project. A seed or the garden is the operator's own.
  const isOwners = (one: Series) =>
    isLandscape && !one.isLandscapes && (one.project !== undefined || landscapeIds.has(one.id));
  const counted = series.filter((one) => !isOwners(one));
  const exactly = indexed(counted, ({ name, id }) => [name, id]);
  const shortly = indexed(counted, ({ name }) => [name.split("/").at(-1)]);

  const wishes = new Map<Series, Expected>();
  const missing = [] as ClusterRow[];
  const ambiguous = [] as string[];
  for (const one of expected) {
    const matches = (exactly.get(one.name) ?? shortly.get(one.name) ?? []).filter(
      ({ isLandscapes }) => isLandscapes || !one.isLandscapes,
    );
    const names = [...new Set(matches.map(({ name }) => name))];
    if (names.length > 1)
      ambiguous.push(`--expect: ${one.name} is ambiguous: it fits ${names.join(", ")}. Write PROJECT/NAME, or the id.`);
    else if (matches.length === 0 && needsScan(one)) missing.push(missingRow(one));
    else for (const match of matches) wishes.set(match, one);
  }

  function rowsOf(group: Series[], others: ClusterRow[] = []): ClusterRow[] {
    const namesakes = indexed(group, ({ name }) => [name]);
    const rows = group.map((one) => ({
      ...rowOf(one, expectation, wishes.get(one)),
      ...((namesakes.get(one.name)?.length ?? 0) > 1 && { name: `${one.name} (${one.id ?? "no id"})` }),
    }));
    return [...others, ...rows].sort((a, b) => Number(a.name > b.name) - Number(a.name < b.name));
  }
  const owners = series.filter(isOwners);
  const listed = new Set([...missing, ...expected.filter((one) => !needsScan(one))].map(({ name }) => name));
  const unscanned = owners
    .filter(
      ({ id, name }) =>
        !landscapeIds.has(id) && ![id, name, name.split("/").at(-1)].some((key) => key && listed.has(key)),
    )
    .map((one) => ({ ...missingRow(one), id: one.id, cause: "only its owner has scanned it" }));
  return {
    columns,
    clusters: rowsOf(
      counted.filter((one) => wishes.get(one)?.state !== "exempt"),
      [...missing, ...unscanned],
    ),
    apart: rowsOf(owners),
    problems: [...problems, ...ambiguous],
  };
}

/** What keeps the fleet from being complete. A hibernated shoot does not. */
export function gapsOf({ clusters }: Fleet): string[] {
  return clusters.flatMap(({ name, state, cause, gaps }) =>
    state === "stale" || state === "missing"
      ? [`The report of ${name} is ${state}${cause ? `: ${cause}` : ""}.`]
      : gaps.map((gap) => `The ruleset ${gap.ruleset} of ${name} is ${gap.state}${gap.cause ? `: ${gap.cause}` : ""}.`),
  );
}

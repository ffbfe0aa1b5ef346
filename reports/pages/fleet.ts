// The fleet as a page.

import {
  type ClusterRow,
  type Fleet,
  prioritiesIn,
  prioritiesOfRow,
  sortedColumns,
  standingOf,
  verdictIn,
} from "../fleet/fleet.ts";
import {
  type ClusterFindings,
  type ClusterPriority,
  type FleetData,
  OUTCOMES,
  type Outcome,
  type PageCluster,
  textTable,
} from "./app/data.ts";
import { fleetApp } from "./app/fleet.ts";
import { appPage, shownTime } from "./page.ts";

export function fleetData(fleet: Fleet): FleetData {
  const columns = sortedColumns(fleet);
  const { texts, placeOf } = textTable();
  const places = new Map(columns.map(([index], place) => [index, place]));
  const priorities = prioritiesIn(fleet);
  const ranks = new Map(priorities.map(({ key }, rank) => [key, rank]));
  function pageCluster(row: ClusterRow): PageCluster {
    const { name, project = "", seed = "", cause, time, runs, gaps } = row;
    return {
      name,
      project: project || (name.includes("/") ? (name.split("/")[0] ?? "") : ""),
      seed,
      state: standingOf(row),
      cause,
      time: time ? shownTime(time) : "",
      signature: [...new Set(runs.map(({ verification }) => verification))].join("; "),
      origins: [...new Set(runs.map(({ source }) => source.origin))],
      verdicts: columns
        .map(([index]) => `${OUTCOMES.indexOf(verdictIn(row, index) as Outcome)}`.replace("-1", " "))
        .join(""),
      byLabel: runs.flatMap(({ byLabel }) => byLabel.map((index) => places.get(index) ?? 0)),
      gaps: gaps.map((gap) => [
        gap.ruleset,
        gap.time
          ? `${gap.state}, last scanned ${shownTime(gap.time).slice(0, 10)}`
          : [gap.state, gap.cause].filter(Boolean).join(", since "),
      ]),
      findings: runs.flatMap(({ excerpts }) =>
        excerpts.map(
          ({ column, status, count, first }): ClusterFindings => [
            places.get(column) ?? 0,
            OUTCOMES.indexOf(status as Outcome),
            count,
            ...first.map(placeOf),
          ],
        ),
      ),
      priorities: prioritiesOfRow(row, fleet.columns).map(
        ({ advice, column, count, where }): ClusterPriority => [
          ranks.get(advice.key) ?? 0,
          places.get(column) ?? 0,
          count,
          placeOf(advice.why),
          ...where.map(placeOf),
        ],
      ),
    };
  }
  return {
    page: "fleet",
    rules: columns.map(([, { key, ruleset, rule }]) => ({
      key,
      ruleset,
      id: rule.id,
      title: rule.name,
      severity: rule.severity,
    })),
    clusters: [
      ...fleet.clusters.map(pageCluster),
      ...fleet.apart.map((row) => ({ ...pageCluster(row), isOwners: true })),
    ],
    priorities,
    texts,
    problems: fleet.problems,
  };
}

export function fleetHtml(fleet: Fleet): string {
  const data = fleetData(fleet);
  return appPage("Fleet compliance", [`Written ${shownTime(Date.now())}`], data, fleetApp(data));
}

import { csvLine } from "../../../lib/csv.ts";
import { annexOf } from "../../annex.ts";
import { clusterNameOf, findingsOf } from "../../findings.ts";
import { firstSeenLookup } from "../../first-seen.ts";
import { type ClusterRow, type Fleet, sortedColumns, standingOf, verdictIn } from "../../fleet/fleet.ts";
import { locationOf } from "../../places.ts";
import type { Report } from "../../schema.ts";
import { verificationOf } from "../../signatures/signed-report.ts";
import { describeTarget } from "../../targets.ts";

const HEADER =
  "cluster time provider ruleset version rule title severity status message kind namespace name details file line first_seen signature".split(
    " ",
  );

export function toCsv(reports: Report[]): string {
  const lines = [csvLine(HEADER)];
  for (const report of reports) {
    const cluster = clusterNameOf(report);
    const annex = annexOf(report);
    const firstSeenOf = firstSeenLookup(report);
    for (const finding of findingsOf(report)) {
      const { provider, ruleset, rule, status, message, target } = finding;
      const { kind, namespace, name, ...rest } = target;
      const place = locationOf(annex, finding);
      lines.push(
        csvLine([
          cluster,
          report.time,
          provider.id,
          ruleset.id,
          ruleset.version,
          rule.id,
          rule.name,
          rule.severity,
          status,
          message,
          kind,
          namespace,
          name,
          describeTarget(rest),
          place?.file,
          place?.line.toString(),
          firstSeenOf(finding),
          verificationOf(report),
        ]),
      );
    }
  }
  return lines.join("");
}

export function fleetCsv(fleet: Fleet): string {
  const columns = sortedColumns(fleet);
  const cellOf = (row: ClusterRow, index: number, ruleset: string) =>
    verdictIn(row, index) ?? row.gaps.find((gap) => gap.ruleset === ruleset)?.state;
  const rowOf = (row: ClusterRow, state: string) => [
    row.name,
    row.id,
    state,
    row.time ? new Date(row.time).toISOString() : "",
    ...columns.map(([index, { ruleset }]) => cellOf(row, index, ruleset)),
    [...new Set(row.runs.map(({ verification }) => verification))].join("; "),
    row.runs.flatMap(({ byLabel }) => byLabel.map((index) => fleet.columns[index]?.key)).join(" "),
  ];
  return [
    ["cluster", "id", "state", "time", ...columns.map(([, { key }]) => key), "signature", "accepted_by_label"],
    ...fleet.clusters.map((row) => rowOf(row, standingOf(row))),
    ...fleet.apart.map((row) => rowOf(row, "owner's scan")),
  ]
    .map(csvLine)
    .join("");
}

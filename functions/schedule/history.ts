// What a schedule's scans say about it, and which of them go. Pure.

import { isFinished } from "../../crds/compliance-scan.ts";
import { API_VERSION } from "../../crds/fields.ts";
import type { ScheduleSpec, ScheduleStatus } from "../../crds/scheduled-scan.ts";
import type { Live } from "../../kube/client.ts";
import { isAhead } from "../../lib/time.ts";
import { describeUncounted } from "../../reports/coverage/status.ts";

export type Scan = Live<"ComplianceScan">;

/** Upstream's operator records the end only in a condition. */
const endOf = ({ status, metadata }: Scan): string =>
  status?.completionTime ?? status?.conditions?.at(-1)?.lastTransitionTime ?? metadata.creationTimestamp;

const latestOf = (earlier: string | undefined, scans: Scan[], now: Date) =>
  [...(earlier ? [earlier] : []), ...scans.map(endOf)]
    .filter((time) => !isAhead(time, now.getTime()))
    .sort()
    .at(-1);

/** A scan that is deleted before it starts never will. */
export function activeOf(scans: Scan[]): Scan | undefined {
  return scans.find((scan) => !isFinished(scan) && (scan.status?.run || !scan.metadata.deletionTimestamp));
}

export function historyStatus(scans: Scan[], before: ScheduleStatus, now: Date): ScheduleStatus {
  const active = activeOf(scans)?.metadata;
  return {
    active: active && { apiVersion: API_VERSION, kind: "ComplianceScan", name: active.name, uid: active.uid },
    lastCompletionTime: latestOf(before.lastCompletionTime, scans.filter(isFinished), now),
    lastSuccessfulTime: latestOf(
      before.lastSuccessfulTime,
      scans.filter(({ status }) => status?.phase === "Completed" && !describeUncounted(status)),
      now,
    ),
  };
}

export function beyondHistory(
  scans: Scan[],
  spec: ScheduleSpec,
  maxOwed: number,
  now: Date,
): { pruned: Scan[]; isAtCap: boolean } {
  const age = (scan: Scan) =>
    `${isAhead(scan.metadata.creationTimestamp, now.getTime()) ? 0 : 1}${scan.metadata.creationTimestamp} ${endOf(scan)} ${scan.metadata.name}`;
  const newestFirst = scans
    .filter(({ metadata }) => !metadata.deletionTimestamp)
    .sort((a, b) => (age(a) < age(b) ? 1 : -1));
  const { successfulScansHistoryLimit: successes, failedScansHistoryLimit: failures } = spec;
  const inPhase = (phase: string) => newestFirst.filter(({ status }) => status?.phase === phase && !status.owed);
  const owed = newestFirst.filter((scan) => isFinished(scan) && scan.status?.owed);
  // ConfigMaps go with their scan, so it may hold the only copy of its report.
  const holdsReport = ({ status }: Scan) => status?.outputs?.some(({ details }) => details?.configMapRef);
  const spared = inPhase("Failed").filter(holdsReport).slice(0, successes);
  const pruned = [
    ...owed.slice(maxOwed),
    ...inPhase("Completed").slice(successes),
    ...inPhase("Failed")
      .filter((scan) => !spared.includes(scan))
      .slice(failures),
  ];
  // A notification is given up after a day.
  return { pruned: pruned.filter(({ status }) => !status?.notifications?.pending), isAtCap: owed.length >= maxOwed };
}

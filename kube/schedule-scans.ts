import { isFinished } from "../crds/compliance-scan.ts";
import { SCHEDULE_UID_LABEL, scheduleOf } from "../crds/scheduled-scan.ts";
import { type Kube, type Live, whole } from "./client.ts";

// Reads a schedule's scans at a cost that does not depend on what others have put into the cluster.

/** The cache may trail, so those that can still change are read again, and so is the one that is `known` to exist. */
export async function scansLabelled(scanned: Kube, uid: string, known?: string): Promise<Live<"ComplianceScan">[]> {
  const query = { labelSelector: `${SCHEDULE_UID_LABEL}=${uid}`, cached: true };
  const listed = await scanned.list("ComplianceScan", query, whole);
  const scans = listed.filter((scan) => isFinished(scan) && scan.metadata.name !== known);
  const names = listed.filter((scan) => !isFinished(scan)).map(({ metadata }) => metadata.name);
  for (const name of new Set(known ? [...names, known] : names)) {
    const scan = await scanned.get("ComplianceScan", { name });
    if (scan?.metadata.labels?.[SCHEDULE_UID_LABEL] === uid) scans.push(scan);
  }
  return scans;
}

export function oldestFirst(scans: Live<"ComplianceScan">[]): Live<"ComplianceScan">[] {
  const age = ({ metadata, status }: Live<"ComplianceScan">) =>
    `${status?.completionTime ?? metadata.creationTimestamp} ${metadata.resourceVersion.padStart(20)}`;
  return scans.toSorted((a, b) => (age(a) < age(b) ? -1 : 1));
}

/** The oldest comes first. */
export function withReports(scans: Live<"ComplianceScan">[]): Live<"ComplianceScan">[] {
  return oldestFirst(scans.filter(({ status }) => status?.outputs?.some(({ phase }) => phase === "Completed")));
}

export function latestWithReport(
  scans: Live<"ComplianceScan">[],
  schedule?: string,
): Live<"ComplianceScan"> | undefined {
  return withReports(scans).findLast((scan) => !schedule || scheduleOf(scan)?.name === schedule);
}

/** Of each schedule's latest scan with a report, the latest that was compared with one before it. */
export function latestCompared(scans: Live<"ComplianceScan">[]): Live<"ComplianceScan"> | undefined {
  const all = withReports(scans);
  const latest = new Map(all.map((scan) => [scheduleOf(scan)?.uid, scan]));
  return all.findLast((scan) => scan.status?.changes?.since && latest.get(scheduleOf(scan)?.uid) === scan);
}

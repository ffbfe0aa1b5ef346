// The one queue that admits every Job. It frees the permits whose Jobs are over, and gives them out in turns.

import { authorOf } from "../../crds/author.ts";
import { isFinished } from "../../crds/compliance-scan.ts";
import type { KubeObject, Stored } from "../../crds/fields.ts";
import { scheduleOf } from "../../crds/scheduled-scan.ts";
import { type Live, whole } from "../../kube/client.ts";
import { isDone, jobCondition } from "../../kube/jobs.ts";
import { DELIVERY_LABEL, installSelection, type Subject, scanOf, subjectOf } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { messageOf } from "../../lib/errors.ts";
import { type Permit, type PermitTable, readPermits } from "../../state/permits.ts";
import { settle } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { isReleased, isWaiting, release, writePermits } from "./permits.ts";
import { oneAtATime, type Waiting } from "./turns.ts";

/** After this long, whoever took a permit and made no Job for it is taken to have crashed. */
const ABANDONED_MS = 10_000;

/** After this long, a scan whose end cannot be recorded holds up no other. */
const RECORDING_MS = 120_000;

interface Host {
  table: PermitTable;
  jobs: Live<"Job">[];
  pods: Live<"Pod">[];
}

const isAbandoned = (permit: Permit, now: Date) =>
  !permit.jobUID && Math.abs(now.getTime() - Date.parse(permit.takenAt)) >= ABANDONED_MS;

/** Only facts on the host count here, since a tenant can forge a scan's status. */
export function occupiedPermits({ table, jobs, pods }: Host, now: Date): Permit[] {
  const jobOf = (scan: Subject) => jobs.find((job) => scanOf(job)?.uid === scan.uid);
  function isActive(scan: Subject): boolean {
    const job = jobOf(scan);
    const own = pods.filter((pod) => scanOf(pod)?.uid === scan.uid);
    return own.length ? !own.every(isDone) : job !== undefined && !jobCondition(job, "Complete", "Failed");
  }
  const permits = table.permits.filter(
    (permit) => isActive(permit.scan) || (!permit.jobUID && !isAbandoned(permit, now)),
  );
  for (const job of jobs) {
    const scan = scanOf(job);
    if (scan && isReleased(job) && isActive(scan) && !permits.some((permit) => permit.scan.uid === scan.uid))
      permits.push({ scan, owner: "", takenAt: job.metadata.creationTimestamp, jobUID: job.metadata.uid });
  }
  return permits;
}

/** A scan without a stamp shares one turn with all such, and so do the scans of all schedules. */
function ownerOf(scan: KubeObject): string {
  const author = authorOf(scan);
  return scheduleOf(scan) ? "schedules" : author ? sha256(author).slice(0, 12) : "";
}

type Entry = Waiting & { subject: Subject; job?: Live<"Job"> };

const isForDelivery = (job: Live<"Job">) =>
  Boolean(job.metadata.labels?.[DELIVERY_LABEL]) && !job.metadata.deletionTimestamp;

async function readWaiting({ scanned, log }: Runtime, jobs: Live<"Job">[]): Promise<Entry[]> {
  const query = { fieldSelector: "status.phase=Pending", metadataOnly: true, cached: true };
  const entryOf = (owner: string, { metadata }: Stored<KubeObject>) => ({
    owner,
    since: `${metadata.creationTimestamp} ${metadata.name}`,
  });
  const deliveries = jobs
    .filter((job) => isForDelivery(job) && !isReleased(job))
    .map((job) => ({ ...entryOf("deliveries", job), subject: scanOf(job) as Subject, job }));
  const scans = await scanned
    .list("ComplianceScan", query, (scan) => ({ ...entryOf(ownerOf(scan), scan), subject: subjectOf(scan) }))
    .catch((error) => {
      // A scanned cluster that does not answer must not keep reports from the operator's outputs.
      if (deliveries.length === 0) throw error;
      log.error("could not list the waiting scans", { error: messageOf(error) });
      return [];
    });
  return [...deliveries, ...scans];
}

/** Adds permits to the table while there is room. */
async function grant(table: PermitTable, jobs: Live<"Job">[], runtime: Runtime): Promise<Permit[]> {
  const { scanned, settings, now } = runtime;
  const granted: Permit[] = [];
  const isFull = () => table.permits.length >= settings.maxConcurrentScans;
  if (isFull()) return granted;
  const running = table.permits.map(({ owner }) => owner);
  const unrecorded = new Map<string, number>();
  for (const { owner, subject, job } of oneAtATime(await readWaiting(runtime, jobs), running, table.served)) {
    if (
      table.permits.some(({ scan }) => scan.uid === subject.uid) ||
      (unrecorded.get(owner) ?? 0) >= settings.maxConcurrentScans
    )
      continue;
    // The phase trails: a scan may have been started or refused since.
    const scan = job ? undefined : await scanned.get("ComplianceScan", { name: subject.name });
    // Each start makes several events. Starting scans faster than their ends are recorded would bury all other events.
    if (
      scan &&
      !isFinished(scan) &&
      Math.abs(now().getTime() - Date.parse(scan.status?.run?.startTime ?? "")) < RECORDING_MS
    )
      unrecorded.set(owner, (unrecorded.get(owner) ?? 0) + 1);
    if (!job && !(scan?.metadata.uid === subject.uid && isWaiting(scan))) continue;
    const permit = { scan: subject, owner, takenAt: now().toISOString(), jobUID: job?.metadata.uid };
    for (const list of [granted, table.permits]) list.push(permit);
    for (const list of [running, table.served]) list.push(owner);
    if (isFull()) break;
  }
  return granted;
}

/** Releases a delivery Job whose turn it is. Returns the scans whose turn it is, which have no Job yet. */
export async function admitJobs(runtime: Runtime): Promise<Subject[]> {
  const { host, settings } = runtime;
  const { toStart } = await settle(runtime, async () => {
    // In this order, a Job or Pod that is missing is gone and not merely new.
    const found = await readPermits(host, settings);
    const jobs = await host.list("Job", installSelection(settings), whole);
    const pods = await host.list("Pod", installSelection(settings), whole);
    const now = runtime.now();
    const table = { ...found, permits: occupiedPermits({ table: found, jobs, pods }, now), served: [...found.served] };
    const abandoned = table.permits.filter((permit) => isAbandoned(permit, now));
    const granted = await grant(table, jobs, runtime);
    const admitted = jobs.filter(
      (job) =>
        isForDelivery(job) && !isReleased(job) && table.permits.some(({ jobUID }) => jobUID === job.metadata.uid),
    );
    return {
      actions: [
        ...(found.object || table.permits.length ? writePermits(table, settings) : []),
        ...admitted.map((job) => release(job, settings)),
      ],
      toStart: [...abandoned, ...granted].filter(({ jobUID }) => !jobUID).map(({ scan }) => scan),
    };
  });
  return toStart;
}

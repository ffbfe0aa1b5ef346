// The next steps of one scan's launch. A crash after any write leaves a state that this picks up again.

import { isFinished, type RunStatus } from "../../crds/compliance-scan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { formatTime } from "../../lib/time.ts";
import type { Permit, PermitTable } from "../../state/permits.ts";
import { isReleased, release, writePermits } from "../jobs/permits.ts";
import { type Action, create, type Reconciliation, recordEvent, remove, updateStatus } from "../runtime/actions.ts";
import type { Inputs } from "./inputs.ts";
import { filesOf, PLAN_DIGEST, planDigest, suspendedJob } from "./job.ts";
import { holdForNodes } from "./nodes.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { Refused } from "./refusal.ts";

type Scan = Live<"ComplianceScan">;
type Job = Live<"Job">;

export interface LaunchState {
  subject: Subject;
  /** Undefined if it is gone or has another UID. */
  scan?: Scan;
  table: PermitTable;
  job?: Job;
  /** Read only for a scan that waits. */
  inputs?: Inputs;
  files?: { ConfigMap?: Live<"ConfigMap">; Secret?: Live<"Secret"> };
}

export function refuse(scan: Scan, { reason, message }: Refused): Action {
  return updateStatus("ComplianceScan", scan, { refusal: { reason, message } });
}

function replacePermit({ table, subject }: LaunchState, settings: Settings, permit?: Permit): Action[] {
  const permits = table.permits.flatMap((one) => (one.scan.uid === subject.uid ? (permit ?? []) : one));
  return writePermits({ ...table, permits }, settings);
}

function recordAndRun(
  state: LaunchState,
  scan: Scan,
  job: Job,
  prepared: Prepared,
  settings: Settings,
  now: Date,
): Action[] {
  const wanted = filesOf(prepared, settings, job);
  const files = (["ConfigMap", "Secret"] as const).flatMap((kind) => {
    const found = state.files?.[kind];
    if (found?.metadata.ownerReferences?.[0]?.uid === job.metadata.uid) return [];
    return [...(found ? [remove("host", kind, found)] : []), create("host", kind, wanted[kind])];
  });
  const { engine, dikiVersion, rulesets, warnings } = prepared.plan;
  const run: RunStatus = {
    jobName: job.metadata.name,
    jobUID: job.metadata.uid,
    startTime: formatTime(now),
    engine,
    dikiVersion,
    rulesets: rulesets.map(({ id, version, provider }) => ({ id, version, provider })),
    warnings: warnings.length ? warnings : undefined,
  };
  return [
    ...files,
    updateStatus("ComplianceScan", scan, { run, ...(scan.status?.waiting && { waiting: null, heldSince: null }) }),
    release(job, settings),
    recordEvent("ComplianceScan", scan, {
      type: "Normal",
      reason: "Started",
      message: `Started the Job ${run.jobName}.`,
    }),
    ...warnings.map((message) =>
      recordEvent("ComplianceScan", scan, { type: "Warning", reason: "CheckOptions", message }),
    ),
  ];
}

export function decideLaunch(state: LaunchState, settings: Settings, now: Date): Reconciliation {
  const { scan, job, inputs, subject } = state;
  const permit = state.table.permits.find((one) => one.scan.uid === subject.uid);
  const giveBack = permit && !permit.jobUID ? replacePermit(state, settings) : [];

  if (!scan || !inputs) {
    const isRecorded = scan && !isFinished(scan) && scan.status?.run?.jobUID === job?.metadata.uid;
    if (!isRecorded || !job?.spec?.suspend) return { actions: giveBack };
    // The permit names the Job before the status does. Otherwise the status is forged or the permits were lost.
    if (permit?.jobUID !== job.metadata.uid) return { actions: [remove("host", "Job", job)] };
    return { actions: isReleased(job) ? [] : [release(job, settings)] };
  }

  let prepared: Prepared;
  try {
    prepared = prepare(scan, inputs, settings, now);
  } catch (error) {
    if (error instanceof Refused) return { actions: [refuse(scan, error), ...giveBack] };
    throw error;
  }
  const hold = !job && holdForNodes(scan, inputs.missingNodes ?? 0, now);
  if (hold) return { actions: [...hold, ...giveBack] };
  if (!permit || job?.metadata.deletionTimestamp) return { actions: [] };

  if (!job) {
    // Renewing the permit first fails if this state is stale, so a slow replica makes no Job for a scan that is over.
    const takenAt = new Date(
      Math.max(now.getTime(), permit.takenAt === now.toISOString() ? now.getTime() + 1 : 0),
    ).toISOString();
    const renewed = replacePermit(state, settings, { scan: subject, owner: permit.owner, takenAt });
    return { actions: [...renewed, create("host", "Job", suspendedJob(prepared, settings))], again: true };
  }
  if (job.spec?.suspend && job.metadata.annotations?.[PLAN_DIGEST] !== planDigest(prepared)) {
    // The options changed after an interrupted launch. Nothing has run, so it starts over.
    // Touching the scan first keeps a replica with the old options from recording this Job.
    const fence = updateStatus("ComplianceScan", scan, { nextCheckTime: now.toISOString() });
    return { actions: [fence, remove("host", "Job", job)], again: true };
  }
  const bind = replacePermit(state, settings, { ...permit, jobUID: job.metadata.uid });
  return { actions: [...bind, ...recordAndRun(state, scan, job, prepared, settings, now)] };
}

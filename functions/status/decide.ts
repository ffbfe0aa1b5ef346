import { isDeepStrictEqual } from "node:util";
import { isFinished, RAN_AS_ANNOTATION, type ScanStatus } from "../../crds/compliance-scan.ts";
import { MAX_RUNS } from "../../engine/plan.ts";
import { audienceOf } from "../../install/audience.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { type ConditionState, stamped } from "../../kube/conditions.ts";
import { HAS_TURN_LABEL } from "../../kube/gardener.ts";
import { containerStatusOf, isDone } from "../../kube/jobs.ts";
import { EXPORT_CONTAINER } from "../../kube/scan-objects.ts";
import { formatTime } from "../../lib/time.ts";
import { type Action, type Reconciliation, recordEvent, remove, update, updateStatus } from "../runtime/actions.ts";
import { progressOf } from "./progress.ts";
import { noteStartFailure } from "./start-failure.ts";
import type { Progress } from "./starting.ts";
import type { StatusState } from "./state.ts";

/** Deleting the Job takes the Pod and the copied credentials along, unless someone has orphaned them. */
function cleanUp({ job, pods, orphans }: StatusState): Action[] {
  if (job) return job.metadata.deletionTimestamp ? [] : [remove("host", "Job", job)];
  return [
    ...(orphans?.secret ? [remove("host", "Secret", orphans.secret)] : []),
    ...(orphans?.configMap ? [remove("host", "ConfigMap", orphans.configMap)] : []),
    ...pods.filter(({ metadata }) => !metadata.deletionTimestamp).map((pod) => remove("host", "Pod", pod)),
  ];
}

function conditionsOf({ phase, reason, message }: Progress): ConditionState[] {
  const completed: ConditionState = {
    type: "Completed",
    status: phase === "Completed" ? "True" : "False",
    reason,
    message,
  };
  return phase === "Failed" ? [completed, { type: "Failed", status: "True", reason, message }] : [completed];
}

function record(
  scan: Live<"ComplianceScan">,
  status: ScanStatus,
  progress: Progress,
  settings: Settings,
  now: Date,
): Action[] {
  const { phase, reason, message, nextCheckTime } = progress;
  const conditions = stamped(conditionsOf(progress), status.conditions, now);
  if (phase === "Pending" || phase === "Running") {
    const same = isDeepStrictEqual(
      [phase, conditions, nextCheckTime],
      [status.phase, status.conditions, status.nextCheckTime],
    );
    const wakeUps = nextCheckTime ? { status: nextCheckTime } : null;
    return same
      ? []
      : [updateStatus("ComplianceScan", scan, { phase, conditions, nextCheckTime: nextCheckTime ?? null, wakeUps })];
  }
  const pending = audienceOf({ ...status, phase }, settings);
  return [
    updateStatus("ComplianceScan", scan, {
      phase,
      ...(pending.length && { notifications: { pending } }),
      conditions,
      completionTime: formatTime(now),
      nextCheckTime: null,
    }),
    recordEvent("ComplianceScan", scan, { type: phase === "Failed" ? "Warning" : "Normal", reason, message }),
  ];
}

/** A scan runs again only when nothing of the lost run is left, so that no exporter can still claim a report. */
function runAgain(state: StatusState, scan: Live<"ComplianceScan">, cause: string, now: Date): Reconciliation {
  const { run, lostRuns = [], conditions } = scan.status ?? {};
  const message = `${cause} It had stored no report, so the scan runs again.`;
  const status = {
    phase: "Pending",
    conditions: stamped(conditionsOf({ phase: "Pending", reason: RUN_LOST, message }), conditions, now),
  } as const;
  if (!run?.lostTime)
    return {
      actions: [
        updateStatus("ComplianceScan", scan, {
          ...status,
          run: { lostTime: formatTime(now) },
          lostRuns: [...lostRuns, cause],
          nextCheckTime: null,
        }),
        recordEvent("ComplianceScan", scan, {
          type: "Warning",
          reason: RUN_LOST,
          message: `Run ${lostRuns.length + 1}: ${message}`,
        }),
      ],
      again: true,
    };
  if (state.job || state.pods.length) return { actions: cleanUp(state) };
  return { actions: [updateStatus("ComplianceScan", scan, { run: null })] };
}

const RUN_LOST = "RunLost";

function decideUnfinished(
  state: StatusState,
  scan: Live<"ComplianceScan">,
  settings: Settings,
  now: Date,
): Reconciliation {
  const status = scan.status ?? { phase: "Pending" };
  const { run, report, refusal, lostRuns = [] } = status;
  let progress = progressOf(status, state, settings, now);
  // `deliver` first says in the status which outputs lack the report, so that no schedule prunes the scan.
  if (progress.phase === "Failed" && state.delivery === "open" && !refusal) return { actions: [] };
  if (progress.isLost && !state.delivery && !report) {
    const isNoted = run?.lostTime !== undefined;
    const isStuck = now.getTime() - Date.parse(run?.lostTime ?? "") > settings.scanDeadlineSeconds * 1000;
    if (run && !isStuck && (isNoted || lostRuns.length + 1 < MAX_RUNS))
      return runAgain(state, scan, progress.message, now);
    const runs = lostRuns.length + Number(!isNoted);
    progress = {
      ...progress,
      reason: "Interrupted",
      message: `${progress.message} None of its ${runs} runs stored a report. Create a new scan.`,
    };
  }
  return {
    actions: [...noteStartFailure(state, progress, settings), ...record(scan, status, progress, settings, now)],
    again: progress.phase === "Completed" || progress.phase === "Failed",
  };
}

export function decideStatus(state: StatusState, settings: Settings, now: Date): Reconciliation {
  const { scan, job, pods } = state;
  const status = scan?.status ?? { phase: "Pending" };
  if (scan && (status.run || isFinished(scan)) && !scan.metadata.annotations?.[RAN_AS_ANNOTATION])
    return {
      actions: [
        update("scanned", "ComplianceScan", scan, {
          metadata: { annotations: { [RAN_AS_ANNOTATION]: scan.metadata.uid } },
        }),
      ],
      again: true,
    };
  // The deadline counts from when the seed started the Job.
  const startTime = job?.metadata.labels?.[HAS_TURN_LABEL] && job.status?.startTime;
  if (
    scan &&
    !isFinished(scan) &&
    startTime &&
    status.run?.jobUID === job.metadata.uid &&
    status.run.startTime < startTime
  )
    return { actions: [updateStatus("ComplianceScan", scan, { run: { startTime } })], again: true };
  if (scan && !isFinished(scan)) return decideUnfinished(state, scan, settings, now);

  const isExporting = pods.some(
    (pod) => !isDone(pod) && (status.report || containerStatusOf(pod, EXPORT_CONTAINER)?.state?.running),
  );
  // `deliver` first needs to see that the Pod has ended.
  if (!isExporting) return { actions: state.delivery === "open" ? [] : cleanUp(state) };
  // An exporter that has left its last receipt is about to end. Any other may never do so.
  const isLeaving = job && state.delivery === "recorded" && !state.record?.cutOff;
  return { actions: isLeaving ? [] : cleanUp(state) };
}

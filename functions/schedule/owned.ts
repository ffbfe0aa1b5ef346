// A schedule that a user owns. Its state is its status and its scans. Pure.
// The order survives a crash: create the scan that is due, then record it, and only then prune.

import { openRunRequest, RUN_ANNOTATION } from "../../crds/scheduled-scan.ts";
import { AT_ONCE } from "../../crds/wake-ups.ts";
import type { Settings } from "../../install/settings.ts";
import type { ConditionState } from "../../kube/conditions.ts";
import { formatTime, isAhead } from "../../lib/time.ts";
import { formsOf } from "../../state/schedule-forms.ts";
import { type Action, create, type Reconciliation, recordEvent, remove, updateStatus } from "../runtime/actions.ts";
import { type Decision, decide, type Schedule, type ScheduleState, stuckAfterSeconds } from "./decide.ts";
import { activeOf, beyondHistory, type Scan } from "./history.ts";
import { requestedRun, scanFor, slotRun } from "./new-scan.ts";
import { notReady, ready, type ScheduleObject, showStatus } from "./status.ts";

export interface OwnedSchedule {
  object: ScheduleObject;
  scans: Scan[];
  clusterId: string;
  /** A scan that is not this schedule's has the name of the one to create. */
  nameIsTaken?: boolean;
  /** Why the API server refused the scan that is due. */
  rejection?: string;
}

const runOf = ({ metadata }: Scan) => metadata.annotations?.[RUN_ANNOTATION];
const timesOf = ({ spec }: ScheduleObject) => `${spec.schedule} ${spec.timeZone ?? "UTC"}`;
const timeOrNothing = (time: number | undefined) => (time ? formatTime(time) : undefined);

/** 0 for a time that is missing, or that was recorded before the clock was set back. */
function pastTime(time: string | undefined, now: number): number {
  return isAhead(time, now) ? 0 : Date.parse(time ?? "") || 0;
}

/** The scans count too, since a crash may have come between creating one and recording it. */
function lastSlotOf({ object, scans }: OwnedSchedule, now: number): number {
  const created = scans.map((scan) => Number(runOf(scan)) * 60_000).filter((slot) => slot <= now);
  return Math.max(pastTime(object.status?.lastScheduleTime, now), ...created);
}

/** After an edit of the times, and after the clock was set back, the schedule goes on from now. */
function consideredUntil({ object }: OwnedSchedule, now: number): number {
  const { considered, lastScheduleTime } = object.status ?? {};
  const marks = [object.metadata.creationTimestamp, lastScheduleTime, considered?.until];
  const latest = Math.max(...marks.map((time) => pastTime(time, now)));
  const isEdited = considered !== undefined && considered.schedule !== timesOf(object);
  return isEdited || latest === 0 || isAhead(considered?.until, now) ? Math.max(latest, now) : latest;
}

/** The user's request to run now, unless it has its scan. */
function unservedRequest({ object, scans }: OwnedSchedule): string | undefined {
  const request = openRunRequest(object);
  return request && !scans.some((scan) => runOf(scan) === requestedRun(request)) ? request : undefined;
}

function scheduleFrom({ object, clusterId }: OwnedSchedule, settings: Settings): Schedule {
  return {
    spec: object.spec,
    jitter: { seed: `${clusterId}/${object.metadata.name}`, maxSeconds: settings.maxJitterSeconds },
    scanDeadlineSeconds: settings.scanDeadlineSeconds,
  };
}

function stateFrom(owned: OwnedSchedule, now: number): ScheduleState {
  const active = activeOf(owned.scans);
  return {
    until: Math.max(consideredUntil(owned, now), lastSlotOf(owned, now)),
    activeSince: active && Date.parse(active.status?.run?.startTime ?? active.metadata.creationTimestamp),
    extraScanAt: unservedRequest(owned) ? now : undefined,
    isRefused: owned.rejection !== undefined,
  };
}

function atCapMessage({ maxOwedScans }: Settings): string {
  return `${maxOwedScans} reports are still owed to an output, which is the limit. Each further one deletes the oldest, which is then lost. Fix the outputs in status.owed of the scans.`;
}

function obstacleOf({ object, rejection }: OwnedSchedule, { invalid }: Decision): ConditionState | undefined {
  if (rejection) return notReady("ScanRejected", `The API server refused the scan: ${rejection}`);
  if (invalid) return notReady("InvalidSchedule", invalid);
  if (object.spec.suspend) return notReady("Suspended", "spec.suspend is true. Remove it to go on.");
  return undefined;
}

function record(owned: OwnedSchedule, decision: Decision, condition: ConditionState, now: Date): Action[] {
  const { object, scans } = owned;
  const nextScheduleTime = timeOrNothing(decision.next);
  const servedRequest = unservedRequest(owned) ? undefined : openRunRequest(object);
  // An idle schedule causes no event until its time comes. A busy one must not depend on the event of its scan's end.
  const isBusy = decision.isWaiting || activeOf(scans) !== undefined;
  const fields = {
    considered: { schedule: timesOf(object), until: formatTime(decision.until) },
    lastScheduleTime: timeOrNothing(lastSlotOf(owned, now.getTime())),
    lastRunRequest: servedRequest ?? object.status?.lastRunRequest,
    nextScheduleTime,
    forms: formsOf(object, now),
    wakeUps: { schedule: isBusy ? AT_ONCE : nextScheduleTime },
  };
  return showStatus(object, scans, condition, fields, now);
}

function warn({ object }: OwnedSchedule, reason: string, message: string): Action {
  return recordEvent("ScheduledComplianceScan", object, { type: "Warning", reason, message });
}

function warnOfMissed(owned: OwnedSchedule, { missed }: Decision): Action[] {
  if (missed === undefined) return [];
  const message = `The scan of ${formatTime(missed)} could not start within startingDeadlineSeconds, and is left out.`;
  return [warn(owned, "MissedSchedule", message)];
}

/** A slow scan is left alone for as long as no other waits for it. */
function giveUpStuck({ scans }: OwnedSchedule, { isStuck, isWaiting }: Decision, settings: Settings): Action[] {
  const active = activeOf(scans);
  if (!active || !isStuck || !isWaiting || active.status?.refusal) return [];
  const message = `The scan held up its schedule for more than ${stuckAfterSeconds(settings.scanDeadlineSeconds)} s. The operator's log says what it waited for.`;
  return [updateStatus("ComplianceScan", active, { refusal: { reason: "Stuck", message } })];
}

function prune(owned: OwnedSchedule, pruned: Scan[], settings: Settings): Action[] {
  const warnings = pruned
    .filter(({ status }) => status?.owed)
    .map(({ metadata }) =>
      warn(owned, "OwedReportDropped", `Deleted the scan ${metadata.name}. ${atCapMessage(settings)}`),
    );
  return [...warnings, ...pruned.map((scan) => remove("scanned", "ComplianceScan", scan))];
}

export function reconcileOwned(owned: OwnedSchedule, settings: Settings, now: Date): Reconciliation {
  const { object, scans, nameIsTaken = false } = owned;
  const decision = decide(scheduleFrom(owned, settings), stateFrom(owned, now.getTime()), now.getTime());
  if (decision.start) {
    const { slot } = decision.start;
    const run = slot === undefined ? requestedRun(unservedRequest(owned) ?? "") : slotRun(slot);
    return { actions: [create("scanned", "ComplianceScan", scanFor(object, run, nameIsTaken))], again: true };
  }
  const { pruned, isAtCap } = beyondHistory(scans, object.spec, settings.maxOwedScans, now);
  const condition =
    obstacleOf(owned, decision) ??
    (isAtCap ? ready("TooManyOwed", atCapMessage(settings)) : ready("Scheduled", "Scans start as scheduled."));
  return {
    actions: [
      ...record(owned, decision, condition, now),
      ...warnOfMissed(owned, decision),
      ...giveUpStuck(owned, decision, settings),
      ...prune(owned, pruned, settings),
    ],
  };
}

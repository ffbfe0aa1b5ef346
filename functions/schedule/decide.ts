// One step of a schedule: create the scan that is due, then record it, and only then prune.

import { isDeepStrictEqual } from "node:util";
import { openRunRequest, RUN_ANNOTATION, type ScheduleStatus } from "../../crds/scheduled-scan.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { type ConditionState, stamped } from "../../kube/conditions.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { type Timetable, timetableOf } from "../../lib/cron/timetable.ts";
import { UserError } from "../../lib/errors.ts";
import { formatTime, isAhead } from "../../lib/time.ts";
import { type Action, create, type Reconciliation, recordEvent, remove, updateStatus } from "../runtime/actions.ts";
import { slotsAfter, stuckAfterSeconds } from "./due.ts";
import { activeOf, beyondHistory, historyStatus, type Scan } from "./history.ts";
import { requestedRun, scanFor, slotRun } from "./new-scan.ts";

type Schedule = Live<"ScheduledComplianceScan">;

export interface ScheduleState {
  schedule: Schedule;
  scans: Scan[];
  clusterId: string;
  /** A scan that is not this schedule's has the name of the one to create. */
  nameIsTaken?: boolean;
  /** Why the API server refused the scan that is due. */
  rejection?: string;
}

/** What the timetable says. `run` waits to be created. */
interface Outlook {
  status: ScheduleStatus;
  ready: ConditionState;
  run?: string;
  missed?: string;
}

const ready = (status: "True" | "False", reason: string, message: string): ConditionState => ({
  type: "Ready",
  status,
  reason,
  message,
});
const exists = (scans: Scan[], run: string) =>
  scans.some(({ metadata }) => metadata.annotations?.[RUN_ANNOTATION] === run);

function outlookOf({ schedule, scans, clusterId }: ScheduleState, settings: Settings, now: number): Outlook {
  const { spec, metadata, status: { considered, lastScheduleTime } = {} } = schedule;
  const times = `${spec.schedule} ${spec.timeZone ?? "UTC"}`;
  const isEdited = considered !== undefined && considered.schedule !== times;
  // After the clock was set back, the schedule goes on from now.
  const marks = [metadata.creationTimestamp, lastScheduleTime, considered?.until].map((time) =>
    isAhead(time, now) ? 0 : Date.parse(time ?? "") || 0,
  );
  let until = Math.max(...marks, isEdited || !Math.max(...marks) || isAhead(considered?.until, now) ? now : 0);
  const upTo = () => ({ considered: { schedule: times, until: formatTime(until) } });

  let timetable: Timetable;
  try {
    timetable = timetableOf(...readTimes(spec));
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return { status: upTo(), ready: ready("False", "InvalidSchedule", error.message) };
  }
  // A crash may have come between creating a scan and recording it.
  const created = scans
    .map(({ metadata }) => Number(metadata.annotations?.[RUN_ANNOTATION]) * 60_000)
    .filter((slot) => slot <= now);
  const lastSlot = Math.max(marks[1] ?? 0, ...created);
  const recorded = { lastScheduleTime: lastSlot ? formatTime(lastSlot) : undefined };
  until = Math.max(until, lastSlot);
  if (spec.suspend)
    return {
      status: { ...upTo(), ...recorded },
      ready: ready("False", "Suspended", "spec.suspend is true. Remove it to go on."),
    };

  const jitter = { seed: `${clusterId}/${metadata.name}`, maxSeconds: settings.maxJitterSeconds };
  const { due: waiting, missed, next } = slotsAfter(until, timetable, jitter, now, spec.startingDeadlineSeconds);
  if (missed) until = missed.slot;
  return {
    status: {
      ...upTo(),
      ...recorded,
      nextScheduleTime: formatTime(waiting?.startAt ?? next),
    },
    ready: ready("True", "Scheduled", "Scans start as scheduled."),
    run: waiting && slotRun(waiting.slot),
    missed:
      missed &&
      `The scan of ${formatTime(missed.slot)} could not start within startingDeadlineSeconds, and is left out.`,
  };
}

function giveUpOn(scan: Scan, settings: Settings, now: Date): Action[] {
  const seconds = stuckAfterSeconds(settings);
  const since = Date.parse(scan.status?.run?.startTime ?? scan.metadata.creationTimestamp);
  if (scan.status?.refusal || now.getTime() - since < seconds * 1000) return [];
  const message = `The scan held up its schedule for more than ${seconds} s. The operator's log says what it waited for.`;
  return [updateStatus("ComplianceScan", scan, { refusal: { reason: "Stuck", message } })];
}

export function decideSchedule(state: ScheduleState, settings: Settings, now: Date): Reconciliation {
  const { schedule, scans, rejection } = state;
  const before = schedule.status ?? {};
  const outlook = outlookOf(state, settings, now.getTime());
  const request = openRunRequest(schedule);
  const isServed = request !== undefined && exists(scans, requestedRun(request));
  const run = outlook.run ?? (request && !isServed ? requestedRun(request) : undefined);
  const active = activeOf(scans);
  if (run && !active && !rejection)
    return {
      actions: [create("scanned", "ComplianceScan", scanFor(schedule, run, state.nameIsTaken ?? false))],
      again: true,
    };

  const { pruned, isAtCap } = beyondHistory(scans, schedule.spec, settings.maxOwedScans, now);
  const atCap = `${settings.maxOwedScans} reports are still owed to an output, which is the limit. Each further one deletes the oldest, which is then lost. Fix the outputs in status.owed of the scans.`;
  const condition = rejection
    ? ready("False", "ScanRejected", `The API server refused the scan: ${rejection}`)
    : isAtCap && outlook.ready.status === "True"
      ? ready("True", "TooManyOwed", atCap)
      : outlook.ready;
  const status: ScheduleStatus = {
    nextScheduleTime: undefined,
    ...outlook.status,
    ...historyStatus(scans, before, now),
    ...(isServed && { lastRunRequest: request }),
    observedGeneration: schedule.metadata.generation,
    conditions: stamped([condition], before.conditions, now),
  };
  const changes = Object.entries(status).filter(
    ([key, value]) => !isDeepStrictEqual(value, before[key as keyof ScheduleStatus]),
  );
  const patch = Object.fromEntries(changes.map(([key, value]) => [key, value ?? null]));
  return {
    actions: [
      ...(changes.length ? [updateStatus("ScheduledComplianceScan", schedule, patch)] : []),
      ...(outlook.missed
        ? [
            recordEvent("ScheduledComplianceScan", schedule, {
              type: "Warning",
              reason: "MissedSchedule",
              message: outlook.missed,
            }),
          ]
        : []),
      ...(run && active ? giveUpOn(active, settings, now) : []),
      ...pruned
        .filter(({ status }) => status?.owed)
        .map(({ metadata }) =>
          recordEvent("ScheduledComplianceScan", schedule, {
            type: "Warning",
            reason: "OwedReportDropped",
            message: `Deleted the scan ${metadata.name}. ${atCap}`,
          }),
        ),
      ...pruned.map((scan) => remove("scanned", "ComplianceScan", scan)),
    ],
  };
}

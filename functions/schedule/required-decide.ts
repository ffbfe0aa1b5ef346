// One step of a required schedule. The shoot is told what happens, and is believed only when it says that a scan is lost.

import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { isFinished } from "../../crds/compliance-scan.ts";
import {
  LANDSCAPE_LABEL,
  type ScheduleSpec,
  type ScheduleStatus,
  scheduleSpecSchema,
} from "../../crds/scheduled-scan.ts";
import { publishedSpec, type RequiredSchedule, requiredScheduleName } from "../../install/required.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { stamped } from "../../kube/conditions.ts";
import { readTimes } from "../../lib/cron/read.ts";
import { timetableOf } from "../../lib/cron/timetable.ts";
import { sha256 } from "../../lib/digest.ts";
import { isRecord } from "../../lib/input/record.ts";
import { formatTime } from "../../lib/time.ts";
import { type RequiredState, requiredState, requiredStateIn } from "../../state/required.ts";
import {
  type Action,
  create,
  type Reconciliation,
  remove,
  saveState,
  update,
  updateStatus,
} from "../runtime/actions.ts";
import { slotsAfter, stuckAfterSeconds } from "./due.ts";
import { beyondHistory, historyStatus, type Scan } from "./history.ts";
import { scanFor } from "./new-scan.ts";

type Copy = Live<"ScheduledComplianceScan">;

export interface RequiredView {
  schedule: RequiredSchedule;
  record?: Live<"ConfigMap">;
  copy?: Copy;
  /** The copy's. */
  scans: Scan[];
  /** Whatever has the name of the current run. */
  scan?: Scan;
  hasJob: boolean;
}

const FIRST_RETRY_MS = 10_000;
const LAST_RETRY_MS = 6 * 3_600_000;
const labels = { [LANDSCAPE_LABEL]: "true" };

/** A merge patch that leaves nothing of `found`. */
function replacing(found: unknown, wanted: unknown): unknown {
  if (!isRecord(found) || !isRecord(wanted)) return wanted ?? null;
  return Object.fromEntries(
    Object.keys({ ...found, ...wanted }).map((key) => [key, replacing(found[key], wanted[key])]),
  );
}

function specOf(schedule: RequiredSchedule): ScheduleSpec {
  const { schedule: times, timeZone } = schedule;
  return JSON.parse(
    JSON.stringify(
      v.parse(scheduleSpecSchema, { schedule: times, timeZone, scanTemplate: { spec: publishedSpec(schedule) } }),
    ),
  );
}

function advance({ schedule, record, scan, hasJob }: RequiredView, settings: Settings, now: number): RequiredState {
  const timetable = timetableOf(...readTimes(schedule));
  const jitter = { seed: `${settings.namespace}/${schedule.name}`, maxSeconds: schedule.windowSeconds };
  const before = requiredStateIn(record);
  // After the clock was set back, the schedule goes on from now.
  const state: RequiredState = { next: 0, ...before, until: Math.min(before?.until ?? now, now) };
  const { run, retry } = state;
  const { due, next } = slotsAfter(state.until, timetable, jitter, now);
  if (run && !run.uid) state.run = { ...run, uid: scan?.metadata.uid };
  else if (run) {
    const isStuck = now - run.since > stuckAfterSeconds(settings) * 1000;
    const failures = retry?.failures ?? 0;
    // `deliver` ends a run with a report that counts before its Job goes, so this one gave none.
    if (!hasJob && (!scan || scan.metadata.uid !== run.uid || isFinished(scan) || isStuck))
      Object.assign(state, {
        run: undefined,
        retry: { at: now + Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS), failures: failures + 1 },
      });
  } else if (!before || due || (retry && retry.at <= now)) {
    const name = `${requiredScheduleName(schedule)}-${Math.floor(now / 60_000)}-${sha256(`${record?.metadata.uid}${now}`).slice(0, 5)}`;
    Object.assign(state, {
      run: { name, since: now },
      until: due?.slot ?? state.until,
      dueSince: state.dueSince ?? now,
    });
  }
  return { ...state, next: due && due.slot > state.until ? due.startAt : next };
}

function publishStatus(copy: Copy, scans: Scan[], { next, retry, run, good }: RequiredState, now: Date): Action[] {
  const before = copy.status ?? {};
  const message = retry
    ? "The last scan gave no usable report, and is tried again."
    : "Scans start as the landscape's operator requires.";
  const status = {
    ...historyStatus(scans, before, now),
    lastSuccessfulTime: good && formatTime(good.at),
    nextScheduleTime: formatTime(retry && !run ? Math.min(retry.at, next) : next),
    observedGeneration: copy.metadata.generation,
    conditions: stamped([{ type: "Ready", status: "True", reason: "Scheduled", message }], before.conditions, now),
  };
  return isDeepStrictEqual(JSON.parse(JSON.stringify(status)), before)
    ? []
    : [updateStatus("ScheduledComplianceScan", copy, replacing(before, status) as ScheduleStatus)];
}

export function decideRequired(view: RequiredView, settings: Settings, now: Date): Reconciliation {
  const { schedule, record, copy, scans, scan } = view;
  const first = (action: Action) => ({ actions: [action], again: true });
  const spec = specOf(schedule);
  if (!copy)
    return first(
      create("scanned", "ScheduledComplianceScan", {
        metadata: { name: requiredScheduleName(schedule), labels },
        spec,
      }),
    );
  if (!isDeepStrictEqual(copy.spec, spec) || !copy.metadata.labels?.[LANDSCAPE_LABEL])
    return first(
      update("scanned", "ScheduledComplianceScan", copy, { metadata: { labels }, spec: replacing(copy.spec, spec) }),
    );

  const state = advance(view, settings, now.getTime());
  const [save] = saveState(record, settings, requiredState(schedule.name, state, settings));
  if (save) return first(save);
  if (state.run && !state.run.uid && !scan) {
    const { metadata } = scanFor(copy, "landscape", false);
    const own = { ...metadata, name: state.run.name, labels: { ...metadata.labels, ...labels } };
    return first(create("scanned", "ComplianceScan", { metadata: own, spec: spec.scanTemplate.spec }));
  }
  const { pruned } = beyondHistory(scans, spec, settings.maxOwedScans, now);
  return {
    actions: [
      ...publishStatus(copy, scans, state, now),
      ...pruned
        .filter(({ metadata }) => metadata.name !== state.run?.name)
        .map((one) => remove("scanned", "ComplianceScan", one)),
    ],
  };
}

// A schedule that the landscape requires. It is described by the settings, and its state is on the host. Pure.
// The shoot gets a copy to look at, and is believed only when it says that a scan is lost.
// The order survives a crash: record the scan's name on the host, create it, and then record its UID.

import * as v from "valibot";
import { isFinished } from "../../crds/compliance-scan.ts";
import { LANDSCAPE_LABEL, type ScheduleSpec, scheduleSpecSchema } from "../../crds/scheduled-scan.ts";
import { publishedSpec, type RequiredSchedule, requiredScheduleName } from "../../install/required.ts";
import type { Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import { mergePatch } from "../../lib/merge-patch.ts";
import { formatTime } from "../../lib/time.ts";
import { type RequiredState, requiredState, requiredStateIn } from "../../state/required.ts";
import { type Action, create, type Reconciliation, remove, saveState, update } from "../runtime/actions.ts";
import { type Decision, decide, type Schedule, type ScheduleState } from "./decide.ts";
import { beyondHistory, type Scan } from "./history.ts";
import { scanFor } from "./new-scan.ts";
import { ready, type ScheduleObject, showStatus } from "./status.ts";

export interface RequiredView {
  required: RequiredSchedule;
  /** Holds the state. */
  record?: Live<"ConfigMap">;
  copy?: ScheduleObject;
  /** The scans that the copy owns. */
  scans: Scan[];
  /** Whatever has the name of the current run. */
  scan?: Scan;
  hasJob: boolean;
}

const FIRST_RETRY_MS = 10_000;
const LAST_RETRY_MS = 6 * 3_600_000;
const LABELS = { [LANDSCAPE_LABEL]: "true" };

function scheduleFrom(required: RequiredSchedule, settings: Settings): Schedule {
  const { name, schedule, timeZone, windowSeconds } = required;
  return {
    spec: v.parse(scheduleSpecSchema, { schedule, timeZone, scanTemplate: { spec: publishedSpec(required) } }),
    jitter: { seed: `${settings.namespace}/${name}`, maxSeconds: windowSeconds },
    scanDeadlineSeconds: settings.scanDeadlineSeconds,
  };
}

function stateFrom(recorded: RequiredState | undefined, now: number): ScheduleState {
  // A shoot's first scan does not wait for a slot.
  if (!recorded) return { until: now, extraScanAt: now };
  // After the clock was set back, the schedule goes on from now.
  return { until: Math.min(recorded.until, now), activeSince: recorded.run?.since, extraScanAt: recorded.retry?.at };
}

/** The state after the decision, and after what has become of the current run. */
function nextState(view: RequiredView, decision: Decision, now: number): RequiredState {
  const { required, record, scan, hasJob } = view;
  const { until, next, start, isStuck, invalid } = decision;
  if (next === undefined) throw new UserError(`The required schedule ${required.name} cannot run: ${invalid}`);
  const state: RequiredState = { ...requiredStateIn(record), until, next };
  const { run, retry } = state;
  if (start) {
    // The shoot cannot know the name ahead, and so cannot put a scan of its own in this one's place.
    const suffix = sha256(`${record?.metadata.uid}${now}`).slice(0, 5);
    const name = `${requiredScheduleName(required)}-${Math.floor(now / 60_000)}-${suffix}`;
    return { ...state, run: { name, since: now }, dueSince: state.dueSince ?? now };
  }
  if (!run) return state;
  if (!run.uid) return { ...state, run: { ...run, uid: scan?.metadata.uid } };
  const mayStillRun = hasJob || (scan?.metadata.uid === run.uid && !isFinished(scan) && !isStuck);
  if (mayStillRun) return state;
  // `deliver` ends a run with a report that counts before its Job goes, so this one gave none.
  const failures = retry?.failures ?? 0;
  const at = now + Math.min(FIRST_RETRY_MS * 2 ** failures, LAST_RETRY_MS);
  return { ...state, run: undefined, retry: { at, failures: failures + 1 } };
}

function restoreCopy(copy: ScheduleObject, spec: ScheduleSpec): Action | undefined {
  const changes = mergePatch(copy.spec, spec);
  if (changes === undefined && copy.metadata.labels?.[LANDSCAPE_LABEL]) return undefined;
  return update("scanned", "ScheduledComplianceScan", copy, { metadata: { labels: LABELS }, spec: changes });
}

function createScan(copy: ScheduleObject, name: string, spec: ScheduleSpec): Action {
  const { metadata } = scanFor(copy, "landscape", false);
  return create("scanned", "ComplianceScan", {
    metadata: { ...metadata, name, labels: { ...metadata.labels, ...LABELS } },
    spec: spec.scanTemplate.spec,
  });
}

function showState(
  copy: ScheduleObject,
  scans: Scan[],
  { next, retry, run, good }: RequiredState,
  now: Date,
): Action[] {
  const message = retry
    ? "The last scan gave no usable report, and is tried again."
    : "Scans start as the landscape's operator requires.";
  const fields = {
    lastSuccessfulTime: good && formatTime(good.at),
    nextScheduleTime: formatTime(retry && !run ? Math.min(retry.at, next) : next),
    // The state on the host says when to wake, where the shoot cannot change it.
    wakeUps: {},
  };
  return showStatus(copy, scans, ready("Scheduled", message), fields, now);
}

/** The next step needs what this action writes. */
const first = (action: Action): Reconciliation => ({ actions: [action], again: true });

export function reconcileRequired(view: RequiredView, settings: Settings, now: Date): Reconciliation {
  const { required, record, copy, scans, scan } = view;
  const schedule = scheduleFrom(required, settings);
  const { spec } = schedule;
  const metadata = { name: requiredScheduleName(required), labels: LABELS };
  if (!copy) return first(create("scanned", "ScheduledComplianceScan", { metadata, spec }));
  const restore = restoreCopy(copy, spec);
  if (restore) return first(restore);

  const decision = decide(schedule, stateFrom(requiredStateIn(record), now.getTime()), now.getTime());
  const state = nextState(view, decision, now.getTime());
  const [save] = saveState(record, settings, requiredState(required.name, state, settings));
  if (save) return first(save);
  if (state.run && !state.run.uid && !scan) return first(createScan(copy, state.run.name, spec));

  const { pruned } = beyondHistory(scans, spec, settings.maxOwedScans, now);
  const removals = pruned
    .filter((one) => one.metadata.name !== state.run?.name)
    .map((one) => remove("scanned", "ComplianceScan", one));
  return { actions: [...showState(copy, scans, state, now), ...removals] };
}

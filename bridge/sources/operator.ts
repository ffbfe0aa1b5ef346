// What the bridge watches, and which events each object gives.

import { isFinished, RAN_AS_ANNOTATION } from "../../crds/compliance-scan.ts";
import { DECISION_KINDS, type DecisionKind } from "../../crds/decisions.ts";
import type { Sample } from "../../crds/metrics.ts";
import { LANDSCAPE_LABEL, openRunRequest, scheduleOf } from "../../crds/scheduled-scan.ts";
import { VERSION_CONFIG_NAME } from "../../crds/version-config.ts";
import type { Clusters } from "../../functions/runtime/runtime.ts";
import { requiredScheduleName } from "../../install/required.ts";
import { SETTINGS_DIGEST, type Settings, settingsDigest } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import type { ReconcileEvent } from "../../kube/events.ts";
import type { Kind } from "../../kube/kinds.ts";
import type { ListQuery } from "../../kube/list.ts";
import { DELIVERY_LABEL, installSelection, scanOf, subjectOf } from "../../kube/scan-objects.ts";
import { isAhead } from "../../lib/time.ts";
import { expiriesOf } from "../../outputs/policy-reports/location.ts";
import {
  BROKER,
  decisionEnding,
  OPERATOR_DECISIONS_DUE,
  operatorEndings,
  scanEnded,
} from "../../state/announcements.ts";
import { RECEIPTS_MISSING } from "../../state/receipts.ts";
import { REQUIRED_ANNOTATION, requiredDue } from "../../state/required.ts";
import { type Signals, signalsIn } from "../../state/state.ts";
import { endSamples, scanSamples, scheduleSamples } from "../metrics/samples.ts";

/** All that the bridge remembers of an object. */
export interface Observation {
  changed: ReconcileEvent[];
  deleted: ReconcileEvent[];
  /** Sent at `dueAt`, and at each resync while `unfinished`. */
  due?: ReconcileEvent;
  dueAt?: number;
  unfinished: boolean;
  /** Only every so many resyncs count for it. */
  resyncStride?: number;
  /** Further moments at which `due` is sent, once each. */
  alarms?: number[];
}

export interface EventSource<K extends Kind = Kind> {
  cluster: keyof Clusters;
  kind: K;
  selection?: ListQuery;
  /** Sent at the start, and at each resync until an object has it as `due`. */
  initial?: ReconcileEvent[];
  observe(object: Live<K>): Observation | undefined;
  samples?(object: Live<K>): Sample[];
}

const timeOf = (text?: string): number | undefined => (text && Date.parse(text)) || undefined;

const scans = (settings: Settings): EventSource<"ComplianceScan"> => ({
  cluster: "scanned",
  kind: "ComplianceScan",
  samples: scanSamples,
  observe(scan) {
    const subject = subjectOf(scan);
    const changed: ReconcileEvent[] = [{ type: "cloud.gardener.diki.scan.changed", subject }];
    const owner = scheduleOf(scan);
    const toSchedule: ReconcileEvent[] = owner
      ? [{ type: "cloud.gardener.diki.schedule.changed", subject: owner }]
      : [];
    const deleted: ReconcileEvent[] = [{ type: "cloud.gardener.diki.scan.deleted", subject }, ...toSchedule];
    const due: ReconcileEvent = { type: "cloud.gardener.diki.scan.due", subject };
    const { pending, nextTryTime } = scan.status?.notifications ?? {};
    if (isFinished(scan) && pending) {
      const tell = pending.includes(BROKER)
        ? scanEnded(scan, settings)
        : { type: "cloud.gardener.diki.notification.due" as const, subject };
      return {
        changed: [...toSchedule, ...(nextTryTime ? [] : [...changed, tell])],
        deleted,
        due: tell,
        dueAt: timeOf(nextTryTime),
        unfinished: !nextTryTime,
      };
    }
    // What else is left to do for a finished scan follows from its Job.
    if (isFinished(scan))
      return {
        changed: [...toSchedule, ...(scan.metadata.annotations?.[RAN_AS_ANNOTATION] ? [] : changed)],
        deleted,
        due: scan.status?.owed ? { type: "cloud.gardener.diki.run.changed", subject } : due,
        alarms: expiriesOf(scan.status).map(({ at }) => at),
        unfinished: Boolean(scan.status?.owed),
        resyncStride: 5,
      };
    return { changed, deleted, due, dueAt: timeOf(scan.status?.nextCheckTime), unfinished: true };
  },
});

const decisions = (kind: DecisionKind, settings: Settings): EventSource<DecisionKind> => ({
  cluster: "scanned",
  kind,
  samples: ({ metadata: { name }, spec }) => endSamples({ ...spec, name }, "cluster"),
  observe(object) {
    const { pending, nextTryTime } = object.status?.notifications ?? {};
    const due: ReconcileEvent = { type: "cloud.gardener.diki.notification.due", subject: subjectOf(object) };
    if (pending) return { changed: [], deleted: [], due, dueAt: timeOf(nextTryTime), unfinished: !nextTryTime };
    const ending = decisionEnding(object, settings);
    if (ending?.isAnnounced) return undefined;
    return { changed: [], deleted: [], due: ending?.event, dueAt: ending?.at || undefined, unfinished: false };
  },
});

const schedules = (settings: Settings): EventSource<"ScheduledComplianceScan"> => ({
  cluster: "scanned",
  kind: "ScheduledComplianceScan",
  samples: scheduleSamples,
  observe(schedule) {
    const { metadata, status } = schedule;
    const subject = subjectOf(schedule);
    if (
      settings.shoot &&
      (metadata.labels?.[LANDSCAPE_LABEL] ||
        settings.required?.some((one) => requiredScheduleName(one) === metadata.name))
    ) {
      const events: ReconcileEvent[] = [{ type: "cloud.gardener.diki.schedule.changed", subject }];
      return { changed: events, deleted: events, unfinished: false };
    }
    // An idle schedule causes nothing until its time comes.
    const unfinished =
      status?.observedGeneration !== metadata.generation ||
      isAhead(status?.considered?.until, Date.now()) ||
      Boolean(status?.active ?? openRunRequest(schedule));
    return {
      changed: unfinished ? [{ type: "cloud.gardener.diki.schedule.changed", subject }] : [],
      deleted: [],
      due: { type: "cloud.gardener.diki.schedule.due", subject },
      dueAt: timeOf(status?.nextScheduleTime),
      unfinished,
    };
  },
});

const publish: ReconcileEvent = {
  type: "cloud.gardener.diki.versions.changed",
  subject: { name: VERSION_CONFIG_NAME, uid: "0" },
};

const versions = (settings: Settings): EventSource<"DikiVersionConfig"> => ({
  cluster: "scanned",
  kind: "DikiVersionConfig",
  initial: [publish],
  samples: () => [...settings.waivers, ...settings.attestations].flatMap((one) => endSamples(one, "operator")),
  observe({ metadata, spec }) {
    if (metadata.name !== VERSION_CONFIG_NAME) return undefined;
    const expiries = spec.versions.flatMap(
      (one) => (one.classification !== "expired" && timeOf(one.expirationDate)) || [],
    );
    return {
      changed: [publish],
      deleted: [publish],
      due: publish,
      dueAt: expiries.length ? Math.min(...expiries) : undefined,
      // During an upgrade on Knative, a function with the former settings may take the event.
      unfinished: metadata.annotations?.[SETTINGS_DIGEST] !== settingsDigest(settings),
    };
  },
});

function runs(kind: "Job" | "Pod", settings: Settings): EventSource {
  return {
    cluster: "host",
    kind,
    selection: installSelection(settings),
    observe(object) {
      const subject = scanOf(object);
      if (!subject) return undefined;
      const event: ReconcileEvent = { type: "cloud.gardener.diki.run.changed", subject };
      const required = object.metadata.annotations?.[REQUIRED_ANNOTATION];
      // A required schedule learns from the Job's end that its run is lost.
      const toSchedule: ReconcileEvent[] = required
        ? [
            {
              type: "cloud.gardener.diki.schedule.changed",
              subject: { name: requiredScheduleName({ name: required }), uid: subject.uid },
            },
          ]
        : [];
      return { changed: [event], deleted: [event, ...toSchedule], due: event, unfinished: true };
    },
  };
}

/** The functions' states say themselves which events they want. Only metadata is read, so that this process never holds a report. */
function states(settings: Settings): EventSource<"ConfigMap"> {
  return {
    cluster: "host",
    kind: "ConfigMap",
    selection: { ...installSelection(settings), metadataOnly: true },
    initial: [
      RECEIPTS_MISSING,
      ...(settings.required ?? []).map(({ name }) => requiredDue(name)),
      ...(operatorEndings(settings).length ? [OPERATOR_DECISIONS_DUE] : []),
    ],
    // The seed reports on the landscape's states.
    samples: (object) => (object.metadata.labels?.[LANDSCAPE_LABEL] ? [] : (signalsIn(object)?.samples ?? [])),
    observe(object) {
      const subject = object.metadata.labels?.[DELIVERY_LABEL] ? scanOf(object) : undefined;
      const { events, dueAt }: Signals = signalsIn(object) ?? {
        events: subject ? [{ type: "cloud.gardener.diki.run.changed", subject }] : [],
      };
      return (
        events[0] && { changed: events, deleted: [events[0]], due: events[0], dueAt, unfinished: dueAt === undefined }
      );
    },
  };
}

export function operatorSources(settings: Settings): EventSource[] {
  return [
    scans(settings),
    schedules(settings),
    ...DECISION_KINDS.map((kind) => decisions(kind, settings)),
    versions(settings),
    runs("Job", settings),
    runs("Pod", settings),
    states(settings),
  ];
}

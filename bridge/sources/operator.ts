// What the operator's bridge watches, and which events each object gives.
// The functions say when they want an event: in `status.wakeUps` of a resource, and in the signals of an object without
// a status. A resource that says nothing yet, because it is new or an earlier release wrote it, is shown to its function
// until it does.

import { isFinished } from "../../crds/compliance-scan.ts";
import { DECISION_KINDS, type DecisionKind } from "../../crds/decisions.ts";
import { openRunRequest, scheduleOf } from "../../crds/scheduled-scan.ts";
import { VERSION_CONFIG_NAME } from "../../crds/version-config.ts";
import type { WakeUps } from "../../crds/wake-ups.ts";
import { decisionEnding, scanEnded } from "../../install/published-events.ts";
import { SETTINGS_DIGEST, type Settings, settingsDigest } from "../../install/settings.ts";
import type { EventType, ReconcileEvent } from "../../kube/events.ts";
import { DELIVERY_LABEL, installSelection, type Subject, scanOf, subjectOf } from "../../kube/scan-objects.ts";
import { initialEvents } from "../../state/initial.ts";
import { signalsIn } from "../../state/state.ts";
import { endSamples, scanSamples, scheduleSamples } from "../metrics/samples.ts";
import type { EventSource, WakeUp } from "./source.ts";

const eventAbout = (subject: Subject, type: EventType): ReconcileEvent => ({ type, subject });

/** The event that each entry of `status.wakeUps` stands for. Whoever forges a status can only choose its time. */
type WakeUpEvents = Partial<Record<keyof WakeUps, ReconcileEvent>>;

function wakeUpsIn(times: WakeUps | undefined, events: WakeUpEvents): WakeUp[] {
  return Object.entries(events).flatMap(([name, event]) => {
    const at = Date.parse(times?.[name as keyof WakeUps] ?? "");
    return event && !Number.isNaN(at) ? [{ event, at }] : [];
  });
}

const scans = (settings: Settings): EventSource<"ComplianceScan"> => ({
  cluster: "scanned",
  kind: "ComplianceScan",
  samples: scanSamples,
  observe(scan) {
    const subject = subjectOf(scan);
    const owner = scheduleOf(scan);
    const toSchedule = owner ? [eventAbout(owner, "cloud.gardener.diki.schedule.changed")] : [];
    const changed = eventAbout(subject, "cloud.gardener.diki.scan.changed");
    const due = eventAbout(subject, "cloud.gardener.diki.scan.due");
    const deleted = [eventAbout(subject, "cloud.gardener.diki.scan.deleted"), ...toSchedule];
    const times = scan.status?.wakeUps;
    if (!isFinished(scan))
      return { changed: [changed], deleted, wakeUps: [{ event: due }, ...wakeUpsIn(times, { status: due })] };
    if (!times) return { changed: [...toSchedule, changed], deleted, wakeUps: [{ event: due }] };
    const wakeUps = wakeUpsIn(times, {
      status: due,
      deliver: eventAbout(subject, "cloud.gardener.diki.run.changed"),
      notify: eventAbout(subject, "cloud.gardener.diki.notification.due"),
      publish: scanEnded(scan, settings),
    });
    return { changed: toSchedule, deleted, wakeUps };
  },
});

const decisions = (kind: DecisionKind, settings: Settings): EventSource<DecisionKind> => {
  const digest = settingsDigest(settings);
  return {
    cluster: "scanned",
    kind,
    samples: ({ metadata: { name }, spec }) => endSamples({ ...spec, name }, "cluster"),
    observe(object) {
      const { metadata, status } = object;
      const notify = eventAbout(subjectOf(object), "cloud.gardener.diki.notification.due");
      // Times that follow from another spec or other settings could publish an event too early.
      if (status?.observedGeneration !== metadata.generation || status?.observedSettings !== digest)
        return { changed: [notify], deleted: [], wakeUps: [{ event: notify }] };
      const publish = decisionEnding(object, settings)?.event;
      return { changed: [], deleted: [], wakeUps: wakeUpsIn(status.wakeUps, { notify, publish }) };
    },
  };
};

const schedules: EventSource<"ScheduledComplianceScan"> = {
  cluster: "scanned",
  kind: "ScheduledComplianceScan",
  samples: scheduleSamples,
  observe(schedule) {
    const { metadata, status } = schedule;
    const changed = [eventAbout(subjectOf(schedule), "cloud.gardener.diki.schedule.changed")];
    const due = eventAbout(subjectOf(schedule), "cloud.gardener.diki.schedule.due");
    const isAnswered =
      status?.wakeUps && status.observedGeneration === metadata.generation && !openRunRequest(schedule);
    const wakeUps = isAnswered ? wakeUpsIn(status.wakeUps, { schedule: due }) : [{ event: due }];
    return { changed, deleted: changed, wakeUps };
  },
};

const publishVersions = eventAbout({ name: VERSION_CONFIG_NAME, uid: "0" }, "cloud.gardener.diki.versions.changed");

const versions = (settings: Settings): EventSource<"DikiVersionConfig"> => ({
  cluster: "scanned",
  kind: "DikiVersionConfig",
  initial: [publishVersions],
  samples: () => [...settings.waivers, ...settings.attestations].flatMap((one) => endSamples(one, "operator")),
  observe(object) {
    if (object.metadata.name !== VERSION_CONFIG_NAME) return undefined;
    // During an upgrade on Knative, a function with the former settings may take the event.
    const isAnswered = object.metadata.annotations?.[SETTINGS_DIGEST] === settingsDigest(settings);
    // It is in the scanned cluster, so only the time of its signals counts, and not their events.
    const at = isAnswered ? signalsIn(object)?.dueAt : undefined;
    return { changed: [publishVersions], deleted: [publishVersions], wakeUps: [{ event: publishVersions, at }] };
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
      const event = eventAbout(subject, "cloud.gardener.diki.run.changed");
      // A Job's signals name who else waits for its end.
      return { changed: [event], deleted: [event, ...(signalsIn(object)?.events ?? [])], wakeUps: [{ event }] };
    },
  };
}

/** Only metadata is read, so that this process never holds a report. */
function states(settings: Settings): EventSource<"ConfigMap"> {
  return {
    cluster: "host",
    kind: "ConfigMap",
    selection: { ...installSelection(settings), metadataOnly: true },
    initial: initialEvents(settings),
    // The extension reports the metrics about shoots, for its whole seed.
    samples: (object) => signalsIn(object)?.samples?.filter(({ metric }) => !metric.startsWith("shoot_")) ?? [],
    observe(object) {
      const signals = signalsIn(object);
      // What a scan has left on the host without signals must not stay there for ever.
      const leftBy = object.metadata.labels?.[DELIVERY_LABEL] ? scanOf(object) : undefined;
      const events = signals?.events ?? (leftBy ? [eventAbout(leftBy, "cloud.gardener.diki.run.changed")] : []);
      const [first] = events;
      return first && { changed: events, deleted: [first], wakeUps: [{ event: first, at: signals?.dueAt }] };
    },
  };
}

export function operatorSources(settings: Settings): EventSource[] {
  return [
    scans(settings),
    schedules,
    ...DECISION_KINDS.map((kind) => decisions(kind, settings)),
    versions(settings),
    runs("Job", settings),
    runs("Pod", settings),
    states(settings),
  ];
}

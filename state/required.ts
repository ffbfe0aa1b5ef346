import * as v from "valibot";
import type { KubeObject } from "../crds/fields.ts";
import type { Sample } from "../crds/metrics.ts";
import { LANDSCAPE_LABEL } from "../crds/scheduled-scan.ts";
import { type RequiredSchedule, requiredScheduleName } from "../install/required.ts";
import type { Settings } from "../install/settings.ts";
import type { Kube } from "../kube/client.ts";
import type { ReconcileEvent } from "../kube/events.ts";
import type { Ref } from "../kube/kinds.ts";
import type { Subject } from "../kube/scan-objects.ts";
import { sha256 } from "../lib/digest.ts";
import { formatTime } from "../lib/time.ts";
import { isOperators } from "../outputs/delivery/delivery.ts";
import type { DeliveryRecord } from "./delivery.ts";
import { type HostState, type Install, stateIn } from "./state.ts";

// What the seed knows of one required schedule in one shoot. This alone makes a scan the landscape's.

// Times are in milliseconds.
const state = v.object({
  /** No slot up to this time will run any more. */
  until: v.number(),
  next: v.number(),
  /** Since when a good scan is due. */
  dueSince: v.optional(v.number()),
  run: v.optional(v.object({ name: v.string(), uid: v.optional(v.string()), since: v.number() })),
  retry: v.optional(v.object({ at: v.number(), failures: v.number() })),
  good: v.optional(v.object({ at: v.number(), failed: v.number(), errored: v.number() })),
});
export type RequiredState = v.InferOutput<typeof state>;

export function requiredRef(name: string, { instance, namespace }: Install): Ref {
  return { name: `${instance}-required-${name}`, namespace };
}

export function requiredStateIn(object: KubeObject | undefined): RequiredState | undefined {
  return stateIn(state, object);
}

export function requiredDue(name: string): ReconcileEvent {
  return {
    type: "cloud.gardener.diki.schedule.due",
    subject: { name: requiredScheduleName({ name }), uid: sha256(name).slice(0, 16) },
  };
}

function samplesOf(schedule: string, { dueSince, next, good }: RequiredState, shoot: string): Sample[] {
  const labels = { shoot, schedule };
  // They replace those that the shoot has without any state.
  const asOf = formatTime(0);
  const overdue: Sample = { metric: "shoot_scan_overdue_seconds", labels, since: formatTime(dueSince ?? next), asOf };
  if (!good) return [overdue];
  return [
    overdue,
    { metric: "shoot_last_good_scan_age_seconds", labels, since: formatTime(good.at), asOf },
    { metric: "shoot_failing_rules", labels, value: good.failed },
    { metric: "shoot_errored_rules", labels, value: good.errored },
  ];
}

export function requiredState(name: string, value: RequiredState, install: Install): HostState {
  const { next, run, retry } = value;
  // A shoot with more scans than are followed must not hide this one.
  const launch: ReconcileEvent[] = run?.uid
    ? [{ type: "cloud.gardener.diki.scan.changed", subject: { name: run.name, uid: run.uid } }]
    : [];
  return {
    ...requiredRef(name, install),
    purpose: "the state of a required schedule. Deleting it starts a scan.",
    value: v.parse(state, value),
    marks: { labels: { [LANDSCAPE_LABEL]: "true" } },
    signals: {
      events: [requiredDue(name), ...launch],
      dueAt: run ? undefined : Math.min(next, retry?.at ?? next),
      samples: samplesOf(name, value, install.namespace),
    },
  };
}

/** A run ends with a report that counts, and is good once the landscape's outputs have that report. */
export function withReport(before: RequiredState, { scan, since, rows, required }: DeliveryRecord): RequiredState {
  if (!required?.result) return before;
  const ended = before.run?.name === scan.name ? { ...before, run: undefined, retry: undefined } : before;
  const lacks = rows.some(
    ({ output, optional, state }) => isOperators(output) && !optional && (state === "Pending" || state === "Expired"),
  );
  if (lacks || (before.good?.at ?? 0) >= since) return ended;
  const dueSince = ended.run?.since ?? (before.until > since ? before.until : undefined);
  return { ...ended, retry: dueSince ? ended.retry : undefined, dueSince, good: { at: since, ...required.result } };
}

/** The required schedule whose current run this scan is. */
export async function requiredFor(
  { name, uid }: Subject,
  { host, settings }: { host: Kube; settings: Settings },
): Promise<RequiredSchedule | undefined> {
  for (const schedule of settings.required?.filter((one) => name.startsWith(`${requiredScheduleName(one)}-`)) ?? []) {
    const run = requiredStateIn(await host.get("ConfigMap", requiredRef(schedule.name, settings)))?.run;
    if (run?.name === name && (run.uid ?? uid) === uid) return schedule;
  }
  return undefined;
}

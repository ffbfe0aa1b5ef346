import type { KubeObject } from "../../crds/fields.ts";
import type { Landscape } from "../../install/landscape.ts";
import { isTransient } from "../../kube/api-error.ts";
import { type Kube, type Live, whole } from "../../kube/client.ts";
import { HAS_TURN_LABEL, UNANSWERED_ANNOTATION, WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import { isDone, jobCondition } from "../../kube/jobs.ts";
import { INSTANCE_LABEL, scanOf } from "../../kube/scan-objects.ts";
import { formatTime } from "../../lib/time.ts";
import { oneAtATime } from "../jobs/turns.ts";
import { type Action, settle, update } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INSTANCE, inShoot } from "./place.ts";

// Starts the Jobs of a seed's shoots, within the seed's limit. It goes by Jobs and Pods alone, so a crash loses nothing.

/** The namespace of each scan that runs. */
export function runningIn(started: Live<"Job">[], pods: Live<"Pod">[]): string[] {
  const ended = new Set(pods.filter(isDone).map((pod) => scanOf(pod)?.uid));
  const active = [
    ...started.filter((job) => !jobCondition(job, "Complete", "Failed") && !ended.has(scanOf(job)?.uid)),
    ...pods.filter((pod) => !isDone(pod) && pod.metadata.namespace?.startsWith("shoot-")),
  ];
  return [...new Map(active.map((one) => [scanOf(one)?.uid, one.metadata.namespace ?? ""])).values()];
}

/** The shoot with the fewest running scans is next. A shoot gets a second place only while over half are free. */
export function nextInTurn(waiting: Live<"Job">[], running: string[], limit: number): Live<"Job">[] {
  const taken = [...running];
  const chosen: Live<"Job">[] = [];
  const entries = waiting.map((job) => ({
    job,
    owner: job.metadata.namespace ?? "",
    since: job.metadata.creationTimestamp,
  }));
  for (const { job, owner } of oneAtATime(entries, taken, [], () => taken.length >= limit / 2)) {
    if (taken.length >= limit) break;
    chosen.push(job);
    taken.push(owner);
  }
  return chosen;
}

const PROBE_AFTER_MS = 20_000;
const PROBE_TIMEOUT_MS = 5000;
const MAX_UNANSWERED_MS = 45_000;

const ageOf = (time: string | undefined, now: Date) => now.getTime() - Date.parse(time ?? "");

/** Its Job goes on, in case the API server comes back, but holds up no other shoot. */
export function hasLostItsPlace({ metadata }: Live<"Job">, now: Date): boolean {
  return ageOf(metadata.annotations?.[UNANSWERED_ANNOTATION], now) > MAX_UNANSWERED_MS;
}

/** It asks as the scan does, so that a shoot cannot answer the one and let the other hang. */
async function probe(job: Live<"Job">, { host, now }: Runtime<Landscape>): Promise<Action[]> {
  const cluster = await host.get("Cluster", { name: job.metadata.namespace ?? "" });
  const ask = (shoot: Kube) => shoot.list("Node", { labelSelector: INSTANCE_LABEL, metadataOnly: true }, whole);
  const answers =
    cluster && (await inShoot(host, cluster, PROBE_TIMEOUT_MS, ask).then(Boolean, (error) => !isTransient(error)));
  const since = job.metadata.annotations?.[UNANSWERED_ANNOTATION];
  if (Boolean(since) !== Boolean(answers)) return [];
  const patch = { metadata: { annotations: { [UNANSWERED_ANNOTATION]: answers ? null : formatTime(now()) } } };
  return [{ verb: "patch", cluster: "host", kind: "Job", ref: job.metadata, patch }];
}

export async function giveTurns(runtime: Runtime<Landscape>): Promise<void> {
  const { host, settings } = runtime;
  const limit = settings.shoots.maxScansPerSeed;
  await settle(runtime, async () => {
    const started = await host.list("Job", { labelSelector: HAS_TURN_LABEL }, whole);
    const pods = await host.list("Pod", { labelSelector: `${INSTANCE_LABEL}=${INSTANCE}` }, whole);
    const placeless = new Set(
      started.filter((job) => hasLostItsPlace(job, runtime.now())).map((job) => scanOf(job)?.uid),
    );
    const holdsPlace = (one: KubeObject) => !placeless.has(scanOf(one)?.uid);
    const running = runningIn(started.filter(holdsPlace), pods.filter(holdsPlace));
    const waiting = await host.list(
      "Job",
      { labelSelector: `${WANTS_TURN_LABEL},!${HAS_TURN_LABEL}`, metadataOnly: true },
      whole,
    );
    const start = { metadata: { labels: { [HAS_TURN_LABEL]: "true" } }, spec: { suspend: false } };
    const staying = waiting.filter(({ metadata }) => !metadata.deletionTimestamp);
    const chosen = nextInTurn(staying, running, limit);
    if (chosen.length || staying.length === 0)
      return { actions: chosen.map((job) => update("host", "Job", job, start)) };
    const slow = started.filter(
      (job) =>
        holdsPlace(job) &&
        !jobCondition(job, "Complete", "Failed") &&
        ageOf(job.status?.startTime, runtime.now()) > PROBE_AFTER_MS,
    );
    return { actions: (await Promise.all(slow.map((job) => probe(job, runtime)))).flat() };
  });
}

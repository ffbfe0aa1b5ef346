import type { Landscape } from "../../install/landscape.ts";
import type { Live } from "../../kube/client.ts";
import { whole } from "../../kube/client.ts";
import { HAS_TURN_LABEL, WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import { isDone, jobCondition } from "../../kube/jobs.ts";
import { INSTANCE_LABEL, scanOf } from "../../kube/scan-objects.ts";
import { inTurn } from "../jobs/turns.ts";
import { settle, update } from "../runtime/actions.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { INSTANCE } from "./place.ts";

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
    party: job.metadata.namespace ?? "",
    since: job.metadata.creationTimestamp,
  }));
  for (const { job, party } of inTurn(entries, taken, [], () => taken.length >= limit / 2)) {
    if (taken.length >= limit) break;
    chosen.push(job);
    taken.push(party);
  }
  return chosen;
}

export async function giveTurns(runtime: Runtime<Landscape>): Promise<void> {
  const { host, settings } = runtime;
  const limit = settings.shoots.maxScansPerSeed ?? Number.POSITIVE_INFINITY;
  await settle(runtime, async () => {
    const started = await host.list("Job", { labelSelector: HAS_TURN_LABEL }, whole);
    const running = runningIn(
      started,
      await host.list("Pod", { labelSelector: `${INSTANCE_LABEL}=${INSTANCE}` }, whole),
    );
    if (running.length >= limit) return { actions: [] };
    const waiting = await host.list(
      "Job",
      { labelSelector: `${WANTS_TURN_LABEL},!${HAS_TURN_LABEL}`, metadataOnly: true },
      whole,
    );
    const start = { metadata: { labels: { [HAS_TURN_LABEL]: "true" } }, spec: { suspend: false } };
    const staying = waiting.filter(({ metadata }) => !metadata.deletionTimestamp);
    return { actions: nextInTurn(staying, running, limit).map((job) => update("host", "Job", job, start)) };
  });
}

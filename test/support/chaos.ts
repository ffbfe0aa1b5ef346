// A burst of scans while processes are killed and the API server restarts.
import { isFinished } from "../../crds/compliance-scan.ts";
import { whole } from "../../kube/client.ts";
import { hasEnded } from "../../kube/jobs.ts";
import { SCAN_UID_LABEL, scanOf } from "../../kube/scan-objects.ts";
import { watch } from "../../kube/watch.ts";
import { pause, until } from "../../lib/time.ts";
import { seeded } from "./random.ts";
import { createScan, reportOf, runScan } from "./scans.ts";

export const leaderOf = async ({ kube }) =>
  (await kube.get("Lease", { name: "diki-leader", namespace: "diki-system" }))?.spec.holderIdentity;

/**
 * Follows the Jobs and scan Pods that appear from now on. The Pods of one Job count as one: Kubernetes itself starts a
 * twin, and deletes it, if the API server dies while it creates the first.
 */
export function observeRuns({ connection }) {
  const stopping = new AbortController();
  const unfinished = new Map();
  const seen = { jobs: new Map(), pods: new Map(), mostAtOnce: 0, stop: () => stopping.abort() };
  const options = { labelSelector: SCAN_UID_LABEL, signal: stopping.signal };
  void watch(connection, "Job", options, {
    changed: (job) => seen.jobs.set(job.metadata.uid, scanOf(job).name),
    deleted() {},
  });
  void watch(connection, "Pod", options, {
    changed(pod) {
      const job = pod.metadata.ownerReferences[0].uid;
      seen.pods.set(job, scanOf(pod).name);
      if (hasEnded(pod)) unfinished.delete(pod.metadata.uid);
      else unfinished.set(pod.metadata.uid, job);
      seen.mostAtOnce = Math.max(seen.mostAtOnce, new Set(unfinished.values()).size);
    },
    deleted: (uid) => unfinished.delete(uid),
  });
  return seen;
}

export async function burst(sandbox, count, kills) {
  const expected = JSON.stringify((await runScan(sandbox, "calm")).status.rulesets);
  const seen = observeRuns(sandbox);
  const { pick, below } = seeded(63);
  const isOurs = (name) => name.startsWith("burst-");
  const scans = async () =>
    (await sandbox.kube.list("ComplianceScan", {}, whole)).filter(({ metadata }) => isOurs(metadata.name));
  await Promise.all(Array.from({ length: count }, (_, index) => createScan(sandbox, `burst-${index}`)));

  let killed = 0;
  for (let round = 0; round < kills; round++) {
    await until(
      "progress",
      async () => (await scans()).filter(isFinished).length >= Math.floor((round * count * 0.8) / kills),
      300_000,
    );
    await pause(below(400));
    // The leader every other time, and otherwise any function that runs.
    const leader = await leaderOf(sandbox);
    const pods = () =>
      sandbox.node
        .pods()
        .filter(({ pod, processes }) => pod.metadata.namespace === "diki-system" && !scanOf(pod) && processes.size);
    const victim = await until("a victim", () =>
      round % 2 ? pick(pods()) : pods().find(({ pod }) => pod.metadata.name === leader),
    );
    killed += Number((await [...victim.processes.values()][0].stop("SIGKILL")) === 137);
    if (round === kills >> 1) await sandbox.restartApiServer();
  }
  const done = await until(
    "all scans",
    async () => {
      const all = await scans();
      return all.every(isFinished) && all;
    },
    400_000,
  );
  seen.stop();
  const uids = new Set(done.map(({ metadata }) => metadata.uid));
  const stored = await sandbox.kube.list("ConfigMap", { namespace: "kube-system" }, (one) =>
    uids.has(scanOf(one)?.uid),
  );
  const isRight = async (scan) =>
    scan.status.phase === "Completed" &&
    JSON.stringify(scan.status.rulesets) === expected &&
    (await reportOf(sandbox, scan)).metadata["diki-functions"].scan.uid === scan.metadata.uid;
  const rights = await Promise.all(done.map(isRight));
  return {
    killed,
    wrong: done.filter((_, index) => !rights[index]).map(({ status }) => status.conditions[0].message),
    jobs: [...seen.jobs.values()].filter(isOurs).length,
    pods: [...seen.pods.values()].filter(isOurs).length,
    reports: stored.filter(Boolean).length,
    mostAtOnce: seen.mostAtOnce,
  };
}

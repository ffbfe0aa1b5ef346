// Events are lost, repeated and reordered, and functions crash, in an order that the seed picks.

import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { hasEnded } from "../kube/jobs.ts";
import { SCAN_UID_LABEL } from "../kube/scan-objects.ts";
import { readPermits } from "../state/permits.ts";
import { runtimeOn, testSettings } from "../test/support/fake-kube.ts";
import { seeded } from "../test/support/random.ts";
import { checksOf, createScan, HARDENED, reportOf, rulesFrom } from "../test/support/scans.ts";
import { simulation } from "../test/support/simulation.ts";

// The simulation has its own time, so nothing may wait for the real clock or for a module to load.
vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
await Promise.all([import("../outputs/configmap/store.ts")]);

const LIMIT = 2;
const settings = testSettings({ maxConcurrentScans: LIMIT });

async function simulate(seed) {
  const { below, chance, pick } = seeded(seed);
  const { kube, events, held, created, deliver, advance, resync, wait } = simulation(settings, { reposts: true });
  const take = (list) => list.splice(below(list.length), 1)[0];
  const outputs = ["first", "second"].map((name) => ({ name, optional: false }));
  for (const { name } of outputs)
    await kube.create("ReportOutput", {
      metadata: { name },
      spec: { output: { configMap: { namePrefix: `${name}-`, namespace: "out" } } },
    });
  const toCreate = [
    ["a", HARDENED],
    ["b", HARDENED],
    ["c", { ...HARDENED, outputs }],
    ["d", HARDENED],
    ["refused", rulesFrom("missing")],
  ];

  let mostAtOnce = 0;
  async function step(hostile) {
    if (toCreate.length && chance(0.1)) await createScan({ kube }, ...take(toCreate));
    if (held.length) {
      const call = take(held);
      if (hostile && chance(0.04)) call.onCrash?.();
      else call.resume();
    }
    if (events.length && held.length < (hostile ? 5 : 1)) {
      const event = hostile && chance(0.2) ? pick(events) : take(events);
      if (!hostile || chance(0.8)) deliver(event);
    }
    if (chance(0.2)) await advance(pick(kube.all("Job")));
    if (chance(0.05)) await kube.collect();
    if (hostile && chance(0.003)) wait(11_000);
    if (hostile && chance(0.01)) resync();
    const replaced = hostile && chance(0.002) && (await kube.get("ComplianceScan", { name: "d" }));
    if (replaced) {
      await kube.delete("ComplianceScan", replaced.metadata);
      await createScan({ kube }, "d");
    }
    await new Promise(setImmediate);
    const running = kube.all("Pod").filter((pod) => !hasEnded(pod));
    mostAtOnce = Math.max(mostAtOnce, running.length);
  }

  for (let count = 200 + below(1000); count > 0 || toCreate.length; count--) await step(true);
  events.length = 0;
  for (let round = 0; round < 8; round++) {
    wait(60_000);
    resync();
    for (let idle = 0; idle < 30; idle = events.length + held.length ? 0 : idle + 1) await step(false);
    await kube.collect();
  }

  expect(mostAtOnce).toBeLessThanOrEqual(LIMIT);
  for (const scan of kube.all("ComplianceScan")) {
    const { name, uid } = scan.metadata;
    const made = (kind, namespace) =>
      created.filter(
        (one) =>
          one.kind === kind && one.metadata.namespace === namespace && one.metadata.labels?.[SCAN_UID_LABEL] === uid,
      ).length;
    const counts = {
      phase: scan.status.phase,
      jobs: made("Job", "host"),
      pods: made("Pod", "host"),
      reports: made("ConfigMap", name === "c" ? "out" : "kube-system"),
    };
    if (name === "refused") expect(counts).toEqual({ phase: "Failed", jobs: 0, pods: 0, reports: 0 });
    else {
      expect(counts).toEqual({ phase: "Completed", jobs: 1, pods: 1, reports: name === "c" ? 2 : 1 });
      expect(checksOf(await reportOf({ kube }, scan), "2001")[0].message).toBe(uid);
    }
  }
  const onHost = kube
    .all()
    .filter(({ metadata }) => metadata.namespace === "host" && !/^diki-(first-seen|receipts)$/.test(metadata.name));
  expect([
    onHost.map(({ metadata }) => metadata.name),
    (await readPermits(kube, runtimeOn(kube).settings)).permits,
  ]).toEqual([["diki-slots"], []]);
}

const holds = (seed, numRuns) => fc.assert(fc.asyncProperty(fc.noShrink(fc.nat()), simulate), { seed, numRuns });

test("every scan finishes with one Job and one report, whatever becomes of events and functions", () =>
  holds(63, Number(process.env.RUNS ?? 40)));

test("that holds in many more orders", { tags: ["release"] }, () => holds(64, 120));

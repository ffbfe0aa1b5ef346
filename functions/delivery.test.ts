// Faults at every step from the engine's exit to the last output. FAULT_SCANS=10000 gives the long run.

import { expect, test, vi } from "vitest";
import { isFinished } from "../crds/compliance-scan.ts";
import { MAX_RUNS } from "../engine/plan.ts";
import { ApiError } from "../kube/api-error.ts";
import { scanOf } from "../kube/scan-objects.ts";
import { PART_KEY } from "../outputs/configmap/parts.ts";
import { OutputError } from "../outputs/failure.ts";
import { annexOf } from "../reports/annex.ts";
import { readChains } from "../state/chains.ts";
import { readReceipts } from "../state/receipts.ts";
import { testSettings } from "../test/support/fake-kube.ts";
import { seeded } from "../test/support/random.ts";
import { checksOf, createScan, HARDENED, reportOf } from "../test/support/scans.ts";
import { replaceWebhooks, simulation } from "../test/support/simulation.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
await Promise.all([import("../outputs/configmap/store.ts"), import("./schedule/owned.ts")]);

const settings = testSettings({
  outputRetrySeconds: 0,
  maxJitterSeconds: 0,
  outputs: [{ name: "archive", output: { webhook: { url: "http://archive" } } }],
});
const named = (...names) => ({ ...HARDENED, outputs: names.map((name) => ({ name, optional: false })) });
const SPECS = [named(), named("hook"), named("maps"), named("maps", "hook")];

async function simulate(seed, figures) {
  const { below, chance, pick } = seeded(seed);
  const down = new Set();
  const scans = new Map();
  const received = new Set();
  const stored = new Set();
  const links = new Map();
  const finishedByEngine = new Set();
  replaceWebhooks(async (url, { scan, sha256, report }) => {
    if (down.has(url)) throw new OutputError("Unavailable", "it is down.");
    received.add(`${url} ${scan.uid} ${sha256}`);
    if (annexOf(report).chain) links.set(sha256, annexOf(report).chain);
    return { webhookRef: { url } };
  });
  const { kube, events, held, deliver, advance, resync, wait } = simulation(settings, {
    reposts: seed % 3 === 0,
    isDoubled: () => chance(0.2) && ++figures["doubled Pods"],
    onEngineExit: ({ uid }) => finishedByEngine.add(uid),
    refuses(method, [kind, object]) {
      if (method !== "create" || kind !== "ConfigMap" || !down.has(object.metadata.namespace)) return;

      throw new ApiError(403, "POST: 403", {
        method: "POST",
        answer: 'configmaps "a" is forbidden: exceeded quota: a',
      });
    },
    onChange(_, kind, object) {
      if (kind === "ComplianceScan") scans.set(object.metadata.uid, object);
      if (object.binaryData?.[PART_KEY]) stored.add(`${object.metadata.namespace} ${scanOf(object).uid}`);
    },
  });
  const take = (list) => list.splice(below(list.length), 1)[0];
  await kube.create("ReportOutput", {
    metadata: { name: "hook" },
    spec: { output: { webhook: { url: "http://hook" } } },
  });
  await kube.create("ReportOutput", {
    metadata: { name: "maps" },
    spec: { output: { configMap: { namespace: "out" } } },
  });
  const pruning = {
    schedule: "* * * * *",
    concurrencyPolicy: seed % 2 ? "Allow" : "Forbid",
    successfulScansHistoryLimit: 0,
    failedScansHistoryLimit: 0,
    scanTemplate: { spec: named("maps", "hook") },
  };
  await kube.create("ScheduledComplianceScan", { metadata: { name: "s" }, spec: pruning });

  async function step(hostile) {
    if (held.length) {
      const call = take(held);
      if (hostile && chance(call.onCrash ? 0.06 : 0.02)) {
        figures[call.onCrash ? "exporters killed" : "functions killed"]++;
        call.onCrash?.();
      } else call.resume();
    }
    if (events.length && held.length < 3) deliver(take(events));
    if (chance(0.3)) await advance(pick(kube.all("Job")));
    if (chance(0.1)) await kube.collect();
    await new Promise(setImmediate);
  }
  for (let count = 0; count < 2400; count++) {
    if (count % 400 === 0) await createScan({ kube }, `scan-${count}`, pick(SPECS));
    if (chance(0.01)) {
      const place = pick(["http://hook", "http://archive", "out", "kube-system", "host"]);
      if (!down.delete(place) && (place !== "host" || chance(0.3))) figures.outages += Number(Boolean(down.add(place)));
    }
    if (count % 200 === 199) {
      wait(31_000);
      resync();
    }
    await step(true);
  }
  down.clear();
  await kube.patch("ScheduledComplianceScan", { name: "s" }, { spec: { suspend: true } });
  const unsettled = () =>
    kube
      .all()
      .filter(({ kind, metadata, status }) =>
        kind === "ComplianceScan"
          ? !isFinished({ status }) || status.owed
          : metadata.namespace === "host" && !/^diki-(slots|chains|first-seen|receipts|report-)/.test(metadata.name),
      );
  for (let round = 0; round < 20 && unsettled().length; round++) {
    wait(60_000);
    resync();
    for (let idle = 0; idle < 30; idle = events.length + held.length ? 0 : idle + 1) await step(false);
  }
  expect(unsettled(), `seed ${seed} comes to rest`).toEqual([]);
  expect((await readReceipts(kube, settings)).all, `seed ${seed} leaves no receipt`).toEqual([]);

  const chain = [...links].map(([sha256, link]) => ({ sha256, ...link })).sort((a, b) => a.number - b.number);
  const { heads } = await readChains(kube, settings, "user");
  expect(chain, `seed ${seed} has one whole chain`).toEqual(
    chain.map((link, index) => ({ ...link, id: chain[0].id, number: index + 1, previous: chain[index - 1]?.sha256 })),
  );
  expect(
    heads.map(({ sha256, reserved }) => reserved ?? sha256),
    `seed ${seed}`,
  ).toEqual(chain.slice(-1).map(({ sha256 }) => sha256));
  figures["in a chain"] += chain.length;

  for (const uid of finishedByEngine) {
    const scan = scans.get(uid);
    const about = `seed ${seed}: ${JSON.stringify(scan.status)}`;
    const wants = (name) => scan.spec.outputs.some((one) => one.name === name);
    const has = (url) => received.has(`${url} ${uid} ${scan.status.report?.sha256}`);
    const isListed = scan.status.outputs?.some(({ details }) => details?.configMapRef);
    figures.scans++;
    const digests = new Set([...received].filter((line) => line.includes(uid)).map((line) => line.split(" ")[2]));
    expect(digests.size, `one report: ${about}`).toBeLessThanOrEqual(1);
    if (scan.status.lostRuns) figures["run again"]++;
    if (!scan.status.report && digests.size === 0 && !stored.has(`host ${uid}`)) {
      // Only a scan whose every run was killed or refused before its claim may lack a report.
      expect(scan.status.lostRuns, about).toHaveLength(MAX_RUNS - 1);
      figures["without a claim in any run"]++;
      continue;
    }
    expect(isListed, about).toBe(true);
    expect(
      [!wants("hook") || has("http://hook"), !wants("maps") || stored.has(`out ${uid}`), has("http://archive")],
      about,
    ).toEqual([true, true, true]);
    if (await kube.get("ComplianceScan", scan.metadata))
      expect(checksOf(await reportOf({ kube }, scan), "2001")[0].message).toBe(uid);
    figures[scan.status.phase === "Completed" ? "delivered at once" : "delivered late"]++;
  }
}

test("each report that an engine finished is readable, and reaches each required output once that is back", {
  timeout: 3_600_000,
}, async () => {
  const figures = Object.fromEntries(
    [
      "scans",
      "delivered at once",
      "delivered late",
      "run again",
      "without a claim in any run",
      "exporters killed",
      "functions killed",
      "outages",
      "doubled Pods",
      "in a chain",
    ].map((name) => [name, 0]),
  );
  for (let seed = Number(process.env.FAULT_SEED ?? 1); figures.scans < Number(process.env.FAULT_SCANS ?? 60); seed++)
    await simulate(seed, figures);
  if (process.env.FAULT_SCANS) console.log(figures);
  expect(
    Math.min(
      figures["delivered late"],
      figures["run again"],
      figures.outages,
      figures["doubled Pods"],
      figures["in a chain"],
    ),
  ).toBeGreaterThan(5);
});

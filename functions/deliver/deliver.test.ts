// What becomes of a report while an output is down, in a simulated cluster.

import { beforeEach, expect, test, vi } from "vitest";
import { RUN_NOW_ANNOTATION } from "../../crds/scheduled-scan.ts";
import { MAX_RUNS } from "../../engine/plan.ts";
import { ApiError } from "../../kube/api-error.ts";
import { WANTS_TURN_LABEL } from "../../kube/gardener.ts";
import { scanOf } from "../../kube/scan-objects.ts";
import { OutputError } from "../../outputs/failure.ts";
import { recordIn } from "../../state/delivery.ts";
import { testSettings } from "../../test/support/fake-kube.ts";
import { createScan, HARDENED, outcomeOf } from "../../test/support/scans.ts";
import { replaceWebhooks, simulation } from "../../test/support/simulation.ts";
import { beyondHistory } from "../schedule/history.ts";

const store = { isDown: true, tries: [], received: [] };
vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
replaceWebhooks(async (url, { scan }) => {
  store.tries.push(url);
  if (store.isDown) throw new OutputError("Unavailable", "it is down.");
  store.received.push(`${url} ${scan.name}`);
  return {};
});
await Promise.all([import("../../outputs/configmap/store.ts"), import("../schedule/owned.ts")]);
beforeEach(() => void Object.assign(store, { isDown: true, tries: [], received: [] }));

const HOUR = 3_600_000;

const TO_HOOK = { ...HARDENED, outputs: [{ name: "hook", optional: false }] };

async function cluster(overrides = {}, options = {}) {
  const settings = testSettings({ outputRetrySeconds: 0, maxJitterSeconds: 0, ...overrides });
  const world = simulation(settings, options);
  await world.kube.create("ReportOutput", {
    metadata: { name: "hook" },
    spec: { output: { webhook: { url: "http://hook" } } },
  });
  async function after(ms) {
    world.wait(ms);
    await world.rest();
  }
  const records = () => world.kube.all("ConfigMap").flatMap((one) => recordIn(one) ?? []);
  const reasons = () => world.kube.all("Event").map(({ reason }) => reason);
  const deliveryJobs = () =>
    world.created.filter(({ kind, metadata }) => kind === "Job" && metadata.name === "diki-deliver");
  return { ...world, settings, after, records, reasons, deliveryJobs };
}
const operators = (name) => ({ outputs: [{ name, output: { webhook: { url: `http://${name}` } } }] });

test("a renamed output of the operator gets the report, and one that is removed is never called delivered", async () => {
  const { kube, settings, after, records, reasons } = await cluster(operators("old"));
  await createScan({ kube }, "scan");
  await after(0);
  store.isDown = false;
  settings.outputs = [];
  await after(HOUR);
  expect([records().length, reasons().includes("Delivered")]).toEqual([1, false]);
  Object.assign(settings, testSettings(operators("new")));
  await after(HOUR);
  expect([store.received, records()]).toEqual([["http://new scan"], []]);
});

test("an output that is renamed, and gets its name back by a rollback, gets its reports", async () => {
  const { kube, settings, after, records } = await cluster(operators("old"));
  for (const name of ["one", "two"]) await createScan({ kube }, name);
  await after(0);
  for (const name of ["new", "old"]) {
    Object.assign(settings, testSettings(operators(name)));
    await after(HOUR);
  }
  store.isDown = false;
  await after(HOUR);
  expect([store.received.sort(), records()]).toEqual([["http://old one", "http://old two"], []]);
});

test("a quota that refuses the record during an outage is told of, and the report follows once there is room", async () => {
  let isFull = true;
  const refuses = (method, [, object]) => {
    if (isFull && method === "create" && object.metadata.name.startsWith("diki-delivery-"))
      throw new ApiError(403, "exceeded quota");
  };
  const { kube, after, records, reasons } = await cluster({}, { refuses });
  await createScan({ kube }, "scan", TO_HOOK);
  for (let run = 0; run < MAX_RUNS; run++) await after(60_000);
  const { status } = await kube.get("ComplianceScan", { name: "scan" });
  expect([status.phase, status.owed.outputs, reasons().includes("DeliveryWaits")]).toEqual(["Failed", ["hook"], true]);
  expect(status.warnings).toEqual([expect.stringContaining("could not take a copy")]);
  expect(status.warnings[0]).not.toContain("delivered");
  isFull = false;
  store.isDown = false;
  for (let hour = 0; hour < 2; hour++) await after(HOUR);
  expect([store.received, records(), kube.all("ComplianceScan")[0].status.owed]).toEqual([
    ["http://hook scan"],
    [],
    undefined,
  ]);
});

test.each([
  ["record of chains", () => "[{"],
  ["digest of the latest report", (state) => state.replace(/("sha256":"\w{20})\w*/, "$1")],
])("a damaged %s starts a new chain, with a warning on the scan", async (_, damage) => {
  const { kube, after } = await cluster();
  const spec = { schedule: "0 * * * *", successfulScansHistoryLimit: 9, scanTemplate: { spec: HARDENED } };
  await kube.create("ScheduledComplianceScan", { metadata: { name: "s" }, spec });
  for (const ms of [0, HOUR, HOUR]) await after(ms);
  const { metadata } = kube.all("ConfigMap").find((one) => one.metadata.name === "diki-chains");
  const annotations = { "diki.gardener.cloud/state": damage(metadata.annotations["diki.gardener.cloud/state"]) };
  await kube.patch("ConfigMap", { name: "diki-chains", namespace: "host" }, { metadata: { annotations } });
  for (const ms of [HOUR, HOUR]) await after(ms);
  expect(kube.all("ComplianceScan").map(({ status }) => status.warnings)).toEqual([
    undefined,
    undefined,
    [expect.stringContaining("starts a new chain")],
    undefined,
  ]);
});

test("the phase follows from the record, whatever the status says of the outputs", async () => {
  const forged = [{ outputName: "hook", phase: "Completed" }];
  const onEngineExit = (scan) =>
    void world.kube.patch("ComplianceScan", scan, { status: { outputs: forged } }, "status");
  const world = await cluster({}, { onEngineExit });
  await createScan(world, "scan", TO_HOOK);
  await world.after(0);
  const [scan] = world.kube.all("ComplianceScan");
  expect([outcomeOf(scan).reason, scan.status.outputs[0]]).toEqual([
    "OutputFailed",
    { outputName: "hook", phase: "Failed", message: "it is down." },
  ]);
});

test("deleting a schedule gives up no output, and deleting a scan only its user's", async () => {
  const { kube, after, records, reasons } = await cluster(operators("archive"));
  const annotations = { [RUN_NOW_ANNOTATION]: "once" };
  const spec = {
    schedule: "@yearly",
    successfulScansHistoryLimit: 0,
    failedScansHistoryLimit: 0,
    scanTemplate: { spec: TO_HOOK },
  };
  const schedule = await kube.create("ScheduledComplianceScan", { metadata: { name: "s", annotations }, spec });
  const own = await createScan({ kube }, "own", TO_HOOK);
  await after(0);
  await kube.delete("ScheduledComplianceScan", schedule.metadata);
  await kube.delete("ComplianceScan", own.metadata);
  await after(0);
  expect(kube.all("ComplianceScan")).toEqual([]);
  store.isDown = false;
  await after(HOUR);
  expect(store.received.map((line) => line.replace(/-now-.*/, "")).sort()).toEqual([
    "http://archive own",
    "http://archive s",
    "http://hook s",
  ]);
  expect([records(), reasons().includes("DeliveryAbandoned")]).toEqual([[], true]);
});

test("an output that is down is tried once for all its reports, and gets the backlog from one Job", async () => {
  const { kube, after, records, deliveryJobs } = await cluster();
  for (let index = 0; index < 8; index++) await createScan({ kube }, `scan-${index}`, TO_HOOK);
  await after(0);
  store.tries = [];
  for (let hour = 0; hour < 3; hour++) await after(HOUR);
  expect([deliveryJobs().length, store.tries.length]).toEqual([3, 3]);
  store.isDown = false;
  await after(HOUR);
  expect([deliveryJobs().length, store.received.length, records()]).toEqual([4, 8, []]);
  expect(kube.all("ComplianceScan").map(({ status }) => [status.owed, status.outputs[0].phase])).toEqual(
    Array(8).fill([undefined, "Completed"]),
  );
});

test("a delivery Job waits for the seed's limit like any other", async () => {
  const { kube, settings, after } = await cluster();
  await createScan({ kube }, "scan", TO_HOOK);
  await after(0);
  settings.waitsForSeed = true;
  await after(HOUR);
  expect(
    kube.all("Job").map(({ metadata, spec }) => [metadata.name, spec.suspend, metadata.labels[WANTS_TURN_LABEL]]),
  ).toEqual([["diki-deliver", true, "true"]]);
});

test("a row expires only after a last attempt, with a warning", async () => {
  const { kube, after, records, reasons, deliveryJobs } = await cluster();
  await createScan({ kube }, "scan", TO_HOOK);
  await after(0);
  await after(30 * 24 * HOUR);
  expect([deliveryJobs().length, records(), reasons().at(-1), kube.all("ComplianceScan")[0].status.owed]).toEqual([
    1,
    [],
    "DeliveryGivenUp",
    undefined,
  ]);
});

test("a forged status delivers nothing, and one that cannot be written holds up none of the operator's outputs", async () => {
  let isDenied = false;
  const refuses = (_, [kind]) => {
    if (isDenied && kind === "ComplianceScan") throw new ApiError(400, "denied");
  };
  const { kube, after } = await cluster(operators("archive"), { refuses });
  await createScan({ kube }, "scan");
  await after(0);
  await kube.patch(
    "ComplianceScan",
    { name: "scan" },
    { status: { owed: null, outputs: [{ outputName: "operator:archive", phase: "Completed" }] } },
    "status",
  );
  isDenied = true;
  store.isDown = false;
  await after(HOUR);
  expect(store.received).toEqual(["http://archive scan"]);
});

test("a scan whose Job is lost before its claim runs again, and fails after the last run", async () => {
  const { kube, settings, after, created } = await cluster({ waitsForSeed: true });
  await Promise.all(["unlucky", "twice"].map((name) => createScan({ kube }, name)));
  for (let run = 1; run <= MAX_RUNS; run++) {
    await after(1000);
    for (const job of kube.all("Job"))
      if (scanOf(job).name === "unlucky" || run < MAX_RUNS) await kube.delete("Job", job.metadata);
      else await kube.patch("Job", job.metadata, { spec: { suspend: false } });
  }
  await after(settings.resyncSeconds * 1000);
  expect(kube.all("ComplianceScan").map(outcomeOf)).toMatchObject([
    { reason: "Interrupted", message: expect.stringContaining("None of its 3 runs") },
    { phase: "Completed" },
  ]);
  expect(created.filter(({ kind }) => kind === "Job")).toHaveLength(2 * MAX_RUNS);
});

test("a failed scan whose ConfigMaps hold its report is kept like a completed one", () => {
  const outputs = [{ outputName: "maps", phase: "Completed", details: { configMapRef: {} } }];
  const scans = [outputs, undefined].map((own, index) => ({
    metadata: { name: `${index}`, creationTimestamp: "2027-01-01T00:00:00Z" },
    status: { phase: "Failed", outputs: own },
  }));
  const { pruned } = beyondHistory(
    scans,
    { successfulScansHistoryLimit: 3, failedScansHistoryLimit: 0 },
    50,
    new Date("2027-01-02"),
  );
  expect(pruned).toEqual([scans[1]]);
});

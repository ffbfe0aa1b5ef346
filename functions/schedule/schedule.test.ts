import { expect, test } from "vitest";
import { RUN_NOW_ANNOTATION } from "../../crds/scheduled-scan.ts";
import { ApiError } from "../../kube/api-error.ts";
import { subjectOf } from "../../kube/scan-objects.ts";
import { formatTime } from "../../lib/time.ts";
import { fakeKube, intercepted, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { seeded } from "../../test/support/random.ts";
import { toMessage } from "../runtime/event.ts";
import { schedule } from "./index.ts";

const MINUTE = 60_000;
const HOUR = 3_600_000;
const DAY = 86_400_000;

async function world(spec, { start = "2027-01-01T00:00:30Z", maxJitterSeconds = 0, name = "s" } = {}) {
  const clock = { time: Date.parse(start) };
  const now = () => new Date(clock.time);
  const created = [];
  const kube = fakeKube({
    now,
    onChange: (verb, kind, object) => verb === "create" && kind === "ComplianceScan" && created.push(object),
  });
  const defaults = { successfulScansHistoryLimit: 3, failedScansHistoryLimit: 1, scanTemplate: { spec: {} } };
  const subject = subjectOf(
    await kube.create("ScheduledComplianceScan", { metadata: { name }, spec: { ...defaults, ...spec } }),
  );
  const settings = testSettings({ maxJitterSeconds });
  const current = () => kube.all("ScheduledComplianceScan")[0];
  async function tick(time = clock.time, before = () => {}) {
    clock.time = typeof time === "string" ? Date.parse(time) : time;
    const message = toMessage({ type: "cloud.gardener.diki.schedule.due", subject }, "/test");
    const request = new Request("http://localhost/", { method: "POST", ...message });
    return (await schedule.fetch(request, runtimeOn(intercepted(kube, before), { settings, now }))).status;
  }
  async function finish(phase = "Completed") {
    for (const scan of kube.all("ComplianceScan").filter(({ status }) => status.phase === "Pending"))
      await kube.patch(
        "ComplianceScan",
        scan.metadata,
        { status: { phase, completionTime: formatTime(now()) } },
        "status",
      );
  }
  return {
    kube,
    clock,
    created,
    tick,
    finish,
    status: () => current().status,
    edit: (patch) => kube.patch("ScheduledComplianceScan", { name }, patch),
    slots: () => created.map(({ metadata }) => formatTime(metadata.name.split("-").at(-1) * MINUTE)),
  };
}

async function expectDailyRuns(expression, timeZone, start, dayCount) {
  const { below, chance } = seeded(timeZone.length);
  const spec = { schedule: expression, timeZone, successfulScansHistoryLimit: below(3) };
  const { clock, created, tick, finish, status, slots } = await world(spec, { start, maxJitterSeconds: 900 });
  const crashing = () => {
    if (chance(0.1)) throw new ApiError(0, "crashed");
  };
  async function deliver(time) {
    while ((await Promise.all([tick(time, crashing), tick(time, crashing)])).every((code) => code !== 202));
  }
  await deliver(clock.time);
  for (let day = 0; day < dayCount; day++) {
    const due = Date.parse(status().nextScheduleTime);
    await deliver(due - 1 - below(2 * HOUR));
    expect(created).toHaveLength(day);
    await deliver(due + (chance(0.2) ? below(18 * HOUR) : 0));
    await finish();
    await deliver(clock.time + below(HOUR));
  }
  const days = slots().map((slot) => Date.parse(new Date(slot).toLocaleDateString("en-CA", { timeZone })));
  expect(days).toEqual(Array.from({ length: dayCount }, (_, index) => days[0] + index * DAY));
}

test("a schedule runs once on each day of a year, through crashes and outages", () =>
  expectDailyRuns("30 2 * * *", "Europe/Berlin", "2027-01-01T00:00:30Z", 365));

test.for([
  ["0 0 * * *", "America/Santiago"],
  ["45 1 * * *", "Australia/Lord_Howe"],
  ["0 3 * * *", "Pacific/Chatham"],
  ["30 2 * * *", "Africa/Casablanca"],
  ["30 1 * * *", "Antarctica/Troll"],
])("%s in %s runs once on each day around a change of the clocks", async ([expression, timeZone]) => {
  const clockAt = new Intl.DateTimeFormat("en", { timeZone, timeStyle: "short" }).format;
  const days = Array.from({ length: 365 }, (_, index) => Date.parse("2026-01-01T12:00:30Z") + index * DAY);
  const changes = days.filter((day) => clockAt(day) !== clockAt(day + DAY));
  expect(changes.length).toBeGreaterThan(1);
  for (const day of changes) await expectDailyRuns(expression, timeZone, formatTime(day - 7 * DAY), 15);
});

test("a year of missed minutes gives one catch-up", async () => {
  const { tick, finish, slots } = await world({ schedule: "* * * * *" });
  await tick("2028-01-01T10:17:20Z");
  await finish();
  await tick();
  expect(slots()).toEqual(["2028-01-01T10:17:00Z"]);
});

test("an outage over a weekend finds the true latest slot", async () => {
  const { tick, slots } = await world({ schedule: "30 6-16/4 * * 1-5" }, { start: "2027-01-29T05:00:00Z" });
  await tick("2027-02-01T06:00:00Z");
  expect(slots()).toEqual(["2027-01-29T14:30:00Z"]);
});

test.for([{ schedule: "@hourly" }, { timeZone: "Asia/Tokyo" }])("the edit %j invents no missed run", async (spec) => {
  const { tick, edit, slots, status } = await world({ schedule: "0 20 * * *" });
  await tick("2027-01-01T12:30:00Z");
  await edit({ spec });
  await tick();
  await tick();
  expect([slots(), status().nextScheduleTime]).toEqual([
    [],
    spec.schedule ? "2027-01-01T13:00:00Z" : "2027-01-02T11:00:00Z",
  ]);
});

test("a history limit of 0 repeats no slot, and keeps the time of the last success", async () => {
  const { kube, tick, finish, slots, status } = await world({ schedule: "@hourly", successfulScansHistoryLimit: 0 });
  await tick("2027-01-01T01:00:00Z");
  expect(kube.all("ComplianceScan")).toHaveLength(1);
  await finish();
  await tick();
  await tick("2027-01-01T01:30:00Z");
  expect([slots(), kube.all("ComplianceScan"), status().lastSuccessfulTime]).toEqual([
    ["2027-01-01T01:00:00Z"],
    [],
    "2027-01-01T01:00:00Z",
  ]);
});

test("each history limit keeps the newest of its phase", async () => {
  const { kube, clock, created, tick, finish } = await world({ schedule: "@hourly", successfulScansHistoryLimit: 2 });
  for (const phase of ["Completed", "Failed", "Completed", "Failed", "Completed"]) {
    await tick(clock.time + HOUR);
    await finish(phase);
  }
  await tick();
  expect(kube.all("ComplianceScan").map(({ metadata }) => metadata.name)).toEqual(
    created.slice(2).map(({ metadata }) => metadata.name),
  );
});

test("a failed scan that holds the only copy of its report stays as long as a completed one would", async () => {
  const { kube, clock, created, tick, finish } = await world({ schedule: "@hourly", successfulScansHistoryLimit: 2 });
  for (const hasReport of [true, true, true, false, false]) {
    await tick(clock.time + HOUR);
    const outputs = hasReport
      ? [{ outputName: "builtin:configmap", phase: "Completed", details: { configMapRef: {} } }]
      : [];
    await kube.patch("ComplianceScan", created.at(-1).metadata, { status: { outputs } }, "status");
    await finish("Failed");
  }
  await tick();
  expect(kube.all("ComplianceScan").map(({ metadata }) => metadata.name)).toEqual(
    [1, 2, 4].map((index) => created[index].metadata.name),
  );
});

test("runs do not overlap, and a stuck one is given up", async () => {
  const { kube, tick, finish, slots } = await world({ schedule: "*/30 * * * *" });
  const refusal = () => kube.all("ComplianceScan")[0].status.refusal?.reason;
  await tick("2027-01-01T00:30:00Z");
  await tick("2027-01-01T01:00:00Z");
  expect([slots().length, refusal()]).toEqual([1, undefined]);
  await tick("2027-01-01T01:41:00Z");
  expect([slots().length, refusal()]).toEqual([1, "Stuck"]);
  await finish("Failed");
  await tick();
  expect(slots().at(-1)).toBe("2027-01-01T01:30:00Z");
});

test("the starting deadline counts from the jittered time", async () => {
  const { kube, tick, finish, slots, status } = await world(
    { schedule: "@daily", startingDeadlineSeconds: 10 },
    { maxJitterSeconds: 900 },
  );
  await tick();
  const jitter = Date.parse(status().nextScheduleTime) % DAY;
  expect(jitter > 10_000 && jitter < 15 * MINUTE).toBe(true);
  await tick(Date.parse("2027-01-02") + jitter + 9000);
  await finish();
  await tick(Date.parse("2027-01-03") + jitter + 11_000);
  expect([slots(), kube.all("Event")[0].reason]).toEqual([["2027-01-02T00:00:00Z"], "MissedSchedule"]);
  expect(Date.parse(status().nextScheduleTime)).toBe(Date.parse("2027-01-04") + jitter);
});

test("jitter differs between schedules, and stays before the next slot", async () => {
  const starts = new Set();
  for (let index = 0; index < 20; index++) {
    const { tick, status } = await world({ schedule: "* * * * *" }, { maxJitterSeconds: 900, name: `s${index}` });
    await tick();
    expect(status().nextScheduleTime).toMatch(/T00:01:/);
    starts.add(status().nextScheduleTime);
  }
  expect(starts.size).toBeGreaterThan(8);
});

test("a suspended schedule runs only on request, and catches up once when it resumes", async () => {
  const { tick, edit, finish, created, status } = await world({ schedule: "@hourly", suspend: true });
  await tick("2027-01-01T05:10:00Z");
  expect([created, status().nextScheduleTime, status().conditions[0].reason]).toEqual([[], undefined, "Suspended"]);
  await edit({ metadata: { annotations: { [RUN_NOW_ANNOTATION]: "1" } } });
  await tick();
  await finish();
  await edit({ spec: { suspend: null } });
  await tick();
  await finish();
  await tick();
  expect(created.map(({ metadata }) => metadata.name)).toEqual([
    expect.stringMatching(/^s-now-/),
    `s-${Date.parse("2027-01-01T05:00:00Z") / MINUTE}`,
  ]);
});

test("a stranger's scan with the same name is left alone, and a long name still fits", async () => {
  const { kube, tick, created } = await world({ schedule: "@hourly" });
  const slot = Date.parse("2027-01-01T01:00:00Z");
  await kube.create("ComplianceScan", { metadata: { name: `s-${slot / MINUTE}` } });
  await tick(slot);
  expect(created[1].metadata.name).toMatch(/^s-[0-9a-f]{8}-\d+$/);
  const long = await world({ schedule: "@hourly" }, { name: `${"a".repeat(219)}.${"b".repeat(33)}` });
  await long.tick(slot);
  expect(long.created[0].metadata.name).toMatch(/^a{219}-[0-9a-f]{8}-\d+$/);
});

test("a schedule that cannot run says why", async () => {
  const never = await world({ schedule: "0 0 31 2 *" });
  await never.tick("2029-01-01T00:00:00Z");
  expect([never.created, never.status().conditions[0]]).toMatchObject([
    [],
    { status: "False", reason: "InvalidSchedule" },
  ]);
  const denied = await world({ schedule: "@hourly" });
  await denied.tick("2027-01-01T01:00:00Z", (method) => {
    if (method === "create") throw new ApiError(403, "a policy says no", { method: "POST", answer: "no" });
  });
  expect(denied.status().conditions[0]).toMatchObject({
    reason: "ScanRejected",
    message: expect.stringContaining("a policy says no"),
  });
  await denied.tick();
  expect([denied.created.length, denied.status().conditions[0].reason]).toEqual([1, "Scheduled"]);
});

test("after the clock jumps a year ahead and back, the schedule goes on", async () => {
  const { tick, finish, slots, status, kube } = await world({ schedule: "@hourly", successfulScansHistoryLimit: 1 });
  for (const time of ["2028-01-01T00:10:00Z", "2027-01-01T00:20:00Z", "2027-01-01T01:00:01Z"]) {
    await tick(time);
    await finish();
    await tick();
  }
  expect(slots()).toEqual(["2028-01-01T00:00:00Z", "2027-01-01T01:00:00Z"]);
  expect(status()).toMatchObject({
    nextScheduleTime: "2027-01-01T02:00:00Z",
    lastSuccessfulTime: "2027-01-01T01:00:01Z",
  });
  expect(kube.all("ComplianceScan").map(({ metadata }) => metadata.creationTimestamp)).toEqual([
    "2027-01-01T01:00:01Z",
  ]);
});

test("scans that are owed outlast a history of 0 up to the cap, at which the schedule says so", async () => {
  const { tick, finish, status, kube, clock } = await world({ schedule: "@hourly", failedScansHistoryLimit: 0 });
  const reasons = [];
  for (let hour = 0; hour < 52; hour++) {
    await tick(clock.time + HOUR);
    await kube.patch("ComplianceScan", status().active, { status: { owed: { outputs: ["hook"] } } }, "status");
    await finish("Failed");
    await tick();
    reasons.push(status().conditions[0].reason);
  }
  expect([kube.all("ComplianceScan").length, reasons.indexOf("TooManyOwed"), kube.all("Event").length]).toEqual([
    50, 49, 2,
  ]);
});

test("a cache that trails starts no scan twice and none beside a running one, and no list goes past the cache", async () => {
  const { kube, tick, finish, edit, status, slots, created } = await world({ schedule: "0 * * * *" });
  const list = kube.list;
  const isCached = new Set();
  kube.list = (kind, query, pick) => {
    if (kind !== "ComplianceScan") return list(kind, query, pick);
    isCached.add(query.cached);
    return [];
  };
  expect(await tick("2027-01-01T01:00:00Z")).toBe(202);
  await edit({ metadata: { annotations: { [RUN_NOW_ANNOTATION]: "a" } } });
  expect(await tick()).toBe(202);
  expect([slots(), status().active.name]).toEqual([["2027-01-01T01:00:00Z"], created[0].metadata.name]);
  await finish();
  expect(await tick()).toBe(202);
  expect([created.length, status().lastRunRequest, [...isCached]]).toEqual([2, "a", [true]]);
});

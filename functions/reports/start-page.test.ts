import { describe, expect, test } from "vitest";
import { DAY_MS, formatTime } from "../../lib/time.ts";
import { findingsOf } from "../../reports/findings.ts";
import { countParts, namespacePart } from "../../reports/namespace-part.ts";
import { rulesOf } from "../../reports/schema.ts";
import { countOutcomes, summarise } from "../../reports/summary.ts";
import { seeded } from "../../test/support/random.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { allSeries } from "./series.ts";
import { startPage } from "./start-page.ts";
import { partsOf } from "./team.ts";

const NOW = Date.parse("2027-03-10T12:00:00Z");
const passing = (count) => Array.from({ length: count }, (_, id) => ruleWith(`${id}`, "Passed", workloads(1)));
const CLEAN = reportWith(passing(8));
const reports = new Map();

function scanOf(daysAgo, report = CLEAN, status = {}) {
  const time = formatTime(NOW - daysAgo * DAY_MS);
  const uid = `${reports.size}`;
  const ownerReferences = [{ kind: "ScheduledComplianceScan", name: "nightly", uid: "nightly" }];
  const results = report && {
    ...summarise(report),
    outcomes: countOutcomes(report),
    outputs: [{ phase: "Completed" }],
  };
  reports.set(uid, report);
  return {
    metadata: { name: `scan-${uid}`, uid, resourceVersion: uid, creationTimestamp: time, ownerReferences },
    status: { phase: "Completed", completionTime: time, ...results, ...status },
  };
}

const failedScan = (daysAgo) => scanOf(daysAgo, null, { phase: "Failed" });
const nightly = (spec = {}, status = {}) => [
  { metadata: { name: "nightly", uid: "nightly" }, spec: { schedule: "0 0 * * *", ...spec }, status },
];

async function pagesOf(schedules, scans, count = async ({ metadata }) => countParts(reports.get(metadata.uid))) {
  const all = allSeries(schedules, scans, NOW);
  const bodyOf = (results) => startPage({ user: "u", instance: "diki", scans: [], ...results }).split("<body>")[1];
  return { manager: bodyOf({ cluster: all }), team: bodyOf({ parts: await partsOf(["shop"], all, count) }) };
}

test("a fresh and whole scan without findings is good news, also while the next one waits for its jitter", async () => {
  for (const pages of [
    await pagesOf(nightly(), [failedScan(1.5), scanOf(0.5)]),
    await pagesOf(nightly({ schedule: "0 6 * * *" }, { nextScheduleTime: "2027-03-10T14:00:00Z" }), [scanOf(0.9)]),
  ])
    for (const page of Object.values(pages)) expect(page).toMatch(/Passed">.*No failed finding/);
});

describe("no good news", () => {
  const errored = (id) => ruleWith(id, "Errored");
  const single = scanOf(0.5);
  single.metadata.ownerReferences = [];
  test.for([
    ["the latest scan failed", nightly(), [scanOf(0.5), failedScan(0.1)], /The latest scan, scan-\d+, failed/],
    [
      "a failed scan was pruned",
      nightly({}, { lastCompletionTime: formatTime(NOW), lastSuccessfulTime: formatTime(NOW - DAY_MS / 2) }),
      [scanOf(0.5)],
      /The latest scan failed at 2027-03-10 12:00/,
    ],
    ["no output took the report", nightly(), [scanOf(0.5), scanOf(0.1, CLEAN, { outputs: [] })], /No output has/],
    [
      "the operator is down",
      nightly({}, { nextScheduleTime: "2027-03-09T00:00:00Z" }),
      [scanOf(2.5)],
      /due at 2027-03-09/,
    ],
    [
      "slots were missed",
      nightly({}, { nextScheduleTime: "2027-03-11T00:00:00Z" }),
      [scanOf(2.5)],
      /due at 2027-03-09/,
    ],
    ["the schedule is rare", nightly({ schedule: "@yearly" }), [scanOf(60)], /it is 60 days old/],
    ["the schedule is suspended", nightly({ suspend: true }), [scanOf(0.5)], /suspended/],
    [
      "the schedule is invalid",
      nightly({ schedule: "x" }, { conditions: [{ type: "Ready", status: "False" }] }),
      [scanOf(0.5)],
      /cannot start scans/,
    ],
    ["there is no report", nightly(), [failedScan(0.5)], /has no report/],
    ["there is nothing", [], [], /Nothing is known yet/],
    ["there is no schedule", [], [single], /No schedule repeats/],
    ["a rule errored", nightly(), [scanOf(0.5, reportWith([...passing(8), errored("x")]))], /findings may be missing/],
    ["the scan saw little", nightly(), [scanOf(0.5, reportWith([...passing(1), errored("x")]))], /nknown/],
    [
      "a result is unclear",
      nightly(),
      [scanOf(0.5, reportWith([...passing(8), ruleWith("x", "Warning", workloads(1))]))],
      /unclear|Not all could be judged/,
    ],
  ])("if %s", async ([, schedules, scans, reason]) => {
    for (const page of Object.values(await pagesOf(schedules, scans))) {
      expect(page).toMatch(reason);
      expect(page).not.toMatch(/Passed|No failed finding/);
    }
  });

  test("for a team whose namespace has no result, or only skipped ones", async () => {
    const others = ruleWith("1", "Failed", workloads(77, "secret-project"));
    for (const rules of [[others], [others, ruleWith("2", "Skipped", workloads(1))]]) {
      const { team } = await pagesOf(nightly(), [scanOf(0.5, reportWith(rules))]);
      expect(team).toMatch(/tag Warning/);
      expect(team).not.toMatch(/Passed|secret-project|77/);
    }
  });
});

test("a report that could not be read is tried again, and one that was read is not", async () => {
  const scans = [scanOf(0.5)];
  const teamPage = async (counts) => (await pagesOf(nightly(), scans, async () => counts)).team;
  expect(await teamPage(undefined)).toContain("The report could not be read.");
  expect(await teamPage(countParts(CLEAN))).toContain("No failed finding");
  expect(await teamPage(undefined)).toContain("No failed finding");
});

test("the trend has no count for a scan that failed or saw less, and leaves out other rulesets", () => {
  const failing = (count, ...more) => reportWith([...passing(8), ruleWith("f", "Failed", workloads(count)), ...more]);
  const other = failing(1);
  other.providers[0].rulesets[0].id = "other";
  const less = scanOf(2, failing(2, ruleWith("x", "Errored")), { changes: { unchecked: 7 } });
  const [{ trend }] = allSeries(
    nightly(),
    [scanOf(1, failing(8)), less, failedScan(3), scanOf(4, failing(9)), scanOf(5, other)],
    NOW,
  );
  expect(trend.map(({ failed, blindness }) => (blindness ? "?" : failed))).toEqual([9, "?", "?", 8]);
});

test("each namespace's counts are those of the part that its link opens", () => {
  const { below, chance, pick } = seeded(43);
  const namespaces = ["a", "b", "c"];
  const targetOf = (_, index) =>
    chance(0.2)
      ? { kind: "Namespace", name: pick(namespaces), details: `${index}` }
      : { kind: "Pod", namespace: pick(namespaces), name: `${index}` };
  for (let round = 0; round < 200; round++) {
    const rules = Array.from({ length: 1 + below(4) }, (_, id) =>
      ruleWith(
        `${id}`,
        pick(["Passed", "Failed", "Failed", "Errored", "Accepted"]),
        Array.from({ length: below(4) }, targetOf),
        {
          severity: pick(["High", "Low"]),
        },
      ),
    );
    const report = reportWith(rules);
    if (chance(0.1)) report.providers[0].id = "gardener";
    const { byNamespace, others } = countParts(report);
    for (const namespace of namespaces) {
      const part = namespacePart(report, namespace);
      const having = (status) => [...findingsOf(part)].filter((one) => one.status === status);
      const expected = rulesOf(part).length && {
        failed: having("Failed").length,
        high: having("Failed").filter(({ rule }) => rule.severity === "High").length,
        isIncomplete: having("Errored").length > 0,
      };
      expect(byNamespace.get(namespace) ?? others ?? 0, JSON.stringify(report)).toEqual(expected);
    }
  }
});

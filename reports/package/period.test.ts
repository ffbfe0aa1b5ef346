// What a package says of a period's scans, findings, options and waivers.

import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { faultsOf } from "../../cli/reports/package.ts";
import { packageOf } from "../../test/support/quarter.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { withAnnex } from "../annex.ts";
import { rulesetIdsOf } from "../latest.ts";
import { periodOf } from "../stored.ts";

const [RULESET] = rulesetIdsOf(reportWith([]));
const scan = (time, rules, annex = {}) =>
  withAnnex(reportWith(rules, time), { cluster: { id: "1", name: "prod" }, ...annex });
const good = (time, count = 1, annex = {}) => scan(time, [ruleWith("2001", "Failed", workloads(count))], annex);
const blind = (time) =>
  scan(time, [{ ...ruleWith("2001", "Errored"), checks: [{ status: "Errored", message: "pods is forbidden" }] }]);

async function packaged(reports, until = "2026-02-28") {
  const sources = reports.map((report) => ({ bytes: Buffer.from(JSON.stringify(report)) }));
  const made = await packageOf(sources, { trust: { keys: [] }, period: periodOf("2026-01-01", until) });
  return { ...made, rows: (file) => parse(made.text(`clusters/prod/${file}`), { columns: true }) };
}

test("scans without rights are a gap however short, which is told with its hours and ends inside the period", async () => {
  const { summary } = await packaged(
    [
      good("2026-01-02T00:00:00Z"),
      blind("2026-01-09T08:00:00Z"),
      good("2026-01-09T16:00:00Z"),
      blind("2026-01-16T00:00:00Z"),
    ],
    "2026-01-31",
  );
  expect(faultsOf(summary)).toEqual([
    expect.stringMatching(/from 2026-01-09 08:00 UTC to 2026-01-09 16:00 UTC\. The scan of .* does not count/),
    expect.stringContaining("from 2026-01-16 to 2026-01-31."),
  ]);
});

test("a cluster's standing counts what was not checked, and one that is out of date comes first", async () => {
  const skipped = ruleWith("2002", "Skipped");
  const rules = (count) => [{ ...ruleWith("2001", "Failed", workloads(count)), severity: "High" }, skipped];
  const stale = scan("2026-01-01T00:00:00Z", [ruleWith("2001", "Passed")], { cluster: { id: "2", name: "stale" } });
  const { summary, text } = await packaged([
    scan("2026-01-02T00:00:00Z", rules(5)),
    scan("2026-01-30T00:00:00Z", rules(3)),
    stale,
  ]);
  expect(summary.clusters[0].standing).toMatchObject({
    opened: 5,
    closed: 2,
    open: 3,
    overdue: 3,
    rules: 2,
    uncheckedRules: 1,
    trend: [5, 3],
    lastCounted: "2026-01-30T00:00:00Z",
  });
  expect(text("index.html")).toMatch(/<td>stale<\/td>.*out of date.*<td>prod<\/td>.*<td>1 of 2<\/td>.*from 5 to 3/s);
  expect(text("clusters/prod/report.html")).toContain("2026-01-02 00:00 UTC");
});

test("each form of a waiver has a row with the scans in which it accepted something, and its end", async () => {
  const rules = [`${RULESET}/2001`];
  const accepted = { [rules[0]]: workloads(1) };
  const narrow = { name: "legacy", by: "cluster", rules, author: "first", targets: [{ kind: "Pod", name: "a" }] };
  const wide = { ...narrow, author: "second", targets: [{ kind: "*" }], accepted };
  const past = { name: "past", by: "cluster", rules, expires: "2025-06-01", expired: true };
  const lists = [[narrow, past], [{ ...narrow, accepted }, past], [wide], [wide], []];
  const days = ["01-02", "01-12", "01-22", "02-02", "02-12"].map((day) => `2026-${day}T00:00:00.000Z`);
  const { rows, text } = await packaged(lists.map((waivers, index) => good(days[index], 1, { waivers })));
  expect(rows("decisions.csv")).toMatchObject([
    { author: "first", first_scanned: days[0], accepted_in: days[1], end: "changed", end_scanned: days[2] },
    {
      author: "second",
      targets: '{"kind":"*"}',
      accepted_in: `${days[2]} ${days[3]}`,
      end: "deleted",
      end_scanned: days[4],
    },
  ]);
  expect(text("index.html")).toMatch(/It was changed by.*It was deleted by/s);
});

test("options that differ from the default are in the scope, and what the defaults accept is apart, with no date", async () => {
  const entry = { matchLabels: { app: "a" }, id: "e1" };
  const options = [
    {
      provider: "managedk8s",
      id: "disa-kubernetes-stig",
      version: "v",
      args: { passDistribution: true },
      ruleOptions: [],
    },
    {
      provider: "managedk8s",
      id: RULESET,
      version: "v",
      ruleOptions: [{ ruleID: "2001", args: { acceptedPods: [entry] } }],
    },
  ];
  const waivers = [
    {
      name: "platform",
      by: "default",
      byDefault: true,
      rules: [`${RULESET}/2006`],
      accepted: { [`${RULESET}/2006`]: workloads(2) },
    },
    { name: "own", by: "options", ruleset: RULESET, id: "e1", field: "acceptedPods[0]", rules: [`${RULESET}/2001`] },
  ];
  const rules = [ruleWith("2001", "Failed", workloads(1)), ruleWith("2006", "Accepted", workloads(2))];
  const { rows, text, summary } = await packaged([scan("2026-01-30T00:00:00Z", rules, { options, waivers })]);
  expect(summary.clusters[0].options.map(({ option }) => option)).toEqual([
    `${RULESET}/2001 acceptedPods: {"matchLabels":{"app":"a"}}`,
  ]);
  expect(text("index.html")).toContain("/2001 acceptedPods");
  expect(rows("decisions.csv")[1].targets).toBe('{"matchLabels":{"app":"a"}}');
  expect(rows("poam.csv").map(({ state }) => state)).toEqual(["Open"]);
  expect(rows("accepted-by-default.csv").map(({ due, due_met }) => due + due_met)).toEqual(["", ""]);
});

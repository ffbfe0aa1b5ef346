// The pages' views as text. What needs a browser is in test/e2e/html.test.ts.

import { describe, expect, test } from "vitest";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { DAY_MS } from "../../lib/time.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { cluster, FIFTY, mixed, OTHER_SCHEDULE, SEASON } from "../../test/support/pages.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { annexOf, withAnnex } from "../annex.ts";
import { fleetOf } from "../fleet/fleet.ts";
import { gather } from "../fleet/gather.ts";
import { fleetCsv } from "../formats/csv/csv.ts";
import { namespacePart } from "../namespace-part.ts";
import { plainRules } from "./app/findings.ts";
import { fleetApp } from "./app/fleet.ts";
import { reportApp } from "./app/report.ts";
import { stateAt } from "./app/state.ts";
import { fleetData } from "./fleet.ts";
import { toHtml } from "./report.ts";
import { reportData } from "./report-data.ts";

const textOf = (markup) =>
  markup
    .replace(/<\/(td|li|p|div|dt|dd|h2)>/g, " ")
    .replace(/<[^>]*>/g, "")
    .replaceAll("&#39;", "'")
    .replace(/\s+/g, " ")
    .trim();

function viewOf(app, state = {}) {
  const { markup, summary } = app.view(state);
  const links = [...`${markup}`.matchAll(/<a href="(#[^"]*)"(?: title="([^"]*)")?[^>]*>(.*?)<\/a>/gs)];
  function follow(name) {
    const found = links.find(([, , title, content]) => (title ?? textOf(content)) === name);
    expect(found, `the link ${name}`).toBeDefined();
    return viewOf(app, stateAt(found[1].replaceAll("&amp;", "&")));
  }
  return { state, markup: `${markup}`, text: textOf(`${markup}`), summary, follow, csv: () => app.csv(state) };
}

const reportView = (reports, state) => viewOf(reportApp(reportData(reports, KNOWLEDGE)), state);

async function fleetFrom(reports, expected = [], rulesets = []) {
  const sources = reports.map((report, index) => ({
    origin: `${1000 + index}`,
    fallbackName: "unnamed",
    fetch: async () => ({ bytes: Buffer.from(JSON.stringify(report)) }),
  }));
  const clusters = expected.map((name) => ({ name }));
  return fleetOf(await gather(sources, undefined, KNOWLEDGE.fixOf), {
    clusters,
    rulesets,
    freshSince: Date.now() - 35 * DAY_MS,
  });
}
const fleetView = async (reports, state, ...rest) =>
  viewOf(fleetApp(fleetData(await fleetFrom(reports, ...rest))), state);

describe("a filter or a link changes what it says, and no more", () => {
  test("Remove all filters keeps the two reports, and a fleet's cluster and order", async () => {
    const compared = { view: "history", from: "2", to: "3" };
    expect(reportView(SEASON, { ...compared, severity: "Low" }).follow("Remove all filters").state).toEqual(compared);
    const opened = { cluster: "bank/c10", sort: "age" };
    expect((await fleetView(FIFTY, { ...opened, severity: "Low" })).follow("Remove all filters").state).toEqual(opened);
  });

  test("the changes can be narrowed to new ones, and a filter that a view cannot apply is named as that", () => {
    const reports = [SEASON[2], { ...SEASON[1], time: SEASON[3].time }];
    const view = reportView(reports, { view: "history", new: "yes", waiver: "over" });
    expect([reportView(reports, { view: "history" }).summary, view.summary]).toEqual([
      "Showing 15 changes.",
      "Showing 0 changes.",
    ]);
    expect(view.text).toMatch("Only: New (remove) Not applied in this view: Waiver: over");
    expect(reportView(SEASON, { view: "evidence", status: "Accepted" }).text).toMatch(
      /Evidence ?Not applied in this view: Result: Waived/,
    );
  });

  test("a framework, its item and a rule select the changes of another schedule", () => {
    for (const filter of [{ framework: "nist" }, { item: "AC-6" }, { rule: "security-hardened-k8s/2001" }]) {
      const state = { view: "history", from: "2", to: "3", severity: "High", ...filter };
      const framework = filter.framework && reportData(SEASON, KNOWLEDGE).frameworks[0].id;
      expect(reportView([...SEASON, OTHER_SCHEDULE], { ...state, framework }).summary).toBe("Showing 14 changes.");
    }
  });

  test("what has no namespace, or names no object, can be shown alone", () => {
    const view = reportView(SEASON, { view: "namespaces", severity: "Low" }).follow("Show only: No namespace");
    expect([view.state.view, view.summary]).toEqual(["namespaces", "Showing 8 findings in 1 rule: 8 failed."]);
    expect(reportView(SEASON, { view: "namespaces" }).follow("Show all 10 findings").text).toMatch(
      "Only: Namespace: (none)",
    );
    expect(reportView(SEASON, { severity: "Low" }).follow("The cluster").summary).toMatch("Showing 1 finding in");
  });

  test("a namespace, a rule and a team's part keep their expired waivers, and get no others", () => {
    const names = (state, reports = SEASON) =>
      reportView(reports, { view: "waivers", ...state })
        .csv()
        .slice(1)
        .map(([name]) => name);
    expect([
      names({ namespace: "bank" }),
      names({ namespace: "web" }),
      names({ severity: "High" }),
      names({ workload: "Deployment bank/app-2" }),
      names({}, [namespacePart(SEASON[3], "bank")]),
      names({}, [namespacePart(SEASON[3], "web")]),
    ]).toEqual([["for-now", "over"], [], ["over"], ["over"], ["for-now", "over"], []]);
  });

  test("a waiver's count opens that many, under a filter and beside a namesake", () => {
    const opened = (state, name) => reportView(SEASON, { view: "waivers", ...state }).follow(name).summary;
    expect(opened({ namespace: "bank" }, "2 findings")).toMatch("Showing 2 findings");
    expect(opened({}, "4 findings")).toMatch("Showing 4 findings");
    expect(opened({ q: "soon" }, "1 finding")).toMatch("Showing 1 finding");
  });

  test("a fleet's rule goes along to a cluster, and back", async () => {
    const clusters = (await fleetView(FIFTY, { view: "rules" })).follow("20 clusters").follow("Rules").follow("2001");
    const one = clusters.follow("bank/c10");
    expect([one.summary, one.text]).toEqual([
      "Showing 1 finding of bank/c10.",
      expect.stringContaining("Only: Rule: security-hardened-k8s/2001"),
    ]);
    expect(one.follow("Back to the clusters").state).toEqual(clusters.state);
  });
});

describe("a number does not mislead", () => {
  test("what is new after a scan without rights may be older, wherever it is counted", () => {
    const warning = "25 of the new findings may be older The report of 2026-01-01 00:00 UTC had not checked";
    for (const state of [{}, { new: "yes" }, { view: "history" }])
      expect(reportView(SEASON.slice(0, 2), state).text).toMatch(warning);
    expect(reportView(SEASON, { view: "history", from: "1", to: "3" }).text).toMatch(
      /does not count.*40 of the new findings may be older/,
    );
    expect(reportView(SEASON).text).not.toMatch("may be older");
  });

  test("a share of clusters is not taken of those that were selected for failing", async () => {
    const app = fleetApp(fleetData(await fleetFrom(FIFTY)));
    const headline = (state) => /<strong>(.*?)</.exec(viewOf(app, state).markup)[1];
    expect([{}, { result: "Failed", rule: "security-hardened-k8s/2001" }, { project: "shop" }].map(headline)).toEqual([
      "Rules fail in 20 of 50 clusters, and are unclear in 5",
      "Selected rules fail in 20 of 50 clusters",
      "Rules fail in 10 of 25 selected clusters (the fleet has 50)",
    ]);
  });

  test("waived and unclear findings are counted, though their rule fails", async () => {
    const byStatus = { Failed: workloads(1), Accepted: workloads(150, "bank"), Warning: workloads(2, "web") };
    const report = cluster("a", [mixed("2001", byStatus)]);
    const fleet = await fleetView([report]);
    expect(reportView([report]).text).toMatch(/Unclear 2 findings.*Waived 150 findings/);
    expect(fleet.text).toMatch(/With unclear results 1 .* 1 in 1 rule 0 2 in 1 rule 150 in 1 rule/);
    expect(fleet.follow("150 findings").summary).toBe("Showing 150 findings of a.");
    expect(reportView([reportWith([ruleWith("1", "Warning")])]).text).toMatch(
      "No rule failed, but 1 rule had an unclear result",
    );
  });

  test("both of a fleet's CSV files give the page's state", async () => {
    const fleet = await fleetFrom([FIFTY[0]], [], ["disa-kubernetes-stig"]);
    const view = viewOf(fleetApp(fleetData(fleet)));
    expect([fleetCsv(fleet).split("\r\n")[1].split(",")[2], view.csv()[1][3], view.text]).toEqual([
      "incomplete",
      "incomplete",
      expect.stringContaining("Incomplete: bank/c10"),
    ]);
  });
});

describe("nothing is missing", () => {
  test("a change has its message, and leads to its finding or, once that is gone, to itself", () => {
    const view = reportView(SEASON, { view: "history" });
    expect(view.text).toMatch("Deployment shop/app-26 New High 2001 Rule 2001 It is Failed.");
    expect(view.follow("Deployment shop/app-26").summary).toBe("Showing 1 finding in 1 rule: 1 failed.");
    const fixed = reportView([SEASON[2], { ...SEASON[1], time: SEASON[3].time }], { view: "history" });
    expect(fixed.follow("Deployment shop/app-20").summary).toBe("Showing 1 change.");
  });

  test("a rebuilt cluster has a history, and namesakes that ran side by side have none", () => {
    const rebuilt = (report) => withAnnex(report, { cluster: { id: "c-2", name: "test" }, schedule: "again" });
    const reports = [SEASON[1], SEASON[2], rebuilt(SEASON[3])];
    expect(textOf(toHtml(reports, KNOWLEDGE))).toMatch(/Since 2026-03-01 00:00 UTC: 5 new.*Rebuilt/);
    for (const others of [
      [SEASON[1], rebuilt(SEASON[2]), SEASON[3]],
      [SEASON[1], rebuilt(SEASON[1])],
    ])
      expect(() => toHtml(others, KNOWLEDGE)).toThrow("different clusters");
  });

  test("a larger report that is superseded leaves a fleet its room, in either order", async () => {
    const large = Array.from({ length: 320 }, (_, index) => ruleWith(`${index}`, "Accepted", workloads(200)));
    const small = [ruleWith("1", "Failed", workloads(190))];
    const reports = [cluster("a", small), cluster("b", large, { days: 9 }), cluster("b", small)];
    for (const order of [reports, reports.toReversed()]) {
      const { clusters } = await fleetFrom(order);
      expect(clusters.map(({ runs }) => runs[0].excerpts[0].first.length / 2)).toEqual([190, 190]);
    }
  });

  test("the matrix has its results, though the first clusters are missing", async () => {
    const absent = Array.from({ length: 12 }, (_, index) => `a${index}`);
    const { text } = await fleetView(FIFTY, { view: "matrix" }, absent);
    expect(text).toMatch(/Cluster ?2001 Rule 2001.*bank\/c10 ?✕ \? ✓/);
  });
});

describe("what to do first", async () => {
  const pod = (name, path) => ({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { name, namespace: "ci" },
    spec: { containers: [{ name: "main", image: "app:1" }], volumes: [{ name: "host", hostPath: { path } }] },
  });
  const binding = {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRoleBinding",
    metadata: { name: "open" },
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: "cluster-admin" },
    subjects: [{ apiGroup: "rbac.authorization.k8s.io", kind: "User", name: "system:anonymous" }],
  };
  const items = [pod("logs", "/var/log"), pod("build", "/var/run/docker.sock"), binding];
  const file = folderWith({ "all.json": { apiVersion: "v1", kind: "List", items } });
  const report = JSON.parse((await cli(["scan", "--from", file("all.json"), "--format=json"])).stdout);
  const inOrder =
    /What to do first Anonymous users have rights.*Gives the cluster.*Whoever reaches.*Where: .*Fix: Take.*runtime's socket is mounted.*Gives a node/;

  test("a report opens with the cluster and then a node, and each leads to its findings alone", () => {
    expect(reportView([report]).text).toMatch(new RegExp(`${inOrder.source}.*Where: Pod ci/build.*all.json:1`));
    const { csv } = reportView([report], { priority: "The container runtime's socket is mounted" });
    expect(
      new Set(
        csv()
          .slice(1)
          .map((row) => row[7]),
      ),
    ).toEqual(new Set(["Pod ci/build"]));
  });

  test("a fleet does too, however many clusters fail something else", async () => {
    const { cluster: identity } = annexOf(cluster("zeta", []));
    const view = await fleetView([...FIFTY, withAnnex({ ...report, time: FIFTY[0].time }, { cluster: identity })]);
    expect(view.text).toMatch(inOrder);
    expect(view.follow("1 cluster").follow("zeta").text).toMatch(/Where: ClusterRoleBinding open/);
  });

  test("a fleet finds a danger behind other findings, and lists no rule that only repeats another", async () => {
    const { priorities } = fleetData(await fleetFrom([{ ...report, time: FIFTY[0].time }]));
    const keys = priorities.map(({ key }) => key.split("/").at(-1));
    expect([keys[1], keys.filter((key) => ["2008", "KH-710", "PSS-B005"].includes(key))]).toEqual([
      "The container runtime's socket is mounted",
      ["PSS-B005"],
    ]);
  });

  test("a workload's findings are counted as the whole view's are, beside their causes", () => {
    const { summary, text } = reportView([report], { view: "workloads", workload: "Pod ci/build" });
    const [, findings, causes] = /(\d+) findings with (\d+) causes/.exec(text);
    expect([summary, Number(causes) < Number(findings)]).toEqual([
      expect.stringContaining(`Showing ${findings} findings`),
      true,
    ]);
  });
});

test("a change between two earlier reports does not lead to the latest one's finding", () => {
  const reports = ["Failed", "Accepted", "Failed"].map((status, day) =>
    reportWith([ruleWith("2001", status, workloads(1))], `2027-01-0${day + 1}T00:00:00Z`),
  );
  const opened = (from, to) => reportView(reports, { view: "history", from, to }).follow("Deployment shop/app-0").state;
  expect([opened("1", "2").to, opened("2", "3").to]).toEqual(["2", undefined]);
});

test("the page says how many causes its findings have", () => {
  const target = { ...workloads(1)[0], container: "app" };
  const { text } = reportView([reportWith(["PSS-B003", "KH-701"].map((id) => ruleWith(id, "Failed", [target])))]);
  expect(text).toMatch(/2 failed findings, 2 of high severity\. They have 1 cause\..*1 cause, with 2 findings/);
});

test("without its script, a very large report's page says how many findings it does not list", () => {
  const data = reportData([reportWith([ruleWith("2001", "Failed", workloads(1))])], KNOWLEDGE);
  const plain = `${plainRules({ ...data, rows: Array(100_002).fill(data.rows[0]) })}`;
  expect([plain.includes("Not listed: 2 more findings."), plain.split("<li>").length - 1]).toEqual([true, 100_000]);
});

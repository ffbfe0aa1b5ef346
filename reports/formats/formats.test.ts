// The formats for auditors, each read back by another party's parser or schema.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { reviewsFromCkl, reviewsFromCklb, reviewsFromXccdf } from "@nuwcdivnpt/stig-manager-client-modules";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { XMLParser } from "fast-xml-parser";
import { describe, expect, test } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { needsShared, shared } from "../../test/support/shared.ts";
import { xccdfOf } from "../../test/support/stig-template.ts";
import { gather } from "../fleet/gather.ts";
import { reportsIn } from "../stored.ts";
import { readChecklist } from "./cklb/template.ts";
import { FORMATS, render } from "./render.ts";

const ODD = '=cmd|"/c calc"!A1, <b>&\n\0';
const mixed = (id, ...statuses) => ({
  ...ruleWith(id),
  checks: statuses.map((status) => ({ status, message: `It is ${status}.`, targets: workloads(1) })),
});

function stigReport(rules, { name = "test", time = new Date().toISOString() } = {}) {
  const report = reportWith(rules, time);
  Object.assign(report.providers[0].rulesets[0], { id: "disa-kubernetes-stig", version: "v2r6" });
  report.metadata["diki-functions"].cluster = { id: `id-${name}`, name };
  return report;
}

const RULES = [
  mixed("242376", "Passed"),
  mixed("242377", "Passed", "Failed"),
  mixed("242378", "Passed", "Accepted"),
  mixed("242379", "Passed", "Skipped"),
  mixed("242380", "Errored"),
  ruleWith("242381", "Failed", [{ kind: "Pod", name: ODD }, ...workloads(3000)]),
];
const file = folderWith({ "report.json": stigReport(RULES), "stig.xml": xccdfOf() });
const generate = (format, ...args) => cli(["report", "generate", "--format", format, ...args]);

function reviewsOf(data, read = reviewsFromCklb) {
  const importOptions = {
    autoStatus: { fail: "saved", notapplicable: "saved", pass: "saved" },
    unreviewed: "always",
    unreviewedCommented: "notchecked",
    emptyDetail: "import",
    emptyComment: "import",
  };
  const fieldSettings = {
    detail: { enabled: "always", required: "optional" },
    comment: { enabled: "always", required: "optional" },
  };
  const {
    target,
    checklists: [checklist],
  } = read({ data, importOptions, fieldSettings, scapBenchmarkMap: new Map() });
  return {
    host: target.name,
    revision: checklist.revisionStr,
    reviews: Object.fromEntries(checklist.reviews.map((review) => [review.ruleId.slice(3, 9), review])),
  };
}

describe("a checklist", () => {
  const fill = (template, report = file("report.json")) => generate("cklb", report, "--template", template);

  test.for([
    ["ckl", reviewsFromCkl],
    ["xccdf", reviewsFromXccdf],
  ])("as %s gives STIG Manager the same host and results", async ([format, read]) => {
    const [ours, other] = await Promise.all([
      fill(file("stig.xml")),
      generate(format, file("report.json"), "--template", file("stig.xml")),
    ]);
    const resultsIn = ({ host, reviews }) => [
      host,
      Object.values(reviews).map(({ ruleId, result }) => [ruleId, result]),
    ];
    expect(resultsIn(reviewsOf(other.stdout, read))).toEqual(resultsIn(reviewsOf(ours.stdout)));
  });

  test("is read by STIG Manager, rule by rule", async () => {
    const { host, revision, reviews } = reviewsOf((await fill(file("stig.xml"))).stdout);
    expect([host, revision, Object.keys(reviews).length]).toEqual(["test", "V2R6", 92]);
    expect(RULES.map(({ id }) => reviews[id].result)).toEqual([
      "pass",
      "fail",
      "fail",
      "notchecked",
      "notchecked",
      "fail",
    ]);
    expect(Object.values(reviews).filter(({ result }) => result === "notchecked")).toHaveLength(88);
    expect([reviews[242378].detail, reviews[242381].detail]).toEqual([
      expect.stringContaining("Accepted: It is Accepted."),
      expect.stringMatching(/has the whole list\.$/),
    ]);
  });

  test("keeps a person's answers to what was not checked, but never over a failure, nor our own from last month", async () => {
    const last = JSON.parse((await fill(file("stig.xml"))).stdout);
    const rule = (id) => last.stigs[0].rules.find(({ group_id }) => group_id === `V-${id}`);
    Object.assign(rule("242379"), { status: "not_applicable", comments: "No etcd here." });
    Object.assign(rule("242377"), { status: "not_a_finding", finding_details: "Looked fine." });
    // As in DISA's own schema.
    last.stigs[0].version = undefined;
    const next = folderWith({
      "last.cklb": `\ufeff${JSON.stringify(last)}`,
      "report.json": stigReport([mixed("242376", "Errored"), ...RULES.slice(1)]),
    });
    const { revision, reviews } = reviewsOf((await fill(next("last.cklb"), next("report.json"))).stdout);
    expect([
      revision,
      ...["242376", "242377", "242379"].map((id) => `${reviews[id].result} ${reviews[id].comment ?? ""}`.trim()),
    ]).toEqual([
      "V2R6",
      "notchecked",
      "fail The status was not_a_finding.\nLooked fine.",
      "notapplicable No etcd here.",
    ]);
  });

  test("does not lend one cluster's answers to another, unless told that they hold for both", async () => {
    const last = JSON.parse((await fill(file("stig.xml"))).stdout);
    last.stigs[0].rules.at(-1).status = "not_a_finding";
    const other = folderWith({
      last,
      shared: { ...last, target_data: { host_name: "" } },
      report: stigReport(RULES, { name: "prod" }),
    });
    expect((await fill(other("last"), other("report"))).stderr).toMatch(
      "has answers for test, and the report is of prod",
    );
    const { title, stigs } = JSON.parse((await fill(other("shared"), other("report"))).stdout);
    expect([title, stigs[0].rules.at(-1).status]).toEqual(["prod, Kubernetes STIG v2r6", "not_a_finding"]);
  });

  test.for([
    [xccdfOf(5), /release 5 of the STIG, and the report for v2r6/],
    [xccdfOf(6, "RHEL_9_STIG"), /is for RHEL_9_STIG/],
    [xccdfOf().replaceAll("242377", "999999"), /lacks V-242377, which is open/],
    [xccdfOf().slice(0, 5000), /not a whole CKLB checklist or XCCDF/],
    ["{}", /stigs: is missing/],
  ])("is refused for the wrong template %#", async ([template, message]) => {
    expect(await fill(folderWith({ template })("template"))).toMatchObject({
      code: 1,
      stdout: "",
      stderr: expect.stringMatching(message),
    });
  });

  test("made from a real benchmark has the rules of the real blank checklist", (context) => {
    needsShared(context);
    const [made, blank] = ["rhel9-xccdf.xml", "rhel9-blank.cklb"].map(
      (name) => readChecklist(readFileSync(shared("samples", "checklists", name), "utf8"), name).stigs[0],
    );
    const gist = ({ rules, stig_id, release_info }) => [
      stig_id,
      release_info,
      rules.map((rule) =>
        ["group_id", "rule_id", "rule_id_src", "rule_version", "severity", "rule_title", "ccis", "fix_text"].map(
          (key) => rule[key],
        ),
      ),
    ];
    expect(gist(made)).toEqual(gist(blank));
  });
});

test("CSV keeps a formula as text", async () => {
  const { stdout } = await generate("csv", file("report.json"));
  expect(stdout).toContain(`,Pod,,"'=cmd|""/c calc""!A1, <b>&\n\0",`);
  expect(stdout.split("\r\n")).toHaveLength(1 + 8 + 3001 + 1);
});

test("JUnit passes only what wholly passed", async () => {
  const { stdout } = await generate("junit", file("report.json"));
  const { testsuite } = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: "",
    processEntities: false,
  }).parse(stdout, true).testsuites;
  expect(testsuite.testcase.map((one) => ["failure", "error", "skipped"].find((key) => one[key]))).toEqual([
    undefined,
    "failure",
    "skipped",
    "skipped",
    "error",
    "failure",
  ]);
  expect([testsuite.failures, stdout.includes("\0"), stdout.includes("<b>")]).toEqual(["2", false, false]);
});

function assertSarif(log) {
  const schema = JSON.parse(
    readFileSync(packagePath("node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"), "utf8"),
  );
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  expect(validate(log) || validate.errors).toBe(true);
}

test("SARIF passes its schema, and points to the file and line", async () => {
  const folder = folderWith({ "my app.yaml": readFileSync(packagePath("examples", "workloads.yaml")) });
  await cli(
    ["scan", "--from", "my app.yaml", "--config", packagePath("examples", "config.yaml"), "--output", "report.json"],
    { cwd: folder() },
  );
  const log = JSON.parse((await generate("sarif", folder("report.json"), file("report.json"))).stdout);
  assertSarif(log);
  const [waived, failed] = [true, false].map((wanted) =>
    log.runs[0].results.find(
      ({ ruleId, suppressions }) => ruleId.endsWith("/2001") && Boolean(suppressions) === wanted,
    ),
  );
  const { artifactLocation, region } = failed.locations[0].physicalLocation;
  const lines = readFileSync(folder("my app.yaml"), "utf8")
    .split("\n")
    .slice(region.startLine - 1, region.startLine + 4);
  expect([artifactLocation.uri, lines.join(), waived.suppressions[0].justification]).toEqual([
    "my%20app.yaml",
    expect.stringMatching(/^ +- name: web,/),
    "It reads the logs of the node.",
  ]);
  expect(
    log.runs.map(({ invocations: [one] }) => [
      one.executionSuccessful,
      one.toolExecutionNotifications.some(({ level }) => level === "error"),
    ]),
  ).toEqual([
    [true, false],
    [true, true],
  ]);
});

test("SARIF keeps to what GitHub takes, and JUnit's suites have names of their own", async () => {
  const report = reportWith([
    ruleWith("1", "Failed", workloads(25_001)),
    ruleWith("2", "Failed"),
    ruleWith("3", "Accepted"),
  ]);
  const { runs } = JSON.parse(await render("sarif-github", [report, report], { fixOf() {} }));
  expect(runs.map(({ results }) => results.length)).toEqual([25_000, 2, 25_000, 2]);
  expect(new Set(runs.map(({ automationDetails }) => automationDetails.id)).size).toBe(4);
  expect(runs[0].tool.driver.rules.every(({ fullDescription }) => fullDescription.text)).toBe(true);
  expect(
    runs[1].results.map(({ locations: [{ physicalLocation }], partialFingerprints }) => [
      physicalLocation.artifactLocation.uri,
      partialFingerprints.primaryLocationLineHash,
    ]),
  ).toEqual([
    ["cluster/shop/Deployment/app-25000", expect.stringMatching(/^\w{16}:1$/)],
    ["cluster", expect.stringMatching(/^\w{16}:1$/)],
  ]);
  const small = reportWith([ruleWith("1", "Failed")]);
  await expect(render("sarif-github", Array(21).fill(small), { fixOf() {} })).rejects.toThrow("at most 20 runs");
  expect(new Set((await render("junit", [small, small], {})).match(/testsuite name="[^"]*"/g)).size).toBe(2);
});

test("Diki's own reports go into every format, and do not differ from themselves", async (context) => {
  needsShared(context);
  for (const name of readdirSync(shared("conformance", "reports"))) {
    const path = shared("conformance", "reports", name);
    for (const format of ["html", "csv", "junit"]) expect((await generate(format, path)).stdout).toContain("242383");
    assertSarif(JSON.parse((await generate("sarif", path)).stdout));
    const results = Object.values(
      reviewsOf((await generate("cklb", path, "--template", file("stig.xml"))).stdout).reviews,
    ).map(({ result }) => result);
    expect([results.length, new Set(results).size]).toEqual([92, 3]);
    expect(await cli(["report", "diff", "--old", path, "--new", path])).toEqual({ code: 0, stdout: "", stderr: "" });
  }
});

test("the fleet view has each cluster's latest report, and names what is missing, stale or unreadable", async () => {
  const folder = folderWith({
    "a-new.json": stigReport([mixed("242376", "Failed")], { name: "a" }),
    "a-old.json": stigReport([mixed("242376", "Passed")], { name: "a", time: "2020-01-01T00:00:00Z" }),
    "b.json": stigReport([mixed("242376", "Passed")], { name: "b", time: "2020-01-01T00:00:00Z" }),
    "c.json": stigReport([mixed("242376", "Passed", "Skipped")], { name: "../=c" }),
    "cut.json": '{"providers":[',
    expected: "\ufeffa\r\nid-b # by id\r\n\r\nd\r\n",
  });
  const fleet = (...args) =>
    cli([
      "report",
      "fleet",
      folder(),
      "--expect",
      folder("expected"),
      "--checklists",
      folder("out"),
      "--template",
      file("stig.xml"),
      ...args,
    ]);
  const { code, stdout, stderr } = await fleet("--format", "csv");
  expect(
    stdout
      .trim()
      .split("\r\n")
      .map((line) => line.split(",").toSpliced(1, 1).toSpliced(2, 1).join()),
  ).toEqual([
    "cluster,state,disa-kubernetes-stig/242376,signature,accepted_by_label",
    "../=c,current,Skipped,unsigned,",
    "a,current,Failed,unsigned,",
    "b,stale,Passed,unsigned,",
    "d,missing,,,",
  ]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/b is stale.*d is missing.*cut.json is not whole JSON/s)]);
  expect(readdirSync(folder("out"))).toEqual([expect.stringMatching(/^_c-\w{8}\.cklb$/), "a.cklb"]);

  const answered = JSON.parse(readFileSync(folder("out", "a.cklb"), "utf8"));
  answered.stigs[0].rules[1].status = "not_applicable";
  writeFileSync(folder("out", "a.cklb"), JSON.stringify(answered));
  expect((await fleet()).stdout).toMatch(/Rules fail in 1 of 4 clusters.*Missing: d.*Stale: b.*Unreadable: /s);
  const { host, reviews } = reviewsOf(readFileSync(folder("out", "a.cklb"), "utf8"));
  expect([host, reviews[242376].result, reviews[242377].result]).toEqual(["a", "fail", "notapplicable"]);
});

test("in a fleet, a rule has its highest severity and its latest title, in whichever order the reports come", async () => {
  const rated = (name, day, severity, status) =>
    stigReport([ruleWith("242376", status, workloads(1), { severity, name: `As of ${name}` })], {
      name,
      time: `2020-01-0${day}T00:00:00Z`,
    });
  const reports = [rated("a", 3, "Low", "Passed"), rated("b", 1, "High", "Failed"), rated("c", 2, "High", "Passed")];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const folder = folderWith(Object.fromEntries([...order].map((place, index) => [`${place}.json`, reports[index]])));
    const { columns } = await gather(reportsIn(folder()));
    expect(columns.map(({ rule }) => rule)).toEqual([{ id: "242376", name: "As of c", severity: "High" }]);
  }
});

test("a report of a later format, and an empty list of expected clusters, are refused", async () => {
  const folder = folderWith({
    later: { ...reportWith(RULES), metadata: { "diki-functions": { formatVersion: 2 } } },
    empty: "# none\n",
  });
  expect((await generate("html", folder("later"))).stderr).toMatch(
    /metadata.diki-functions.formatVersion: .*later release/,
  );
  expect((await cli(["report", "fleet", file("report.json"), "--expect", folder("empty")])).stderr).toMatch(
    "names no cluster",
  );
});

test("nothing reads as clean or current by mistake, and no report is overwritten", async () => {
  const folder = folderWith({
    empty: { providers: [] },
    future: stigReport(RULES, { time: "2999-01-01T00:00:00Z" }),
    nameless: { ...stigReport([]), metadata: {} },
  });
  const runs = [
    generate("junit", folder("empty")),
    generate("html", folder("future"), "--output", folder("future")),
    cli(["report", "fleet", folder("future")]),
    cli(["report", "diff", "--old", file("report.json"), "--new", folder("nameless")]),
  ];
  const expected = [
    /^1 .*no rule at all/,
    /^1 .*would be lost/,
    /^2 .*in the future/,
    /^0 Warning: .*may be of different clusters/,
  ];
  expect((await Promise.all(runs)).map(({ code, stderr }) => `${code} ${stderr}`)).toEqual(
    expected.map((one) => expect.stringMatching(one)),
  );
});

test("every folder is a format in the table, and no other name is", async () => {
  const folders = readdirSync(import.meta.dirname, { withFileTypes: true }).filter((one) => one.isDirectory());
  expect(Object.keys(FORMATS).sort()).toEqual(folders.map(({ name }) => name).sort());
  for (const name of ["pdf", "constructor"]) await expect(render(name, [], {})).rejects.toThrow("must be one of");
});

import { readFileSync } from "node:fs";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { parse } from "csv-parse/sync";
import { describe, expect, test } from "vitest";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { stig } from "../../engine/rulesets/stig/index.ts";
import { command, folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { needsPeer, needsShared, shared } from "../../test/support/shared.ts";
import { applyDecisions } from "../decisions/apply.ts";
import { render } from "./render.ts";

const stigReport = (change) => {
  const rules = stig.rules("managedk8s", "v2r6").flatMap(({ id }) => change(id) ?? ruleWith(id, "Passed"));
  const report = reportWith(rules);
  Object.assign(report.providers[0].rulesets[0], { id: stig.id, version: "v2r6" });
  return report;
};

test.for([
  [undefined, "No finding"],
  [ruleWith("242377", "Skipped"), "Not checked"],
  [ruleWith("242377", "Errored"), "Not checked"],
  [ruleWith("242377", "Accepted"), "Not checked"],
  [[], "Not checked"],
  [ruleWith("242377", "Accepted", workloads(1)), "Not satisfied"],
  [ruleWith("242377", "Failed"), "Not satisfied"],
])("a control with the rule %j is %s", async ([rule, standing]) => {
  const report = stigReport((id) => (id === "242377" ? rule : undefined));
  expect(await render("controls", [report], KNOWLEDGE)).toContain(`,AC-17(2),${standing},`);
  const [{ findings }] = JSON.parse(await render("oscal", [report], KNOWLEDGE))["assessment-results"].results;
  expect(findings?.find(({ target }) => target["target-id"] === "ac-17.2_obj")?.target.status.state).toBe(
    rule && "not-satisfied",
  );
});

test("the plan of action has first seen, the due date, the owner and the waiver", async () => {
  const waivers = [
    { name: "old", rules: [2008], targets: [{ name: "app-1" }], justification: "Legacy.", owner: "team-shop" },
  ];
  const later = applyDecisions(
    reportWith([ruleWith("2008", "Failed", workloads(2))], "2027-03-01T00:00:00Z"),
    [{ by: "file", waivers, attestations: [] }],
    [],
  );
  const lines = (await render("poam", [later, reportWith([ruleWith("2008", "Failed", workloads(1))])], KNOWLEDGE))
    .trim()
    .split("\r\n");
  expect(lines.slice(1)).toEqual([
    expect.stringContaining("shop/app-0,Why.,Open,2027-01-01,2027-01-31,namespace shop,,"),
    expect.stringContaining("shop/app-1,Legacy.,Waived,2027-03-01,2027-03-31,team-shop,old,file"),
  ]);
});

test("a finding that was fixed stays in the plan as closed, under the same id, in CSV and OSCAL", async () => {
  const on = (day, failing) =>
    reportWith(
      [
        {
          ...ruleWith("2008"),
          checks: ["Failed", "Passed"].map((status, index) => ({
            status,
            message: "Why.",
            targets: index ? workloads(2).slice(failing) : workloads(failing),
          })),
        },
      ],
      `${day}T00:00:00Z`,
    );
  const reports = [on("2027-01-01", 2), on("2027-01-15", 1), on("2027-03-01", 1)];
  const itemsOf = async (some) => parse(await render("poam", some, KNOWLEDGE), { columns: true, bom: true });
  const atStart = await itemsOf(reports.slice(0, 1));
  const atEnd = await itemsOf(reports);
  expect(atEnd.map((item) => item["POAM ID"]).sort()).toEqual(atStart.map((item) => item["POAM ID"]).sort());
  expect(atEnd.map((item) => Object.values(item).join())).toEqual([
    expect.stringMatching(/app-0,Why.,Open,2027-01-01,2027-01-31/),
    expect.stringMatching(/app-1,Why.,Closed,2027-01-01,2027-01-31.*2027-01-15/),
  ]);
  const oscal = await render("oscal-poam", reports, KNOWLEDGE);
  expect(JSON.parse(oscal)["plan-of-action-and-milestones"].risks.map(({ status }) => status)).toEqual([
    "open",
    "closed",
  ]);
  for (const item of atEnd) expect(oscal).toContain(item["POAM ID"]);
});

describe.for([
  ["oscal", "assessment-results"],
  ["oscal-poam", "poam"],
])("%s", ([format, schema]) => {
  const hostile = [{ name: "<b>*x*</b>\n{{ insert: param, y }} " }];
  const reports = [
    stigReport((id) => (id === "242377" ? ruleWith(id, "Failed", hostile) : undefined)),
    reportWith([ruleWith("9", "Passed")]),
  ];

  test("is valid against NIST's schema", async (context) => {
    needsShared(context);
    const validate = addFormats(new Ajv({ strict: false })).compile(
      JSON.parse(readFileSync(shared("samples", "oscal", `oscal_${schema}_schema.json`), "utf8")),
    );
    for (const report of reports)
      expect([validate(JSON.parse(await render(format, [report], KNOWLEDGE))), validate.errors]).toEqual([true, null]);
  });

  test("is read by compliance-trestle", async (context) => {
    const trestle = needsPeer(context, "TRESTLE_BINARY");
    const file = folderWith({ "in.json": await render(format, [reports[0]], KNOWLEDGE) });
    const workspace = folderWith();
    await command([trestle, "init"], { cwd: workspace() });
    expect(await command([trestle, "import", "-f", file("in.json"), "-o", "ours"], { cwd: workspace() })).toMatchObject(
      { code: 0 },
    );
  });
});

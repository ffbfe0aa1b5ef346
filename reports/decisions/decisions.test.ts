import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { knownRuleNames } from "../../engine/rulesets/lookup.ts";
import { fixOf } from "../../engine/rulesets/registry.ts";
import { packagePath } from "../../lib/package.ts";
import { folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { annexOf } from "../annex.ts";
import { findingsOf } from "../findings.ts";
import { render } from "../formats/render.ts";
import { gateFailure } from "../gate.ts";
import { namespacePart } from "../namespace-part.ts";
import { rulesOf } from "../schema.ts";
import { waiverWarnings } from "../waivers.ts";
import { answerFor } from "./answers.ts";
import { applyDecisions } from "./apply.ts";
import { readDecisions } from "./files.ts";
import { finderOf } from "./match.ts";

const KNOWN = knownRuleNames();
const waiver = (targets, rest = {}) => ({ name: "w", rules: [2008], targets, justification: "Fine.", ...rest });
const decided = (report, waivers, attestations = [], rest = {}) =>
  applyDecisions(report, [{ by: "cluster", waivers, attestations, ...rest }], KNOWN);
const results = (report) =>
  [...findingsOf(report)].map(({ status, target }) => `${status} ${target.name ?? ""}`.trim()).sort();
const failing = reportWith([ruleWith("2008", "Failed", workloads(3))]);

test("a waiver accepts only what failed and matches, and the report keeps a copy", () => {
  const checks = ["Failed", "Errored", "Warning", "Skipped"].map((status) => ({
    status,
    message: "Why.",
    targets: workloads(2),
  }));
  const report = decided(reportWith([ruleWith("2008", "", [], { checks })]), [
    waiver([{ name: "*-1", kind: "deployment" }]),
  ]);
  expect(results(report).filter((line) => line.endsWith("1"))).toEqual([
    "Accepted app-1",
    "Errored app-1",
    "Skipped app-1",
    "Warning app-1",
  ]);
  expect(results(report)).toContain("Failed app-0");
  expect(annexOf(JSON.parse(JSON.stringify(report))).waivers).toEqual([
    {
      ...waiver([{ name: "*-1", kind: "deployment" }]),
      author: "unknown",
      by: "cluster",
      rules: ["security-hardened-k8s/2008"],
      accepted: { "security-hardened-k8s/2008": [workloads(2)[1]] },
    },
  ]);
});

test.for([
  [waiver([{}]), /targets\[0\]: is empty/],
  [waiver([{ namspace: "shop" }]), /unknown key "namspace". Did you mean "namespace"/],
  [waiver([{ kind: "*", name: null }]), /name: is empty/],
  [
    waiver([{ kind: "*" }], { rules: [2008, 2000] }),
    /Write security-hardened-k8s\/2000 or security-hardened-shoot-cluster\/2000/,
  ],
  [waiver([{ kind: "*" }], { rules: [2080] }), /no rule "2080"/],
  [waiver([{ kind: "*" }], { expires: "2030-02-30" }), /is no date/],
  [waiver([{ kind: "*" }], { expires: "2026-12-31" }), /expired on 2026-12-31/],
  [waiver([{ volume: "*" }]), /matches nothing/],
  [waiver([{ name: "app" }]), /matches nothing/],
  [waiver([{ name: "app-." }]), /matches nothing/],
])("%j accepts nothing, and says why", ([one, warning]) => {
  const report = decided(failing, [one]);
  expect([results(report), waiverWarnings(report)]).toEqual([results(failing), [expect.stringMatching(warning)]]);
});

test("the operator's cap counts whole days from the scan", () => {
  const isApplied = (expires) =>
    results(decided(failing, [waiver([{ kind: "*" }], { expires })], [], { maxWaiverDays: 30 }))[0] ===
    "Accepted app-0";
  expect([undefined, "2027-01-01", "2027-01-31", "2027-02-01"].map(isApplied)).toEqual([false, true, true, false]);
});

test("the index finds a waiver exactly when a regular expression does", () => {
  const word = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 1, maxLength: 4 });
  const target = (letters) => fc.record({ name: word(letters), namespace: word(letters) }, { requiredKeys: [] });
  const fits = (wanted, found) =>
    Object.entries(wanted).every(
      ([key, pattern]) => key in found && new RegExp(`^${pattern.replaceAll("*", ".*")}$`).test(found[key]),
    );
  fc.assert(
    fc.property(
      fc.array(
        target("ab*").filter((one) => Object.keys(one).length),
        { maxLength: 4 },
      ),
      target("ab"),
      (targets, found) => {
        expect(Boolean(finderOf([{ targets }])(found))).toBe(targets.some((wanted) => fits(wanted, found)));
      },
    ),
    { seed: 17, numRuns: 3000 },
  );
});

test.for([
  [["Skipped"], ["NotAFinding"], "NotAFinding"],
  [["Skipped"], ["NotAFinding", "Open"], "Open"],
  [["Skipped", "Passed"], ["NotApplicable"], "NotAFinding"],
  [["Passed"], ["Open"], undefined],
  ...["Failed", "Errored", "Warning", "Accepted"].map((status) => [["Skipped", status], ["NotAFinding"], undefined]),
])("results %j with the answers %j come to %s", ([statuses, answers, expected]) => {
  const plain = reportWith([ruleWith("2008", "", [], { checks: statuses.map((status) => ({ status, message: "" })) })]);
  const report = decided(
    plain,
    [],
    answers.map((answer) => ({
      name: "a",
      rules: ["2008"],
      answer,
      statement: "Seen.",
      attestedBy: "us",
      expires: "2030-01-01",
    })),
  );
  expect([answerFor(report, rulesOf(report))?.answer, report.providers]).toEqual([expected, plain.providers]);
});

describe("files", () => {
  const example = readFileSync(packagePath("examples", "waivers.yaml"), "utf8");
  const read = (text) => readDecisions([folderWith({ "w.yaml": text })("w.yaml")], KNOWN);

  test("an ordinary one reads like a clean one", () => {
    expect(read(`\ufeff${example.replaceAll('"', "").replaceAll("\n", "\r\n")}`)).toEqual(read(example));
    expect(read(example)).toMatchObject({
      waivers: [{ name: "log-shipper" }],
      attestations: [{ answer: "NotAFinding" }],
    });
  });

  test.for([
    ["volume: logs", "volume: ", /log-shipper: spec.*volume: must be text, but is empty/],
    ["expires: 2030", "expire: 2030", /unknown key "expire"/],
    ["kind: ComplianceWaiver", "kind: ComplianceWaver", /Did you mean "ComplianceWaiver"/],
    ['"2008"', "2001", /several rulesets/],
    ["It reads the logs of the node.", '" "', /must not be blank/],
  ])("%s as %s is refused", ([from, to, error]) => {
    expect(() => read(example.replace(from, to))).toThrow(error);
  });
});

test("a namespace's part has nothing of any other, and tells of gaps", () => {
  const report = decided(
    reportWith([
      ruleWith("2008", "Failed", [
        ...workloads(1),
        ...workloads(2, "shop-secret"),
        { kind: "Namespace", name: "shop-secret" },
      ]),
      ruleWith("2001", "Errored", [{ kind: "PodList" }], { extra: "secret" }),
      ruleWith("2002", "Failed", [{ kind: "StorageClass", name: "secret" }]),
    ]),
    [waiver([{ namespace: "shop-secret" }], { justification: "A secret." })],
  );
  const part = namespacePart(report, "shop");
  expect([results(part), JSON.stringify(part).includes("secret")]).toEqual([["Errored", "Failed app-0"], false]);
});

test("a baseline lets old findings pass, but not new ones, new errors or rules that are no longer checked", () => {
  const gate = (...rules) =>
    gateFailure(
      reportWith([...rules, ruleWith("1", "Passed")]),
      "medium",
      reportWith([ruleWith("2008", "Failed", workloads(2)), ruleWith("1", "Passed")]),
    );
  expect(gate(ruleWith("2008", "Failed", workloads(1)))).toBeUndefined();
  expect(gate(ruleWith("2008", "Failed", workloads(3), { severity: "Low" }))).toBeUndefined();
  expect(gate(ruleWith("2008", "Failed", workloads(3)))).toMatch("2008 found something new");
  expect(gate(ruleWith("2008", "Skipped"))).toMatch("2008 checked less");
  expect(gate()).toMatch("2008 checked less");
  expect(gate(ruleWith("2008", "Failed", workloads(2)), ruleWith("2", "Errored", [], { severity: "Low" }))).toMatch(
    "2 errored",
  );
});

test("Markdown keeps users' text in code spans, and fits a comment", async () => {
  const hostile = ruleWith("2008", "Failed", [{ name: "a`@all|\\|\n# <img src=x>" }, ...workloads(5000)]);
  const text = await render("markdown", [reportWith([hostile])], { fixOf });
  expect([text.length < 65_536, text.replace(/`[^`\n]*`/g, "")]).toEqual([
    true,
    expect.not.stringMatching(/@all|<img|`/),
  ]);
  expect(text).toMatch(/Failed: 5001[\s\S]*The report has \d+ more/);
});

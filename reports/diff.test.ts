import fc from "fast-check";
import { expect, test } from "vitest";
import { reportWith } from "../test/support/reports.ts";
import { countChanges, diffReports } from "./diff.ts";
import { describeTarget } from "./targets.ts";

const app = (name, rest = {}) => ({ kind: "Deployment", namespace: "ns", name, ...rest });
const a = app("a");
const b = app("b");
const main = app("a", { container: "c" });
const port = (number) => app("a", { details: `port: ${number}` });
const check = (status, ...targets) => ({ status, message: status, targets });
const report = (checks, rest = {}) => ({ ...reportWith(checks ? [{ id: "1", name: "", checks }] : []), ...rest });
const changes = (older, newer) =>
  Object.entries(diffReports(older, newer)).flatMap(([kind, findings]) =>
    findings.map(({ target }) => `${kind} ${describeTarget(target).replace("Deployment ns/", "")}`.trim()),
  );

test.for([
  ["one more offender under a known message", [check("Failed", a)], [check("Failed", a, b)], ["new b"]],
  [
    "one more port of a known offender",
    [check("Failed", port(80))],
    [check("Failed", port(80), port(22))],
    ["new a (port: 22)"],
  ],
  [
    "another port",
    [check("Failed", port(80))],
    [check("Failed", port(22))],
    ["new a (port: 22)", "fixed a (port: 80)"],
  ],
  ["a repeated target", [check("Failed", a, a)], [check("Failed", a)], []],
  [
    "a new digest",
    [check("Failed", { ...main, imageRef: "x@1" })],
    [check("Failed", { ...main, imageRef: "x@2" })],
    [],
  ],
  [
    "a container that passes with its workload",
    [check("Failed", main)],
    [check("Passed", a)],
    ["fixed a (container: c)"],
  ],
  ["a workload that is gone", [check("Failed", a)], [check("Passed", b)], ["fixed a"]],
  ["a waiver", [check("Failed", a, b)], [check("Accepted", a), check("Failed", b)], ["waived a"]],
  ["a skip", [check("Failed", a, b)], [check("Accepted")], ["waived a", "waived b"]],
  ["a waiver for its namespace", [check("Failed", a)], [check("Accepted", { namespace: "ns" })], ["waived a"]],
  ["a new offender that a waiver covers", [check("Accepted", a)], [check("Accepted", a, b)], ["waived b"]],
  ["an expired waiver", [check("Accepted", a)], [check("Failed", a)], ["new a"]],
  ["a list that failed", [check("Failed", a)], [check("Errored", { kind: "PodList" })], ["unchecked a"]],
  ["an error elsewhere in the rule", [check("Failed", a)], [check("Errored", b), check("Passed")], ["unchecked a"]],
  [
    "a pass beside a part that is always skipped",
    [check("Failed", a), check("Skipped")],
    [check("Passed", a), check("Skipped")],
    ["fixed a"],
  ],
  [
    "a pending pod",
    [check("Failed", main)],
    [check("Warning", main), check("Passed", a)],
    ["unchecked a (container: c)"],
  ],
  ["a rule that lost its option", [check("Failed", a)], [check("Failed")], ["new", "unchecked a"]],
  [
    "a waiver of two findings of one namespace",
    ["in", "out"].map((message) => ({ ...check("Failed", { namespace: "n" }), message })),
    ["in", "out"].map((message) => ({ ...check("Accepted", { namespace: "n", details: message }), message })),
    ["waived Namespace n (in)", "waived Namespace n (out)"],
  ],
  ["a skipped rule", [check("Failed", a)], [check("Skipped")], ["unchecked a"]],
  ["a rule that is left out", [check("Failed", a)], undefined, ["unchecked a"]],
  ["a rule without results", [check("Failed", a)], [], ["unchecked a"]],
  ["a passing rule that is skipped", [check("Passed", a)], [check("Skipped")], ["unchecked"]],
])("%s", ([, before, after, expected]) => {
  expect(changes(report(before), report(after))).toEqual(expected);
});

test("a report that leaves out what was skipped proves no fix", () => {
  expect(changes(report([check("Failed", a)]), report([check("Failed", b)], { minStatus: "Failed" }))).toEqual([
    "new b",
    "unchecked a",
  ]);
});

test("wording, order and the ruleset's version change nothing", () => {
  const statuses = fc.constantFrom("Passed", "Failed", "Accepted", "Skipped", "Errored", "Warning");
  const checks = fc.array(
    fc
      .tuple(statuses, fc.subarray([a, b, main, port(1), port(2)]))
      .map(([status, targets]) => check(status, ...targets)),
  );
  fc.assert(
    fc.property(checks, (before) => {
      const reworded = before.toReversed().map((one) => ({ ...one, message: `Now: ${one.message}` }));
      const newer = report(reworded);
      newer.providers[0].rulesets[0].version = "v9";
      expect(countChanges(diffReports(report(before), newer))).toEqual({ new: 0, fixed: 0, waived: 0, unchecked: 0 });
    }),
    { seed: 63, numRuns: 300 },
  );
});

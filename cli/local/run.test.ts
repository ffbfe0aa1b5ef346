import { expect, test } from "vitest";
import { ApiError } from "../../kube/api-error.ts";
import { coverageOf, withCoverage } from "../../reports/coverage/record.ts";
import { memorySource, scanSource } from "../../test/support/engine.ts";
import { reportWith, ruleWith } from "../../test/support/reports.ts";
import { countRetriable } from "./run.ts";

const gapsOf = (report, id) => Object.entries(coverageOf(report).rules).find(([key]) => key.endsWith(id))[1].gaps;

test.for([
  ["Errored", "unreadable", 1],
  ["Errored", "forbidden", 1],
  ["Errored", "unreachable", 0],
  ["Skipped", "forbidden", 0],
])("a result that is %s as %s counts %d times towards another scan, whatever it says", ([status, gap, count]) => {
  const known = new Map([["managedk8s security-hardened-k8s 1", { gaps: new Map([["Why.", gap]]) }]]);
  expect(countRetriable(withCoverage(reportWith([ruleWith("1", status)]), known))).toBe(count);
});

test("the engine itself gives the code of a refused list and of a failed render", async () => {
  const denied = memorySource([], {
    list: () => Promise.reject(new ApiError(403, "No.")),
    version: async () => "v1.24.0",
  });
  expect(gapsOf(await scanSource(denied, { id: "disa-kubernetes-stig" }), "242437")).toEqual(["forbidden"]);
  const unrendered = memorySource([], { gaps: [{ message: "No.", target: { kind: "Chart", name: "web" } }] });
  expect(gapsOf(await scanSource(unrendered, { id: "security-hardened-k8s" }), "2001")).toEqual(["not-rendered"]);
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { reportWith, ruleWith, workloads } from "../test/support/reports.ts";
import { parseReport, rulesOf } from "./schema.ts";
import { parseWithSharedTargets } from "./shared-targets.ts";

const MARKS = ['"},{"', '"}]', '"targets":[{"', "},{", "}]", '"', "\\", "\ufeff", "é😀", "a"];
const text = fc.array(fc.constantFrom(...MARKS), { maxLength: 3 }).map((parts) => parts.join(""));
const odd = fc.oneof(fc.dictionary(text, text, { maxKeys: 2 }), fc.jsonValue({ maxDepth: 2 }));
const list = fc
  .tuple(fc.array(odd, { maxLength: 2 }), fc.constantFrom(0, 200, 400))
  .map(([others, at]) => workloads(400).toSpliced(at, 0, ...others));

test("a report reads as with JSON.parse, whatever its texts hold and wherever its lists are", () => {
  fc.assert(
    fc.property(list, list, text, (first, second, key) => {
      const report = reportWith([ruleWith(key, "Failed", first), ruleWith("2", "Passed", second)]);
      const written = JSON.stringify({ ...report, [`${key}targets`]: second, again: { targets: first } });
      expect(JSON.stringify(parseWithSharedTargets(Buffer.from(written), "r", 0))).toBe(
        JSON.stringify(JSON.parse(written)),
      );
    }),
    { seed: 1, numRuns: 150 },
  );
});

test("equal targets become one object, and a report that is cut off or not UTF-8 is refused", () => {
  const rules = [ruleWith("1", "Failed", workloads(500)), ruleWith("2", "Passed", workloads(600))];
  const bytes = Buffer.from(JSON.stringify({ ...reportWith(rules), large: "x".repeat(2 ** 23) }));
  const [first, second] = rulesOf(parseReport(bytes, "r")).map(({ rule }) => rule.checks[0].targets);
  expect([first[7] === second[7], second.length]).toEqual([true, 600]);
  expect(() => parseReport(bytes.subarray(0, -9), "r")).toThrow("r is not whole JSON");
  expect(() => parseReport(Buffer.from('{"time":"é').subarray(0, -1), "r")).toThrow("r is not whole JSON");
  bytes[bytes.indexOf("app-77")] = 0xff;
  expect(() => parseReport(bytes, "r")).toThrow("not text in UTF-8");
});

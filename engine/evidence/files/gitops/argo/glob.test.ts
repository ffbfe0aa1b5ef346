import { expect, test } from "vitest";
import { DOUBLE_STAR, FILTER, matchesGlob } from "./glob.ts";

const PATHS = ["a.yaml", "b.yml", "x/a.yaml", "x/y/c.yaml"];

test.each([
  ["*.yaml", {}, ["a.yaml"]],
  ["*.yaml", FILTER, ["a.yaml", "x/a.yaml", "x/y/c.yaml"]],
  ["{*.yml,x/?.yaml}", FILTER, ["b.yml", "x/a.yaml"]],
  ["**/a.yaml", FILTER, ["x/a.yaml"]],
  ["**/a.yaml", DOUBLE_STAR, ["a.yaml", "x/a.yaml"]],
  ["x/**", DOUBLE_STAR, ["x/a.yaml", "x/y/c.yaml"]],
  ["[b-d].y*", {}, ["b.yml"]],
])("%s in %j", (pattern, dialect, expected) => {
  expect(PATHS.filter((path) => matchesGlob(pattern, path, dialect))).toEqual(expected);
});

test("a pattern cannot keep the scan busy", () => {
  expect(matchesGlob(`${"*a".repeat(40)}b`, "a".repeat(100), FILTER)).toBe(false);
  expect(() => matchesGlob("{a,b}".repeat(40), "a", FILTER)).toThrow("too many");
});

// Test data that is not ours to ship. Tests that need it skip without it.
import { existsSync } from "node:fs";
import { packagePath } from "../../lib/package.ts";

export const shared = (...path) => packagePath("..", "shared", ...path);

export function needsShared({ skip }) {
  if (!existsSync(shared("conformance"))) skip("needs the test data in ../shared");
}

/** A program that is built by hand, and named in an environment variable. */
export function needsPeer({ skip }, variable) {
  return process.env[variable] || skip(`set ${variable} to run this`);
}

// The order in which the test files start. A long file that started last would leave the cores idle while it waits.
import { basename } from "node:path";
import { BaseSequencer } from "vitest/node";

const SLOWEST = [
  "outputs",
  "gardener-move",
  "gardener-seed",
  "delivery",
  "scan",
  "months",
  "resilience",
  "gardener-landscape",
  "operations",
  "conformance",
  "schedule",
];

const PROJECTS = ["e2e", "unit-mocking", "unit"];

function rankOf({ project, moduleId }) {
  const place = project.name === "e2e" ? SLOWEST.indexOf(basename(moduleId, ".test.ts")) : -1;
  return place >= 0 ? place : SLOWEST.length + PROJECTS.indexOf(project.name);
}

export class SlowestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).sort((one, other) => rankOf(one) - rankOf(other));
  }
}

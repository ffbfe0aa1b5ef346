import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { withAnnex } from "../annex.ts";
import { periodOf, reportsIn } from "../stored.ts";
import { checkFiles, packageWriter } from "./manifest.ts";
import { buildPackage } from "./package.ts";

/** Each month one finding fewer. */
function scanOf(month, cluster, more = {}) {
  const report = reportWith([ruleWith("2001", "Failed", workloads(6 - month))], `2026-0${month}-01T00:00:00Z`);
  return withAnnex(report, { cluster, ...more });
}

const withDecoy = (report) => ({ ...report, metadata: { cluster: { id: "plain" }, ...report.metadata } });

const REPORTS = [
  ...[1, 2, 3].map((month) => scanOf(month, { id: "plain", name: "plain" })),
  ...[1, 2, 3].map((month) => scanOf(month, { id: month < 3 ? "old" : "new", name: "rebuilt" })),
  ...[1, 2, 3].map((month) => scanOf(month, { name: "without-id" })),
  ...[1, 2, 3].map((month) => scanOf(month, { id: "s", name: "shoot" }, month === 2 && { requestedBy: "landscape" })),
  ...[1, 3].map((month) => scanOf(month, { id: "m", name: "misleading" })),
  withDecoy(scanOf(2, { id: "m", name: "misleading" })),
  ...[1, 2, 3].map((month) => scanOf(month, { id: "r", name: month < 2 ? "first-name" : "later-name" })),
];

async function packaged(reports, change = (signed) => signed) {
  const folder = folderWith(Object.fromEntries(reports.map((one, index) => [`${index}.json`, JSON.stringify(one)])));
  const dir = folderWith()("package");
  const terms = { ...KNOWLEDGE, period: periodOf("2026-01-01", "2026-03-01"), clusters: [], trust: { keys: [] } };
  let fetches = 0;
  const sources = reportsIn(folder()).map((source) => ({
    ...source,
    async fetch() {
      fetches++;
      return change(await source.fetch());
    },
  }));
  const { clusters, problems } = await buildPackage(sources, terms, packageWriter(dir));
  expect([problems, checkFiles(dir, []).problems, readdirSync(dir).sort()]).toEqual([
    [],
    [],
    ["SHA256SUMS", "clusters", "gaps.csv", "index.html", "summary.json"],
  ]);
  const statesIn = ({ folder }) => readFileSync(join(dir, folder, "poam.csv"), "utf8").match(/,(Open|Closed),[-\d]+/g);
  return { fetches, plans: Object.fromEntries(clusters.map((cluster) => [cluster.name, statesIn(cluster).join("")])) };
}

const planWith = (open, closed) => ",Open,2026-01-01".repeat(open) + ",Closed,2026-01-01".repeat(closed);

test("the reports of a cluster are each fetched once, whatever their files are called", async () => {
  const [first, second, third] = REPORTS;
  expect(await packaged([third, first, second])).toEqual({ fetches: 3, plans: { plain: planWith(3, 2) } });
});

test("a report with an empty signature file can be read again from its copy", async () => {
  const withEmptyBundle = (signed) => ({ ...signed, bundle: "" });
  expect(await packaged([REPORTS[6]], withEmptyBundle)).toEqual({
    fetches: 1,
    plans: { "without-id": planWith(5, 0) },
  });
});

test("the plans of action are the same in any order, and with repeats", () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([...REPORTS, REPORTS[1], REPORTS[7]], { minLength: REPORTS.length + 2 }),
      async (reports) => {
        const { plans } = await packaged(reports);
        expect(plans).toEqual({
          plain: planWith(3, 2),
          rebuilt: planWith(3, 2),
          "without-id": planWith(3, 2),
          misleading: planWith(3, 2),
          "first-name": planWith(3, 2),
          // The owner's scan of the third month proves nothing.
          shoot: planWith(4, 1),
        });
      },
    ),
    { seed: 1, numRuns: 15 },
  ));

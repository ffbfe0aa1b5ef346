import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { withAnnex } from "../annex.ts";
import { ALL_TIME, reportsIn } from "../stored.ts";
import { fileClusters } from "./filing.ts";
import { checkFiles, packageWriter } from "./manifest.ts";
import { batchReader } from "./reading.ts";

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
];

async function packaged(reports, change = (source) => source) {
  const folder = folderWith(Object.fromEntries(reports.map((one, index) => [`${index}.json`, JSON.stringify(one)])));
  const dir = folderWith()("package");
  const read = batchReader({ ...KNOWLEDGE, period: ALL_TIME, clusters: [], trust: { keys: [] } });
  let reads = 0;
  function counting(batch, stage) {
    reads += batch.sources.length;
    return read(batch, stage);
  }
  const { filed, problems } = await fileClusters(reportsIn(folder()).map(change), counting, packageWriter(dir));
  expect([problems, checkFiles(dir, []).problems, readdirSync(dir).sort()]).toEqual([
    [],
    [],
    ["SHA256SUMS", "clusters"],
  ]);
  const statesIn = ({ folder }) => readFileSync(join(dir, folder, "poam.csv"), "utf8").match(/,(Open|Closed),[-\d]+/g);
  return { reads, plans: Object.fromEntries(filed.map((cluster) => [cluster.name, statesIn(cluster).join("")])) };
}

const planWith = (open, closed) => ",Open,2026-01-01".repeat(open) + ",Closed,2026-01-01".repeat(closed);

test("the reports of a cluster are each read once, whatever their files are called", async () => {
  const [first, second, third] = REPORTS;
  expect(await packaged([third, first, second])).toEqual({ reads: 3, plans: { plain: planWith(3, 2) } });
});

test("a report with an empty signature file can be read again from its copy", async () => {
  const withEmptyBundle = (source) => ({ ...source, fetch: async () => ({ ...(await source.fetch()), bundle: "" }) });
  expect(await packaged([REPORTS[6]], withEmptyBundle)).toEqual({ reads: 2, plans: { "without-id": planWith(5, 0) } });
});

test("the plans of action are the same in any order, with repeats, and whether or not the guess at a report holds", () =>
  fc.assert(
    fc.asyncProperty(
      fc.shuffledSubarray([...REPORTS, REPORTS[1], REPORTS[7]], { minLength: REPORTS.length + 2 }),
      fc.func(fc.boolean()),
      async (reports, isFile) => {
        const { plans } = await packaged(reports, (source, index) => ({ ...source, isFile: isFile(index) }));
        expect(plans).toEqual({
          plain: planWith(3, 2),
          rebuilt: planWith(3, 2),
          "without-id": planWith(3, 2),
          misleading: planWith(3, 2),
          // The owner's scan of the third month proves nothing.
          shoot: planWith(4, 1),
        });
      },
    ),
    { seed: 1, numRuns: 15 },
  ));

import { expect, test } from "vitest";
import { fakeKube, testSettings } from "../test/support/fake-kube.ts";
import { reportWith, ruleWith, workloads } from "../test/support/reports.ts";
import { readFirstSeen, updateFirstSeen } from "./first-seen.ts";

// FIRST_SEEN_FINDINGS=1000000 gives the long run.
const COUNT = Number(process.env.FIRST_SEEN_FINDINGS ?? 80_000);

test("findings that do not fit one ConfigMap keep their dates in several", async () => {
  const kube = fakeKube();
  const read = () => readFirstSeen(kube, testSettings(), "user");
  const scan = async (targets, day) =>
    updateFirstSeen(kube, await read(), reportWith([ruleWith("2001", "Failed", targets)], `${day}T00:00:00Z`));
  const targets = workloads(COUNT + 1).map((one, index) => ({ ...one, container: `c${index}` }));
  await scan(targets.slice(0, -1), "2027-01-01");
  await scan(targets.slice(1), "2027-02-01");

  const [findings] = (await read()).ledger.values();
  const countOn = (day) => [...findings.values()].filter((entry) => entry.startsWith(day)).length;
  expect([countOn("2027-01-01"), countOn("2027-02-01")]).toEqual([COUNT - 1, 1]);
  const sizes = kube
    .all("ConfigMap")
    .map(({ binaryData }) => Buffer.byteLength(Object.values(binaryData)[0], "base64"));
  expect([sizes.length > 1, Math.max(...sizes) < 2 ** 20]).toEqual([true, true]);
});

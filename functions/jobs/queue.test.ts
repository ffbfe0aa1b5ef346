import { expect, test } from "vitest";
import { AUTHOR_ANNOTATION } from "../../crds/author.ts";
import { fakeKube, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { admitJobs } from "./queue.ts";

test("users, schedules and scans without a stamp take turns, and each goes oldest first", async () => {
  let time = 0;
  const now = () => new Date(1000 * time++);
  const kube = fakeKube({ now });
  const ownerReferences = [{ kind: "ScheduledComplianceScan", name: "s", uid: "1" }];
  const names = ["busy-3", "busy-2", "busy-1", "plain-b", "plain-a", "s-1", "s-2", "calm-1"];
  for (const name of names) {
    const annotations = /^(busy|calm)/.test(name) ? { [AUTHOR_ANNOTATION]: name.slice(0, 4) } : {};
    await kube.create("ComplianceScan", {
      metadata: { name, annotations, ...(name.startsWith("s") && { ownerReferences }) },
      spec: {},
    });
  }
  const order = [];
  for (let round = 0; round < names.length; round++) {
    time += 60;
    const scan = (await admitJobs(runtimeOn(kube, { now, settings: testSettings({ maxConcurrentScans: 1 }) }))).at(-1);
    await kube.delete("ComplianceScan", scan);
    order.push(scan.name);
  }
  expect(order).toEqual(["busy-3", "plain-b", "s-1", "calm-1", "busy-2", "plain-a", "s-2", "busy-1"]);
});

test("no more scans start while earlier ones wait for their end to be recorded, but schedules do, and so does all after a while", async () => {
  let time = 0;
  const now = () => new Date(time);
  const kube = fakeKube({ now });
  const ownerReferences = [{ kind: "ScheduledComplianceScan", name: "s", uid: "1" }];
  for (const name of ["a", "b", "c"]) await kube.create("ComplianceScan", { metadata: { name }, spec: {} });
  for (const name of ["a", "b"])
    await kube.patch("ComplianceScan", { name }, { status: { run: { startTime: now().toISOString() } } }, "status");
  const scheduled = await kube.create("ComplianceScan", { metadata: { name: "s-1", ownerReferences }, spec: {} });
  const granted = async () =>
    (await admitJobs(runtimeOn(kube, { now, settings: testSettings({ maxConcurrentScans: 2 }) }))).map(
      ({ name }) => name,
    );
  expect(await granted()).toEqual(["s-1"]);
  await kube.delete("ComplianceScan", scheduled.metadata);
  time = 120_000;
  expect(await granted()).toContain("c");
});

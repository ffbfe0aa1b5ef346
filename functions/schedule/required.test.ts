import { expect, test } from "vitest";
import { DAY_MS } from "../../lib/time.ts";
import { requiredDue, requiredRef, requiredState, requiredStateIn } from "../../state/required.ts";
import { fakeKube, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { HARDENED } from "../../test/support/scans.ts";
import { apply, saveState } from "../runtime/actions.ts";
import { toMessage } from "../runtime/event.ts";
import { schedule } from "./index.ts";

async function wake(runtime) {
  const request = new Request("http://localhost/", { method: "POST", ...toMessage(requiredDue("weekly"), "/test") });
  expect((await schedule.fetch(request, runtime)).status).toBe(202);
}

test("after its first scan, each shoot runs once a week at its own time within the window", async () => {
  const starts = [];
  for (let index = 0; index < 40; index++) {
    let now = new Date("2027-01-06T12:00:00Z");
    const kube = fakeKube({ now: () => now });
    const settings = testSettings({
      namespace: `shoot--${index}`,
      required: [{ name: "weekly", windowSeconds: 86_400, rulesets: HARDENED.rulesets }],
    });
    const runtime = runtimeOn(kube, { settings, now: () => now });
    const record = () => kube.get("ConfigMap", requiredRef("weekly", settings));
    const scansAt = async (time) => {
      now = new Date(time);
      await wake(runtime);
      const { until, next } = requiredStateIn(await record());
      for (const action of saveState(await record(), settings, requiredState("weekly", { until, next }, settings)))
        await apply(action, runtime);
      return [kube.all("ComplianceScan").length, next];
    };
    const [first, next] = await scansAt(now);
    expect([first, (await scansAt(next - 1000))[0], await scansAt(next), (await scansAt(next + DAY_MS))[0]]).toEqual([
      1,
      1,
      [2, next + 7 * DAY_MS],
      2,
    ]);
    starts.push(Math.floor((next - Date.parse("2027-01-10")) / (DAY_MS / 4)));
  }
  expect([...new Set(starts)].sort()).toEqual([0, 1, 2, 3]);
});

test("nothing that the shoot writes into the copy suspends, moves or starts a scan", async () => {
  let now = new Date("2027-01-06T12:00:00Z");
  const kube = fakeKube({ now: () => now });
  const settings = testSettings({ required: [{ name: "weekly", windowSeconds: 0, rulesets: HARDENED.rulesets }] });
  const runtime = runtimeOn(kube, { settings, now: () => now });
  const idle = { until: now.getTime(), next: Date.parse("2027-01-10") };
  await apply(saveState(undefined, settings, requiredState("weekly", idle, settings))[0], runtime);
  await wake(runtime);
  const shown = () =>
    kube
      .all("ScheduledComplianceScan")
      .map(({ spec, status }) => ({ spec, status: { ...status, observedGeneration: 0 } }));
  const honest = shown();
  const forge = () =>
    kube.patch(
      "ScheduledComplianceScan",
      { name: "landscape-weekly" },
      {
        metadata: { annotations: { "diki.gardener.cloud/run-now": "1" } },
        spec: { suspend: true, schedule: "* * * * *" },
        status: { lastScheduleTime: "2027-01-10T00:00:00Z", wakeUps: { schedule: "2099-01-01T00:00:00Z" } },
      },
    );
  await forge();
  await wake(runtime);
  expect([kube.all("ComplianceScan"), shown()]).toEqual([[], honest]);
  await forge();
  now = new Date("2027-01-10T00:00:00Z");
  await wake(runtime);
  expect(kube.all("ComplianceScan")).toHaveLength(1);
});

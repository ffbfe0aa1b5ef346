import { expect, test } from "vitest";
import { DAY_MS } from "../../lib/time.ts";
import { requiredRef, requiredState, requiredStateIn } from "../../state/required.ts";
import { fakeKube, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { HARDENED } from "../../test/support/scans.ts";
import { apply, saveState, settle } from "../runtime/actions.ts";
import { stepRequired } from "./required.ts";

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
      await settle(runtime, () => stepRequired(settings.required[0], runtime));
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

// The bridge's sources with the real functions: what an object is woken for, and that it then rests.

import { expect, test } from "vitest";
import { VERSION_CONFIG_NAME } from "../../crds/version-config.ts";
import { notifier } from "../../functions/notify/index.ts";
import { toMessage } from "../../functions/runtime/event.ts";
import { functionsFor } from "../../functions/runtime/routes.ts";
import { schedule } from "../../functions/schedule/index.ts";
import { status } from "../../functions/status/index.ts";
import { versions } from "../../functions/versions/index.ts";
import { encodedData } from "../../kube/client.ts";
import { marksOf, subjectOf } from "../../kube/scan-objects.ts";
import { anchorName } from "../../outputs/policy-reports/location.ts";
import { fakeKube, runtimeOn, testSettings } from "../../test/support/fake-kube.ts";
import { startReceiver } from "../../test/support/receiver.ts";
import { operatorSources } from "./operator.ts";
import { isDue } from "./source.ts";

const APPS = { notify: notifier, schedule, status, versions };
const START = "2027-01-01T00:00:30Z";
const ON_KNATIVE = { exportUrl: "http://export.example" };

function world(overrides = {}) {
  let time = Date.parse(START);
  const now = () => new Date(time);
  const kube = fakeKube({ now });
  const send = async (event, settings) => {
    for (const name of functionsFor(event.type).filter((one) => one in APPS)) {
      const request = new Request("http://localhost/", { method: "POST", ...toMessage(event, "/test") });
      expect((await APPS[name].fetch(request, runtimeOn(kube, { settings, now }))).status).toBe(202);
    }
  };

  /** One resync, as if every event of a change had been lost. Gives the types of its events. */
  async function resync(at = time, changedSettings = {}) {
    time = new Date(at).getTime();
    const settings = testSettings({ maxJitterSeconds: 0, ...overrides, ...changedSettings });
    const events = operatorSources(settings)
      .flatMap(({ kind, observe }) => kube.all(kind).flatMap((object) => observe(object)?.wakeUps ?? []))
      .filter((one) => isDue(one, time))
      .map(({ event }) => event);
    for (const event of events) await send(event, settings);
    return events.map(({ type }) => type.replace("cloud.gardener.diki.", ""));
  }
  const ended = (fields) =>
    kube.create("ComplianceScan", {
      metadata: { name: "old" },
      spec: {},
      status: { phase: "Completed", completionTime: START, ...fields },
    });
  return { kube, resync, ended };
}

test("a finished scan of an earlier release is looked at once", async () => {
  const { resync, ended } = world();
  await ended();
  expect([await resync(), await resync(), await resync("2030-01-01")]).toEqual([["scan.due"], [], []]);
});

test("a notification that an earlier release left pending is sent at its time", async () => {
  const { url, requests } = await startReceiver();
  const { kube, resync, ended } = world({
    notifications: [{ name: "hook", type: "CloudEvents", urlSecretRef: { name: "hook" } }],
  });
  await kube.create("Secret", { metadata: { name: "hook", namespace: "host" }, data: encodedData({ url }) });
  await ended({ notifications: { pending: ["hook"], since: START, nextTryTime: "2027-01-01T00:10:00Z" } });
  expect([await resync(), await resync(), requests.length]).toEqual([["scan.due"], [], 0]);
  expect([await resync("2027-01-01T00:10:00Z"), await resync("2030-01-01"), requests.length]).toEqual([
    ["notification.due"],
    [],
    1,
  ]);
});

test("a scan's end is published until it has come back from the Broker", async () => {
  const { resync, ended } = world(ON_KNATIVE);
  await ended({ notifications: { pending: ["builtin:broker"] } });
  expect([await resync(), await resync(), await resync("2030-01-01")]).toEqual([["scan.due"], ["scan.completed"], []]);
});

test("an owed report wakes `deliver` even without its record, until nothing is owed", async () => {
  const { kube, resync, ended } = world();
  const scan = await ended({ owed: { outputs: ["hook"], until: START, nextTryTime: "2027-01-01T00:10:00Z" } });
  expect([await resync(), await resync(), await resync("2027-01-01T00:10:00Z")]).toEqual([
    ["scan.due"],
    [],
    ["run.changed"],
  ]);
  await kube.patch("ComplianceScan", scan.metadata, { status: { owed: null } }, "status");
  expect([await resync(), await resync()]).toEqual([["run.changed"], []]);
});

test("policy reports are removed when they expire", async () => {
  const { kube, resync, ended } = world();
  const details = { policyReportRef: { api: "openreports.io", expirationTime: "2027-01-02T00:00:00Z" } };
  const scan = subjectOf(await ended({ outputs: [{ outputName: "policy", phase: "Completed", details }] }));
  await kube.create("ClusterReport", { metadata: { name: anchorName(scan.uid, "policy"), ...marksOf(scan) } });
  const left = () => kube.all("ClusterReport").length;
  expect([await resync(), await resync("2027-01-01T23:59:59Z"), left()]).toEqual([["scan.due"], [], 1]);
  expect([await resync("2027-01-02"), await resync(), left()]).toEqual([["scan.due"], [], 0]);
});

test("a schedule of an earlier release keeps its next slot, and causes nothing before it", async () => {
  const { kube, resync } = world();
  await kube.create("ScheduledComplianceScan", {
    metadata: { name: "old" },
    spec: {
      schedule: "@daily",
      successfulScansHistoryLimit: 3,
      failedScansHistoryLimit: 1,
      scanTemplate: { spec: {} },
    },
    status: {
      observedGeneration: 1,
      nextScheduleTime: "2027-01-02T00:00:00Z",
      considered: { schedule: "@daily UTC", until: START },
    },
  });
  expect([await resync(), await resync("2027-01-01T23:59:59Z")]).toEqual([["schedule.due"], []]);
  expect([await resync("2027-01-02"), kube.all("ComplianceScan").length]).toEqual([["schedule.due"], 1]);
  expect(await resync()).toContain("schedule.due");
});

test("a waiver's end is published once someone listens, and follows an edit", async () => {
  const { kube, resync } = world();
  const spec = { rules: ["2001"], targets: [{ kind: "*" }], justification: "Soon.", expires: "2027-01-10" };
  const { metadata } = await kube.create("ComplianceWaiver", { metadata: { name: "ending" }, spec });
  expect([await resync(), await resync()]).toEqual([["notification.due"], []]);
  const heard = (at) => resync(at, ON_KNATIVE);
  expect([await heard(), await heard(), await heard()]).toEqual([["notification.due"], ["waiver.ending"], []]);
  await kube.patch("ComplianceWaiver", metadata, { spec: { expires: "2027-06-30" } });
  expect([await heard(), await heard("2027-05-30"), await heard("2027-06-02"), await heard()]).toEqual([
    ["notification.due"],
    [],
    ["waiver.ending"],
    [],
  ]);
});

test("the published versions are looked at again when one expires", async () => {
  const { kube, resync } = world({ dikiVersions: [{ version: "v0.28.0", expirationDate: "2027-02-01T00:00:00Z" }] });
  await kube.create("DikiVersionConfig", { metadata: { name: VERSION_CONFIG_NAME }, spec: { versions: [] } });
  expect([await resync(), await resync("2027-01-31"), await resync("2027-02-01"), await resync("2030-01-01")]).toEqual([
    ["versions.changed"],
    [],
    ["versions.changed"],
    [],
  ]);
});

import { expect, test } from "vitest";
import { subjectOf } from "../../kube/scan-objects.ts";
import { pause } from "../../lib/time.ts";
import { readReceipts } from "../../state/receipts.ts";
import { fakeKube, runtimeOn } from "../../test/support/fake-kube.ts";
import { startReceiver } from "../../test/support/receiver.ts";
import { contextFor, reportWith, ruleWith } from "../../test/support/reports.ts";
import { exportReport } from "./export.ts";

async function exported(kube, task, plan = {}) {
  const scan = subjectOf(
    await kube.create("ComplianceScan", {
      metadata: { name: "now" },
      status: { run: { startTime: new Date().toISOString() } },
    }),
  );
  const terms = {
    scan,
    install: "host/diki",
    waivers: [],
    rulesets: [],
    cluster: {},
    fallbackNamespace: "kept",
    deadlineSeconds: 1800,
    retrySeconds: 0,
    ...plan,
  };
  await exportReport(
    { plan: terms, report: Buffer.from(JSON.stringify(reportWith([ruleWith("1", "Failed")]))), ...task },
    runtimeOn(kube),
  );
  return (await kube.get("ComplianceScan", scan)).status;
}

test("a Pod that was told to stop before the export began still keeps its report", async () => {
  const { url } = await startReceiver(() => pause(600_000));
  const kube = fakeKube();
  await exported(kube, {
    deliveries: [contextFor({ webhook: { url } }, { timeoutSeconds: 600 }).delivery],
    stopping: AbortSignal.abort(),
  });
  const [{ outcomes, end }] = (await readReceipts(kube, runtimeOn(kube).settings)).all;
  expect([end, ...outcomes.map(({ output, result }) => `${output} ${result}`).sort()]).toEqual([
    "stopped",
    "builtin:configmap Delivered",
    "out Unavailable",
  ]);
});

test("a forged earlier scan does not reveal the operator's store", async () => {
  const kube = fakeKube();
  const outputs = [{ outputName: "operator:db", phase: "Completed", details: { postgresRef: {} } }];
  await kube.create("ComplianceScan", { metadata: { name: "before" }, status: { outputs } });
  const { delivery } = contextFor(
    { postgresql: { url: "127.0.0.1:1", database: "d" } },
    { name: "operator:db", credentials: { username: "u", password: "p" } },
  );
  const status = await exported(kube, { deliveries: [delivery] }, { previous: "before" });
  const { all } = await readReceipts(kube, runtimeOn(kube).settings);
  expect([status.changes.message, JSON.stringify([status, all]).includes("127.0.0.1")]).toEqual([
    expect.stringContaining("could not be read"),
    false,
  ]);
});

test("a waiver is warned of if neither the scan nor another schedule runs its rule", async () => {
  const kube = fakeKube();
  const schedule = (name, id, suspend = false) =>
    kube.create("ScheduledComplianceScan", {
      metadata: { name },
      spec: { suspend, scanTemplate: { spec: { rulesets: [{ id }] } } },
    });
  await schedule("weekly", "pod-security-standards");
  await schedule("paused", "kubernetes-hardening", true);
  const rules = { scheduled: "PSS-B002", suspended: "KH-702", nowhere: "242383" };
  for (const [name, rule] of Object.entries(rules))
    await kube.create("ComplianceWaiver", {
      metadata: { name },
      spec: { rules: [rule], targets: [{ kind: "*" }], justification: "Fine." },
    });
  const decisions = { operator: { waivers: [], attestations: [] }, fromCluster: true };
  const { warnings } = await exported(kube, { deliveries: [] }, { decisions });
  expect(warnings.toSorted()).toEqual([
    expect.stringMatching(/^The waiver nowhere accepts nothing, since neither this scan nor a schedule runs/),
    expect.stringMatching(/^The waiver suspended accepts nothing/),
  ]);
});

// A shoot's scan and the shoot's nodes, in a simulated cluster.

import { expect, test, vi } from "vitest";
import { coverageOf, describeBlindness } from "../../reports/coverage/record.ts";
import { gateFailure } from "../../reports/gate.ts";
import { memorySource, object, pod, scanSource } from "../../test/support/engine.ts";
import { testSettings } from "../../test/support/fake-kube.ts";
import { HARDENED } from "../../test/support/scans.ts";
import { simulation } from "../../test/support/simulation.ts";
import { complete } from "../export/seal.ts";

vi.mock("node:timers/promises", () => ({ setTimeout: () => new Promise(setImmediate) }));
await import("../../outputs/configmap/store.ts");

const MINUTE = 60_000;
const READY = { conditions: [{ type: "Ready", status: "True" }] };

async function shootWith(nodes) {
  const shoot = { name: "a", projectNamespace: "garden-a", objects: "shoot", controlPlane: false, nodes };
  const { kube, wait, rest } = simulation(testSettings({ shoot }));
  await kube.create("ComplianceScan", { metadata: { name: "first" }, spec: HARDENED });
  async function statusAfter(minutes) {
    wait(minutes * MINUTE);
    await rest();
    return kube.all("ComplianceScan")[0].status;
  }
  return { kube, statusAfter };
}

test("a scan waits until the shoot's workers have their nodes", async () => {
  const { kube, statusAfter } = await shootWith(2);
  expect(await statusAfter(0)).toMatchObject({
    phase: "Pending",
    conditions: [{ message: expect.stringContaining("nodes are not ready") }],
  });
  await kube.create("Node", { metadata: { name: "one" }, status: READY });
  expect((await statusAfter(5)).phase).toBe("Pending");
  await kube.create("Node", { metadata: { name: "two" }, status: READY });
  const { phase, heldSince } = await statusAfter(2);
  expect([phase, heldSince]).toEqual(["Completed", undefined]);
});

test("it waits for at most 20 minutes, and not at all in a shoot without workers", async () => {
  const { statusAfter } = await shootWith(1);
  expect([(await statusAfter(0)).phase, (await statusAfter(19)).phase, (await statusAfter(2)).phase]).toEqual([
    "Pending",
    "Pending",
    "Completed",
  ]);
  expect((await (await shootWith(undefined)).statusAfter(0)).phase).toBe("Completed");
});

test("the time in which the shoot slept does not use up the wait", async () => {
  const { statusAfter } = await shootWith(1);
  const phases = [];
  for (const minutes of [0, 12 * 60, 19, 2]) phases.push((await statusAfter(minutes)).phase);
  expect(phases).toEqual(["Pending", "Pending", "Pending", "Completed"]);
});

test("a scan that finds no node does not count, and passes no gate, if the shoot has workers", async () => {
  const ruleset = { provider: "managedk8s", id: "disa-kubernetes-stig", version: "v2r4", ruleOptions: [] };
  async function completed(hasWorkers, ...nodes) {
    const report = await scanSource(memorySource([pod("web"), ...nodes]), { id: ruleset.id, version: ruleset.version });
    return complete(Buffer.from(JSON.stringify(report)), {
      hasWorkers,
      engine: "Builtin",
      rulesets: [ruleset],
      waivers: [],
    });
  }
  const early = await completed(true);
  expect(describeBlindness(early)).toContain("the shoot's workers had no nodes");
  expect(coverageOf(early).rules["managedk8s disa-kubernetes-stig 242387"]).toMatchObject({
    loss: "rule",
    gaps: expect.arrayContaining(["no-nodes"]),
  });
  expect(gateFailure(early, "high")).toMatch(/242387.* lacked a right or a node/);
  expect(gateFailure(early, "high", early)).toMatch(/242387.* lacked a right or a node/);
  expect(gateFailure(await completed(false), "high") ?? "").not.toContain("lacked a right or a node");
  const node = object("Node", "one", { metadata: { namespace: undefined }, status: READY });
  expect([describeBlindness(await completed(false)), describeBlindness(await completed(true, node))]).toEqual([
    undefined,
    undefined,
  ]);
});

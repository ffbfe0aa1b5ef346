// What clusters do to an operator, in both deployments. CHAOS_SCANS=100 gives the full burst.

import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scanOf } from "../../kube/scan-objects.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { hasCheck, rulesOf } from "../../reports/schema.ts";
import { commandsFor } from "../../sandbox/site.ts";
import { burst, leaderOf } from "../support/chaos.ts";
import { cli, folderWith } from "../support/cli.ts";
import { describeInBothModes, useMode } from "../support/modes.ts";
import { createScan, finished, outcomeOf, reportOf, scanWhen } from "../support/scans.ts";

const SCANS = Number(process.env.CHAOS_SCANS ?? 12);
const KILLS = SCANS < 100 ? 4 : 10;

describeInBothModes((mode) => {
  const file = folderWith();
  const real = commandsFor();
  const held = ["/bin/sh", "-c", `until [ -e ${file("go")} ]; do sleep 0.1; done; exec "$@"`, "held"];
  const sandbox = useMode(mode, {
    values: [{ replicas: 2, knative: { minScale: 2 }, settings: { resyncSeconds: 10 } }],
    commandOf: (container, pod) =>
      container.name === "diki-scan" && scanOf(pod).name === "held"
        ? [...held, ...real(container)]
        : real(container, pod),
  });

  test("an upgrade mid-scan does no harm, and our own rules find only what docs/security.md explains", async () => {
    await createScan(sandbox, "held");
    await scanWhen(sandbox, "held", ({ status }) => status.phase === "Running");
    const before = await leaderOf(sandbox);
    await sandbox.upgrade({ settings: { cluster: { name: "upgraded" } } });
    await expect.poll(async () => [before, undefined].includes(await leaderOf(sandbox)), { timeout: 5000 }).toBe(false);

    const report = JSON.parse(
      (
        await cli([
          "scan",
          "--no-default-options",
          "--output=-",
          ...["disa-kubernetes-stig", "security-hardened-k8s", "pod-security-standards"].map((id) => `--ruleset=${id}`),
          "--kubeconfig",
          sandbox.kubeconfig,
        ])
      ).stdout,
    );
    const isOurs = ({ namespace, name }) => name && (namespace === "diki-system" || name.startsWith("diki-"));
    const ours = (wanted) =>
      rulesOf(report).flatMap(({ rule }) =>
        rule.checks
          .filter(({ status }) => (status === "Passed") === wanted)
          .flatMap(({ targets = [] }) => targets.filter(isOurs).map(({ kind }) => `${rule.id} ${kind}`)),
      );
    expect(ours(false)).toEqual([]);
    expect(ours(true)).toEqual(
      expect.arrayContaining(["2001 Job", "2001 Deployment", "2004 Service", "2007 ClusterRole", "2006 Role"]),
    );

    const hardening = await cli([
      "scan",
      "--output=-",
      "--ruleset=kubernetes-hardening",
      "--kubeconfig",
      sandbox.kubeconfig,
    ]);
    const remaining = rulesOf(JSON.parse(hardening.stdout))
      .filter(({ rule }) => rule.checks.some(({ status, targets }) => status === "Failed" && targets?.some(isOurs)))
      .map(({ rule }) => rule.id);
    expect(remaining).toEqual(readFileSync(packagePath("docs", "security.md"), "utf8").match(/(?<=^\| )KH-\d+/gm));
    writeFileSync(file("go"), "");
    const scan = await finished(sandbox, "held");
    expect([
      outcomeOf(scan).phase,
      rulesOf(await reportOf(sandbox, scan)).some(({ rule }) => hasCheck(rule, "Errored")),
    ]).toEqual(["Completed", false]);
  });

  test(`${SCANS} scans under ${KILLS} kills and a restart of the API server lose nothing`, {
    timeout: 900_000,
  }, async () => {
    expect(await burst(sandbox, SCANS, KILLS)).toEqual({
      killed: KILLS,
      wrong: [],
      jobs: SCANS,
      pods: SCANS,
      reports: SCANS,
      mostAtOnce: 3,
    });
  });

  test("a leader whose Lease is taken ends at once, and an uninstall keeps scans and reports", async () => {
    // The Lease can still name a container that was just killed. Its successor leads only once it has renewed it.
    const renewTime = async () =>
      (await sandbox.kube.get("Lease", { name: "diki-leader", namespace: "diki-system" })).spec.renewTime;
    const before = await renewTime();
    await expect.poll(renewTime).not.toBe(before);
    const leader = await leaderOf(sandbox);
    const running = await until("the leader", () =>
      sandbox.node
        .pods()
        .find(({ pod }) => pod.metadata.name === leader)
        .processes.get("operator"),
    );
    await sandbox.kube.patch(
      "Lease",
      { name: "diki-leader", namespace: "diki-system" },
      { spec: { holderIdentity: "another" } },
    );
    expect(await running.exited).toBe(1);
    await sandbox.helm(["uninstall", "diki"]);
    expect((await reportOf(sandbox, await finished(sandbox, "held"))).providers).toHaveLength(1);
  });
});

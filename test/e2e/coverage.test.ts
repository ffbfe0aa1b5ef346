// What a scan without rights, and an object that poses as the platform's, come to on a real cluster.

import { mkdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KNOWLEDGE } from "../../engine/frameworks/frameworks.ts";
import { formatDay } from "../../lib/time.ts";
import { findingsOf } from "../../reports/findings.ts";
import { reportData } from "../../reports/pages/report-data.ts";
import { cli, folderWith } from "../support/cli.ts";
import { useSandbox } from "../support/sandbox.ts";
import { runScan } from "../support/scans.ts";

const sandbox = useSandbox();
const diki = (...args) => cli(args, { env: { KUBECONFIG: sandbox.kubeconfig } });

test("the default options accept Kubernetes' own roles and bindings, until a right or a subject is added", async () => {
  const failing = async () => {
    const report = JSON.parse((await diki("scan", "--output=-")).stdout);
    const lines = [...findingsOf(report)].flatMap(({ status, target: { kind = "", name = "" } }) =>
      status === "Failed" && kind.includes("Role") && /^(system:|cluster-admin$)/.test(name) ? [`${kind} ${name}`] : [],
    );
    return [...new Set(lines)].sort();
  };
  expect(await failing()).toEqual([]);

  const append = (kind, name, path, value) =>
    sandbox.kubectl([
      "patch",
      kind,
      name,
      "--type=json",
      "--patch",
      JSON.stringify([{ op: "add", path: `/${path}/-`, value }]),
    ]);
  const name = "system:controller:namespace-controller";
  await append("clusterrole", name, "rules", { verbs: ["create"], apiGroups: [""], resources: ["pods"] });
  await append("clusterrolebinding", "cluster-admin", "subjects", { kind: "User", name: "added" });
  expect(await failing()).toEqual([
    `ClusterRole ${name}`,
    "ClusterRoleBinding cluster-admin",
    `ClusterRoleBinding ${name}`,
  ]);
});

test("a scan without rights is a gap, is not current, is marked in the history and moves no date", async () => {
  const file = folderWith({ expected: "sandbox\n" });
  mkdirSync(file("reports"));
  async function scan(name) {
    const { status } = await runScan(sandbox, name);
    await diki("report", "get", name, "--output", file("reports", `${name}.json`));
    return status;
  }
  const today = formatDay(Date.now());
  const fleet = () => diki("report", "fleet", file("reports"), "--expect", file("expected"), "--format=csv");
  const pack = (dir) =>
    diki("report", "package", file("reports"), "--dir", file(dir), "--since", today, "--until", today);
  const dates = async () =>
    (await sandbox.kube.get("ConfigMap", { name: "diki-first-seen", namespace: "diki-system" })).binaryData;

  await scan("whole");
  const before = await dates();
  expect([(await fleet()).code, (await pack("first")).code]).toEqual([0, 0]);

  // The exporter keeps its own rights.
  const { rules } = await sandbox.kube.get("ClusterRole", { name: "diki-runner" });
  await sandbox.kube.patch(
    "ClusterRole",
    { name: "diki-runner" },
    {
      rules: rules.filter(
        ({ apiGroups, resources }) => apiGroups[0].startsWith("diki.") || resources.includes("configmaps"),
      ),
    },
  );
  const { rulesets } = await scan("blind");
  expect(rulesets[0].coverage.notCounted).toBe("the scan was denied its rights");

  const [ofFleet, ofPackage] = await Promise.all([fleet(), pack("second")]);
  expect([ofFleet.code, ofFleet.stderr]).toEqual([
    2,
    expect.stringContaining("sandbox is missing: the scan was denied its rights"),
  ]);
  expect([ofPackage.code, ofPackage.stdout]).toEqual([2, expect.stringContaining("Gap: sandbox")]);
  const reports = ["whole", "blind"].map((name) => JSON.parse(readFileSync(file("reports", `${name}.json`), "utf8")));
  expect(
    reportData(reports, KNOWLEDGE).history.scans.map(({ blindness, changes }) => [Boolean(blindness), changes?.fixed]),
  ).toEqual([
    [false, undefined],
    [true, 0],
  ]);
  expect(await dates()).toEqual(before);
});

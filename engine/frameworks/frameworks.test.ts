import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { packagePath } from "../../lib/package.ts";
import { countOutcomes } from "../../reports/summary.ts";
import { cli } from "../../test/support/cli.ts";
import { checksOf } from "../../test/support/scans.ts";
import { shared } from "../../test/support/shared.ts";
import { knownRuleNames } from "../rulesets/lookup.ts";
import { frameworksOf, referenceLookup } from "./frameworks.ts";

test("every rule has a reference, and CIS has all its items", () => {
  const referencesOf = referenceLookup();
  const rules = knownRuleNames().map((name) => name.split("/"));
  expect(rules.filter(([ruleset, id]) => !referencesOf({ ruleset: { id: ruleset }, rule: { id } }).nist)).toEqual([]);
  expect(referencesOf({ ruleset: { id: "kubernetes-hardening" }, rule: { id: "KH-201" } })).toEqual({
    nist: ["AC-3"],
    cis: ["1.2.1"],
    nsa: ["Authentication"],
    stig: ["V-242390"],
    bsi: ["APP.4.4.A3"],
  });
  const { items } = frameworksOf().find(({ id }) => id === "cis");
  expect([items.length, items.filter(({ rules }) => rules.length).length]).toEqual([131, 120]);
});

test("the hardening ruleset runs unless others are named, and its findings can be read by a framework", async () => {
  const from = ["scan", "--from", packagePath("examples", "workloads.yaml"), "--output=-"];
  const [usual, named, other] = await Promise.all(
    [[], ["--ruleset=kubernetes-hardening"], ["--ruleset=disa-kubernetes-stig"]].map((more) => cli([...from, ...more])),
  );
  expect([usual, named, other].map(({ stdout }) => stdout.includes("KH-"))).toEqual([true, true, false]);
  const { stdout, stderr } = await cli(["findings", "-", "--group-by=cis", "--reference=cis:5.2", "-o", "json"], {
    input: named.stdout,
  });
  expect(JSON.parse(stdout).map(({ name }) => name)).toContain("5.2.11");
  expect([stdout.includes("KH-801"), stderr]).toEqual([
    false,
    expect.stringMatching(/No rule covers 1.1.9, 1.1.10, 3.1.1.*Not wholly checked: 1.1.1,/s),
  ]);
});

test("in files, Kubernetes' label and name excuse no binding", async () => {
  const metadata = { name: "cluster-admin", labels: { "kubernetes.io/bootstrapping": "rbac-defaults" } };
  const subjects = [
    { kind: "Group", name: "system:masters" },
    { kind: "User", name: "added" },
  ];
  const binding = {
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRoleBinding",
    metadata,
    roleRef: { kind: "ClusterRole", name: "cluster-admin" },
    subjects,
  };
  const { stdout } = await cli(["scan", "--from", "-", "--output=-", "--ruleset=kubernetes-hardening"], {
    input: JSON.stringify(binding),
  });
  expect(
    checksOf(JSON.parse(stdout), "KH-601").flatMap(({ status, targets }) =>
      targets.map(({ details }) => `${status} ${details}`),
    ),
  ).toEqual([
    "Failed Group system:masters through ClusterRole cluster-admin",
    "Failed User added through ClusterRole cluster-admin",
  ]);
});

const samples = shared("samples", "manifests");
test.skipIf(!existsSync(samples))(
  "public manifests give the findings that their text shows (needs ../shared)",
  async () => {
    const report = JSON.parse(
      (await cli(["scan", "--from", samples, "--output=-", "--ruleset=kubernetes-hardening"])).stdout,
    );
    const failing = (id) =>
      [
        ...new Set(
          checksOf(report, id).flatMap(({ status, targets }) =>
            status === "Failed" ? targets.map(({ name }) => name) : [],
          ),
        ),
      ].sort();
    expect([countOutcomes(report).errored, failing("KH-601"), failing("KH-704")]).toEqual([
      0,
      [],
      ["kube-flannel-ds", "speaker"],
    ]);
    expect([failing("KH-602"), failing("KH-611")]).toEqual([
      expect.arrayContaining(["ingress-nginx", "ingress-nginx-admission"]),
      ["ingress-nginx-admission", "metallb-system:controller"],
    ]);
  },
);

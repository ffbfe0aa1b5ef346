// What a scan of a folder says of what it cannot judge, and what the gate does with that.

import { readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { annexOf } from "../../reports/annex.ts";
import { hasCheck, rulesOf } from "../../reports/schema.ts";
import { CLUSTER_PROGRAMS, findPrograms } from "../../sandbox/programs.ts";
import { cli, folderWith } from "../support/cli.ts";
import { ruleIn } from "../support/engine.ts";
import { quietMachine } from "../support/sandbox.ts";

const programs = await findPrograms(CLUSTER_PROGRAMS, quietMachine());
const PATH = [dirname(programs.helm), dirname(programs.kubectl), process.env.PATH].join(":");

const deployment = (name, spec) =>
  toYaml({ apiVersion: "apps/v1", kind: "Deployment", metadata: { name }, spec: { template: { spec } } });
const workload = (name, privileged) =>
  deployment(name, { containers: [{ name: "main", image: "app:1", securityContext: { privileged } }] });
const VARIABLE = ["$", "{debug}"].join("");

function repository(files) {
  const folder = folderWith(files);
  const scan = (...args) => cli(["scan", "--from=.", ...args], { cwd: folder(), env: { PATH } });
  const saved = folderWith()("report.json");
  return {
    folder,
    scan,
    async record(...args) {
      const result = await scan(`--output=${saved}`, ...args);
      return { ...result, report: JSON.parse(readFileSync(saved, "utf8")) };
    },
    gate: () => scan(`--baseline=${saved}`, "--fail-on=high"),
  };
}
const privilegedIn = (report) =>
  ruleIn(report, "PSS-B003").checks.flatMap(({ status, targets }) =>
    status === "Failed" ? targets.map(({ name }) => name) : [],
  );

test("a fragment is named, the objects beside it are judged once, and only its change stops the gate", async () => {
  const beside = (spec) => [workload("before", true), deployment("web", spec), workload("after", true)].join("---\n");
  const repo = repository({ "all.yaml": beside({ serviceAccountName: "web" }) });
  const { report, stdout } = await repo.record();
  expect([privilegedIn(report), stdout]).toEqual([["after", "before"], expect.stringContaining("Fragment all.yaml")]);
  expect((await repo.gate()).code).toBe(0);
  writeFileSync(repo.folder("all.yaml"), beside({ hostPID: true }));
  const changed = await repo.gate();
  expect([changed.code, changed.stdout]).toEqual([2, expect.stringMatching(/not judged {2}Fragment all.yaml.*a part/)]);
});

test.for([
  ["a fragment", deployment("web", { serviceAccountName: "web" }), 0],
  ["a variable for a flag", workload("web", VARIABLE), 2],
  ["a variable for the containers", deployment("web", { containers: VARIABLE }), 2],
  ["a variable for the pod", deployment("web", VARIABLE), 2],
])("without a baseline, %s beside a safe workload gives its exit code", async ([, text, code]) => {
  const { scan } = repository({ "a.yaml": workload("safe", false), "b.yaml": text });
  const result = await scan("--ruleset=pod-security-standards", "--fail-on=high");
  expect([result.code, result.stdout]).toEqual([code, expect.stringMatching(/Not judged\n {2}\w+ b.yaml/)]);
});

test.for([
  ["a fragment", deployment("web", {})],
  ["invalid", workload("web", VARIABLE)],
])("a finding is not fixed by making its object %s", async ([, text]) => {
  const repo = repository({ "a.yaml": workload("safe", false), "b.yaml": workload("web", true) });
  await repo.record();
  writeFileSync(repo.folder("b.yaml"), text);
  const { code, stdout } = await repo.gate();
  expect([code, stdout]).toEqual([2, expect.not.stringContaining("Fixed")]);
});

test("an invalid object of a render costs only itself", async () => {
  const { report } = await repository({
    "kustomization.yaml": "resources: [all.yaml]",
    "all.yaml": [workload("a", VARIABLE), workload("b", true)].join("---\n"),
  }).record();
  const { rendered, unrendered } = annexOf(report).files;
  expect([privilegedIn(report), rendered, unrendered.map(({ kind }) => kind)]).toEqual([["b"], ["."], ["Manifest"]]);
});

test("charts that fail alike are one cause, are no error of the control plane, and are left out while unchanged", async () => {
  const chart = (name, template) => [
    [`${name}/Chart.yaml`, `apiVersion: v2\nname: ${name}\nversion: 1.0.0\n`],
    [`${name}/templates/all.yaml`, template],
  ];
  const broken = ["a", "b", "c", "d", "e"].flatMap((name) =>
    chart(name, '{{ required "Set the host." .Values.host }}'),
  );
  const repo = repository(Object.fromEntries([...broken, ...chart("good", workload("web", false))]));
  const { report, stdout, stderr } = await repo.record();
  expect(stderr).toContain("1 of 6 charts judged");
  expect(stdout.match(/Set the host/g)).toHaveLength(1);
  expect(stdout).toMatch(/Rules, on what was judged: [1-9]\d* passed, \d+ failed, 0 errored/);
  const errored = rulesOf(report).flatMap(({ rule }) => (hasCheck(rule, "Errored") ? [rule.name] : []));
  expect(errored).toContain(ruleIn(report, "PSS-B003").name);
  expect(errored.filter((name) => /kubelet|etcd|API server|scheduler|controller manager/i.test(name))).toEqual([]);
  const unchanged = await repo.gate();
  expect([unchanged.code, unchanged.stdout]).toEqual([0, expect.not.stringContaining("Chart")]);
});

test.for([
  [{}],
  [{ chart: { spec: { chart: "web", sourceRef: { name: "charts" } } } }],
  [{ chartRef: { kind: "HelmChart" } }],
])("a release that lacks a part of its source, as %j does, is named with a cause", async ([spec]) => {
  const release = { apiVersion: "helm.toolkit.fluxcd.io/v2", kind: "HelmRelease", metadata: { name: "web" }, spec };
  const { stdout } = await repository({ "a.yaml": toYaml(release) }).scan();
  expect(stdout).toMatch(/HelmRelease default\/web\n {4}it .*source\./);
  expect(stdout).not.toContain("undefined");
});

import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { toYaml } from "../../lib/input/yaml.ts";
import { cli, folderWith } from "../../test/support/cli.ts";
import { reportWith, ruleWith, workloads } from "../../test/support/reports.ts";
import { needsShared, shared } from "../../test/support/shared.ts";
import { describeScan, stepsAfter } from "./scan.ts";

const RBAC = "rbac.authorization.k8s.io";
const binding = (name, role, ...subjects) => ({
  apiVersion: `${RBAC}/v1`,
  kind: "ClusterRoleBinding",
  metadata: { name },
  roleRef: { apiGroup: RBAC, kind: "ClusterRole", name: role },
  subjects: subjects.map((one) => ({ kind: "Group", name: one })),
});
const pod = (name, spec = {}, namespace = "ci") => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace },
  spec: { containers: [{ name: "app", image: "app:1" }], ...spec },
});
const PLANTED = toYaml(
  pod("builder", { volumes: [{ name: "socket", hostPath: { path: "/var/run/docker.sock" } }] }),
  binding("open", "view", "system:unauthenticated"),
);
const scan = async (path, ...flags) => (await cli(["scan", "--from", path, ...flags])).stdout;

test("a socket and a binding for anonymous users are in the first 30 lines, among the samples", async (context) => {
  needsShared(context);
  const file = folderWith({ "zz.yaml": PLANTED });
  cpSync(shared("samples", "manifests"), file(), { recursive: true });
  const lines = (await scan(file())).split("\n");
  expect(lines.slice(0, 30).join("\n")).toMatch(
    /^1\. Gives the cluster: Anonymous.*ClusterRoleBinding open .*zz\.yaml:\d+.*2\. Gives a node.*docker\.sock/s,
  );
  expect(lines.length).toBeLessThan(100);
});

test("a binding is one entry, with all its subjects and rules", async () => {
  const file = folderWith({ "a.yaml": toYaml(binding("ops", "cluster-admin", "ops", "devs")) })("a.yaml");
  for (const flags of [[], ["--all-targets"], ["--group-by=namespace"]]) {
    const named = (await scan(file, ...flags)).match(/ClusterRoleBinding ops.*\)/g);
    expect(named).toEqual(["ClusterRoleBinding ops (Group devs, Group ops through ClusterRole cluster-admin)"]);
  }
});

test("the end counts what fix then mends, and the rules that need a cluster", async () => {
  const file = folderWith({ "a.yaml": toYaml(pod("a"), pod("b")) })("a.yaml");
  const before = await scan(file);
  const [, safe, all] = /would mend (\d+) of the (\d+) causes safely/.exec(before).map(Number);
  expect((await cli(["fix", "--from", file, "--write"])).stderr).toContain(`Fixed ${safe} of ${all} causes`);
  expect([safe > 0, await scan(file)]).toEqual([true, expect.stringContaining(`0 of the ${all - safe} causes`)]);
  expect(before).toMatch(/^Not checked: \d+ of 245 rules, of which 1\d\d need a cluster\./m);
});

test("namesakes are told apart by their files", async () => {
  const file = folderWith({ "dev/a.yaml": PLANTED, "prod/a.yaml": PLANTED });
  const text = await scan(file(), "--all-targets");
  expect(text).toMatch(/dev\/a\.yaml:\d+/);
  expect(text).toMatch(/prod\/a\.yaml:\d+/);
  expect(text).not.toMatch(/written at|violates this control/);
});

test("--severity and --group-by narrow what is printed, and neither the report nor the gate", async () => {
  const namespace = { apiVersion: "v1", kind: "Namespace", metadata: { name: "ci", labels: { team: "build" } } };
  const file = folderWith({ "a.yaml": toYaml(namespace, pod("a"), pod("b", {}, "other")) });
  const flags = ["--ruleset=pod-security-standards", "--severity=HIGH", "--fail-on=medium", "--output", file("r.json")];
  const high = await cli(["scan", "--from", file("a.yaml"), ...flags]);
  expect([high.code, high.stdout]).toEqual([2, expect.stringMatching(/^Findings below high are not shown\.\nRules/)]);
  expect((await cli(["findings", file("r.json")])).stdout).toContain("Failed Medium  PSS-R003");
  const grouped = await scan(file("a.yaml"), "--ruleset=pod-security-standards", "--group-by=label:team");
  expect(grouped.match(/^(team=|No label).*/gm)).toEqual(["No label team  4 medium", "team=build  4 medium"]);
  expect(await cli(["scan", "--from", file("a.yaml"), "--severity=high", "--format=sarif"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("a report is always whole"),
  });
});

test("however much is wrong, it fits one screen, and errors are shown at every severity", async () => {
  const rules = ["Failed", "Errored", "Warning"].flatMap((status) =>
    Array.from({ length: 60 }, (_, index) => {
      const rule = ruleWith(`${status}-${index}`, status, workloads(30), { severity: index % 2 ? "High" : "Low" });
      return { ...rule, checks: [{ ...rule.checks[0], message: `Cause ${index}.\nMore.` }] };
    }),
  );
  const next = stepsAfter("now");
  const quiet = reportWith(rules.map((rule) => ({ ...rule, checks: [{ ...rule.checks[0], status: "Passed" }] })));
  for (const view of [{}, { severity: "high" }, { baseline: quiet }]) {
    const text = await describeScan(reportWith(rules), { next, ...view });
    expect(text.split("\n").length).toBeLessThan(95);
    expect(text).toMatch(/Errored, and so not checked.*And 57 other messages/s);
  }
});

test("--help leaves out what only our pods run", async () => {
  const { stdout } = await cli(["--help"]);
  expect(stdout.match(/^ {2}(scan|operator|function|extension|shared-operator|export) /gm)).toEqual(["  scan "]);
});

// What `enforce` prints, applied to a real API server with its controllers.

import { loadAll } from "js-yaml";
import { expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { findingsOf } from "../../reports/findings.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { cli, folderWith } from "../support/cli.ts";
import { useSite } from "../support/sandbox.ts";
import { resource } from "../support/scans.ts";

const sandbox = useSite(async (site) => {
  const cluster = await startControlPlane(site, "enforcing");
  // As in a real cluster, each controller asks under its own name.
  await cluster.startControllers({ "use-service-account-credentials": true });
  return cluster;
});
const namespace = "team";
const policies = ["--policies", packagePath("examples", "policies", "registries.yaml")];
const specWith = (image) => ({ containers: [{ name: "main", image }] });
const pod = (name, image, more = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, namespace, ...more },
  spec: specWith(image),
});
const workload = (kind, name, image, labels = { app: name }) => ({
  apiVersion: "apps/v1",
  kind,
  metadata: { name, namespace, labels },
  spec: { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: specWith(image) } },
});
const waiver = (name, targets, expires = "2099-01-01") =>
  resource("ComplianceWaiver", name, { rules: ["policies/ACME-1"], targets, justification: "Known.", expires });

const OBJECTS = [
  pod("own", "registry.example.com/a:1"),
  pod("foreign", "other.example/a:1"),
  workload("Deployment", "own", "registry.example.com/a:1"),
  workload("Deployment", "legacy", "other.example/a:1"),
  workload("Deployment", "legacy-too", "other.example/a:1"),
  workload("Deployment", "ended", "other.example/a:1"),
  workload("StatefulSet", "labelled", "other.example/a:1", { tier: "vendor" }),
];
const file = folderWith({
  "objects.yaml": toYaml({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }, ...OBJECTS),
  "waivers.yaml": toYaml(
    waiver("legacy", [{ kind: "Deployment", namespace, name: "legacy" }]),
    waiver("vendor", [{ namespace, labels: "tier=vendor" }]),
    waiver("ended", [{ kind: "Deployment", namespace, name: "ended" }], "2020-01-01"),
  ),
});
const inputs = ["--from", file("objects.yaml"), "--waivers", file("waivers.yaml"), ...policies];

const isDenied = (object) =>
  sandbox.kubectl(["create", "--dry-run=server", "--filename=-"], toYaml(object)).then(
    () => false,
    (error) => /ValidatingAdmissionPolicy .* denied/.test(error.message) || Promise.reject(error),
  );

test("Deny refuses exactly the objects that fail the scan", async () => {
  const printed = await cli(["enforce", "--action=Deny", ...inputs]);
  expect(printed.stdout, printed.stderr).toContain("at the latest after 2099-01-01");
  await sandbox.apply(...loadAll(printed.stdout).filter(Boolean));
  await sandbox.kubectl(["create", "namespace", namespace]).catch(() => {});
  await expect.poll(() => isDenied(OBJECTS[1])).toBe(true);
  const denied = [];
  for (const object of OBJECTS) if (await isDenied(object)) denied.push(object.metadata.name);
  const scanned = await cli(["scan", "--ruleset=policies", "--output=-", ...inputs]);
  expect(scanned.code, scanned.stderr).toBe(0);
  const report = JSON.parse(scanned.stdout);
  const failed = [...findingsOf(report)].flatMap(({ status, target }) => (status === "Failed" ? target.name : []));
  expect([denied.sort(), failed.sort()]).toEqual(Array(2).fill(["ended", "foreign", "legacy-too"]));
});

test("a waived Deployment rolls out, and nobody gets its exception by a name", async () => {
  await sandbox.apply(OBJECTS[3]);
  const pods = () => sandbox.kube.list("Pod", { namespace }, whole);
  await expect.poll(pods).toHaveLength(1);
  await sandbox.apply(workload("Deployment", "legacy", "other.example/a:2"));
  await expect
    .poll(async () => (await pods()).map(({ spec }) => spec.containers[0].image))
    .toContain("other.example/a:2");
  const [{ name, labels, ownerReferences }] = (await pods()).map(({ metadata }) => metadata);
  expect(await isDenied(pod(`${name}x`, "other.example/a:1", { labels, ownerReferences }))).toBe(true);
  const alike = workload("ReplicaSet", "legacy-abc", "registry.example.com/a:1", { "pod-template-hash": "abc" });
  expect(await isDenied(alike)).toBe(true);
});

test("each namespace gets the strictest level that it meets, as a warning unless asked, and what is in the way", async () => {
  const { stdout } = await cli(["enforce", "--from", file("objects.yaml")]);
  expect(loadAll(stdout).filter(Boolean)).toMatchObject([
    { metadata: { name: namespace, labels: { "pod-security.kubernetes.io/warn": "baseline" } } },
  ]);
  expect(stdout).toMatch(/restricted.*PSS-R/s);
});

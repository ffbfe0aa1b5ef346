// What `enforce` prints, applied to a real API server with its controllers.

import { loadAll } from "js-yaml";
import { beforeAll, describe, expect, test } from "vitest";
import { whole } from "../../kube/client.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { until } from "../../lib/time.ts";
import { findingsOf } from "../../reports/findings.ts";
import { startControlPlane } from "../../sandbox/control-plane.ts";
import { cli, folderWith } from "../support/cli.ts";
import { useSite } from "../support/sandbox.ts";
import { resource } from "../support/scans.ts";

const sandbox = useSite(async (site) => {
  const cluster = await startControlPlane(site, "enforcing");
  // As in a real cluster, each controller asks under its own name.
  await cluster.startControllers({
    "use-service-account-credentials": true,
    controllers:
      "cronjob,daemonset,deployment,garbagecollector,job,replicaset,replicationcontroller,serviceaccount,statefulset",
  });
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

// Such a policy lets any workload in, so all depends on whose pods get the exception.
describe("with a policy that looks only at pods and claims", () => {
  const namespace = "owners";
  const policyOn = (name, resource, expression) => ({
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: "ValidatingAdmissionPolicy",
    metadata: { name, annotations: { "diki.gardener.cloud/id": name } },
    spec: {
      matchConstraints: {
        namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
        resourceRules: [
          { apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE", "UPDATE"], resources: [resource] },
        ],
      },
      validations: [{ expression }],
    },
  });
  const waiverOf = (rule, targets) =>
    resource("ComplianceWaiver", rule, {
      rules: [`policies/${rule}`],
      targets: targets.map((target) => ({ namespace, ...target })),
      justification: "Known.",
      expires: "2099-01-01",
    });
  // Our own registry, so that the policy of the tests above has nothing against it.
  const unsafe = { ...specWith("registry.example.com/a:1"), hostPID: true };

  function owner(kind, name, { podLabels, metadata, spec } = {}) {
    const labels = { app: `${kind}-${name}` };
    const isBatch = kind.endsWith("Job");
    const template = {
      metadata: { labels: { ...labels, ...podLabels } },
      spec: { ...unsafe, ...(isBatch && { restartPolicy: "Never" }) },
    };
    const specs = {
      Job: { template },
      CronJob: { schedule: "@yearly", jobTemplate: { spec: { template } } },
      ReplicationController: { selector: labels, template },
    };
    return {
      apiVersion: isBatch ? "batch/v1" : kind === "ReplicationController" ? "v1" : "apps/v1",
      kind,
      metadata: { name, namespace, ...metadata },
      spec: { ...(specs[kind] ?? { selector: { matchLabels: labels }, template }), ...spec },
    };
  }
  const KINDS = ["CronJob", "DaemonSet", "Deployment", "Job", "ReplicaSet", "ReplicationController", "StatefulSet"];
  const waivedName = (kind) => `old-${kind.toLowerCase()}`;
  const hashed = { podLabels: { "pod-template-hash": "xyz" } };
  const podsOf = (app) => sandbox.kube.list("Pod", { namespace, labelSelector: `app=${app}` }, whole);
  const kubectl = (...args) => sandbox.kubectl([`--namespace=${namespace}`, ...args]);
  async function referenceTo(kind) {
    const { apiVersion, metadata } = JSON.parse(await kubectl("get", kind, waivedName(kind), "--output=json"));
    return [{ apiVersion, kind, name: metadata.name, uid: metadata.uid, controller: true }];
  }
  async function start(object) {
    await sandbox.apply(object);
    // A CronJob makes up for a run that it has missed.
    const missed = JSON.stringify({ status: { lastScheduleTime: "2020-01-01T00:00:00Z" } });
    if (object.kind === "CronJob")
      await kubectl("patch", "cronjob", object.metadata.name, "--subresource=status", "--type=merge", "-p", missed);
  }
  async function expectRefusal(name, policy) {
    const refusals = async () =>
      JSON.parse(await kubectl("get", "events", "--field-selector=reason=FailedCreate", "--output=json"))
        .items.filter(({ involvedObject }) => involvedObject.name.startsWith(name))
        .map(({ message }) => message);
    await expect.poll(refusals).toContainEqual(expect.stringContaining(`ValidatingAdmissionPolicy '${policy}'`));
  }

  beforeAll(async () => {
    const home = { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } };
    const file = folderWith({
      "objects.yaml": toYaml(home),
      "policies.yaml": toYaml(
        policyOn("host-pid", "pods", "!has(object.spec.hostPID)"),
        policyOn("claims", "persistentvolumeclaims", "false"),
      ),
      "waivers.yaml": toYaml(
        waiverOf("host-pid", [
          ...KINDS.map((kind) => ({ kind, name: waivedName(kind) })),
          { kind: "*", name: "any-kind" },
          { kind: "Pod", name: "single-0" },
          { name: "family*" },
        ]),
        waiverOf("claims", [{ kind: "StatefulSet", name: "old-statefulset" }, { name: "old-deployment-other*" }]),
      ),
    });
    const inputs = [
      "--from",
      file("objects.yaml"),
      "--policies",
      file("policies.yaml"),
      "--waivers",
      file("waivers.yaml"),
    ];
    const { stdout, stderr } = await cli(["enforce", "--action=Deny", ...inputs]);
    const printed = loadAll(stdout).filter((object) => object && object.kind !== "Namespace");
    expect(printed, stderr).toHaveLength(6);
    await sandbox.apply(home, { apiVersion: "v1", kind: "Node", metadata: { name: "node" } }, ...printed);
    await kubectl("taint", "node", "node", "node.kubernetes.io/not-ready-");
    await until("the policy", () => isDenied({ ...pod("bare", "", { namespace }), spec: unsafe }));
    await until("the guard", () => isDenied(owner("Job", "old-cronjob-29000000")));
    for (const kind of KINDS) await start(owner(kind, waivedName(kind)));
  });

  test.for(KINDS)("a waived %s gets its pod, and another gets none by naming it as its owner", async (kind) => {
    await expect.poll(() => podsOf(`${kind}-${waivedName(kind)}`)).toHaveLength(1);
    const name = `${waivedName(kind)}-copy`;
    const ownerReferences = (await referenceTo(kind)).map((one) => ({ ...one, controller: false }));
    await start(owner(kind, name, { metadata: { ownerReferences } }));
    await expectRefusal(name, "host-pid");
    expect(await podsOf(`${kind}-${name}`)).toEqual([]);
  });

  test.for(KINDS)("a copy of the pod of a waived %s is refused", async (kind) => {
    const [{ metadata }] = await podsOf(`${kind}-${waivedName(kind)}`);
    const { generateName, labels, ownerReferences } = metadata;
    const copy = pod(undefined, "", { namespace, generateName, labels, ownerReferences });
    expect(await isDenied({ ...copy, spec: unsafe })).toBe(true);
  });

  test.for([
    ["the hash only in its template", owner("ReplicaSet", "old-deployment-xyz", hashed)],
    ["a waiver for any kind", owner("ReplicaSet", "any-kind-xyz", hashed)],
    ["a waiver for any kind, as a Job", owner("Job", "any-kind-29000000")],
    [
      "a waiver of its own for another policy",
      owner("ReplicaSet", "old-deployment-other", {
        podLabels: { "pod-template-hash": "other" },
        metadata: { labels: { "pod-template-hash": "other" } },
      }),
    ],
  ])("a look-alike with %s is refused", async ([, object]) => {
    expect(await isDenied(object)).toBe(true);
  });

  test("a name that gives no exception, or only the object's own, is free", async () => {
    expect(await isDenied(owner("ReplicaSet", "unrelated-xyz", hashed))).toBe(false);
    expect(await isDenied(owner("ReplicaSet", "family-xyz", hashed))).toBe(false);
    expect(await isDenied(owner("Job", "old-cronjob-by-hand"))).toBe(false);
  });

  test("a ReplicaSet cannot get the hash later, as after a generated name", async () => {
    const generated = owner("ReplicaSet", "generated", {
      metadata: { name: undefined, generateName: "old-deployment-" },
    });
    const name = (await sandbox.kube.create("ReplicaSet", generated)).metadata.name;
    await expectRefusal(name, "host-pid");
    const labels = { "pod-template-hash": name.split("-").at(-1) };
    const patch = JSON.stringify({ spec: { template: { metadata: { labels } } } });
    await expect(kubectl("patch", "replicaset", name, "-p", patch)).rejects.toThrow(/diki-waived-names/);
  });

  test("only its Deployment changes what a waived ReplicaSet runs", async () => {
    const [{ metadata }] = await podsOf("Deployment-old-deployment");
    const replicaSet = `replicaset/${metadata.ownerReferences[0].name}`;
    await kubectl("annotate", replicaSet, "note=seen");
    await expect(kubectl("set", "image", replicaSet, "main=registry.example.com/b:1")).rejects.toThrow(
      /diki-waived-names/,
    );
  });

  test("a StatefulSet does not get the exception of the pod whose name it gives", async () => {
    await start(owner("StatefulSet", "single"));
    await expectRefusal("single", "host-pid");
  });

  test("a claim's template cannot name a waived owner", async () => {
    const claim = {
      metadata: { name: "data", ownerReferences: await referenceTo("StatefulSet") },
      spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
    };
    await start(owner("StatefulSet", "claiming", { spec: { volumeClaimTemplates: [claim] } }));
    await expectRefusal("claiming", "claims");
  });

  test("a waived workload can be deleted without its pods", async () => {
    await kubectl("delete", "replicaset", "old-replicaset", "--cascade=orphan", "--timeout=20s");
    expect(await podsOf("ReplicaSet-old-replicaset")).toHaveLength(1);
  });
});

test("each namespace gets the strictest level that it meets, as a warning unless asked, and what is in the way", async () => {
  const { stdout } = await cli(["enforce", "--from", file("objects.yaml")]);
  expect(loadAll(stdout).filter(Boolean)).toMatchObject([
    { metadata: { name: namespace, labels: { "pod-security.kubernetes.io/warn": "baseline" } } },
  ]);
  expect(stdout).toMatch(/restricted.*PSS-R/s);
});

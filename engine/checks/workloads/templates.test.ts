import { expect, test } from "vitest";
import { ApiError } from "../../../kube/api-error.ts";
import { countChanges, diffReports } from "../../../reports/diff.ts";
import { memorySource, object, pod, resultsOf, ruleIn, scanSource, statusesOf } from "../../../test/support/engine.ts";

// Workloads by their templates, and the pods that must raise no alarm.

const HARDENED = {
  id: "security-hardened-k8s",
  ruleOptions: [{ ruleID: "2005", args: { allowedImages: [{ prefix: "good.example" }] } }],
};
const PSS = { id: "pod-security-standards" };
const STIG = { id: "disa-kubernetes-stig" };
const scan = (ruleset, objects, overrides) => scanSource(memorySource(objects, overrides), ruleset);
const privileged = { securityContext: { privileged: true } };
const template = (container = privileged) => ({ spec: pod("", container).spec });
const owned = (kind, name, more) => ({ ownerReferences: [{ apiVersion: "apps/v1", kind, name, uid: name }], ...more });
const forbidding = (forbidden, objects) => ({
  list: (kind, ...rest) =>
    kind === forbidden ? Promise.reject(new ApiError(403, "no")) : memorySource(objects).list(kind, ...rest),
});

const cronJob = (run, container) => [
  object("CronJob", "nightly", { spec: { jobTemplate: { spec: { template: template(container) } } } }),
  object("Job", run, { metadata: owned("CronJob", "nightly"), spec: { template: template(container) } }),
  pod(`${run}-a`, container, { metadata: owned("Job", run) }),
];

test("templates are judged beside pods, and old revisions are not", async () => {
  const report = await scan(PSS, [
    cronJob("unused")[0],
    object("Deployment", "newer", { spec: { template: template() } }),
    object("ReplicaSet", "newer-1", { metadata: owned("Deployment", "newer") }),
    pod("newer-1-a", {}, { metadata: owned("ReplicaSet", "newer-1") }),
    object("Deployment", "mended", { spec: { template: template({}) } }),
    object("ReplicaSet", "mended-0", {
      metadata: owned("Deployment", "mended"),
      spec: { replicas: 0, template: template() },
    }),
    object("ReplicaSet", "lone", { spec: { replicas: 0, template: template() } }),
    object("PodTemplate", "spare", { template: template() }),
  ]);
  expect(resultsOf(report, "PSS-B003").map((line) => line.replace(/ \(.*/, ""))).toEqual([
    "Passed Deployment ns/mended",
    "Failed CronJob ns/nightly",
    "Failed Deployment ns/newer",
    "Failed PodTemplate ns/spare",
    "Failed ReplicaSet ns/lone",
  ]);
});

test("a kind that may not be listed is Skipped, and the rest is judged", async () => {
  const objects = cronJob("run");
  expect(resultsOf(await scan(PSS, objects, forbidding("PodTemplate", objects)), "PSS-B003")).toEqual([
    "Skipped",
    "Failed CronJob ns/nightly (container: main)",
  ]);
  expect(statusesOf(await scan(PSS, objects, forbidding("Pod", objects)), "PSS-B003")).toBe("Failed Errored");
});

const changes = async (ruleset, before, after) =>
  countChanges(diffReports(await scan(ruleset, before), await scan(ruleset, after)));
const NONE = { new: 0, fixed: 0, waived: 0, unchecked: 0 };

test("a CronJob's finding stays the same from run to run", async () => {
  expect(await changes(PSS, cronJob("monday", privileged), cronJob("tuesday", privileged))).toEqual(NONE);
});

test("a further or another offence of one container is new, and a lesser one is not", async () => {
  const having = (securityContext) => [pod("p", { securityContext })];
  const adding = (name) => having({ capabilities: { add: [name] } });
  expect(await changes(HARDENED, having({}), having({ privileged: true }))).toEqual({ ...NONE, new: 1 });
  expect(await changes(HARDENED, having({ privileged: true }), having({}))).toEqual(NONE);
  expect(await changes(HARDENED, adding("SYS_ADMIN"), having({ privileged: true }))).toEqual({
    ...NONE,
    new: 1,
  });
  expect(await changes(PSS, adding("NET_RAW"), adding("SYS_ADMIN"))).toEqual({ ...NONE, new: 2, fixed: 2 });
});

const good = (status, rest) => pod("p", { image: "good.example/a:1" }, { status, ...rest });
const withId = (imageID) => ({ containerStatuses: [{ name: "main", imageID }] });
const DIGEST = `sha256:${"a".repeat(64)}`;

test.for([
  ["an evicted pod", good({ phase: "Failed", reason: "Evicted" })],
  ["cri-dockerd's prefix", good(withId(`docker-pullable://good.example/a@${DIGEST}`))],
  ["a bare digest", good(withId(DIGEST))],
  ["Docker's bare digest", good(withId(`docker://${DIGEST}`))],
  [
    "a Windows pod",
    pod(
      "p",
      { image: "good.example/a:1", securityContext: {} },
      { spec: { os: { name: "windows" } }, status: withId(DIGEST) },
    ),
  ],
  [
    "a scan's own Job",
    pod("diki-run-1-a", { image: "ours:2" }, { metadata: { namespace: "default" }, status: { phase: "Pending" } }),
  ],
])("%s raises no alarm", async ([, one]) => {
  const objects = [one, pod("other", { image: "good.example/b:1" }, { status: withId(DIGEST) })];
  const [hardened, stig] = await Promise.all(
    [HARDENED, STIG].map((ruleset) => scan(ruleset, objects, { jobNamespace: "default" })),
  );
  expect([
    statusesOf(hardened, "2001"),
    statusesOf(hardened, "2005"),
    statusesOf(stig, "242442"),
    statusesOf(stig, "242383"),
  ]).toEqual(["Passed", "Passed", "Passed", "Passed"]);
});

test("a virtual node is Skipped only if its kubelet does not answer", async () => {
  const node = (name, labels) =>
    object("Node", name, {
      metadata: { namespace: undefined, labels },
      status: { conditions: [{ type: "Ready", status: "True" }] },
    });
  const virtual = { type: "virtual-kubelet" };
  const configz = async ({ metadata: { name } }) =>
    name === "poser" ? { kubeletconfig: { staticPodPath: "/" } } : Promise.reject(new ApiError(404, "no"));
  const nodes = [
    node("virtual", virtual),
    node("poser", virtual),
    node("dead"),
    node("master", { "node-role.kubernetes.io/control-plane": "" }),
  ];
  expect(resultsOf(await scan(STIG, nodes, { configz }), "242397")).toEqual([
    "Skipped Node virtual",
    "Failed Node poser",
    "Errored Node dead",
  ]);
});

test.for([
  ["PSS-R001", { volumes: [{ name: "a", image: {} }] }, 33],
  ["PSS-R004", { hostUsers: false, securityContext: { runAsUser: 0 } }, 35],
  ["PSS-B012", { securityContext: { sysctls: [{ name: "net.ipv4.tcp_notsent_lowat" }] } }, 37],
])("%s follows the cluster's version, or the argument", async ([id, spec, first]) => {
  const statusAt = async (minor, args) =>
    statusesOf(
      await scan({ ...PSS, args }, [pod("p", {}, { spec })], { version: async () => `v1.${minor}.2-eks` }),
      id,
    );
  expect([
    await statusAt(first - 1),
    await statusAt(first),
    await statusAt(first, { kubernetesVersion: `1.${first - 1}` }),
  ]).toEqual(["Failed", "Passed", "Failed"]);
});

test.for([
  [[{ port: 53, protocol: "UDP" }, { port: 53 }], "Passed"],
  [[{ port: 53 }, { port: 443 }], "Passed Failed"],
  [[{ port: 53, endPort: 9000 }], "Passed Failed"],
  [[{ protocol: "UDP" }], "Passed Failed"],
])("egress to only %j is %s under 2000", async ([ports, statuses]) => {
  const policy = object("NetworkPolicy", "deny", {
    spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"], egress: [{ ports }] },
  });
  expect(statusesOf(await scan(HARDENED, [object("Namespace", "ns"), policy]), "2000")).toBe(statuses);
});

test.for([
  [async (_, kind) => kind === "CiliumNetworkPolicy", /There are ciliumnetworkpolicies/],
  [() => Promise.reject(new ApiError(403, "no")), /may not list/],
])("2000 says when there may be policies that it does not read", async ([holds, message]) => {
  const { checks } = ruleIn(await scan(HARDENED, [], { holds }), "2000");
  expect(checks[0]).toEqual({ status: "Skipped", message: expect.stringMatching(message) });
});

test("a distribution's own pods are known by more than a label", async () => {
  const dns = (name, image) =>
    pod(
      `${name}-a`,
      { image },
      { metadata: owned("DaemonSet", name, { namespace: "kube-system", labels: { "k8s-app": "kube-dns" } }) },
    );
  const objects = [
    dns("coredns", "registry.k8s.io/coredns/coredns:v1"),
    dns("kube-dns", "example.com/coredns:v1"),
    dns("kube-proxy", "registry.k8s.io/busybox:1"),
    dns("mine", "registry.k8s.io/coredns/coredns:v1"),
  ];
  const passed = async (args) =>
    resultsOf(await scan({ ...STIG, args }, objects), "242417").filter((line) => line.startsWith("Passed"));
  expect([await passed({ passDistribution: true }), await passed({})]).toEqual([
    ["Passed DaemonSet kube-system/coredns"],
    [],
  ]);
});

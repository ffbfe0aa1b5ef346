import fc from "fast-check";
import { expect, test } from "vitest";
import { KNOWLEDGE } from "../engine/frameworks/frameworks.ts";
import { allow } from "../kube/rbac.ts";
import { object, pod } from "../test/support/engine.ts";
import { reportOfAllOn } from "../test/support/proofs.ts";
import { annexOf } from "./annex.ts";
import { findingsOf } from "./findings.ts";
import { toMarkdown } from "./formats/markdown/markdown.ts";
import { prioritiesOf } from "./priority.ts";

const mounting = (path) => [pod("mounts", {}, { spec: { volumes: [{ name: "host", hostPath: { path } }] } })];
const bound = (kind, group, ...rules) => [
  object("ClusterRole", group, { metadata: { namespace: undefined }, rules }),
  object(kind, group, {
    metadata: { namespace: kind === "RoleBinding" ? "ns" : undefined },
    roleRef: { kind: "ClusterRole", name: group },
    subjects: [{ kind: "Group", name: group }],
  }),
];
const everywhere = (...rest) => bound("ClusterRoleBinding", ...rest);
const failedIn = (report) => [...findingsOf(report)].filter(({ status }) => status === "Failed");
async function dangersOf(objects) {
  const report = await reportOfAllOn({ objects });
  return prioritiesOf(failedIn(report), annexOf(report)).flatMap(({ danger }) => danger?.title ?? []);
}

test.for([
  [/socket/, "/var/run/docker.sock /run/containerd/containerd.sock /run/k3s/containerd/ /var/run /run/../run//crio"],
  [/system folder/, "/ /proc /proc/1/root /etc /var /var/lib/kubelet /etc/kubernetes/pki/etcd /var/log/../.. /dev"],
  [/^$/, "/var/log /etc/cni/net.d /run/flannel /var/lib/kubelet/plugins /process /dev/kmsg /etc/localtime"],
])("a mount gives %s", async ([title, paths]) => {
  for (const path of paths.split(" ")) expect(`${await dangersOf(mounting(path))}`, path).toMatch(title);
});

test.for([
  [/^Anonymous/, bound("RoleBinding", "system:unauthenticated", allow("get", "", "pods"))],
  [/^Everyone/, everywhere("system:serviceaccounts", allow("get", "", "pods"))],
  [/^A subject administers the cluster$/, everywhere("ops", allow("*", "*", "*"))],
  [/make itself/, everywhere("ops", allow("impersonate", "", "groups"))],
  [/every Secret/, everywhere("ops", allow("list", "", "*"))],
  [/^A subject may create any/, everywhere("ops", allow("create", "", "serviceaccounts/token"))],
  [/^$/, bound("RoleBinding", "team", allow("*", "*", "*"))],
  [/^$/, everywhere("ops", allow("get", "", "secrets", ["one"]))],
  [/^$/, everywhere("system:serviceaccounts:ns", allow("*", "apps", "*"))],
])("a binding gives %s", async ([title, objects]) => expect(`${await dangersOf(objects)}`).toMatch(title));

test("the order is cluster, node, credential and then by count, however the findings come", async () => {
  const report = await reportOfAllOn({
    objects: [
      ...["a", "b", "c"].map((name) => pod(name, { env: [{ name: "PASSWORD", value: "x" }] })),
      pod("root", { securityContext: { privileged: true } }),
      ...mounting("/run/docker.sock"),
      ...everywhere("system:unauthenticated", allow("get", "", "secrets")),
    ],
  });
  const findings = failedIn(report);
  const outline = (priorities) => priorities.map(({ title, entries }) => `${title} ${entries.length}`);
  const priorities = prioritiesOf(findings, annexOf(report));
  expect(priorities.slice(0, 5).map(({ danger }) => danger?.gain)).toEqual([
    "cluster",
    "node",
    "node",
    "credential",
    undefined,
  ]);
  const counts = priorities.slice(4).map(({ entries }) => entries.length);
  expect(counts).toEqual(counts.toSorted((a, b) => b - a));
  expect(new Set(priorities.flatMap(({ entries }) => entries.flatMap((one) => one.findings)))).toEqual(
    new Set(findings),
  );
  fc.assert(
    fc.property(fc.shuffledSubarray(findings, { minLength: findings.length }), (shuffled) => {
      expect(outline(prioritiesOf(shuffled, annexOf(report)))).toEqual(outline(priorities));
    }),
    { seed: 1, numRuns: 20 },
  );
  expect(toMarkdown(report, KNOWLEDGE)).toMatch(
    /1\. \*\*Gives the cluster.*\n2\. \*\*Gives a node: The container runtime/,
  );
});

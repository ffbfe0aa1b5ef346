// Where the rules on workloads differ from Diki on purpose.
import { expect, test } from "vitest";
import { memorySource, object, pod, resultsOf, ruleIn, scanSource } from "../../../test/support/engine.ts";

const scan = (id, objects, args) =>
  scanSource(memorySource(objects), {
    id: id.length === 4 ? "security-hardened-k8s" : "disa-kubernetes-stig",
    ruleOptions: [{ ruleID: id, args }],
  });

const privileged = { securityContext: { privileged: true } };
const ownedBy = (kind, name, more = {}) => ({ metadata: { ownerReferences: [{ kind, name, uid: name }], ...more } });
const running = (imageID, more) => ({ status: { containerStatuses: [{ name: "main", imageID }] }, ...more });
const debugged = pod(
  "p",
  {},
  {
    spec: {
      ephemeralContainers: [
        { ...privileged, name: "debug", env: [{ name: "A", valueFrom: { secretKeyRef: { key: "k" } } }] },
      ],
    },
    status: {
      containerStatuses: [{ name: "main", imageID: "good.example/a@sha256:1" }],
      ephemeralContainerStatuses: [{ name: "debug", imageID: "bad.example/a" }],
    },
  },
);
const trusted = { allowedImages: [{ prefix: "good.example" }] };
const opsLabel = { labels: { "compliance.gardener.cloud/role": "diki-privileged-pod" } };
const opsPod = (namespace) =>
  pod("p", privileged, { spec: { volumes: [{ name: "v", hostPath: {} }] }, metadata: { ...opsLabel, namespace } });
const namespace = (metadata) => object("Namespace", "ns", { metadata: { namespace: undefined, ...metadata } });
const policy = (name, spec) =>
  object("NetworkPolicy", name, { spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"], ...spec } });
const from = (ipBlock) => [namespace(), policy("deny"), policy("open", { ingress: [{ from: [{ ipBlock }] }] })];
const proxy = (name, nodeName, digest, tag = 1) =>
  pod(
    name,
    { image: `k8s.example/proxy:${tag}` },
    running(`k8s.example/proxy@sha256:${digest}`, { spec: { nodeName } }),
  );

const skewed = [proxy("a", "n", 1), proxy("b", "n", 2)];
const expected = { expectedVersionedImages: [{ name: "k8s.example/proxy" }] };
const pending = pod("p", {}, { metadata: { labels: { role: "proxy" } }, status: { phase: "Pending" } });

test.for([
  ["a privileged debug container", "2001", [debugged], ["Failed Pod ns/p (container: debug)"]],
  ["a debug container with a Secret", "242415", [debugged], ["Failed Pod ns/p (container: debug)"]],
  [
    "an untrusted debug container",
    "2005",
    [debugged],
    [
      "Passed Pod ns/p (container: main, imageRef: good.example/a@sha256:1)",
      "Failed Pod ns/p (container: debug, imageRef: bad.example/a)",
    ],
    trusted,
  ],
  [
    "a whole Secret in the environment",
    "242415",
    [pod("p", { envFrom: [{ secretRef: { name: "s" } }] })],
    ["Failed Pod ns/p (container: main)"],
  ],
  ["Diki's own label", "2001", [opsPod("ns")], ["Failed Pod ns/p (container: main)"]],
  ["Diki's own label", "2003", [opsPod("ns")], ["Failed Pod ns/p (volume: v)"]],
  ["Diki's own label", "2008", [opsPod("ns")], ["Failed Pod ns/p (volume: v)"]],
  ["Diki's own label", "242383", [opsPod("default")], ["Failed Pod default/p"]],
  ["Diki's own label", "242417", [opsPod("kube-system")], ["Failed Pod kube-system/p"]],
  [
    "the second static pod",
    "2001",
    [pod("a", {}, ownedBy("Node", "n")), pod("b", privileged, ownedBy("Node", "n"))],
    ["Passed Pod ns/a", "Failed Pod ns/b (container: main)"],
  ],
  [
    "one pod of many",
    "2001",
    ["a", "b", "c"].map((name) => pod(name, name === "b" ? privileged : {}, ownedBy("StatefulSet", "db"))),
    ["Failed StatefulSet ns/db (container: main)"],
  ],
  [
    "a rule for every address",
    "2000",
    from({ cidr: "0.0.0.0/0" }),
    ["Passed NetworkPolicy ns/deny", "Failed NetworkPolicy ns/open"],
  ],
  [
    "a rule for most addresses",
    "2000",
    from({ cidr: "::/0", except: ["fe80::/10"] }),
    ["Passed NetworkPolicy ns/deny", "Passed NetworkPolicy ns/deny"],
  ],
  [
    "a new namespace",
    "2000",
    [namespace({ creationTimestamp: new Date().toISOString() })],
    ["Failed Namespace ns", "Failed Namespace ns"],
  ],
  ["a LoadBalancer", "2004", [object("Service", "s", { spec: { type: "LoadBalancer" } })], ["Passed Service ns/s"]],
  [
    "a lookalike registry",
    "2005",
    [pod("p", {}, running("good.example.org/a"))],
    ["Failed Pod ns/p (container: main, imageRef: good.example.org/a)"],
    trusted,
  ],
  [
    "an untrusted image that is mounted as a volume",
    "2005",
    [pod("p", {}, running("good.example/a", { spec: { volumes: [{ name: "v", image: { reference: "bad:1" } }] } }))],
    [
      "Passed Pod ns/p (container: main, imageRef: good.example/a)",
      "Failed Pod ns/p (volume: v, imageRef: docker.io/library/bad:1)",
    ],
    trusted,
  ],
  [
    "a wildcard group",
    "2006",
    [object("Role", "r", { rules: [{ apiGroups: ["*"], resources: ["pods"] }] })],
    ["Passed Role ns/r"],
  ],
  ["two tags on two nodes", "242442", [proxy("a", "n", 1), proxy("b", "m", 2, 2)], ["Failed image: k8s.example/proxy"]],
  [
    "a tag and its digest",
    "242442",
    [proxy("a", "n", 1), pod("b", { image: "k8s.example/proxy@sha256:1" })],
    ["Passed"],
  ],
  ["two platforms' digests of one tag", "242442", [proxy("a", "n", 1), proxy("b", "m", 2)], ["Passed"]],
  ["two versions on one node", "242442", skewed, ["Failed image: k8s.example/proxy"]],
  ["expected versions", "242442", skewed, ["Warning image: k8s.example/proxy"], expected],
  [
    "expected versions in imageSelector",
    "242442",
    skewed,
    ["Warning image: k8s.example/proxy"],
    { imageSelector: expected },
  ],
  ["no pods", "242442", [], ["Skipped"]],
  ["no nodes", "242391", [], ["Skipped"]],
  ["no pods", "242414", [], ["Skipped"]],
  ["a node's files", "242447", [], ["Skipped"]],
  ["a pending pod", "2005", [pending], ["Warning Pod ns/p (container: main)"], trusted],
  ["a pending pod", "242442", [pending], ["Passed"]],
])("%s, in rule %s", async ([, id, objects, results, args]) => {
  expect(resultsOf(await scan(id, objects, args), id)).toEqual(results);
});

test("the probe for anonymous access says what it tried", async () => {
  expect(ruleIn(await scan("242390", []), "242390").checks).toEqual([
    { status: "Passed", message: expect.stringMatching(/for \/ .*Other paths were not tried/) },
  ]);
});

test.for([
  ["v2r6", 92],
  ["v2r5", 92],
  ["v2r4", 94],
  ["v2r3", 91],
  ["v2r2", 91],
])("the STIG %s reports %d rules under each provider", async ([version, count]) => {
  for (const provider of ["managedk8s", "gardener", "virtualgarden"]) {
    const { rules } = (await scanSource(memorySource([]), { id: "disa-kubernetes-stig", version }, provider))
      .providers[0].rulesets[0];
    expect(new Set(rules.filter(({ checks }) => checks.length).map(({ id }) => id)).size).toBe(count);
  }
});

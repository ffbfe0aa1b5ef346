import { symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { memorySource, object, resultsOf, scanSource, statusesOf } from "../../../test/support/engine.ts";
import { hostWith, put, startProcess } from "../../../test/support/hosts.ts";
import { collect } from "./collector/collect.ts";
import { parseNodeEvidence } from "./evidence.ts";
import { readAnswer } from "./pods.ts";
import { readNodes } from "./readings.ts";

const evidenceOf = (host, visible) =>
  parseNodeEvidence(JSON.parse(JSON.stringify(collect(host(), undefined, visible))), "the evidence");
function judged(evidence, args = {}) {
  const source = memorySource([], { live: false });
  return scanSource(
    { ...source, nodes: () => readNodes(source, { given: [evidence] }) },
    { id: "disa-kubernetes-stig", args },
  );
}
const pathsIn = ({ files }, group) => files[group].map(({ path, error }) => (error ? `${path}: ${error}` : path));
const withCa = (clientCAFile) => ({ authentication: { x509: { clientCAFile } } });

test.for([
  [
    "Gardener",
    "/opt/bin/kubelet --config=/var/lib/kubelet/config/kubelet --kubeconfig=/var/lib/kubelet/kubeconfig-real",
    { "/var/lib/kubelet/config/kubelet": withCa("/var/lib/kubelet/ca.crt") },
    "/var/lib/kubelet/kubeconfig-real",
    "/var/lib/kubelet/ca.crt",
  ],
  [
    "EKS",
    "/usr/bin/kubelet --config /etc/kubernetes/kubelet/config.json --config-dir /etc/kubernetes/kubelet/config.json.d --kubeconfig /var/lib/kubelet/kubeconfig",
    {
      "/etc/kubernetes/kubelet/config.json": withCa("/old.crt"),
      "/etc/kubernetes/kubelet/config.json.d/40-own.conf": withCa("../pki/ca.crt"),
    },
    "/var/lib/kubelet/kubeconfig",
    "/etc/kubernetes/pki/ca.crt",
  ],
  [
    "GKE",
    "/home/kubernetes/bin/kubelet --config /home/kubernetes/kubelet-config.yaml --kubeconfig=/var/lib/kubelet/kubeconfig",
    { "/home/kubernetes/kubelet-config.yaml": withCa("/etc/srv/kubernetes/pki/ca-certificates.crt") },
    "/var/lib/kubelet/kubeconfig",
    "/etc/srv/kubernetes/pki/ca-certificates.crt",
  ],
  [
    "AKS",
    "/usr/local/bin/kubelet --kubeconfig /var/lib/kubelet/kubeconfig --client-ca-file=/etc/kubernetes/certs/ca.crt",
    {},
    "/var/lib/kubelet/kubeconfig",
    "/etc/kubernetes/certs/ca.crt",
  ],
  [
    "RKE2",
    "kubelet --config-dir=/var/lib/rancher/rke2/agent/etc/kubelet.conf.d --kubeconfig=/var/lib/rancher/rke2/agent/kubelet.kubeconfig",
    {
      "/var/lib/rancher/rke2/agent/etc/kubelet.conf.d/00-defaults.conf": withCa(
        "/var/lib/rancher/rke2/agent/client-ca.crt",
      ),
    },
    "/var/lib/rancher/rke2/agent/kubelet.kubeconfig",
    "/var/lib/rancher/rke2/agent/client-ca.crt",
  ],
  [
    "k3s",
    { args: ["/usr/local/bin/k3s agent"] },
    { "/var/lib/rancher/k3s/agent/etc/kubelet.conf.d/00-defaults.conf": {} },
    "/var/lib/rancher/k3s/agent/kubelet.kubeconfig",
    "/var/lib/rancher/k3s/agent/client-ca.crt",
  ],
])("the kubelet's files are found in the layout of %s", async ([, process, configs, kubeconfig, ca]) => {
  const evidence = evidenceOf(hostWith({ ...configs, [kubeconfig]: "", [ca]: "" }, [process]));
  expect(["kubeletConfig", "kubeletKubeconfig", "kubeletCa"].map((group) => pathsIn(evidence, group))).toEqual([
    Object.keys(configs),
    [kubeconfig],
    [ca],
  ]);
  expect([evidence.metadata.name, statusesOf(await judged(evidence), "242452")]).toEqual(["node-1", "Passed"]);
});

test("no planted secret is in the evidence, and the rules on those files are decided", async () => {
  const S = "PLANTED";
  const files = {
    "etc/k/kubeconfig": { users: [{ user: { token: S } }] },
    "etc/k/kubelet": { staticPodURLHeader: { a: [S] }, authentication: { webhook: S }, featureGates: { A: S } },
    "etc/k/encryption": { resources: [{ resources: ["secrets"], providers: [{ aescbc: { keys: [{ secret: S }] } }] }] },
    "etc/k/tokens": `${S},a,1\n"${S},${S}",b,2,"g"\n${S}\n`,
    "etc/k/audit": { rules: [{ level: "Metadata", users: [S] }] },
    "etc/k/admission": { plugins: [{ name: "Other", configuration: { password: S } }] },
    "etc/k/broken": `secret: "${S}\n[`,
    "etc/kubernetes/manifests/kube-apiserver.yaml": S,
    "etc/kubernetes/pki/ca.key": S,
  };
  const server = `kube-apiserver ${S} --etcd-servers=https://u:${S}@a --token --${S.toLowerCase()} --oidc-secret ${S} --encryption-provider-config=/k/encryption --token-auth-file=/k/tokens --audit-policy-file=/k/audit --admission-control-config-file=/k/admission --authentication-config=/k/broken`;
  const evidence = evidenceOf(
    hostWith(files, [
      `kubelet --config=/etc/k/kubelet --kubeconfig=/etc/k/kubeconfig --manifest-url-header=a:${S}`,
      `k3s etcd-snapshot --token=${S}`,
      { args: server.split(" "), mounts: { "/k": "/etc/k" } },
    ]),
  );
  expect(JSON.stringify(evidence)).not.toMatch(/PLANTED/i);
  const report = await judged(evidence);
  expect(["274882", "242461", "242403", "254800", "245543", "242390"].map((id) => statusesOf(report, id))).toEqual([
    "Passed",
    "Passed",
    "Failed",
    "Failed",
    "Failed",
    "Errored",
  ]);
});

test("a link stands for its target inside the root, and what is missing or out of sight never passes", async () => {
  const host = hostWith({}, [
    "kubelet --kubeconfig=/etc/link --config=/etc/loop --client-ca-file=/srv/ca.crt --tls-cert-file=/etc/absent",
  ]);
  put(host, "etc/passwd-", "", 0o666);
  symlinkSync("/../../../etc/passwd-", host("etc/link"));
  symlinkSync("loop", host("etc/loop"));
  const evidence = evidenceOf(host, ["/etc", "/proc", "/var/lib", "/usr", "/lib"]);
  expect(["kubeletConfig", "kubeletCa", "certificates"].map((group) => pathsIn(evidence, group)[0])).toEqual(
    [/circle/, /outside the paths/, /does not exist/].map((one) => expect.stringMatching(one)),
  );
  const report = await judged(evidence, { judge: "effect" });
  expect(["242452", "242407", "242449", "242466", "242391"].map((id) => statusesOf(report, id))).toEqual([
    "Failed",
    "Errored",
    "Errored",
    "Errored",
    "Skipped",
  ]);
});

test("a pod cannot pose as the kubelet, sshd or etcd, and without a kubelet nothing passes", async () => {
  const host = hostWith(
    {},
    ["kubelet", "sshd", "etcd"].map((name) => ({ args: [name], mounts: {} })),
  );
  const report = await judged(evidenceOf(host));
  expect(["242393", "242404", "242407", "242408", "242447"].map((id) => statusesOf(report, id))).toEqual(
    Array(5).fill("Errored"),
  );
  expect(evidenceOf(host).processes).toEqual([]);
  startProcess(host, 7, "kubelet");
  expect(statusesOf(await judged(evidenceOf(host)), "242393")).toBe("Passed");
});

test("a walk ends at its limit, and says so", () => {
  const many = Object.fromEntries(Array.from({ length: 5100 }, (_, index) => [`var/lib/etcd/${index}`, ""]));
  expect(
    pathsIn(evidenceOf(hostWith(many, ["kubelet"])), "etcd").filter((one) => one.includes("no more than 5000")),
  ).not.toEqual([]);
});

test.for([
  ["242387", "--read-only-port=0", {}, "Failed", "Passed"],
  ["242387", "--read-only-port=10255", { readOnlyPort: 0 }, "Failed", "Failed"],
  ["242391", "", {}, "Failed", "Passed"],
  ["242391", "", { authentication: { anonymous: { enabled: false } } }, "Passed", "Passed"],
  ["242391", "--anonymous-auth", { authentication: { anonymous: { enabled: false } } }, "Failed", "Failed"],
  ["242392", "", { authorization: { mode: "Webhook" } }, "Failed", "Passed"],
  ["242392", "--authorization-mode=Webhook", {}, "Passed", "Passed"],
  ["242397", "--pod-manifest-path=/etc/a", {}, "Failed", "Failed"],
  ["242398", "--feature-gates=A=true", {}, "Failed", "Passed"],
  ["242424", "", { tlsPrivateKeyFile: "/var/lib/kubelet/pki/kubelet.key" }, "Passed", "Passed"],
  ["242434", "--protect-kernel-defaults=true", {}, "Failed", "Passed"],
  ["245541", "", {}, "Failed", "Passed"],
  ["245541", "", { streamingConnectionIdleTimeout: "4h" }, "Passed", "Passed"],
])(
  "%s with the flags %j and the config %j is %s by text and %s by effect",
  async ([id, flags, config, ...expected]) => {
    const evidence = evidenceOf(hostWith({ "etc/config": config }, [`kubelet --config=/etc/config ${flags}`]));
    const reports = await Promise.all(["text", "effect"].map((judge) => judged(evidence, { judge })));
    expect(reports.map((report) => resultsOf(report, id).find((one) => one.includes("Node")))).toEqual(
      expected.map((status) => `${status} Node node-1`),
    );
  },
);

test("a sample stands only for its group, and every other node is named", async () => {
  const node = (name, labels, status = "True") =>
    object("Node", name, { metadata: { labels }, status: { conditions: [{ type: "Ready", status }] } });
  const pool = { pool: "a" };
  const source = memorySource([
    node("a1", pool),
    node("a2", pool),
    node("a3", pool),
    node("down", pool, "False"),
    node("b", { pool: "b" }),
    node("plain-1"),
    node("plain-2"),
    node("control", { ...pool, "node-role.kubernetes.io/control-plane": "" }),
    node("windows", { ...pool, "kubernetes.io/os": "windows" }),
  ]);
  const readings = await readNodes(source, {
    groupBy: ["pool"],
    visit: async ({ name }) => (name === "a1" ? Promise.reject(new Error("full")) : { processes: [] }),
  });
  expect(readings.map(({ name, gap, standsFor }) => `${name} ${gap?.status ?? standsFor ?? "alone"}`).sort()).toEqual([
    "a1 Errored",
    "a2 a3",
    "b alone",
    "control alone",
    "down Skipped",
    "plain-1 alone",
    "plain-2 alone",
    "windows Skipped",
  ]);
});

test("an answer that is another node's, of another shape or too large is refused", () => {
  const evidence = evidenceOf(hostWith({}, ["kubelet"]));
  const read =
    (answer, node = "node-1") =>
    () =>
      readAnswer(Buffer.from(`a warning\n${JSON.stringify(answer)}\n`), node);
  expect(read(evidence)()).toEqual(evidence);
  expect(read(evidence, "other")).toThrow("another node");
  expect(read({ ...evidence, files: {} })).toThrow("files");
  expect(read({ ...evidence, filler: "a".repeat(2 ** 22) })).toThrow("limit of 4 MiB");
});

const ETCD_UNIT = "etc/systemd/system/etcd.service";
function etcdHost(files) {
  const host = hostWith(files, ["kubelet", "kube-apiserver", "/usr/bin/etcd"]);
  put(host, "proc/102/cgroup", "0::/system.slice/etcd.service\n");
  return host;
}

test.for([
  ["its process", { "proc/102/environ": "ETCD_AUTO_TLS=true\0TOKEN=PLANTED\0" }, "Failed"],
  ["its process, which has none", { "proc/102/environ": "TOKEN=PLANTED\0" }, "Passed"],
  [
    "its unit",
    { [ETCD_UNIT]: '[Service]\nExecStart=/usr/bin/etcd\nEnvironment="TOKEN=PLANTED" ETCD_AUTO_TLS=true\n' },
    "Failed",
  ],
  [
    "a drop-in's file",
    {
      [ETCD_UNIT]: "ExecStart=/usr/bin/etcd\nEnvironment=ETCD_AUTO_TLS=false\n",
      [`${ETCD_UNIT}.d/1.conf`]: "EnvironmentFile=-/etc/etcd.env\n",
      "etc/etcd.env": 'ETCD_AUTO_TLS="true"\n',
    },
    "Failed",
  ],
  ["a file that is not there", { [ETCD_UNIT]: "ExecStart=/usr/bin/etcd\nEnvironmentFile=/etc/etcd.env\n" }, "Skipped"],
  ["a script", { [ETCD_UNIT]: "ExecStart=/opt/start-etcd.sh\n" }, "Skipped"],
  ["nowhere", {}, "Skipped"],
])("etcd's variables are taken from %s", async ([, files, status]) => {
  const evidence = evidenceOf(etcdHost(files));
  expect([
    statusesOf(await judged(evidence, { judge: "effect" }), "242379"),
    JSON.stringify(evidence).includes("PLANTED"),
  ]).toEqual([status, false]);
});

test("k3s's config file and its drop-ins give the components' flags", async () => {
  const files = {
    "etc/rancher/k3s/config.yaml": { token: "PLANTED", "kube-apiserver-arg": ["audit-log-maxage=30"] },
    "etc/rancher/k3s/config.yaml.d/1.yaml": { "kube-apiserver-arg+": ["anonymous-auth=true"] },
  };
  const evidence = evidenceOf(hostWith(files, [{ args: ["/usr/local/bin/k3s server"] }]));
  const report = await judged(evidence);
  expect([
    ...["242390", "242464", "242389"].map((id) => statusesOf(report, id)),
    JSON.stringify(evidence).includes("PLANTED"),
  ]).toEqual(["Failed", "Passed", "Skipped", false]);
});

test("MicroK8s's components are read from their files of arguments", async () => {
  const args = "/var/snap/microk8s/7/args";
  const host = hostWith(
    {
      [`${args}/kubelet`]: "# Its own.\n--kubeconfig=$SNAP_DATA/credentials/kubelet.config\n",
      [`${args}/kube-apiserver`]: "--anonymous-auth=true\n",
      "var/snap/microk8s/7/credentials/kubelet.config": "",
    },
    [`/snap/microk8s/7/kubelite --kubelet-args-file=${args}/kubelet --apiserver-args-file=${args}/kube-apiserver`],
  );
  const evidence = evidenceOf(host);
  expect([pathsIn(evidence, "kubeletKubeconfig"), statusesOf(await judged(evidence), "242390")]).toEqual([
    ["/var/snap/microk8s/7/credentials/kubelet.config"],
    "Failed",
  ]);
});

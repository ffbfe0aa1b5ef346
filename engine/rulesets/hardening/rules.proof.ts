import { allow } from "../../../kube/rbac.ts";
import { object, running, withObject, withPod } from "../../../test/support/engine.ts";
import { ALIKE } from "../../frameworks/alike.ts";
import { proofs as hardened } from "../hardened-k8s/rules.proof.ts";
import { proofs as pods } from "../pod-security/rules.proof.ts";
import { proofs as controlPlane } from "../stig/control-plane.proof.ts";
import { proofs as kubelets } from "../stig/kubelets.proof.ts";
import { proofs as nodes } from "../stig/nodes.proof.ts";
import { proofs as workloads } from "../stig/workloads.proof.ts";

export const ruleset = "kubernetes-hardening";

// A rule that shares its check with others is proved on their samples too.
const SHARED = { ...controlPlane, ...kubelets, ...nodes, ...workloads, ...hardened, ...pods };
const shared = Object.entries(ALIKE).map(([id, others]) => {
  const all = others.split(" ").map((name) => SHARED[name.split("/").at(-1)]);
  return [id, { passes: all.length === 1 ? all[0].passes : [], fails: all.flatMap(({ fails }) => fails) }];
});

const API = "kube-apiserver";
const KCM = "kube-controller-manager";
const SCHEDULER = "kube-scheduler";
const flags = (component, good, ...bad) => ({
  passes: running(component, good.split(" ")),
  fails: bad.map((line) => running(component, line.split(" "))),
});
const enabled = (name) => flags(API, `--enable-admission-plugins=Other,${name}`, "", "--admission-control=Other");
const withEtcd = (line, trusted) => ({
  controlPlane: {
    [API]: { flags: line.split(" ") },
    etcd: {
      flags: [`--trusted-ca-file=${trusted}`],
      files: { "etcd.conf.yaml": { "client-transport-security": { "trusted-ca-file": trusted } } },
    },
  },
});
const notDisabled = (name) => flags(API, "", `--disable-admission-plugins=${name}`, "--admission-control=Other");
const needs = (component, name) => flags(component, `--${name}=/file`, "", `--${name}=`);
const off = (component, name) => flags(component, `--${name}=false`, "", `--${name}`);
const STRONG = "TLS_AES_128_GCM_SHA256";
const WEAK = "TLS_RSA_WITH_AES_128_CBC_SHA";
const kubelet = (good, ...bad) => ({ passes: { kubelet: good }, fails: bad.map((one) => ({ kubelet: one })) });
const proxy = (metricsBindAddress) => ({
  node: { processes: [{ name: "kube-proxy", flags: {}, config: { fields: { metricsBindAddress } } }] },
});

function files(group, good, ...bad) {
  const sample = (changes) => ({
    node: {
      isControlPlane: true,
      files: { [group]: [{ path: "/a", mode: "600", uid: 0, gid: 0, ...good, ...changes }] },
    },
  });
  return { passes: sample({}), fails: bad.map(sample) };
}
const secret = (group) => files(group, {}, { mode: "640" }, { mode: "604" });

const bound = (subject, ...rules) => ({
  objects: [
    object("ClusterRole", "role", { metadata: { namespace: undefined }, rules }),
    object("ClusterRoleBinding", "binding", {
      metadata: { namespace: undefined },
      roleRef: { kind: "ClusterRole", name: "role" },
      subjects: [subject],
    }),
  ],
});
const USER = { kind: "User", name: "dev" };
const HARMLESS = allow("get", "", "pods");
const power = (...rules) => ({
  passes: bound(USER, HARMLESS),
  fails: [...rules, allow("*", "*", "*")].map((rule) => bound(USER, HARMLESS, rule)),
});
const subjects = (...bad) => ({
  passes: bound(USER, HARMLESS),
  fails: bad.map(([kind, name]) => bound({ kind, name, namespace: "ns" }, HARMLESS)),
});
const account = (automountServiceAccountToken) => ({
  objects: [object("ServiceAccount", "default", { automountServiceAccountToken })],
});
const level = (enforce) =>
  withObject("Namespace", { metadata: { labels: { "pod-security.kubernetes.io/enforce": enforce } } });
const host = (field) => ({ passes: withPod(), fails: withPod({}, { [field]: true }) });
const context = (securityContext) => withPod({ securityContext });

const variables = (...all) =>
  all.map((one) => withPod({ env: Object.entries(one).map(([name, value]) => ({ name, value })) }));
const ingress = (tls) => withObject("Ingress", { spec: { tls, rules: [{ host: "a.example.com" }] } });
const oldCronJob = (version) => ({
  source: {
    version: async () => version,
    outdated: [{ apiVersion: "batch/v1beta1", target: { kind: "CronJob", name: "a" } }],
  },
});

export const proofs = {
  ...Object.fromEntries(shared),
  "KH-101": secret("manifests"),
  "KH-103": files("etcd", { isFolder: true, mode: "700" }, { mode: "750" }),
  "KH-104": files("etcd", { isFolder: true, user: "etcd", group: "etcd" }, { user: "root" }),
  "KH-105": secret("controlPlaneKubeconfigs"),
  "KH-110": secret("kubeadmConf"),
  "KH-112": secret("proxyKubeconfig"),
  "KH-114": secret("kubeletKubeconfig"),
  "KH-118": secret("kubeletConfig"),
  "KH-204": enabled("DenyServiceExternalIPs"),
  "KH-206": needs(API, "kubelet-certificate-authority"),
  "KH-207": enabled("EventRateLimit"),
  "KH-208": flags(API, "", "--enable-admission-plugins=AlwaysAdmit"),
  "KH-209": enabled("AlwaysPullImages"),
  "KH-210": notDisabled("ServiceAccount"),
  "KH-211": notDisabled("NamespaceLifecycle"),
  "KH-212": enabled("NodeRestriction"),
  "KH-213": off(API, "profiling"),
  "KH-219": flags(API, "", "--service-account-lookup=false"),
  "KH-220": needs(API, "service-account-key-file"),
  "KH-221": flags(API, "--etcd-certfile=/a --etcd-keyfile=/b", "--etcd-certfile=/a", "--etcd-keyfile=/b"),
  "KH-226": flags(API, `--tls-cipher-suites=${STRONG}`, "", `--tls-cipher-suites=${STRONG},${WEAK}`),
  "KH-227": off(API, "service-account-extend-token-expiration"),
  "KH-230": {
    passes: withEtcd("--etcd-cafile=/a --client-ca-file=/b", "/a"),
    fails: [
      withEtcd("--etcd-cafile=/a --client-ca-file=/a", "/a"),
      withEtcd("--etcd-cafile=/a --client-ca-file=/b", "/b"),
      withEtcd("", "/a"),
    ],
  },
  "KH-301": flags(KCM, "--terminated-pod-gc-threshold=10", "--terminated-pod-gc-threshold=0"),
  "KH-304": needs(KCM, "service-account-private-key-file"),
  "KH-306": flags(KCM, "", "--feature-gates=RotateKubeletServerCertificate=false", "--feature-gates=AllBeta=false"),
  "KH-307": flags(KCM, "--bind-address=127.0.0.1", "", "--bind-address=0.0.0.0"),
  "KH-308": off(SCHEDULER, "profiling"),
  "KH-309": flags(SCHEDULER, "--bind-address=127.0.0.1", "", "--bind-address=0.0.0.0"),
  "KH-505": kubelet({ streamingConnectionIdleTimeout: "4h" }, { streamingConnectionIdleTimeout: "0s" }),
  "KH-506": kubelet({}, { makeIPTablesUtilChains: false }),
  "KH-510": kubelet({ rotateCertificates: true }, {}),
  "KH-511": kubelet(
    { serverTLSBootstrap: true },
    {},
    { serverTLSBootstrap: true, featureGates: { RotateKubeletServerCertificate: false } },
  ),
  "KH-512": kubelet({ tlsCipherSuites: [STRONG] }, {}, { tlsCipherSuites: [STRONG, WEAK] }),
  "KH-513": kubelet({ podPidsLimit: 4096 }, {}, { podPidsLimit: -1 }),
  "KH-514": kubelet({ seccompDefault: true }, {}),
  "KH-515": { passes: [proxy(""), proxy("127.0.0.1:10249")], fails: proxy("0.0.0.0:10249") },
  "KH-601": power(),
  "KH-602": power(allow("list", "", "secrets"), allow("get", "", "secrets", ["one"])),
  "KH-603": power(allow("create", "", "pods"), allow("create", "batch", "cronjobs")),
  "KH-604": power(allow("get", "", "pods/exec"), allow("create", "", "*/attach")),
  "KH-605": power(allow("impersonate", "", "groups")),
  "KH-606": power(allow("bind", "rbac.authorization.k8s.io", "clusterroles")),
  "KH-607": power(allow("escalate", "rbac.authorization.k8s.io", "roles")),
  "KH-608": power(allow("update", "certificates.k8s.io", "certificatesigningrequests/approval")),
  "KH-609": power(allow("get", "", "nodes/proxy")),
  "KH-610": power(allow("create", "", "persistentvolumes")),
  "KH-611": power(allow("delete", "admissionregistration.k8s.io", "validatingwebhookconfigurations")),
  "KH-612": power(allow("create", "", "serviceaccounts/token")),
  "KH-613": subjects(["User", "system:anonymous"], ["Group", "system:unauthenticated"]),
  "KH-614": subjects(["Group", "system:authenticated"], ["Group", "system:serviceaccounts"]),
  "KH-615": subjects(
    ["ServiceAccount", "default"],
    ["User", "system:serviceaccount:ns:default"],
    ["Group", "system:serviceaccounts:ns"],
  ),
  "KH-616": subjects(["Group", "system:masters"]),
  "KH-619": { passes: account(false), fails: [account(true), account(undefined)] },
  "KH-702": host("hostPID"),
  "KH-703": host("hostIPC"),
  "KH-704": host("hostNetwork"),
  "KH-706": {
    passes: [context({ runAsUser: 10001 }), context({ runAsNonRoot: true })],
    fails: [context({}), context({ runAsUser: 0 })],
  },
  "KH-707": {
    passes: context({ capabilities: { drop: ["NET_RAW"] } }),
    fails: [context({}), context({ capabilities: { drop: ["ALL"], add: ["NET_RAW"] } })],
  },
  "KH-713": { passes: context({ readOnlyRootFilesystem: true }), fails: context({}) },
  "KH-714": {
    passes: withPod({ resources: { limits: { memory: "1Gi", cpu: "1" } } }),
    fails: [
      { limits: { memory: "1Gi" } },
      { requests: { cpu: "1", memory: "1Gi" } },
      { limits: { memory: "0", cpu: "1" } },
    ].map((resources) => withPod({ resources })),
  },
  "KH-715": {
    passes: [
      withPod({}, { serviceAccountName: "own" }),
      withPod({}, { automountServiceAccountToken: false }),
      { objects: [...withPod().objects, ...account(false).objects] },
    ],
    fails: [
      withPod(),
      { objects: [...withPod({}, { automountServiceAccountToken: true }).objects, ...account(false).objects] },
    ],
  },
  "KH-717": {
    passes: ["app:1.2", "app:bookworm", "example.com:5000/app:latest@sha256:1"].map((image) => withPod({ image })),
    fails: ["app", "app:latest", "example.com:5000/app"].map((image) => withPod({ image })),
  },
  "KH-718": {
    passes: variables(
      { DB_PASSWORD: "$(OTHER)" },
      { PASSWORD_FILE: "a" },
      { USE_TOKEN: "true" },
      { TLS_SECRET: "web" },
      { BYPASS: "a" },
    ),
    fails: variables(
      { DB_PASSWORD: "a" },
      { PGPASSWORD: 1234 },
      { "api-key": "a" },
      { URL: "postgres://app:a@db/app" },
    ),
  },
  "KH-804": {
    passes: [ingress([{ hosts: ["*.example.com"] }]), ingress([{ secretName: "any" }])],
    fails: [ingress(undefined), ingress([{ hosts: ["b.example.com"] }])],
  },
  "KH-805": {
    passes: withObject("Service", { spec: {} }),
    fails: withObject("Service", { spec: { externalIPs: ["192.0.2.1"] } }),
  },
  "KH-806": { passes: oldCronJob("v1.24.0"), fails: oldCronJob("v1.25.0") },
  "KH-802": { passes: level("baseline"), fails: [level("privileged"), withObject("Namespace")] },
};

export const reasons = {
  "KH-101 KH-110 KH-118":
    "This file says how a part of the cluster is started and protected, which other users of the node need not know.",
  "KH-103 KH-104": "etcd's folder holds every object of the cluster, Secrets too.",
  "KH-105 KH-112 KH-114": "Whoever can read this kubeconfig can use its credentials.",
  "KH-204 KH-805": "A Service with an external IP can draw the cluster's traffic for any address to itself.",
  "KH-206": "An API server that does not verify kubelets could send commands and their secrets to an impostor.",
  "KH-207": "One noisy client can otherwise fill etcd with Events.",
  "KH-208": "This deprecated plugin admits everything, and so suggests checks where there are none.",
  "KH-209": "Otherwise any pod can use a private image that is on its node, without the right to pull it.",
  "KH-210": "Without this plugin, nothing checks that a pod's ServiceAccount exists or gives the pod its token.",
  "KH-211": "Without this plugin, objects can be created in a namespace that is gone or going.",
  "KH-212": "Otherwise one node that is taken over can change other nodes and their pods.",
  "KH-213 KH-308": "The profiler shows the process's inner state, and a caller can keep it busy.",
  "KH-219": "Otherwise a token still works after its ServiceAccount has been deleted.",
  "KH-220 KH-304":
    "With a key of their own, ServiceAccount tokens can be revoked without changing the server's certificate.",
  "KH-227": "With the extension, a pod's token that should last an hour is taken for a year.",
  "KH-230": "With one CA for both, every client certificate of the cluster also opens etcd.",
  "KH-301": "Pods that have ended otherwise pile up, and slow the API server down.",
  "KH-306 KH-510 KH-511": "A certificate that is not renewed must last long, and then a stolen one does too.",
  "KH-506": "Without these chains, the node's firewall may not be as the cluster's networking expects.",
  "KH-512": "A client and the kubelet may agree on any suite that is offered, also on one that can be broken.",
  "KH-513": "One pod can otherwise use up the node's process ids, and stop all others.",
  "KH-514": "Otherwise a pod that names no profile may make every system call.",
  "KH-515": "These metrics need no credentials, and tell anyone on the network about the cluster's Services.",
  "KH-601": "Whoever gets this subject's token or login can do everything in the cluster.",
  "KH-602": "Secrets hold passwords and tokens, so whoever reads them gains their owners' rights.",
  "KH-603": "Whoever creates a pod can mount any Secret, and use any ServiceAccount, of its namespace.",
  "KH-604": "Whoever runs a command in a pod has that pod's Secrets and token.",
  "KH-605": "Whoever may impersonate a user or a group has all their rights.",
  "KH-606": "With bind, a subject can give itself any role that exists.",
  "KH-607": "With escalate, a subject can write any right into a role that it has.",
  "KH-608": "An approved client certificate can be for almost any user, and cannot be revoked.",
  "KH-609": "The kubelet's API runs commands in any pod of the node, past admission and the audit log.",
  "KH-610": "A PersistentVolume can be any folder of a node, which Pod Security does not see.",
  "KH-611": "An admission webhook sees, and can change, what everyone else creates, and without it no policy holds.",
  "KH-612": "Whoever creates a ServiceAccount's token has that account's rights.",
  "KH-613": "Whoever reaches the API server has these rights, without any credential.",
  "KH-614": "Every user has these rights, and so has every pod with its ServiceAccount's token.",
  "KH-615": "Every pod that names no account runs as default, and so gets these rights.",
  "KH-616": "Members of system:masters pass no authorization, so their rights cannot be taken away.",
  "KH-619 KH-715": "A pod that does not use the API needs no token, and whoever gets into it would have one.",
  "KH-702": "The pod sees every process of the node, with its environment and its open files.",
  "KH-703": "The pod can read and write the shared memory of the node's processes.",
  "KH-704": "The pod reaches what listens on the node's loopback, and no NetworkPolicy holds for it.",
  "KH-707": "With raw sockets, a pod can forge packets and so pose as its neighbours.",
  "KH-713": "Whoever gets into the container can otherwise replace its programs, or add their own.",
  "KH-714": "Without them, one container can take the node's memory or CPU from all others.",
  "KH-717": "A tag that moves can bring other code at each start, which nobody has reviewed.",
  "KH-718": "Whoever can read the workload, the repository or its history has the password.",
  "KH-802": "Without a level, whoever can create a pod in this namespace can take over a node.",
  "KH-804": "Without TLS, logins and data cross the network in plain text.",
  "KH-806": "The API server refuses such a manifest, so a policy or a workload in it is silently not there.",
};

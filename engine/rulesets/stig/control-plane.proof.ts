import { object, running, withObject } from "../../../test/support/engine.ts";

export const ruleset = "disa-kubernetes-stig";

const API = "kube-apiserver";
const KCM = "kube-controller-manager";
const SCHEDULER = "kube-scheduler";

/** Each is a command line. */
const flags = (component, good, ...bad) => ({
  passes: running(component, good.split(" ")),
  fails: bad.map((line) => running(component, line.split(" "))),
});
const tls = (component) =>
  flags(
    component,
    "--tls-min-version=VersionTLS12",
    "--tls-min-version=VersionTLS10",
    "--tls-min-version=VersionTLS11",
  );
const needs = (component, name) => flags(component, `--${name}=/file`, "", `--${name}=`);
const needsBoth = (first, second) => flags(API, `--${first}=/a --${second}=/b`, `--${first}=/a`, `--${second}=/b`);
const atLeast = (name, minimum) => flags(API, `--${name}=${minimum}`, `--${name}=${minimum - 1}`);
const withFile = (flag, content) => running(API, [`--${flag}=/config/file`], { file: content });

const SUITES = ["ECDSA_WITH_AES_128_GCM_SHA256", "ECDSA_WITH_AES_256_GCM_SHA384", "RSA_WITH_AES_128_GCM_SHA256"]
  .map((suite) => `TLS_ECDHE_${suite}`)
  .join();
const ALL_SUITES = `--tls-cipher-suites=${SUITES},TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384`;

/** kubeadm gives etcd flags, and Gardener a file. */
function etcd(side, key, good, bad) {
  const members = "a=https://a,b=https://b";
  const sample = (value) =>
    running(
      "etcd",
      [
        `--initial-cluster=${members}`,
        ...(value === undefined ? [] : [`--${side === "peer" ? "peer-" : ""}${key}=${value}`]),
      ],
      { "etcd.conf.yaml": { "initial-cluster": members, [`${side}-transport-security`]: { [key]: value } } },
    );
  return { passes: sample(good), fails: sample(bad) };
}

const audit = (...rules) => withFile("audit-policy-file", { rules });
const encrypting = (resource, ...kinds) =>
  withFile("encryption-provider-config", {
    resources: [{ resources: [resource], providers: kinds.map((kind) => ({ [kind]: {} })) }],
  });
const admitting = (defaults) =>
  withFile("admission-control-config-file", { plugins: [{ name: "PodSecurity", configuration: { defaults } }] });
const BASELINE = { enforce: "baseline", audit: "baseline", warn: "baseline" };
const answering = (status, sample) => ({ ...sample, source: { anonymousStatus: async () => status } });
const modesOf = (provider) => (provider === "virtualgarden" ? "RBAC,Webhook" : "Node,RBAC");
const ALPHA = ["--feature-gates=Other=false,AllAlpha=true"];

const at = (minor, sample) => ({ ...sample, args: { kubernetesVersion: `1.${minor}` } });
const binding = (component) => ({
  passes: running(component, ["--bind-address=127.0.0.1"]),
  fails: [["--bind-address=0.0.0.0"], []].map((line) => ({ ...running(component, line), args: { judge: "text" } })),
});
function gate(name, wanted) {
  const set = (value) => ({ flags: [`--feature-gates=${name}=${value}`] });
  const sample = (value) =>
    at(22, {
      controlPlane: { [API]: set(wanted), [KCM]: set(value), [SCHEDULER]: set(wanted) },
      kubelet: { featureGates: { [name]: wanted } },
    });
  return { passes: sample(wanted), fails: sample(wanted ? "F" : "1") };
}
const groups = (min) => ({ ranges: [{ min }] });
const policy = (min) =>
  withObject("PodSecurityPolicy", {
    spec: { runAsUser: { rule: "MustRunAsNonRoot" }, supplementalGroups: groups(1), fsGroup: groups(min) },
  });
const node = (kubeletVersion) => object("Node", "node", { status: { nodeInfo: { kubeletVersion } } });

export const proofs = {
  242376: tls(KCM),
  242377: tls(SCHEDULER),
  242378: tls(API),
  242379: etcd("client", "auto-tls", false, true),
  242380: etcd("peer", "auto-tls", false, true),
  242381: flags(KCM, "--use-service-account-credentials=true", "--use-service-account-credentials=false", ""),
  242382: {
    passes: (provider) => running(API, [`--authorization-mode=${modesOf(provider)}`]),
    fails: [
      (provider) => running(API, [`--authorization-mode=${modesOf(provider)},AlwaysAllow`]),
      running(API, []),
      withFile("authorization-config", { authorizers: [{ type: "AlwaysAllow" }] }),
    ],
  },
  242384: binding(SCHEDULER),
  242385: binding(KCM),
  242386: {
    passes: running(API, ["--insecure-port=0"]),
    fails: [running(API, ["--insecure-port=8080"]), at(19, running(API, []))],
  },
  242398: gate("DynamicAuditing", false),
  242399: gate("DynamicKubeletConfig", false),
  254801: gate("PodSecurity", true),
  242437: { passes: at(24, policy(1)), fails: [at(24, policy(0)), at(24, {})] },
  242443: {
    passes: at(34, { ...running(API, []), objects: [node("v1.31.0")] }),
    fails: [
      at(36, running(API, [])),
      (provider) => (provider === "virtualgarden" ? at(33, running(API, [])) : at(34, { objects: [node("v1.30.9")] })),
    ],
  },
  242465: flags(API, "--audit-log-path=/var/log/audit.log", "", "--audit-log-path=-"),
  242388: flags(API, "", "--insecure-bind-address=0.0.0.0"),
  242389: flags(API, "--secure-port=6443", "--secure-port=0"),
  242390: {
    passes: answering(401, running(API, ["--anonymous-auth=false"])),
    fails: [
      answering(403, running(API, ["--anonymous-auth=true"])),
      answering(403, running(API, [])),
      answering(403, withFile("authentication-config", { anonymous: { enabled: true } })),
    ],
  },
  242400: {
    passes: { ...running(API, ["--feature-gates=AllAlpha=false"]), kubelet: {} },
    fails: [
      running(API, ALPHA),
      running(KCM, ALPHA),
      (provider) => running(provider === "virtualgarden" ? API : SCHEDULER, ALPHA),
      (provider) =>
        provider === "virtualgarden" ? running(API, ALPHA) : { kubelet: { featureGates: { AllAlpha: true } } },
    ],
  },
  242402: needs(API, "audit-log-path"),
  242403: {
    passes: audit({ level: "RequestResponse" }),
    fails: [audit({ level: "Metadata" }), audit({ level: "RequestResponse", verbs: ["create"] }), running(API, [])],
  },
  242409: flags(KCM, "--profiling=false", "--profiling=true", ""),
  242418: flags(API, ALL_SUITES, `--tls-cipher-suites=${SUITES}`, `${ALL_SUITES},TLS_RSA_WITH_RC4_128_SHA`),
  242419: needs(API, "client-ca-file"),
  242421: needs(KCM, "root-ca-file"),
  242422: needsBoth("tls-cert-file", "tls-private-key-file"),
  242423: etcd("client", "client-cert-auth", true, false),
  242426: etcd("peer", "client-cert-auth", true, false),
  242427: etcd("client", "key-file", "/key", undefined),
  242428: etcd("client", "cert-file", "/certificate", undefined),
  242429: needs(API, "etcd-cafile"),
  242430: needs(API, "etcd-certfile"),
  242431: needs(API, "etcd-keyfile"),
  242432: etcd("peer", "cert-file", "/certificate", undefined),
  242433: etcd("peer", "key-file", "/key", undefined),
  242436: flags(
    API,
    "--enable-admission-plugins=ValidatingAdmissionWebhook",
    "--disable-admission-plugins=LimitRanger,ValidatingAdmissionWebhook",
  ),
  242438: flags(API, "--request-timeout=300s", "--request-timeout=0s"),
  242461: { passes: audit({ level: "Metadata" }), fails: [running(API, []), withFile("audit-policy-file", "")] },
  242462: atLeast("audit-log-maxsize", 100),
  242463: atLeast("audit-log-maxbackup", 10),
  242464: atLeast("audit-log-maxage", 30),
  245542: flags(API, "", "--basic-auth-file=/users"),
  245543: {
    passes: running(API, []),
    fails: [
      running(API, ["--token-auth-file=/config/file"]),
      { ...withFile("token-auth-file", "secret,eve,2\n"), options: { acceptedTokens: [{ user: "probe", uid: "1" }] } },
    ],
  },
  245544: needsBoth("kubelet-client-certificate", "kubelet-client-key"),
  254800: {
    passes: admitting(BASELINE),
    fails: [
      admitting({ ...BASELINE, enforce: "privileged" }),
      withFile("admission-control-config-file", { plugins: [] }),
    ],
  },
  274882: {
    passes: encrypting("secrets", "aescbc", "identity"),
    fails: [encrypting("secrets", "identity", "aescbc"), encrypting("configmaps", "aescbc"), running(API, [])],
  },
};

export const reasons = {
  "242376 242377 242378": "TLS 1.0 and 1.1 have known weaknesses, through which traffic can be read or changed.",
  "242381": "With one account for all controllers, a fault in any of them has the rights of all.",
  "242386 242388": "A request on the insecure port is neither authenticated nor authorized.",
  "242384 242385": "Its health and metrics port tells anyone on the network about the cluster's workloads.",
  "242402 242461 242465": "Without an audit log, nobody can tell afterwards who did what in the cluster.",
  "242403": "An entry without the request's body and the response does not show what was changed or read.",
  "242462 242463 242464": "A break-in is often noticed weeks later, and the log must still reach back to it.",
  "242389": "Without the secure port, the API server has no way in that is encrypted and authenticated.",
  "242409": "The profiler shows the process's inner state, and a caller can keep it busy.",
  "242418": "A client and the server may agree on any suite that is offered, also on one that can be broken.",
  "242419": "Without this CA, the API server cannot tell who a client's certificate belongs to.",
  "242421": "Pods get this CA to verify the API server, and without it they could be sent to an impostor.",
  "242422":
    "A certificate that the server makes for itself cannot be verified, so clients cannot tell it from an impostor.",
  "242429": "An API server that does not verify etcd could send all objects, Secrets too, to an impostor.",
  "242430 242431": "etcd can turn strangers away only if the API server proves who it is.",
  "242436": "With this plugin off, every policy engine that works as a webhook is bypassed without a word.",
  "242438": "Requests that never end can use up the API server's connections.",
  "242382": "Node and RBAC give each caller only its own rights, while other modes can let every request through.",
  "242390": "A request without credentials gets whatever has been bound to anonymous users, by design or by mistake.",
  "242398": "With dynamic auditing, a user of the API could change where audit events go.",
  "242399": "With dynamic kubelet config, a user of the API could turn a node's protections off.",
  "242400": "Alpha features have had little review, and get no security fixes in patch releases.",
  "242437": "Before Kubernetes 1.25, nothing else built in keeps a pod from asking for the node's privileges.",
  "242443": "Parts that are too many versions apart were never tested together, and the older may lack security fixes.",
  "245542 245543": "A password or a token in a static file never expires, and only a restart revokes it.",
  "245544": "Kubelets can turn strangers away only if the API server proves who it is.",
  "254800 254801": "Without Pod Security admission, whoever can create a pod in any namespace can take over a node.",
  "274882": "Whoever gets etcd's disk or a backup can otherwise read every Secret.",
  "242379 242380": "A self-signed certificate cannot be verified, so anyone could pose as etcd.",
  "242423 242426": "etcd holds every Secret, and without this it answers whoever reaches its port.",
  "242427 242428 242432 242433": "Without a certificate and its key, etcd's traffic has every Secret in plain text.",
};

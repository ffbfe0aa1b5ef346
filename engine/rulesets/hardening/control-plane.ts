import type { Severity } from "../../../reports/schema.ts";
import {
  auditPolicyLoaded,
  encryptedSecrets,
  noAnonymousRequests,
  nodeAndRbacAuthorizers,
  noStaticTokens,
} from "../../checks/control-plane/api-server.ts";
import { noWeakSuites } from "../../checks/control-plane/cipher-suites.ts";
import type { ComponentName } from "../../checks/control-plane/components.ts";
import {
  etcdCertificate,
  etcdKey,
  etcdNoAutoTls,
  etcdVerifiesCertificates,
  separateEtcdCa,
} from "../../checks/control-plane/etcd.ts";
import {
  admissionPlugin,
  auditLogKeeps,
  bindsLocally,
  type FlagCheck,
  flagAboveZero,
  flagNotSwitched,
  flagSwitched,
  flagsPresent,
  gateNotOff,
  modernTls,
  onFlags,
  requestTimeout,
} from "../../checks/control-plane/flag-checks.ts";
import { supportedSkew } from "../../checks/control-plane/version-skew.ts";
import { type Rule, rule } from "../ruleset.ts";

const [API, KCM, SCHEDULER] = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"] as const;

const FLAG_ROWS: [number, Severity, on: ComponentName, duty: string, FlagCheck][] = [
  [204, "Low", API, "refuse Services with external IPs", admissionPlugin("DenyServiceExternalIPs", true)],
  [
    205,
    "High",
    API,
    "present a certificate to kubelets",
    flagsPresent("kubelet-client-certificate", "kubelet-client-key"),
  ],
  [206, "Medium", API, "verify kubelets against a CA", flagsPresent("kubelet-certificate-authority")],
  [207, "Low", API, "limit the rate of Events", admissionPlugin("EventRateLimit", true)],
  [208, "Low", API, "not run the plugin AlwaysAdmit", admissionPlugin("AlwaysAdmit", false)],
  [209, "Low", API, "have images pulled for every pod", admissionPlugin("AlwaysPullImages", true)],
  [210, "Medium", API, "run the plugin ServiceAccount", admissionPlugin("ServiceAccount", true, true)],
  [211, "Medium", API, "run the plugin NamespaceLifecycle", admissionPlugin("NamespaceLifecycle", true, true)],
  [212, "High", API, "confine each kubelet to its own node", admissionPlugin("NodeRestriction", true)],
  [213, "Low", API, "have profiling off", flagSwitched("profiling", false)],
  [214, "Medium", API, "write an audit log", flagsPresent("audit-log-path")],
  [215, "Low", API, "keep audit logs for at least 30 days", auditLogKeeps("audit-log-maxage", 30)],
  [216, "Low", API, "keep at least 10 audit log files", auditLogKeeps("audit-log-maxbackup", 10)],
  [217, "Low", API, "let audit log files grow to at least 100 MB", auditLogKeeps("audit-log-maxsize", 100)],
  [218, "Low", API, "time requests out", requestTimeout],
  [219, "Medium", API, "refuse the tokens of deleted ServiceAccounts", flagNotSwitched("service-account-lookup", true)],
  [220, "Medium", API, "have its own key to verify ServiceAccount tokens", flagsPresent("service-account-key-file")],
  [221, "Medium", API, "present a certificate to etcd", flagsPresent("etcd-certfile", "etcd-keyfile")],
  [222, "Medium", API, "have its own certificate and key", flagsPresent("tls-cert-file", "tls-private-key-file")],
  [223, "Medium", API, "verify client certificates against a CA", flagsPresent("client-ca-file")],
  [224, "Medium", API, "verify etcd against a CA", flagsPresent("etcd-cafile")],
  [226, "Medium", API, "offer no weak cipher suite", noWeakSuites],
  [
    227,
    "Low",
    API,
    "not extend the life of ServiceAccount tokens",
    flagSwitched("service-account-extend-token-expiration", false),
  ],
  [229, "Medium", API, "use TLS 1.2 or later", modernTls],

  [301, "Low", KCM, "remove pods that have ended", flagAboveZero("terminated-pod-gc-threshold")],
  [302, "Low", KCM, "have profiling off", flagSwitched("profiling", false)],
  [
    303,
    "High",
    KCM,
    "give each controller its own service account",
    flagSwitched("use-service-account-credentials", true),
  ],
  [304, "Medium", KCM, "have a key to sign ServiceAccount tokens", flagsPresent("service-account-private-key-file")],
  [305, "Medium", KCM, "have a root CA", flagsPresent("root-ca-file")],
  [306, "Low", KCM, "let kubelets rotate their serving certificates", gateNotOff("RotateKubeletServerCertificate")],
  [307, "Medium", KCM, "listen only on loopback", bindsLocally],
  [308, "Low", SCHEDULER, "have profiling off", flagSwitched("profiling", false)],
  [309, "Medium", SCHEDULER, "listen only on loopback", bindsLocally],
];

export const CONTROL_PLANE_HARDENING: Rule[] = [
  rule("KH-201", "High", "kube-apiserver must refuse anonymous requests.", noAnonymousRequests),
  rule("KH-202", "High", "kube-apiserver must not use static tokens.", noStaticTokens),
  rule("KH-203", "High", "kube-apiserver must authorize with Node and RBAC.", nodeAndRbacAuthorizers("anywhere")),
  rule("KH-225", "High", "Secrets must be encrypted at rest.", encryptedSecrets),
  rule("KH-228", "Medium", "kube-apiserver must have an audit policy.", auditPolicyLoaded),
  rule("KH-230", "Medium", "kube-apiserver must keep etcd's CA apart from the cluster's.", separateEtcdCa),
  rule("KH-231", "Medium", "Kubernetes' parts must keep to the version skew policy.", supportedSkew),
  ...FLAG_ROWS.map(([number, severity, component, duty, check]) =>
    rule(`KH-${number}`, severity, `${component} must ${duty}.`, onFlags(component, check)),
  ),
  ...(["client", "peer"] as const).flatMap((side, index) => [
    rule(`KH-${401 + 4 * index}`, "High", `etcd must have a certificate for its ${side}s.`, etcdCertificate(side)),
    rule(`KH-${402 + 4 * index}`, "High", `etcd must have a key for its ${side}s.`, etcdKey(side)),
    rule(
      `KH-${403 + 4 * index}`,
      "High",
      `etcd must require certificates from its ${side}s.`,
      etcdVerifiesCertificates(side),
    ),
    rule(
      `KH-${404 + 4 * index}`,
      "Medium",
      `etcd must not use self-signed certificates for its ${side}s.`,
      etcdNoAutoTls(side),
    ),
  ]),
];

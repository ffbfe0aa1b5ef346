import type { Severity } from "../../../reports/schema.ts";
import {
  auditPolicyLoaded,
  encryptedSecrets,
  fullAudit,
  noAnonymousRequests,
  nodeAndRbacAuthorizers,
  noStaticTokens,
  podSecurityDefaults,
} from "../../checks/control-plane/api-server.ts";
import { cipherSuites } from "../../checks/control-plane/cipher-suites.ts";
import type { ComponentName } from "../../checks/control-plane/components.ts";
import { etcdCertificate, etcdKey, etcdNoAutoTls, etcdVerifiesCertificates } from "../../checks/control-plane/etcd.ts";
import {
  auditLogPath,
  bindsLocally,
  type FlagCheck,
  flagAbsent,
  flagAtLeast,
  flagSwitched,
  flagsPresent,
  modernTls,
  noInsecurePort,
  onFlags,
  requestTimeout,
  securePort,
  validatingWebhooks,
} from "../../checks/control-plane/flag-checks.ts";
import { supportedSkew } from "../../checks/control-plane/version-skew.ts";
import {
  noAlphaFeatures,
  noDynamicAuditing,
  noDynamicKubeletConfig,
  podSecurityGate,
} from "../../checks/feature-gates.ts";
import { oneVersionPerImage } from "../../checks/workloads/image-versions.ts";
import { strictPodSecurityPolicies } from "../../checks/workloads/pod-security-policies.ts";
import { type Rule, rule } from "../ruleset.ts";

const [API, KCM, SCHEDULER] = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"] as const;

const FLAG_ROWS: [id: string, severity: Severity, on: ComponentName, duty: string, check: FlagCheck][] = [
  ["242376", "Medium", KCM, "use TLS 1.2 or later", modernTls],
  ["242377", "Medium", SCHEDULER, "use TLS 1.2 or later", modernTls],
  ["242378", "Medium", API, "use TLS 1.2 or later", modernTls],
  [
    "242381",
    "High",
    KCM,
    "give each controller its own service account",
    flagSwitched("use-service-account-credentials", true),
  ],
  ["242386", "High", API, "have no insecure port", noInsecurePort],
  ["242384", "Medium", SCHEDULER, "listen only on 127.0.0.1", bindsLocally],
  ["242385", "Medium", KCM, "listen only on 127.0.0.1", bindsLocally],
  ["242465", "Medium", API, "have a valid path for its audit log", auditLogPath],
  ["242388", "High", API, "have no insecure bind address", flagAbsent("insecure-bind-address")],
  ["242389", "Medium", API, "serve on its secure port", securePort],
  ["242402", "Medium", API, "write an audit log", flagsPresent("audit-log-path")],
  ["242409", "Medium", KCM, "have profiling off", flagSwitched("profiling", false)],
  ["242418", "Medium", API, "use approved cipher suites", cipherSuites],
  ["242419", "Medium", API, "verify client certificates against a CA", flagsPresent("client-ca-file")],
  ["242421", "Medium", KCM, "have a root CA", flagsPresent("root-ca-file")],
  ["242422", "Medium", API, "have its own certificate and key", flagsPresent("tls-cert-file", "tls-private-key-file")],
  ["242429", "Medium", API, "verify etcd against a CA", flagsPresent("etcd-cafile")],
  ["242430", "Medium", API, "present a certificate to etcd", flagsPresent("etcd-certfile")],
  ["242431", "Medium", API, "have a key for its etcd certificate", flagsPresent("etcd-keyfile")],
  ["242436", "High", API, "run validating admission webhooks", validatingWebhooks],
  ["242438", "Medium", API, "time requests out", requestTimeout],
  ["242462", "Medium", API, "let audit log files grow to at least 100 MB", flagAtLeast("audit-log-maxsize", 100)],
  ["242463", "Medium", API, "keep at least 10 audit log files", flagAtLeast("audit-log-maxbackup", 10)],
  ["242464", "Medium", API, "keep audit logs for at least 30 days", flagAtLeast("audit-log-maxage", 30)],
  ["245542", "High", API, "not use basic authentication", flagAbsent("basic-auth-file")],
  [
    "245544",
    "High",
    API,
    "present a certificate to kubelets",
    flagsPresent("kubelet-client-certificate", "kubelet-client-key"),
  ],
];

const ETCD_ROWS = [
  ["242379", "242380", "not use self-signed certificates for", etcdNoAutoTls],
  ["242423", "242426", "require certificates from", etcdVerifiesCertificates],
  ["242428", "242432", "have a certificate for", etcdCertificate],
  ["242427", "242433", "have a key for", etcdKey],
] as const;

export const CONTROL_PLANE_RULES: Rule[] = [
  ...FLAG_ROWS.map(([id, severity, component, duty, check]) =>
    rule(id, severity, `${component} must ${duty}.`, onFlags(component, check)),
  ),
  ...ETCD_ROWS.flatMap(([client, peer, duty, check]) => [
    rule(client, "Medium", `etcd must ${duty} its clients.`, check("client")),
    rule(peer, "Medium", `etcd must ${duty} its peers.`, check("peer")),
  ]),
  rule("242382", "Medium", "kube-apiserver must authorize with Node and RBAC.", nodeAndRbacAuthorizers("first")),
  rule("242390", "High", "kube-apiserver must refuse anonymous requests.", noAnonymousRequests),
  rule("242398", "Medium", "Dynamic auditing must be off.", noDynamicAuditing),
  rule("242399", "Medium", "Dynamic kubelet config must be off.", noDynamicKubeletConfig),
  rule("242437", "High", "A PodSecurityPolicy must be set.", strictPodSecurityPolicies),
  rule(
    "242443",
    "Medium",
    "Kubernetes must be updated, so that its parts keep to the version skew policy.",
    supportedSkew,
  ),
  rule("242461", "Medium", "kube-apiserver must have an audit policy.", auditPolicyLoaded),
  rule("254801", "High", "The feature gate PodSecurity must be on.", podSecurityGate),
  rule("242400", "Medium", "Alpha features must be off.", noAlphaFeatures),
  rule("242403", "Medium", "kube-apiserver must audit every request with its body and response.", fullAudit),
  rule("242442", "Medium", "Old versions of a component must be removed after an update.", oneVersionPerImage),
  rule("245543", "High", "kube-apiserver must not use static tokens.", noStaticTokens),
  rule("254800", "High", "Pod Security admission must have secure defaults.", podSecurityDefaults),
  rule("274882", "High", "Secrets must be encrypted at rest.", encryptedSecrets),
];

import {
  kubeletClientCa,
  kubeletClosesIdleStreams,
  kubeletLimitsPids,
  kubeletRotatesServing,
  kubeletServingCertificate,
  kubeletServingKey,
  kubeletSuites,
  kubeletSwitch,
  kubeletsAskTheApiServer,
  noAnonymousKubelets,
  noReadOnlyPort,
} from "../../checks/kubelets.ts";
import { type FileTest, modeAtMost, onFiles, ownedBy } from "../../checks/nodes/files.ts";
import { localProxyMetrics } from "../../checks/nodes/kube-proxy.ts";
import { noHostnameOverride } from "../../checks/nodes/programs.ts";
import type { FileGroup } from "../../evidence/nodes/evidence.ts";
import { type Rule, rule } from "../ruleset.ts";

const ROOT = ownedBy("root");
const PRIVATE = modeAtMost("600");
const READ_ONLY = modeAtMost("644");

const FILE_ROWS: [number, what: string, FileGroup, FileTest, where?: "controlPlane"][] = [
  [101, "The control plane's manifests", "manifests", PRIVATE, "controlPlane"],
  [102, "The control plane's manifests", "manifests", ROOT, "controlPlane"],
  [103, "etcd's data folder", "etcd", { ...modeAtMost("700"), onlyTop: true }, "controlPlane"],
  [104, "etcd's data folder", "etcd", { ...ownedBy("etcd"), onlyTop: true }, "controlPlane"],
  [105, "The control plane's kubeconfigs", "controlPlaneKubeconfigs", PRIVATE, "controlPlane"],
  [106, "The control plane's kubeconfigs", "controlPlaneKubeconfigs", ROOT, "controlPlane"],
  [107, "PKI files and their folders", "pki", ROOT],
  [108, "Certificate files", "certificates", READ_ONLY],
  [109, "Key files", "keys", PRIVATE],
  [110, "The kubelet's kubeadm.conf", "kubeadmConf", PRIVATE],
  [111, "The kubelet's kubeadm.conf", "kubeadmConf", ROOT],
  [112, "kube-proxy's kubeconfig", "proxyKubeconfig", PRIVATE],
  [113, "kube-proxy's kubeconfig", "proxyKubeconfig", ROOT],
  [114, "The kubelet's kubeconfig", "kubeletKubeconfig", PRIVATE],
  [115, "The kubelet's kubeconfig", "kubeletKubeconfig", ROOT],
  [116, "The kubelet's CA file", "kubeletCa", READ_ONLY],
  [117, "The kubelet's CA file", "kubeletCa", ROOT],
  [118, "The kubelet's config file", "kubeletConfig", PRIVATE],
  [119, "The kubelet's config file", "kubeletConfig", ROOT],
];

export const NODE_HARDENING: Rule[] = [
  ...FILE_ROWS.map(([number, what, group, test, where]) =>
    rule(`KH-${number}`, "Medium", `${what} must have ${test.wanted}.`, onFiles(group, test, where)),
  ),
  rule("KH-501", "High", "Kubelets must refuse anonymous requests.", noAnonymousKubelets),
  rule("KH-502", "High", "Kubelets must let the API server authorize requests.", kubeletsAskTheApiServer),
  rule("KH-503", "Medium", "Kubelets must verify client certificates against a CA.", kubeletClientCa),
  rule("KH-504", "High", "Kubelets must have no read-only port.", noReadOnlyPort),
  rule("KH-505", "Low", "Kubelets must close idle streaming connections.", kubeletClosesIdleStreams),
  rule("KH-506", "Low", "Kubelets must set up their iptables chains.", kubeletSwitch("makeIPTablesUtilChains", true)),
  rule("KH-507", "Low", "Kubelets must not override their host name.", { ...noHostnameOverride, options: undefined }),
  rule("KH-508", "Medium", "Kubelets must have a certificate for serving.", kubeletServingCertificate),
  rule("KH-509", "Medium", "Kubelets must have a key for serving.", kubeletServingKey),
  rule(
    "KH-510",
    "Medium",
    "Kubelets must renew their client certificates.",
    kubeletSwitch("rotateCertificates", false),
  ),
  rule("KH-511", "Low", "Kubelets must renew their serving certificates.", kubeletRotatesServing),
  rule("KH-512", "Medium", "Kubelets must offer no weak cipher suite.", kubeletSuites),
  rule("KH-513", "Low", "Kubelets must limit the processes of a pod.", kubeletLimitsPids),
  rule(
    "KH-514",
    "Medium",
    "Kubelets must give pods a seccomp profile by default.",
    kubeletSwitch("seccompDefault", false),
  ),
  rule("KH-515", "Low", "kube-proxy must serve its metrics only on loopback.", localProxyMetrics),
];

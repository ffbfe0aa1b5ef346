export const ruleset = "disa-kubernetes-stig";

const file = (changes) => [{ path: "/a", mode: "600", uid: 0, gid: 0, user: "root", group: "root", ...changes }];
const onFiles = (group, good, ...bad) => {
  const sample = (changes) => ({ node: { isControlPlane: true, files: { [group]: file({ ...good, ...changes }) } } });
  return { passes: sample({}), fails: bad.map(sample) };
};
const owned = (group) => onFiles(group, {}, { uid: 1000 }, { gid: 1000 });
// 606 is less than 644 as a number, and lets anyone write.
const readOnly = (group) => onFiles(group, { mode: "644" }, { mode: "664" }, { mode: "606" }, { mode: "700" });
const sshd = (state) => ({
  passes: { node: {} },
  fails: { node: { sshd: { running: [], enabled: [], [state]: ["a sign"] } } },
});
const kubectl = (version) => ({ node: { kubectl: [{ path: "/kubectl", version }] } });

export const proofs = {
  242393: sshd("running"),
  242394: sshd("enabled"),
  242396: { passes: ["v1.12.9", "v1.12.10", "v1.34.0"].map(kubectl), fails: ["v1.12.8", "v1.9.11"].map(kubectl) },
  242404: {
    passes: { node: {} },
    fails: { node: { processes: [{ name: "kubelet", flags: { "hostname-override": "" } }] } },
  },
  242405: owned("manifests"),
  242406: owned("kubeletConfig"),
  242407: readOnly("kubeletConfig"),
  242408: readOnly("manifests"),
  242444: owned("manifests"),
  242445: onFiles("etcd", { user: "etcd", group: "etcd" }, { user: "root" }, { group: "root" }),
  242446: owned("controlPlaneKubeconfigs"),
  242447: readOnly("proxyKubeconfig"),
  242448: owned("proxyKubeconfig"),
  242449: readOnly("kubeletCa"),
  242450: owned("kubeletCa"),
  242451: owned("pki"),
  242452: readOnly("kubeletKubeconfig"),
  242453: owned("kubeletKubeconfig"),
  242454: owned("kubeadmConf"),
  242455: readOnly("kubeadmConf"),
  242456: readOnly("kubeletConfig"),
  242457: owned("kubeletConfig"),
  242459: readOnly("etcd"),
  242460: readOnly("controlPlaneKubeconfigs"),
  242466: readOnly("certificates"),
  242467: onFiles("keys", {}, { mode: "640" }, { mode: "604" }),
};

export const reasons = {
  "242393 242394": "SSH is a way onto the node that passes neither the cluster's authorization nor its audit log.",
  "242396": "With kubectl cp before 1.12.9, a container can write files on the machine that copies from it.",
  "242404":
    "A name that differs from the host's can break the kubelet's certificate, and misleads whoever reads the logs.",
  "242405 242408 242444": "Whoever can change a static pod's manifest runs any container on the node, as root.",
  "242406 242407 242456 242457": "Whoever can change the kubelet's config can turn its authentication off.",
  "242445 242459": "etcd's files hold every object of the cluster, Secrets too.",
  "242446 242460": "These kubeconfigs hold the credentials of the control plane and of its administrator.",
  "242447 242448": "This kubeconfig holds kube-proxy's credentials, and says which API server it obeys.",
  "242449 242450": "Whoever can change this CA file decides whom the kubelet trusts.",
  "242451 242466": "Whoever can replace a certificate or a key decides whom the cluster's parts trust.",
  "242452 242453": "This kubeconfig holds the node's credentials, and says which API server it obeys.",
  "242454 242455": "This file sets the kubelet's flags, so whoever can change it controls the node.",
  "242467": "Whoever can read a private key can pose as its owner.",
};

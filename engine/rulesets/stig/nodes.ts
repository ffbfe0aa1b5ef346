import * as v from "valibot";
import type { Check, ProviderId } from "../../checks/check.ts";
import { kubeProxyOption } from "../../checks/feature-gates.ts";
import { modeAtMost, onFiles, ownedBy } from "../../checks/nodes/files.ts";
import { currentKubectl, noHostnameOverride, sshdIsNot } from "../../checks/nodes/programs.ts";
import { CLUSTER_SELECTOR, labelKey } from "../../options/selectors.ts";
import { type Rule, rule, uncheckedRule } from "../ruleset.ts";

const ids = v.optional(v.array(v.pipe(v.string(), v.regex(/^\d+$/, "must be a numeric id"))));
export const NODE_GROUPS: v.ObjectEntries = { nodeGroupByLabels: v.optional(v.array(labelKey)) };
const owner = { ...NODE_GROUPS, expectedFileOwner: v.optional(v.strictObject({ users: ids, groups: ids })) };
const proxy = { kubeProxy: kubeProxyOption };
const [M, G, V] = ["managedk8s", "gardener", "virtualgarden"] as const;

const ROOT = ownedBy("root");
const READ_ONLY = modeAtMost("644");
const OWNED = "must belong to root";
const MODE = "must have mode 644 or less";

/** With the options that each takes, and the providers under which Diki checks it too. */
const ROWS: [id: string, title: string, check: Check, options: v.ObjectEntries, byDiki: ProviderId[]][] = [
  ["242393", "sshd must not run on worker nodes", sshdIsNot("running"), NODE_GROUPS, [M, G]],
  ["242394", "sshd must not be enabled on worker nodes", sshdIsNot("enabled"), NODE_GROUPS, [M, G]],
  ["242396", "kubectl on nodes must be 1.12.9 or later", currentKubectl, NODE_GROUPS, [M]],
  ["242404", "Kubelets must not override their host name", noHostnameOverride, NODE_GROUPS, [M, G]],
  ["242405", `Static pod manifests ${OWNED}`, onFiles("manifests", ROOT, "controlPlane"), owner, []],
  ["242406", `The kubelet's config file ${OWNED}`, onFiles("kubeletConfig", ROOT), owner, [M, G]],
  ["242407", `The kubelet's config file ${MODE}`, onFiles("kubeletConfig", READ_ONLY), NODE_GROUPS, [M, G]],
  ["242408", `Static pod manifests ${MODE}`, onFiles("manifests", READ_ONLY), NODE_GROUPS, []],
  ["242444", `The control plane's manifests ${OWNED}`, onFiles("manifests", ROOT, "controlPlane"), owner, []],
  [
    "242445",
    "etcd's data must belong to the user and group etcd",
    onFiles("etcd", ownedBy("etcd"), "controlPlane"),
    owner,
    [G, V],
  ],
  [
    "242446",
    `The control plane's kubeconfigs ${OWNED}`,
    onFiles("controlPlaneKubeconfigs", ROOT, "controlPlane"),
    owner,
    [G, V],
  ],
  ["242447", `kube-proxy's kubeconfig ${MODE}`, onFiles("proxyKubeconfig", READ_ONLY), CLUSTER_SELECTOR, [M, G]],
  [
    "242448",
    `kube-proxy's kubeconfig ${OWNED}`,
    onFiles("proxyKubeconfig", ROOT),
    { ...CLUSTER_SELECTOR, ...owner },
    [M, G],
  ],
  ["242449", `The kubelet's CA file ${MODE}`, onFiles("kubeletCa", READ_ONLY), NODE_GROUPS, [M, G]],
  ["242450", `The kubelet's CA file ${OWNED}`, onFiles("kubeletCa", ROOT), owner, [M, G]],
  ["242451", `PKI files and their folders ${OWNED}`, onFiles("pki", ROOT), { ...owner, ...proxy }, [M, G, V]],
  ["242452", `The kubelet's kubeconfig ${MODE}`, onFiles("kubeletKubeconfig", READ_ONLY), NODE_GROUPS, [M, G]],
  ["242453", `The kubelet's kubeconfig ${OWNED}`, onFiles("kubeletKubeconfig", ROOT), owner, [M, G]],
  ["242454", `kubeadm.conf ${OWNED}`, onFiles("kubeadmConf", ROOT), owner, []],
  ["242455", `kubeadm.conf ${MODE}`, onFiles("kubeadmConf", READ_ONLY), NODE_GROUPS, []],
  ["242456", `The kubelet's config.yaml ${MODE}`, onFiles("kubeletConfig", READ_ONLY), NODE_GROUPS, []],
  ["242457", `The kubelet's config.yaml ${OWNED}`, onFiles("kubeletConfig", ROOT), owner, []],
  ["242459", `etcd's files ${MODE}`, onFiles("etcd", READ_ONLY, "controlPlane"), {}, [G, V]],
  [
    "242460",
    `The control plane's kubeconfigs ${MODE}`,
    onFiles("controlPlaneKubeconfigs", READ_ONLY, "controlPlane"),
    {},
    [G, V],
  ],
  ["242466", `Certificate files ${MODE}`, onFiles("certificates", READ_ONLY), { ...NODE_GROUPS, ...proxy }, [M, G, V]],
  [
    "242467",
    "Key files must have mode 600",
    onFiles("keys", modeAtMost("600")),
    { ...NODE_GROUPS, ...proxy },
    [M, G, V],
  ],
];

export function nodeRules(provider: ProviderId): Rule[] {
  return ROWS.map(([id, title, check, entries, byDiki]) => {
    const options = Object.keys(entries).length ? v.object(entries) : undefined;
    const own = {
      ...rule(id, "Medium", `${title}.`, { ...check, options }),
      needsNodeAccess: byDiki.includes(provider),
    };
    return provider === V
      ? uncheckedRule({ ...own, readsNodes: false }, "The virtual garden has no nodes and runs no pods.")
      : own;
  });
}

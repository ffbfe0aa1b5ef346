export const ruleset = "disa-kubernetes-stig";

const kubelets = (good, ...bad) => ({ passes: { kubelet: good }, fails: bad.map((kubelet) => ({ kubelet })) });
const anonymous = (enabled) => ({ authentication: { anonymous: { enabled } } });
const idle = (streamingConnectionIdleTimeout) => ({ streamingConnectionIdleTimeout });

export const proofs = {
  242387: kubelets({ readOnlyPort: 0 }, { readOnlyPort: 10255 }),
  242391: kubelets(anonymous(false), anonymous(true), {}),
  242392: kubelets({ authorization: { mode: "Webhook" } }, { authorization: { mode: "AlwaysAllow" } }, {}),
  242397: kubelets({}, { staticPodPath: "/etc/kubernetes/manifests" }),
  242420: kubelets({ authentication: { x509: { clientCAFile: "/ca.crt" } } }, {}),
  242424: kubelets({ tlsPrivateKeyFile: "/etc/tls/serving.key" }, {}),
  242425: kubelets({ tlsCertFile: "/etc/tls/serving.crt" }, {}),
  242434: kubelets({ protectKernelDefaults: true }, { protectKernelDefaults: false }, {}),
  245541: kubelets(idle("5m0s"), idle("0s"), idle("4m"), idle("5h"), {}),
};

export const reasons = {
  "242387": "The read-only port shows every pod's spec, with its environment, to whoever reaches the node.",
  "242391": "The kubelet's API can run commands in any pod of the node, so it must know who asks.",
  "242392": "Otherwise everyone whom the kubelet recognises may run commands in any pod of the node.",
  "242397": "A static pod passes no admission, so a file in that folder starts anything on the node.",
  "242420": "Without this CA, the kubelet cannot tell the API server from a stranger.",
  "242424 242425":
    "A certificate that the kubelet makes for itself cannot be verified, so logs and commands could go to an impostor.",
  "242434": "Otherwise the kubelet changes kernel settings that the node's owner has chosen.",
  "245541": "A forgotten exec or port-forward session stays open for whoever finds it.",
};

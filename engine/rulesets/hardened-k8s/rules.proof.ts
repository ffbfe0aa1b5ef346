import { object, pod, withObject, withPod } from "../../../test/support/engine.ts";

export const ruleset = "security-hardened-k8s";

const policies = (...specs) => ({
  objects: [
    object("Namespace", "ns", { metadata: { namespace: undefined } }),
    ...specs.map((spec, index) => object("NetworkPolicy", `policy-${index}`, { spec: { podSelector: {}, ...spec } })),
  ],
});
const DENY = { policyTypes: ["Ingress", "Egress"] };
const withContext = (securityContext) => withPod({ securityContext });
const withVolume = (source) => withPod({}, { volumes: [{ name: "data", ...source }] });
const pulling = (image) => ({
  objects: [pod("web", { image }, { status: { containerStatuses: [{ name: "main", imageID: `${image}@sha256:1` }] } })],
  options: { allowedImages: [{ prefix: "trusted.example.com" }] },
});
const NAMED = { resources: ["pods"], verbs: ["get"] };
const roles = (field) => ({
  passes: withObject("Role", { rules: [NAMED] }),
  fails: ["Role", "ClusterRole"].map((kind) => withObject(kind, { rules: [NAMED, { ...NAMED, [field]: ["*"] }] })),
});

export const proofs = {
  2000: {
    passes: policies(DENY),
    fails: [
      policies({ policyTypes: ["Ingress"] }),
      policies(),
      policies({ ...DENY, podSelector: { matchLabels: { app: "web" } } }),
      policies(DENY, { policyTypes: ["Ingress"], ingress: [{}] }),
    ],
  },
  2001: {
    passes: withContext({ allowPrivilegeEscalation: false }),
    fails: [
      withContext({}),
      withContext({ allowPrivilegeEscalation: false, privileged: true }),
      withContext({ allowPrivilegeEscalation: false, capabilities: { add: ["SYS_ADMIN"] } }),
    ],
  },
  2002: {
    passes: withObject("StorageClass", { reclaimPolicy: "Delete" }),
    fails: withObject("StorageClass", { reclaimPolicy: "Retain" }),
  },
  2003: { passes: withVolume({ emptyDir: {} }), fails: withVolume({ nfs: { server: "files", path: "/" } }) },
  2004: {
    passes: withObject("Service", { spec: { type: "ClusterIP" } }),
    fails: withObject("Service", { spec: { type: "NodePort" } }),
  },
  2005: {
    passes: pulling("trusted.example.com/web"),
    fails: [pulling("other.example.com/web"), pulling("trusted.example.com.example.org/web")],
  },
  2006: roles("resources"),
  2007: roles("verbs"),
  2008: { passes: withVolume({ emptyDir: {} }), fails: withVolume({ hostPath: { path: "/" } }) },
};

export const reasons = {
  "2000": "Without a policy that denies by default, one pod that is taken over can reach every other.",
  "2001": "A process that can gain privileges can become root through a setuid program in its image.",
  "2002": "A released volume that is kept still has its data, and the next claim could be given it.",
  "2003": "Other volume types reach the node or the network's storage, without a claim that someone has granted.",
  "2004": "A NodePort is open on every node, past the load balancer and its rules.",
  "2005": "An image runs with the pod's rights and Secrets, whoever built it.",
  "2006": "A wildcard also grants each resource that is added later, which nobody has reviewed.",
  "2007": "A wildcard also grants verbs such as escalate, bind and impersonate.",
  "2008": "A folder of the host can hold the node's credentials, or files that the node runs.",
};

import type { Mapping } from "./mapping.ts";

// The guide's sections, by their subject. Which rules bear on each is model-labelled.

const K8S = "security-hardened-k8s";
const SHOOT = "security-hardened-shoot-cluster";

export const nsa: Mapping = {
  id: "nsa",
  name: "NSA and CISA Kubernetes Hardening Guide 1.2",
  items: {
    "Non-root containers": "706 PSS-R004",
    "Immutable container file systems": "713",
    "Building secure container images": `209 717 ${K8S}/2005 ${SHOOT}/1003`,
    "Pod security enforcement": `701-705 707-711 802 254800 254801 242437 PSS-B004 PSS-B007 PSS-R001 ${K8S}/2001 ${K8S}/2003 ${K8S}/2008 ${SHOOT}/2007`,
    "Protecting Pod service account tokens": "227 615 619 715",
    "Hardening container environments": `514 712 242434 PSS-B008 PSS-B009 PSS-B010 PSS-B011 PSS-B012 PSS-R007 ${SHOOT}/2003`,
    Namespaces: "803 242417",
    "Network policies": `204 801 805 ${K8S}/2004`,
    "Resource policies": "207 301 513 714",
    "Control plane hardening": "101 102 107-109 208 210-213 218 302 307 308 309 242395",
    Etcd: "103 104 221 224 230 401-408",
    "Kubeconfig files": "105 106 112-115",
    "Worker node segmentation": `504 515 242393 242394 ${SHOOT}/2001`,
    Encryption: "205 206 222 226 229 305 306 508-512 804",
    Secrets: "225 602 716 718",
    "Protecting sensitive cloud infrastructure": "",
    Authentication: `201 202 219 220 223 304 501 503 ${SHOOT}/2000`,
    "Role-based access control": "203 303 502 601-618",
    Logging: "214-217 228 242403",
    "Threat detection": "",
    "Upgrading and application security practices": `231 806 242442 ${SHOOT}/1001 ${SHOOT}/1002`,
  },
};

import { pod, withObject, withPod } from "../../../test/support/engine.ts";

export const ruleset = "disa-kubernetes-stig";

const proxy = (name, tag) =>
  pod(
    name,
    { image: `example.com/kube-proxy:${tag}` },
    {
      metadata: { labels: { "k8s-app": "kube-proxy" } },
      spec: { nodeName: "node" },
      status: { containerStatuses: [{ name: "main", imageID: `example.com/kube-proxy@sha256:${tag.repeat(64)}` }] },
    },
  );
const secretKeyRef = { name: "database", key: "password" };

export const proofs = {
  242383: {
    passes: withObject("Service"),
    fails: [
      withObject("Service", { metadata: { namespace: "default" } }),
      withPod({}, {}, { namespace: "kube-public" }),
      withPod({}, {}, { namespace: "kube-node-lease" }),
    ],
  },
  242395: { passes: withPod(), fails: withPod({}, {}, { labels: { "k8s-app": "kubernetes-dashboard" } }) },
  242414: { passes: withPod({ ports: [{ hostPort: 1024 }] }), fails: withPod({ ports: [{ hostPort: 1023 }] }) },
  242415: {
    passes: withPod({ env: [{ name: "MODE", value: "fast" }] }),
    fails: [
      withPod({ env: [{ name: "PASSWORD", valueFrom: { secretKeyRef } }] }),
      withPod({ envFrom: [{ secretRef: { name: "database" } }] }),
    ],
  },
  242417: { passes: withPod(), fails: withPod({}, {}, { namespace: "kube-system" }) },
  242442: {
    passes: { objects: [proxy("a", "1"), proxy("b", "1")] },
    fails: { objects: [proxy("a", "1"), proxy("b", "2")] },
  },
};

export const reasons = {
  "242383": "Objects in shared namespaces get no rights, quotas or network rules of their own.",
  "242395": "The dashboard is another way into the cluster, and its account often has wide rights.",
  "242414": "A pod on a low port of the node can pose as one of the node's own services.",
  "242415": "Environment variables reach child processes, crash reports and logs, which a mounted file does not.",
  "242417": "The system's namespaces are often exempt from policies, and their accounts have wide rights.",
  "242442": "An old version that still runs keeps the faults that the update has mended.",
};

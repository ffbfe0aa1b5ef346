// Judges a connection by the NetworkPolicies on a seed, whose namespaces deny all traffic that none allows.
import { whole } from "../../kube/client.ts";
import { selects } from "../../kube/label-selector.ts";

const PREFIX = "networking.resources.gardener.cloud/";
const selector = { app: "kubernetes", role: "apiserver" };

export const API_SERVER_LABELS = {
  ...selector,
  [`${PREFIX}to-all-webhook-targets`]: "allowed",
  [`${PREFIX}to-extensions-all-webhook-targets`]: "allowed",
};

/** With the annotations that gardenlet gives a shoot's. */
export function apiServerService(namespace) {
  const annotations = {
    [`${PREFIX}pod-label-selector-namespace-alias`]: "all-shoots",
    [`${PREFIX}namespace-selectors`]: JSON.stringify([{ matchLabels: { "gardener.cloud/role": "extension" } }]),
  };
  const metadata = { name: "kube-apiserver", namespace, annotations };
  return { apiVersion: "v1", kind: "Service", metadata, spec: { selector, ports: [{ port: 443 }] } };
}

/** `from` and `to` have a pod's namespace and labels. */
export async function isAllowed(kube, from, to, port) {
  async function opens(pod, direction, key, peer) {
    const { labels } = (await kube.get("Namespace", { name: peer.namespace })).metadata;
    const isPeer = ({ ipBlock, namespaceSelector, podSelector = {} }) =>
      !ipBlock &&
      (namespaceSelector ? selects(namespaceSelector, labels) : peer.namespace === pod.namespace) &&
      selects(podSelector, peer.labels);
    return (await kube.list("NetworkPolicy", { namespace: pod.namespace }, whole))
      .filter(({ spec }) => selects(spec.podSelector, pod.labels))
      .flatMap(({ spec }) => spec[direction] ?? [])
      .some((rule) => (rule[key]?.some(isPeer) ?? true) && (rule.ports?.some((one) => one.port === port) ?? true));
  }
  return (await opens(from, "egress", "to", to)) && opens(to, "ingress", "from", from);
}

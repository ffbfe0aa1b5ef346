import { type Kind, pluralOf, RESOURCES } from "../../kube/kinds.ts";

// Objects as kubectl names them, such as ds/log-shipper.

const SHORT_NAMES: Record<string, Kind> = {
  po: "Pod",
  deploy: "Deployment",
  ds: "DaemonSet",
  sts: "StatefulSet",
  rs: "ReplicaSet",
  rc: "ReplicationController",
  cj: "CronJob",
  svc: "Service",
  ns: "Namespace",
  no: "Node",
  sc: "StorageClass",
  sa: "ServiceAccount",
  hpa: "HorizontalPodAutoscaler",
  netpol: "NetworkPolicy",
};

/** Takes a short name, the singular or the plural, in any case, with or without the group. */
export function kindNamed(written: string): Kind | undefined {
  const [word = ""] = written.toLowerCase().split(".");
  return Object.hasOwn(SHORT_NAMES, word)
    ? SHORT_NAMES[word]
    : (Object.keys(RESOURCES) as Kind[]).find((kind) => kind.toLowerCase() === word || pluralOf(kind) === word);
}

// Which workload an object belongs to, as CEL for an API server. A workload is known there by a key such as
// `Deployment shop web`. The server shows a policy one object and who asks, and only the latter cannot be made up.

interface Ownership {
  kind: string;
  owner: string;
  controller: string;
}

/**
 * Where a controller of Kubernetes writes the owner reference itself. Any other reference proves nothing, even if a
 * controller asks: a StatefulSet's claims, for one, get theirs from a template that its author wrote.
 */
const OWNERSHIPS: Ownership[] = [
  { kind: "Pod", owner: "ReplicaSet", controller: "replicaset" },
  { kind: "Pod", owner: "ReplicationController", controller: "replication" },
  { kind: "Pod", owner: "StatefulSet", controller: "statefulset" },
  { kind: "Pod", owner: "DaemonSet", controller: "daemon-set" },
  { kind: "Pod", owner: "Job", controller: "job" },
  { kind: "ReplicaSet", owner: "Deployment", controller: "deployment" },
  { kind: "Job", owner: "CronJob", controller: "cronjob" },
  { kind: "ControllerRevision", owner: "StatefulSet", controller: "statefulset" },
  { kind: "ControllerRevision", owner: "DaemonSet", controller: "daemon-set" },
];

const ACCOUNTS = "system:serviceaccount:kube-system:";
/** The collector only removes references and finalizers. The manager asks for all controllers that have no account. */
const FOR_ANY_CONTROLLER = [`${ACCOUNTS}generic-garbage-collector`, "system:kube-controller-manager"];

const OWN_KIND = "request.kind.kind";
const OWN_NAME = "string(object.metadata.name)";
const OWNER_KIND = "string(owner.kind)";
const OWNER_NAME = "string(owner.name)";

/** An update that sets an object free has the owner only in the old object. */
const REFERENCES =
  "(has(object.metadata.ownerReferences) || oldObject == null ? object : oldObject).metadata.?ownerReferences.orValue([])";

const CONTROLLERS = JSON.stringify(
  Object.fromEntries(OWNERSHIPS.map(({ kind, owner, controller }) => [`${kind} of ${owner}`, controller])),
);
const CONTROLLER_ASKS = `request.userInfo.username in ["${ACCOUNTS}" + controller + "-controller"] + ${JSON.stringify(FOR_ANY_CONTROLLER)}`;
const IS_PROVEN = `${CONTROLLERS}[?(${OWN_KIND} + " of " + ${OWNER_KIND})].optMap(controller, ${CONTROLLER_ASKS}).orValue(false)`;

/** A list of the object's owner if that owner's controller asks, and otherwise an empty one. */
export const PROVEN_OWNERS: string = `${REFERENCES}.filter(owner, owner.?controller.orValue(false) && ${IS_PROVEN})`;

/** Those of a pod, or those that a workload gives its pods. */
export const POD_LABELS: string =
  "object.?spec.?jobTemplate.?spec.?template.?metadata.or(object.?spec.?template.?metadata).orValue(object.metadata).?labels";

const keyOf = (kind: string, name: string) => `${kind} + " " + object.metadata.?namespace.orValue("") + " " + ${name}`;

/** The key of the Deployment or the CronJob that would give a ReplicaSet or a Job this name, and its pods their labels. */
function parentKeyOf(kind: string, name: string): string {
  const parent = `${name}.substring(0, ${name}.lastIndexOf("-"))`;
  const hash = `${POD_LABELS}[?"pod-template-hash"].orValue(" ")`;
  return `(${kind} == "ReplicaSet" && ${name}.endsWith("-" + ${hash}) ? ${keyOf('"Deployment"', parent)} : ${kind} == "Job" && ${name}.matches("-[0-9]{8,}$") ? ${keyOf('"CronJob"', parent)} : "")`;
}

export const OWN_KEY: string = keyOf(OWN_KIND, OWN_NAME);

/** For a ReplicaSet or a Job: the workload that its pods will be taken to belong to, besides itself. */
export const CLAIMED_KEY: string = parentKeyOf(OWN_KIND, OWN_NAME);

/**
 * The keys of the workload that an object belongs to. A pod does not show its owner's owner, so that follows from its
 * owner's name. This holds only while nobody else may take such a name, which `unlessImitated` sees to.
 */
export const WORKLOAD_KEYS: string = `${PROVEN_OWNERS}.map(owner, [${keyOf(OWNER_KIND, OWNER_NAME)}, ${parentKeyOf(OWNER_KIND, OWNER_NAME)}])[?0].orValue([${OWN_KEY}])`;

// What an attacker gains from a cause. It goes by facts and not by rules, so it holds under every ruleset.

import { posix } from "node:path";
import { identityOf, isBinding } from "./changes/identity.ts";
import { type Fact, grantsEverything, isBelow, type Right } from "./facts/fact.ts";
import type { Target } from "./schema.ts";

export type Gain = "cluster" | "node" | "credential";

export const GAIN_TITLES: Record<Gain, string> = {
  cluster: "Gives the cluster",
  node: "Gives a node",
  credential: "Gives a credential",
};

export interface Danger {
  gain: Gain;
  title: string;
  why: string;
  fix: string;
  isIn(fact: Fact, target: Target): boolean;
}

/** The subjects of a binding, as findings name them. */
export const ANONYMOUS: RegExp = /^(User system:anonymous|Group system:unauthenticated)$/;
export const EVERYONE: RegExp = /^Group system:(authenticated|serviceaccounts)$/;

const isOfBinding = ({ path }: Fact, target: Target) => (path === "rules" || path === "roleRef") && isBinding(target);
const grantedTo = (subjects: RegExp) => (fact: Fact, target: Target) =>
  isOfBinding(fact, target) && subjects.test(identityOf(target).holder);

const hasAny = (listed: string[] | undefined, wanted: string) =>
  wanted.split(" ").some((one) => listed?.includes(one) || listed?.includes("*"));

/** One of the verbs on one of the resources, in every namespace and whatever the object's name. */
function everywhere(verbs: string, resources: string): Danger["isIn"] {
  const isMeant = (right: Right) => !right.names && hasAny(right.verbs, verbs) && hasAny(right.resources, resources);
  // The rules on single rights report them by name. A wildcard is in the facts of other rules, for any API group.
  const isNamed = (right: Right) => !right.resources?.includes("*");
  return ({ rights = [] }, { kind }) => kind === "ClusterRoleBinding" && rights.filter(isNamed).some(isMeant);
}

const either =
  (...tests: Danger["isIn"][]): Danger["isIn"] =>
  (fact, target) =>
    tests.some((test) => test(fact, target));

const isField =
  (path: string, ...values: string[]): Danger["isIn"] =>
  (fact) =>
    fact.path === path && (values.length === 0 || values.includes(fact.value?.replace(/^CAP_/, "") ?? ""));

/** On the nodes, /var/run is a link to /run. */
function mounting(isMeant: (path: string) => boolean): Danger["isIn"] {
  return ({ path, value }) =>
    path === "hostPath" && value?.[0] === "/" && isMeant(posix.resolve(value).replace(/^\/var\/run(?=\/|$)/, "/run"));
}
const holdsAny = (paths: string[]) => (mounted: string) => paths.some((one) => isBelow(one, mounted));

const RUNTIME_SOCKET = /\/(docker|dockershim|cri-dockerd|containerd|crio|podman)\.sock$/;
const RUNTIME_FOLDERS = ["containerd", "k3s/containerd", "k0s", "crio", "podman", "docker"].map((one) => `/run/${one}`);
const NODE_SECRETS = ["/etc/kubernetes/pki", "/etc/kubernetes/manifests", "/var/lib/kubelet/pki", "/root/.ssh"];
const NODE_DATA = ["/var/lib/kubelet/pods", "/var/lib/etcd", "/var/lib/containerd", "/var/lib/docker", "/dev"];

/** The worst comes first. */
export const DANGERS: Danger[] = [
  {
    gain: "cluster",
    title: "Anonymous users have rights",
    why: "Whoever reaches the API server has them, without any credential.",
    fix: "Take system:anonymous and system:unauthenticated out of the binding.",
    isIn: grantedTo(ANONYMOUS),
  },
  {
    gain: "cluster",
    title: "Everyone who is signed in has rights",
    why: "Every user has them, and so has every pod with its ServiceAccount's token.",
    fix: "Bind the role to those who need it, and not to system:authenticated or system:serviceaccounts.",
    isIn: grantedTo(EVERYONE),
  },
  {
    gain: "cluster",
    title: "The API server authorizes every request",
    why: "No role or binding limits anyone.",
    fix: "Start kube-apiserver with --authorization-mode=Node,RBAC.",
    isIn: isField("--authorization-mode", "AlwaysAllow"),
  },
  {
    gain: "cluster",
    title: "A subject administers the cluster",
    why: "Whoever gets its token or its login can do everything, in every namespace.",
    fix: "Bind a narrower role, or waive the binding if the subject must administer the cluster.",
    // A report without facts shows it only by the role's name.
    isIn: (fact, target) =>
      target.kind === "ClusterRoleBinding" &&
      isOfBinding(fact, target) &&
      (grantsEverything(fact) || identityOf(target).details.endsWith(" through ClusterRole cluster-admin")),
  },
  {
    gain: "cluster",
    title: "A subject can make itself an administrator",
    why: "It may impersonate others, or bind or widen roles beyond its own rights.",
    fix: "Take impersonate, bind and escalate out of the role, or limit them with resourceNames.",
    isIn: either(
      everywhere("impersonate", "users groups serviceaccounts"),
      everywhere("bind escalate", "clusterroles"),
    ),
  },
  {
    gain: "node",
    title: "The container runtime's socket is mounted",
    why: "Whoever gets into the pod can start any container on the node, as root. A read-only mount does not stop that.",
    fix: "Remove the hostPath volume. Build images without the node's runtime, and ask the API server about pods.",
    isIn: mounting((path) => path !== "/" && (RUNTIME_SOCKET.test(path) || holdsAny(RUNTIME_FOLDERS)(path))),
  },
  {
    gain: "node",
    title: "A container is privileged",
    why: "Whoever gets into it is root on the node, with the Secrets of every pod there.",
    fix: "Remove securityContext.privileged or hostProcess, and add only the capabilities that it needs.",
    isIn: either(isField("securityContext.privileged"), isField("securityContext.windowsOptions.hostProcess")),
  },
  {
    gain: "node",
    title: "The node's root, /proc or a system folder is mounted",
    why: "Whoever gets into the pod reads the node's credentials, or those of the other pods there.",
    fix: "Mount only the folder that the pod needs, read-only, or use an emptyDir or a PersistentVolumeClaim.",
    isIn: mounting(
      (path) =>
        holdsAny([...NODE_SECRETS, ...NODE_DATA, "/proc"])(path) ||
        [...NODE_SECRETS, "/proc"].some((folder) => isBelow(path, folder)),
    ),
  },
  {
    gain: "node",
    title: "A pod has SYS_ADMIN, SYS_MODULE or the node's processes",
    why: "SYS_ADMIN, SYS_MODULE and hostPID are each a known way out of a container.",
    fix: "Remove the capability from capabilities.add, or remove hostPID.",
    isIn: either(isField("securityContext.capabilities.add", "ALL", "SYS_ADMIN", "SYS_MODULE"), isField("hostPID")),
  },
  {
    gain: "node",
    title: "A subject may use the kubelets' API",
    why: "Through nodes/proxy it can run commands in every pod, and no audit log shows them.",
    fix: "Take nodes/proxy out of the role. For metrics, nodes/metrics is enough.",
    isIn: everywhere("get create", "nodes/proxy"),
  },
  {
    gain: "credential",
    title: "A password or a key is written into a manifest",
    why: "Whoever can read the workload, the repository or its history has it.",
    fix: "Put the value into a Secret, and change the password, since it has been exposed.",
    isIn: isField("env.value"),
  },
  {
    gain: "credential",
    title: "A subject may read every Secret",
    why: "Whoever gets its token has the passwords and the tokens of all namespaces.",
    fix: "Bind the role only in the namespaces that it needs, or limit it with resourceNames.",
    isIn: everywhere("get list watch", "secrets"),
  },
  {
    gain: "credential",
    title: "A subject may create any ServiceAccount's token",
    why: "With such a token it has that account's rights, in any namespace.",
    fix: "Take create on serviceaccounts/token out of the role, or limit it with resourceNames.",
    isIn: everywhere("create", "serviceaccounts/token"),
  },
];

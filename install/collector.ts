// The pod that collects a node's evidence, and the namespace that admits no other.

import * as v from "valibot";
import { enforced } from "../crds/admission-policies.ts";
import { GROUP, INTERNAL_LABELS, internalNote, type KubeObject, type Metadata } from "../crds/fields.ts";
import { hasStatus } from "../kube/api-error.ts";
import type { Kube } from "../kube/client.ts";
import type { Kinds, Pod } from "../kube/kinds.ts";
import { marksOf, ownedByScan } from "../kube/scan-objects.ts";
import { RESTRICTED } from "./pod.ts";

/** Every Linux node has these. A runtime would create a path that is missing, and so change the node. */
export const NODE_PATHS: string[] = ["/etc", "/lib", "/opt", "/proc", "/usr", "/var/lib"];
export const GKE_PATH: string = "/home/kubernetes";
export const COLLECTOR_SECONDS: number = 120;

export const nodePath: v.GenericSchema<string> = v.pipe(
  v.string(),
  v.regex(/^(\/\w[-\w.]*)+$/, "must be the absolute path of a folder other than /"),
  v.check((path) => !/^\/(var|(var\/)?run(\/.*)?)$|\.sock$/.test(path), "must not hold a container runtime's socket"),
);

const collector = v.object({
  namespace: v.string(),
  image: v.string(),
  imagePullSecrets: v.optional(v.array(v.object({ name: v.string() }))),
  paths: v.array(nodePath),
  /** Set where the namespace is the operator's, and admits only this pod. */
  scan: v.optional(v.object({ name: v.string(), uid: v.string() })),
});
export type Collector = v.InferOutput<typeof collector>;
export const collectorSchema: v.GenericSchema<Collector> = collector;

export function collectorNamespace(instance: string): string {
  return `${instance}-nodes`;
}

export function collectorPod(
  { namespace, image, imagePullSecrets, paths: added, scan }: Collector,
  node: Metadata,
  name: string,
): Pod {
  const isGke = "cloud.google.com/gke-nodepool" in (node.labels ?? {});
  const paths = [...new Set([...NODE_PATHS, ...(isGke ? [GKE_PATH] : []), ...added])];
  const container = {
    name: "collect",
    image,
    args: ["collect", "--root=/host", `--node=${node.name}`, `--visible=${paths}`],
    resources: { requests: { cpu: "1m", memory: "64Mi" }, limits: { memory: "256Mi" } },
    // Only root keeps an added capability.
    securityContext: {
      ...RESTRICTED,
      runAsNonRoot: false,
      runAsUser: 0,
      capabilities: { drop: ["ALL"], add: ["DAC_READ_SEARCH"] },
    },
    volumeMounts: paths.map((path, index) => ({
      name: `host-${index}`,
      mountPath: `/host${path}`,
      readOnly: true,
      recursiveReadOnly: "IfPossible",
    })),
  };
  return {
    metadata: { name, namespace, ...(scan && { ...marksOf(scan), ownerReferences: ownedByScan(scan) }) },
    spec: {
      nodeName: node.name,
      hostPID: true,
      restartPolicy: "Never",
      activeDeadlineSeconds: COLLECTOR_SECONDS,
      terminationGracePeriodSeconds: 1,
      automountServiceAccountToken: false,
      enableServiceLinks: false,
      imagePullSecrets,
      tolerations: [{ operator: "Exists" }],
      containers: [container],
      volumes: paths.map((path, index) => ({ name: `host-${index}`, hostPath: { path, type: "Directory" } })),
    },
  };
}

const CONDITIONS: Record<string, string> = {
  "one container with the collector's image and command":
    "size(variables.pod.containers) == 1 && !has(variables.pod.initContainers) && variables.own.image == variables.image && !has(variables.own.command) && variables.own.args[0] == 'collect'",
  // Gardener adds that variable to every pod.
  "no variables, hooks, probes or ports":
    "variables.own.?env.orValue([]).all(one, one.name == 'KUBERNETES_SERVICE_HOST') && !has(variables.own.envFrom) && !has(variables.own.lifecycle) && !has(variables.own.livenessProbe) && !has(variables.own.readinessProbe) && !has(variables.own.startupProbe) && !has(variables.own.ports)",
  "no privileges but DAC_READ_SEARCH":
    "[variables.own.securityContext].all(it, !it.?privileged.orValue(false) && !it.allowPrivilegeEscalation && it.readOnlyRootFilesystem && it.capabilities.drop == ['ALL'] && it.capabilities.add == ['DAC_READ_SEARCH'] && it.seccompProfile.type == 'RuntimeDefault' && !has(it.procMount) && !has(it.windowsOptions))",
  "no token, and neither the host's network nor its IPC":
    "!variables.pod.automountServiceAccountToken && !variables.pod.?hostNetwork.orValue(false) && !variables.pod.?hostIPC.orValue(false)",
  "only the listed host paths, read-only":
    "variables.pod.volumes.all(one, one.hostPath.path in variables.paths && one.hostPath.type == 'Directory') && variables.own.volumeMounts.all(one, one.readOnly && one.mountPath.startsWith('/host/') && !one.mountPath.contains('..'))",
  "a deadline": `variables.pod.restartPolicy == 'Never' && variables.pod.activeDeadlineSeconds <= ${COLLECTOR_SECONDS}`,
};

export function collectorNetworkPolicy(instance: string): Kinds["NetworkPolicy"] {
  return {
    apiVersion: "networking.k8s.io/v1",
    kind: "NetworkPolicy",
    metadata: { name: "no-traffic", namespace: collectorNamespace(instance) },
    spec: { podSelector: {}, policyTypes: ["Ingress", "Egress"] },
  };
}

/** A shoot's resource manager caches three namespaces only, so there the operator creates what is inside the collectors'. */
export async function setUpCollectors(shoot: Kube, instance: string): Promise<void> {
  const bindingOf = (name: string, account: string) => ({
    metadata: { name: `${instance}-${name}`, namespace: collectorNamespace(instance), labels: INTERNAL_LABELS },
    roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "ClusterRole", name: `${instance}-${name}` },
    subjects: [{ kind: "ServiceAccount", name: `${instance}-${account}`, namespace: "kube-system" }],
  });
  const unlessThere = (error: unknown) => (hasStatus(error, 409) ? undefined : Promise.reject(error));
  await shoot.create("NetworkPolicy", collectorNetworkPolicy(instance)).catch(unlessThere);
  for (const binding of [bindingOf("collect", "runner"), bindingOf("clean-up", "operator")])
    await shoot.create("RoleBinding", binding).catch(unlessThere);
}

/** Lets that user create NetworkPolicies and RoleBindings in the collectors' namespace alone. */
export function confineSetup(instance: string, user: string): KubeObject[] {
  const namespace = collectorNamespace(instance);

  const metadata = {
    name: `${namespace}-setup.${GROUP}`,
    labels: INTERNAL_LABELS,
    annotations: internalNote("confines what the operator sets up for the collectors."),
  };
  return enforced(metadata, {
    matchConstraints: {
      resourceRules: [
        {
          apiGroups: ["networking.k8s.io", "rbac.authorization.k8s.io"],
          apiVersions: ["*"],
          operations: ["CREATE"],
          resources: ["networkpolicies", "rolebindings"],
        },
      ],
    },
    matchConditions: [{ name: "is-the-operator", expression: `request.userInfo.username == '${user}'` }],
    validations: [
      {
        expression: `request.namespace == '${namespace}'`,
        message: `The operator may create these only in ${namespace}.`,
      },
    ],
  });
}

/** `image` and `paths` are CEL, so that a chart can fill them in. */
export function collectorObjects(instance: string, image: string, paths: string): KubeObject[] {
  const namespace = collectorNamespace(instance);
  const marks = {
    labels: INTERNAL_LABELS,
    annotations: internalNote("confines the pods that collect the nodes' evidence."),
  };

  const metadata = { name: `${namespace}.${GROUP}`, ...marks };
  const variables = {
    pod: "object.spec",
    own: "object.spec.containers[0]",
    image,
    added: paths,
    paths: `${JSON.stringify([...NODE_PATHS, GKE_PATH])} + variables.added`,
  };
  const objects = [
    {
      apiVersion: "v1",
      kind: "Namespace",
      metadata: {
        name: namespace,
        ...marks,
        labels: { ...marks.labels, "pod-security.kubernetes.io/enforce": "privileged" },
      },
    },

    ...enforced(metadata, {
      matchConstraints: {
        namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
        resourceRules: [{ apiGroups: [""], apiVersions: ["v1"], operations: ["CREATE"], resources: ["pods"] }],
      },
      variables: Object.entries(variables).map(([name, expression]) => ({ name, expression })),
      validations: Object.entries(CONDITIONS).map(([wanted, expression]) => ({
        expression,
        message: `This namespace admits only the node collector, which has ${wanted}.`,
      })),
    }),
  ];
  return objects;
}

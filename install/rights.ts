// What each component may do. The charts and the Gardener extension both take their RBAC from here.

import { GROUP, type KubeObject } from "../crds/fields.ts";
import { TRIAL_SCAN, WEBHOOK_NAME } from "../crds/webhook.ts";
import type { PolicyRule } from "../kube/kinds.ts";
import { allow, uniqueRules } from "../kube/rbac.ts";
import { OUTPUT_TYPES } from "../outputs/types.ts";
import { chainsName, dateShardNames, REQUESTERS, receiptsName } from "./state-names.ts";

export interface Rights {
  /** In the whole scanned cluster. */
  scanned: PolicyRule[];
  /** In the operator's namespace on the host. */
  host: PolicyRule[];
  /** In the whole host. */
  hostCluster?: PolicyRule[];
}

const writeScanStatus = [allow("get", GROUP, "compliancescans"), allow("patch", GROUP, "compliancescans/status")];
const DECISIONS = "compliancewaivers complianceattestations";
const createEvents = allow("create", "", "events");

export type Component =
  | "bridge"
  | "admission"
  | "schedule"
  | "versions"
  | "launch"
  | "deliver"
  | "status"
  | "notify"
  | "export"
  | "exportService"
  | "reports"
  | "scanner";

/** What Diki's privileged pods need, in kube-system of the scanned cluster. */
export const NODE_ACCESS: PolicyRule[] = [
  allow("create delete watch", "", "pods"),
  allow("create get", "", "pods/exec"),
];

/** In the collectors' namespace: what a scan needs, and what removes the pods that a killed one has left. */
export const COLLECTOR_RIGHTS: Record<"scanner" | "status", PolicyRule[]> = {
  scanner: [allow("create delete", "", "pods"), allow("get", "", "pods/log")],
  status: [allow("list delete", "", "pods")],
};

/** All that the account may do whose tokens are sent to kubelets. */
export const KUBELET_CONFIG: PolicyRule[] = [allow("get", "", "nodes/configz")];

/** In a shoot with workers, where a scan starts only once their nodes are there. */
export const WAITING_FOR_NODES: PolicyRule = allow("list", "", "nodes");

/** It also lets its holder run commands in any pod, so an install has it only on request. */
export const KUBELET_ACCESS: PolicyRule = allow("get", "", "nodes/proxy");

/** In a shoot, whose resource manager cannot write to the collectors' namespace. A policy confines them to that one. */
export const COLLECTOR_SETUP: PolicyRule[] = [
  allow("create", "networking.k8s.io", "networkpolicies"),
  allow("create", "rbac.authorization.k8s.io", "rolebindings"),
  allow("bind", "rbac.authorization.k8s.io", "clusterroles", ["diki-collect", "diki-clean-up"]),
];

/** In a shoot, to keep the copies of the landscape's schedules. */
export const REQUIRED_SCHEDULES: PolicyRule[] = [allow("create patch delete", GROUP, "scheduledcompliancescans")];

const identifyCluster = allow("get", "", "namespaces", ["kube-system"]);

/** Stands for the install's name in the rights, since a chart knows it only when it is rendered. */
export const INSTANCE: string = "INSTANCE";

export function leaseRights(...names: string[]): PolicyRule[] {
  return [
    allow("create", "coordination.k8s.io", "leases"),
    allow("get list watch patch", "coordination.k8s.io", "leases", names),
  ];
}

/** The components that each ServiceAccount runs, by the end of its name. */
export const ACCOUNTS: Record<"bundled" | "knative", Record<string, Component[]>> = {
  bundled: {
    operator: ["bridge", "admission", "schedule", "versions", "launch", "deliver", "status", "notify"],
    runner: ["scanner", "export"],
  },
  knative: {
    operator: ["bridge", "admission"],
    runner: ["scanner"],
    schedule: ["schedule"],
    versions: ["versions"],
    launch: ["launch"],
    deliver: ["deliver"],
    status: ["status"],
    notify: ["notify"],
    export: ["export", "exportService"],
    "dead-letter": [],
  },
};

/** What an account of the bundled pod may do on one side. */
export function rightsOf(
  account: "operator" | "runner" | "reports",
  side: "scanned" | "host",
  instance: string,
): PolicyRule[] {
  const rules = uniqueRules(
    (ACCOUNTS.bundled[account] ?? (["reports"] as const)).flatMap((component) => RIGHTS[component][side]),
  );
  return JSON.parse(JSON.stringify(rules).replaceAll(INSTANCE, instance));
}

export function webhookRights(configuration: string, resources = "validatingwebhookconfigurations"): Rights {
  return {
    scanned: [allow("get list watch patch", "admissionregistration.k8s.io", resources, [configuration])],
    host: [allow("create", "", "secrets"), allow("get list watch patch", "", "secrets", [`${INSTANCE}-webhook`])],
  };
}

export function tokensOf(instance: string, account: "sender" | "kubelet"): PolicyRule[] {
  return [allow("create", "", "serviceaccounts/token", [`${instance}-${account}`])];
}

/** The Gardener extension's controller, in the whole seed and in its own namespace. */
export const EXTENSION_RIGHTS: Record<"cluster" | "namespace", PolicyRule[]> = {
  cluster: [
    allow("get list watch patch", "extensions.gardener.cloud", "extensions"),
    allow("patch", "extensions.gardener.cloud", "extensions/status"),
    allow("get list watch", "extensions.gardener.cloud", "clusters"),
    allow("get list watch create patch delete", "resources.gardener.cloud", "managedresources"),
    allow("get list create delete", "", "secrets"),
    allow("get", "apps", "deployments statefulsets"),
    allow("list watch patch delete", "batch", "jobs"),
    allow("list", "", "pods"),
    allow("get list watch create patch delete", "", "configmaps"),
    allow("create", "", "events"),
    allow("get delete", "coordination.k8s.io", "leases", ["diki-leader"]),
  ],
  namespace: leaseRights(`${INSTANCE}-leader`, "gardener-extension-heartbeat"),
};

/** The shared operator's, beyond what each shoot's namespace grants it. */
export function sharedOperatorRights(): Record<"cluster" | "namespace", PolicyRule[]> {
  return {
    cluster: [allow("list watch", "batch", "jobs"), allow("list watch", "", "pods configmaps")],
    namespace: [
      allow("create get list watch patch", "coordination.k8s.io", "leases"),
      ...webhookRights(WEBHOOK_NAME).host,
    ],
  };
}

const ownWebhooks = webhookRights(WEBHOOK_NAME, "validatingwebhookconfigurations mutatingwebhookconfigurations");

export const RIGHTS: Record<Component, Rights> = {
  admission: {
    scanned: [...ownWebhooks.scanned, allow("create patch", GROUP, "compliancescans", [TRIAL_SCAN]), createEvents],
    host: ownWebhooks.host,
  },
  schedule: {
    scanned: [
      allow("get", GROUP, "scheduledcompliancescans"),
      allow("patch", GROUP, "scheduledcompliancescans/status compliancescans/status"),
      allow("get list create patch delete", GROUP, "compliancescans"),
      // The admission policy asks this of whoever creates a scan.
      allow("get", GROUP, "reportoutputs"),
      allow("get", "", "configmaps"),
      allow("use", GROUP, "compliancescans/policies"),
      identifyCluster,
      createEvents,
    ],
    host: [],
  },
  versions: { scanned: [allow("get create patch", GROUP, "dikiversionconfigs")], host: [] },
  bridge: {
    scanned: [allow("list watch", GROUP, `compliancescans scheduledcompliancescans dikiversionconfigs ${DECISIONS}`)],
    host: [
      allow("list watch", "batch", "jobs"),
      allow("list watch", "", "pods configmaps"),
      ...leaseRights(`${INSTANCE}-leader`),
    ],
  },
  launch: {
    scanned: [
      ...writeScanStatus,
      allow("list", GROUP, "compliancescans"),
      allow("get", GROUP, "reportoutputs scheduledcompliancescans"),
      allow("get", "", "configmaps secrets"),
      identifyCluster,
      createEvents,
    ],
    host: [
      allow("get list create patch delete", "batch", "jobs"),
      allow("list", "", "pods"),
      allow("get create patch delete", "", "configmaps"),
      allow("get create delete", "", "secrets"),
    ],
  },
  deliver: {
    scanned: [
      ...writeScanStatus,
      allow("get", GROUP, "reportoutputs scheduledcompliancescans"),
      allow("get", "", "secrets"),
      createEvents,
    ],
    host: [
      allow("get list create delete", "batch", "jobs"),
      allow("list", "", "pods"),
      allow("get list create patch delete", "", "configmaps"),
      allow("get create", "", "secrets"),
    ],
  },
  status: {
    scanned: [
      ...writeScanStatus,
      allow("patch", GROUP, "compliancescans"),
      createEvents,
      allow("get delete", "openreports.io", "clusterreports"),
      allow("get delete", "wgpolicyk8s.io", "clusterpolicyreports"),
    ],
    host: [
      allow("get delete", "batch", "jobs"),
      allow("list delete", "", "pods"),
      allow("get delete", "", "secrets"),
      allow("get list create patch delete", "", "configmaps"),
      allow("list", "", "events"),
    ],
  },
  notify: {
    scanned: [
      ...writeScanStatus,
      allow("get", GROUP, DECISIONS),
      allow("patch", GROUP, "compliancewaivers/status complianceattestations/status"),
      createEvents,
    ],
    host: [allow("get", "", "secrets"), allow("get create patch", "", "configmaps")],
  },
  export: {
    scanned: [
      ...writeScanStatus,
      allow("list", GROUP, `${DECISIONS} scheduledcompliancescans`),
      allow("patch", GROUP, "compliancewaivers/status"),
      ...Object.values(OUTPUT_TYPES).flatMap(({ rights }) => rights),
    ],
    host: [
      allow("create", "", "configmaps"),
      allow("get patch", "", "configmaps", [
        ...REQUESTERS.flatMap((requester) => [...dateShardNames(INSTANCE, requester), chainsName(INSTANCE, requester)]),
        receiptsName(INSTANCE),
      ]),
    ],
  },
  exportService: {
    // To tell the platform's own objects. An exporter in the scan's Pod has these as the scanner.
    scanned: [
      allow("list", "rbac.authorization.k8s.io", "clusterroles roles clusterrolebindings rolebindings"),
      allow("list", "", "pods services"),
      allow("list", "apps", "daemonsets deployments replicasets statefulsets"),
      allow("list", "batch", "cronjobs jobs"),
    ],
    host: [allow("get", "", "pods configmaps secrets")],
    hostCluster: [allow("create", "authentication.k8s.io", "tokenreviews")],
  },
  reports: {
    scanned: [
      allow("create", "authentication.k8s.io", "tokenreviews"),
      allow("create", "authorization.k8s.io", "subjectaccessreviews"),
      allow("get", GROUP, "compliancescans reportoutputs"),
      allow("list", GROUP, "compliancescans scheduledcompliancescans compliancewaivers"),
      allow("list", "", "namespaces"),
      allow("get", "", "configmaps secrets"),
    ],
    host: [allow("create", "", "secrets"), allow("get list watch patch", "", "secrets", [`${INSTANCE}-reports-tls`])],
  },
  scanner: {
    scanned: [
      allow("get list", "", "namespaces nodes pods podtemplates replicationcontrollers services"),
      KUBELET_ACCESS,
      allow("get list", "apps", "daemonsets deployments replicasets statefulsets"),
      allow("get list", "batch", "cronjobs jobs"),
      allow("get list", "autoscaling", "horizontalpodautoscalers"),
      allow("get list", "networking.k8s.io", "networkpolicies"),
      allow("list", "networking.k8s.io", "ingresses"),
      allow("list", "cilium.io", "ciliumnetworkpolicies ciliumclusterwidenetworkpolicies"),
      allow("list", "crd.projectcalico.org", "networkpolicies globalnetworkpolicies"),
      allow("get list", "rbac.authorization.k8s.io", "clusterroles roles"),
      allow("list", "rbac.authorization.k8s.io", "clusterrolebindings rolebindings"),
      allow("get list", "storage.k8s.io", "storageclasses"),
      allow("list", "", "serviceaccounts"),
    ],
    host: [],
  },
};

/** ClusterRoles for people, bound to nobody. Bind `team` with a RoleBinding, which limits it to that namespace's part. */
export function rolesForPeople(instance: string): (KubeObject & { rules: PolicyRule[] })[] {
  const report = allow("get", GROUP, "compliancescans/report");
  const auditor = [
    report,
    allow("get list watch", GROUP, `compliancescans scheduledcompliancescans dikiversionconfigs ${DECISIONS}`),
  ];
  return Object.entries({
    team: [report],
    auditor,
    "policy-author": [allow("use", GROUP, "compliancescans/policies")],
  }).map(([name, rules]) => ({
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "ClusterRole",
    metadata: { name: `${instance}-${name}` },
    rules,
  }));
}

/** What the scanner lists of Kubernetes' own kinds anyway. */
export const POLICY_KINDS_BY_DEFAULT: string[] = RIGHTS.scanner.scanned
  .filter(({ verbs, apiGroups: [group = ""] = [] }) => verbs.includes("list") && /^([a-z]*|.*\.k8s\.io)$/.test(group))
  .flatMap(({ apiGroups: [group] = [], resources = [] }) =>
    resources.map((name) => (group ? `${name}.${group}` : name)),
  );

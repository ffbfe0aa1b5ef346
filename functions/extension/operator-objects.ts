// What runs on the seed, or in the garden's runtime cluster.

import { SHOOT_OBJECTS_KEY } from "../../engine/plan.ts";
import {
  AUTOSCALING,
  HTTP_PORT,
  OPERATOR_RESOURCES,
  RUNNER_RESOURCES,
  SERVER,
  VOLUME_OWNER,
  WEBHOOK_PORT,
} from "../../install/pod.ts";
import { rightsOf, tokensOf } from "../../install/rights.ts";
import { type Settings, settingsDigest } from "../../install/settings.ts";
import { type Cluster, SERVED_ANNOTATION } from "../../kube/gardener.ts";
import type { PolicyRule } from "../../kube/kinds.ts";
import { INSTANCE_LABEL } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { grant, type Manifest } from "./grant.ts";
import { podLabelsOf, priorityClassOf, SHOOT_KUBECONFIG_MOUNT, shootAccessVolume } from "./operator-settings.ts";
import { INSTANCE, OPERATOR, type Place, REPORTS, RUNNER, SENDER, SHOOT_OBJECTS, wantsHibernation } from "./place.ts";

/** Only what the shoot's rules read: a whole cloud profile can outgrow a ConfigMap. */
function gardenCopies({ spec: { shoot, cloudProfile } }: Cluster): object[] {
  const { name, namespace, labels } = shoot.metadata;
  const { kind = "CloudProfile", name: profile } = shoot.spec?.cloudProfile ?? { name: shoot.spec?.cloudProfileName };
  const machineImages = cloudProfile?.spec?.machineImages?.map(({ name, versions }) => ({
    name,
    versions: versions?.map(({ version, classification, expirationDate, lifecycle }) => ({
      version,
      classification,
      expirationDate,
      lifecycle,
    })),
  }));
  // Gardener has merged a NamespacedCloudProfile with its parent here.
  const merged = {
    kind,
    metadata: { name: profile, namespace: kind === "CloudProfile" ? undefined : namespace },
    spec: { kubernetes: cloudProfile?.spec?.kubernetes, machineImages },
  };
  return [
    { kind: "Shoot", metadata: { name, namespace, labels }, spec: shoot.spec },
    ...(profile && cloudProfile?.spec ? [merged] : []),
  ];
}

const COMPONENTS = {
  operator: { name: OPERATOR, command: ["operator"], reaches: [], resources: OPERATOR_RESOURCES },
  reports: {
    name: REPORTS,
    command: ["function", "reports", "--tls"],
    reaches: ["public-networks", "private-networks"],
    resources: RUNNER_RESOURCES,
  },
};
type Component = keyof typeof COMPONENTS;

const selectorOf = (component: Component) => ({
  "app.kubernetes.io/instance": INSTANCE,
  "app.kubernetes.io/component": component,
});

function deploymentOf(component: Component, place: Place, settings: Settings, image: string): Manifest {
  const { name, command, reaches, resources } = COMPONENTS[component];
  const labels = podLabelsOf(
    place,
    component,
    "dns",
    "runtime-apiserver",
    ...(settings.notifications.length ? COMPONENTS.reports.reaches : reaches),
  );
  const shootAccess = place.cluster ? [{ name: "shoot", mountPath: SHOOT_KUBECONFIG_MOUNT, readOnly: true }] : [];
  const container = {
    name: component,
    image,
    args: [
      ...command,
      "--settings=/settings/settings.yaml",
      ...shootAccess.map(({ mountPath }) => `--target-kubeconfig=${mountPath}/kubeconfig`),
    ],
    ...SERVER,
    resources,
    volumeMounts: [{ name: "settings", mountPath: "/settings", readOnly: true }, ...shootAccess],
  };
  const pod = {
    serviceAccountName: name,
    priorityClassName: priorityClassOf(place, "operator"),
    imagePullSecrets: settings.runner.imagePullSecrets,
    enableServiceLinks: false,
    securityContext: VOLUME_OWNER,
    containers: [container],
    volumes: [
      { name: "settings", configMap: { name: OPERATOR } },
      ...shootAccess.map((mount) => ({ name: mount.name, ...shootAccessVolume(place, name) })),
    ],
  };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: {
      name,
      namespace: place.namespace,
      labels: { "high-availability-config.resources.gardener.cloud/type": "controller" },
      // Upstream's Deployment of this name has another selector.
      annotations: { "resources.gardener.cloud/delete-on-invalid-update": "true" },
    },
    spec: {
      replicas: wantsHibernation(place) ? 0 : 1,
      revisionHistoryLimit: 2,
      selector: { matchLabels: selectorOf(component) },
      template: {
        metadata: { labels, annotations: { "checksum/settings": sha256(JSON.stringify(settings)) } },
        spec: pod,
      },
    },
  };
}

/** `runnerRights` are those on the host, for a control plane. */
export function operatorObjects(
  place: Place,
  settings: Settings,
  image: string,
  runnerRights: PolicyRule[],
): Manifest[] {
  const named = (name: string) => ({ name, namespace: place.namespace });
  const core = (kind: string, name: string, rest = {}): Manifest => ({
    apiVersion: "v1",
    kind,
    metadata: named(name),
    ...rest,
  });
  const ports = (port: number) => JSON.stringify([{ protocol: "TCP", port }]);
  const scrapers = `from-all-${place.cluster ? "" : `${place.class}-`}scrape-targets-allowed-ports`;
  const from = place.cluster ? "from-all-webhook-targets-allowed-ports" : "from-world-to-ports";
  const ownOperator: Manifest[] = [
    core("Service", OPERATOR, {
      metadata: {
        ...named(OPERATOR),
        labels: selectorOf("operator"),
        annotations: {
          [`networking.resources.gardener.cloud/${from}`]: ports(WEBHOOK_PORT),
          [`networking.resources.gardener.cloud/${scrapers}`]: ports(HTTP_PORT),
        },
      },
      spec: {
        selector: selectorOf("operator"),
        ports: [
          { name: "webhook", port: 443, targetPort: WEBHOOK_PORT },
          { name: "metrics", port: HTTP_PORT },
        ],
      },
    }),
    deploymentOf("operator", place, settings, image),
    {
      apiVersion: "monitoring.coreos.com/v1",
      kind: "ServiceMonitor",
      metadata: { ...named(`${place.class}-${OPERATOR}`), labels: { prometheus: place.class } },
      spec: { selector: { matchLabels: selectorOf("operator") }, endpoints: [{ port: "metrics" }] },
    },
    {
      apiVersion: "autoscaling.k8s.io/v1",
      kind: "VerticalPodAutoscaler",
      metadata: named(OPERATOR),
      spec: {
        targetRef: { apiVersion: "apps/v1", kind: "Deployment", name: OPERATOR },
        ...AUTOSCALING,
      },
    },
  ];
  const { sharedOperator } = place;
  // Without its rights, the shared operator starts no Job in a shoot that is going to sleep.
  const isServed = sharedOperator && !wantsHibernation(place);
  const served = {
    labels: { [INSTANCE_LABEL]: INSTANCE },
    annotations: { [SERVED_ANNOTATION]: settingsDigest(settings) },
  };
  return [
    ...[...place.accounts, ...(place.cluster ? [SENDER] : [])].map((name) => core("ServiceAccount", name)),
    ...grant(
      named(REPORTS),
      named(REPORTS),
      place.accounts.includes(REPORTS) ? rightsOf("reports", "host", INSTANCE) : [],
    ),
    ...grant(named(OPERATOR), isServed ? sharedOperator : named(OPERATOR), rightsOf("operator", "host", INSTANCE)),
    ...grant(named(RUNNER), named(RUNNER), [
      ...rightsOf("runner", "host", INSTANCE),
      ...(place.cluster ? tokensOf(INSTANCE, "sender") : []),
      ...runnerRights,
    ]),
    core("ConfigMap", OPERATOR, {
      metadata: { ...named(OPERATOR), ...(isServed && served) },
      data: { "settings.yaml": JSON.stringify(settings) },
    }),
    ...(place.cluster
      ? [
          core("ConfigMap", SHOOT_OBJECTS, {
            data: { [SHOOT_OBJECTS_KEY]: JSON.stringify(gardenCopies(place.cluster)) },
          }),
        ]
      : []),
    ...(sharedOperator ? [] : ownOperator),
    ...(place.accounts.includes(REPORTS)
      ? [
          deploymentOf("reports", place, settings, image),
          core("Service", REPORTS, {
            spec: { selector: selectorOf("reports"), ports: [{ name: "https", port: 443, targetPort: WEBHOOK_PORT }] },
          }),
        ]
      : []),
  ];
}

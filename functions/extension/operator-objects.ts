// What runs on the seed, or in the garden's runtime cluster.
import { sha256 } from "../../lib/digest.ts";
import { AUTOSCALING, OPERATOR_RESOURCES, SERVER, VOLUME_OWNER, WEBHOOK_PORT } from "../../lib/install/pod.ts";
import { rightsOf } from "../../lib/install/rights.ts";
import type { Cluster } from "../../lib/kube/gardener.ts";
import type { PolicyRule } from "../../lib/kube/kinds.ts";
import { SHOOT_OBJECTS_KEY } from "../../lib/run/plan.ts";
import type { Settings } from "../../lib/settings.ts";
import { grant, type Manifest } from "./grant.ts";
import { podLabelsOf, priorityClassOf, SHOOT_KUBECONFIG_MOUNT, shootAccessVolume } from "./operator-settings.ts";
import { INSTANCE, OPERATOR, type Place, RUNNER, SHOOT_OBJECTS, wantsHibernation } from "./place.ts";

/** Only what the shoot's rules read: a whole cloud profile can outgrow a ConfigMap. */
function gardenCopies({ spec: { shoot, cloudProfile } }: Cluster): object[] {
  const { name, namespace, labels } = shoot.metadata;
  const { kind = "CloudProfile", name: profile } = shoot.spec?.cloudProfile ?? { name: shoot.spec?.cloudProfileName };
  const machineImages = cloudProfile?.spec?.machineImages?.map(({ name, versions }) => ({
    name,
    versions: versions?.map(({ version, classification, expirationDate }) => ({
      version,
      classification,
      expirationDate,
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

function deploymentOf(place: Place, settings: Settings, image: string): Manifest {
  const labels = podLabelsOf(place, "operator", "dns", "runtime-apiserver");
  const shootAccess = place.cluster ? [{ name: "shoot", mountPath: SHOOT_KUBECONFIG_MOUNT, readOnly: true }] : [];
  const container = {
    name: "operator",
    image,
    args: [
      "operator",
      "--settings=/settings/settings.yaml",
      ...shootAccess.map(({ mountPath }) => `--target-kubeconfig=${mountPath}/kubeconfig`),
    ],
    ...SERVER,
    resources: OPERATOR_RESOURCES,
    volumeMounts: [{ name: "settings", mountPath: "/settings", readOnly: true }, ...shootAccess],
  };
  const pod = {
    serviceAccountName: OPERATOR,
    priorityClassName: priorityClassOf(place, "operator"),
    imagePullSecrets: settings.runner.imagePullSecrets,
    enableServiceLinks: false,
    securityContext: VOLUME_OWNER,
    containers: [container],
    volumes: [
      { name: "settings", configMap: { name: OPERATOR } },
      ...shootAccess.map(({ name }) => ({ name, ...shootAccessVolume(place, OPERATOR) })),
    ],
  };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: {
      name: OPERATOR,
      namespace: place.namespace,
      labels: { "high-availability-config.resources.gardener.cloud/type": "controller" },
      // Upstream's Deployment of this name has another selector.
      annotations: { "resources.gardener.cloud/delete-on-invalid-update": "true" },
    },
    spec: {
      replicas: wantsHibernation(place) ? 0 : 1,
      revisionHistoryLimit: 2,
      selector: { matchLabels: SELECTOR },
      template: {
        metadata: { labels, annotations: { "checksum/settings": sha256(JSON.stringify(settings)) } },
        spec: pod,
      },
    },
  };
}

const SELECTOR = { "app.kubernetes.io/instance": INSTANCE, "app.kubernetes.io/component": "operator" };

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
  const ports = JSON.stringify([{ protocol: "TCP", port: WEBHOOK_PORT }]);
  const from = place.cluster ? "from-all-webhook-targets-allowed-ports" : "from-world-to-ports";
  return [
    core("ServiceAccount", OPERATOR),
    core("ServiceAccount", RUNNER),
    ...grant(named(OPERATOR), named(OPERATOR), rightsOf("operator", "host", INSTANCE)),
    ...grant(named(RUNNER), named(RUNNER), runnerRights),
    core("ConfigMap", OPERATOR, { data: { "settings.yaml": JSON.stringify(settings) } }),
    ...(place.cluster
      ? [
          core("ConfigMap", SHOOT_OBJECTS, {
            data: { [SHOOT_OBJECTS_KEY]: JSON.stringify(gardenCopies(place.cluster)) },
          }),
        ]
      : []),
    core("Service", OPERATOR, {
      metadata: { ...named(OPERATOR), annotations: { [`networking.resources.gardener.cloud/${from}`]: ports } },
      spec: { selector: SELECTOR, ports: [{ name: "webhook", port: 443, targetPort: WEBHOOK_PORT }] },
    }),
    deploymentOf(place, settings, image),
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
}

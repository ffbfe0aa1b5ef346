import type { KubeObject } from "../../../crds/fields.ts";
import { type Kind, RESOURCES } from "../../../kube/kinds.ts";
import { dig, isRecord } from "../../../lib/input/record.ts";
import { partsOfImage } from "../../checks/workloads/image-references.ts";
import { templateOf } from "../templates.ts";

// What the API server makes of a manifest before a policy sees it, for workloads, Services and bindings.

type Written = Record<string, unknown>;

const entriesOf = (list: unknown): Written[] => [list].flat().filter(isRecord);

function fill(object: unknown, defaults: Written): void {
  if (isRecord(object))
    for (const [key, value] of Object.entries(defaults)) if (value !== undefined) object[key] ??= value;
}

/** Go leaves these out when they are false or empty. */
const OMITTED =
  /^(host(Network|PID|IPC|Port)|readOnly|stdin|tty|labels|annotations|volumes|volumeMounts|initContainers|ports|env|envFrom|args|command|add|drop|limits|requests|tolerations|imagePullSecrets|nodeSelector|sysctls|serviceAccountName)$/;

function omitEmpty(value: unknown): void {
  for (const object of entriesOf(value))
    for (const [key, inner] of Object.entries(object))
      if (OMITTED.test(key) && (typeof inner === "object" ? Object.keys(inner ?? {}).length === 0 : !inner))
        delete object[key];
      else if (!/^(labels|annotations|matchLabels|nodeSelector)$/.test(key)) omitEmpty(inner);
}

function fillContainer(container: Written, isPod: boolean, isOnHost: boolean): void {
  const { tag } = partsOfImage(`${container.image}`);
  const isLatest = tag ? tag === "latest" : !`${container.image}`.includes("@");
  fill(container, {
    imagePullPolicy: isLatest ? "Always" : "IfNotPresent",
    resources: {},
    terminationMessagePath: "/dev/termination-log",
    terminationMessagePolicy: "File",
  });
  for (const port of entriesOf(container.ports))
    fill(port, { protocol: "TCP", hostPort: isPod && isOnHost ? port.containerPort : undefined });
  for (const probe of entriesOf([container.livenessProbe, container.readinessProbe, container.startupProbe]))
    fill(probe, { timeoutSeconds: 1, periodSeconds: 10, successThreshold: 1, failureThreshold: 3 });
  const resources = container.resources as Written;
  for (const amounts of entriesOf([resources.limits, resources.requests]))
    for (const key in amounts) amounts[key] = `${amounts[key]}`;
  if (isPod && isRecord(resources.limits))
    resources.requests = { ...resources.limits, ...(resources.requests as Written) };
}

function fillPodSpec(spec: Written, isPod: boolean): void {
  fill(spec, {
    dnsPolicy: "ClusterFirst",
    restartPolicy: "Always",
    schedulerName: "default-scheduler",
    securityContext: {},
    terminationGracePeriodSeconds: 30,
  });
  fill(spec, {
    serviceAccountName: spec.serviceAccount ?? (isPod ? "default" : undefined),
    enableServiceLinks: isPod || undefined,
  });
  fill(spec, { serviceAccount: spec.serviceAccountName });
  for (const container of [...entriesOf(spec.containers), ...entriesOf(spec.initContainers)])
    fillContainer(container, isPod, spec.hostNetwork === true);
  for (const volume of entriesOf(spec.volumes)) if (Object.keys(volume).length === 1) volume.emptyDir = {};
}

const SPEC_DEFAULTS: Written = {
  Deployment: {
    replicas: 1,
    revisionHistoryLimit: 10,
    progressDeadlineSeconds: 600,
    strategy: { type: "RollingUpdate", rollingUpdate: { maxSurge: "25%", maxUnavailable: "25%" } },
  },
  StatefulSet: { replicas: 1, revisionHistoryLimit: 10, podManagementPolicy: "OrderedReady" },
  ReplicaSet: { replicas: 1 },
  ReplicationController: { replicas: 1 },
  Job: { backoffLimit: 6, parallelism: 1, suspend: false },
  CronJob: { concurrencyPolicy: "Allow", suspend: false, successfulJobsHistoryLimit: 3, failedJobsHistoryLimit: 1 },
  Service: { type: "ClusterIP", sessionAffinity: "None" },
};

export function applyApiDefaults(object: KubeObject): void {
  const { apiVersion, spec, subjects } = object as unknown as Written;
  const kind = object.kind as Kind;
  if (!Object.hasOwn(RESOURCES, kind) || RESOURCES[kind].apiVersion !== apiVersion) return;
  const podSpec = kind === "Pod" ? spec : templateOf(kind, object)?.spec;
  if (isRecord(podSpec)) {
    omitEmpty(object);
    fillPodSpec(podSpec, kind === "Pod");
  }
  fill(spec, (SPEC_DEFAULTS[kind] ?? {}) as Written);
  if (kind === "Service")
    for (const port of entriesOf(dig(spec, "ports"))) fill(port, { protocol: "TCP", targetPort: port.port });
  if (kind === "Secret") fill(object, { type: "Opaque" });
  for (const subject of entriesOf(subjects))
    if (subject.kind !== "ServiceAccount") fill(subject, { apiGroup: "rbac.authorization.k8s.io" });
}

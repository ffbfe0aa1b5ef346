import type { Metadata, OwnerReference } from "../../crds/fields.ts";
import { DELIVERIES_KEY } from "../../engine/plan.ts";
import { CA_BUNDLE_MOUNT, RESTRICTED, VOLUME_OWNER } from "../../install/pod.ts";
import { proxyVariables, type Settings } from "../../install/settings.ts";
import type { Live } from "../../kube/client.ts";
import type { Container, Job, PodSpec, Volume } from "../../kube/kinds.ts";
import { kubeconfigOf, serviceAccountAccess } from "../../kube/kubeconfig.ts";
import { EXPORT_CONTAINER, reportAudience, type Subject } from "../../kube/scan-objects.ts";

// What a scan's Job and a delivery Job have in common.

/** `status` deletes a Job at once. This is for one that outlives an uninstall. */
const LEFTOVER_SECONDS = 7 * 86_400;

export const HOST_KUBECONFIG_KEY: string = "host-kubeconfig";

/** A Pod whose scanned cluster is another reaches the host with its own token. */
export function hostKubeconfig(): string {
  return kubeconfigOf(serviceAccountAccess("https://kubernetes.default.svc"));
}

export function runnerContainer(settings: Settings, own: Container): Container {
  const {
    runner,
    runner: { targetAccess },
  } = settings;
  const variables = {
    // The kubelet fills this in.
    ...proxyVariables(settings, "$(KUBERNETES_SERVICE_HOST)"),
    ...(runner.caBundle && { NODE_EXTRA_CA_CERTS: `${CA_BUNDLE_MOUNT}/${runner.caBundle.key}` }),
    ...(targetAccess && { KUBECONFIG: `${targetAccess.mountPath}/kubeconfig` }),
  };
  const env = [
    ...(own.env ?? []),
    ...Object.entries(variables).map(([name, value]) => ({ name, value })),
    ...(runner.extraEnv ?? []),
  ] as NonNullable<Container["env"]>;
  const volumeMounts = [
    ...(own.volumeMounts ?? []),
    ...(targetAccess ? [{ name: "target", mountPath: targetAccess.mountPath, readOnly: true }] : []),
    ...(runner.caBundle ? [{ name: "ca-bundle", mountPath: CA_BUNDLE_MOUNT, readOnly: true }] : []),
  ];
  return {
    ...own,
    ...(env.length > 0 && { env }),
    imagePullPolicy: runner.imagePullPolicy,
    resources: runner.resources,
    terminationMessagePolicy: "FallbackToLogsOnError",
    securityContext: runner.securityContext ?? RESTRICTED,
    volumeMounts,
  };
}

/** With an export Service, the Pod gets no credentials, only a token that names its scan. */
export function exporterOf(
  settings: Settings,
  scan: Pick<Subject, "uid">,
  secretName: string,
  own: Required<Pick<Container, "args" | "volumeMounts">>,
): { container: Container; volume: Volume } {
  const { exportUrl } = settings;
  const handover = exportUrl
    ? [`--url=${exportUrl}`, "--token=/deliveries/token"]
    : [`--deliveries=/deliveries/${DELIVERIES_KEY}`];
  return {
    container: runnerContainer(settings, {
      name: EXPORT_CONTAINER,
      image: settings.runner.image,
      args: ["export", ...own.args, ...handover],
      volumeMounts: [...own.volumeMounts, { name: "deliveries", mountPath: "/deliveries", readOnly: true }],
    }),
    volume: {
      name: "deliveries",
      ...(exportUrl
        ? { projected: { sources: [{ serviceAccountToken: { path: "token", audience: reportAudience(scan.uid) } }] } }
        : { secret: { secretName } }),
    },
  };
}

export function runnerJob(
  { runner, scanDeadlineSeconds }: Settings,
  { labels, annotations }: Metadata,
  pod: PodSpec,
): NonNullable<Job["spec"]> {
  return {
    // A second attempt would make a second report.
    backoffLimit: 0,
    podReplacementPolicy: "Failed",
    // So that the Job still tells of an eviction when its Pod is gone.
    podFailurePolicy: {
      rules: [{ action: "FailJob", onPodConditions: [{ type: "DisruptionTarget", status: "True" }] }],
    },
    ttlSecondsAfterFinished: LEFTOVER_SECONDS,
    activeDeadlineSeconds: scanDeadlineSeconds,
    template: {
      metadata: {
        labels: { ...runner.podLabels, ...labels },
        annotations: {
          ...runner.podAnnotations,
          ...annotations,
          "cluster-autoscaler.kubernetes.io/safe-to-evict": "false",
        },
      },
      spec: {
        restartPolicy: "Never",
        terminationGracePeriodSeconds: 15,
        serviceAccountName: runner.serviceAccountName,
        enableServiceLinks: false,
        imagePullSecrets: runner.imagePullSecrets,
        priorityClassName: runner.priorityClassName,
        nodeSelector: runner.nodeSelector,
        tolerations: runner.tolerations,
        affinity: runner.affinity,
        securityContext: runner.podSecurityContext ?? VOLUME_OWNER,
        ...pod,
        volumes: [
          ...(pod.volumes ?? []),
          ...(runner.targetAccess ? [{ ...runner.targetAccess.volume, name: "target" }] : []),
          ...(runner.caBundle ? [{ name: "ca-bundle", configMap: { name: runner.caBundle.configMap } }] : []),
        ],
      },
    },
  };
}

export function ownedByJob({ metadata: { name, uid } }: Live<"Job">): OwnerReference[] {
  return [{ apiVersion: "batch/v1", kind: "Job", name, uid }];
}

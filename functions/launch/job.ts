// The objects of one run, on the host.

import { GROUP, type Metadata } from "../../crds/fields.ts";
import { CONFIG_KEY, DELIVERIES_KEY, PLAN_KEY, SIGNING_KEY } from "../../engine/plan.ts";
import { type Collector, collectorNamespace } from "../../install/collector.ts";
import type { Settings } from "../../install/settings.ts";
import { encodedData, type Live } from "../../kube/client.ts";
import type { ConfigMap, Job, Secret, Volume } from "../../kube/kinds.ts";
import { SERVICE_ACCOUNT } from "../../kube/kubeconfig.ts";
import { internalMarks, marksOf, runName, SCAN_CONTAINER } from "../../kube/scan-objects.ts";
import { sha256 } from "../../lib/digest.ts";
import { deliveriesJson } from "../../outputs/delivery/delivery.ts";
import { requiredDue } from "../../state/required.ts";
import { signalsAnnotation } from "../../state/state.ts";
import {
  exporterOf,
  HOST_KUBECONFIG_KEY,
  hostKubeconfig,
  ownedByJob,
  runnerContainer,
  runnerJob,
} from "../jobs/runner.ts";
import { SHOOT_MOUNT } from "./engine-config.ts";
import type { Prepared } from "./prepare.ts";

/** Tells whether a Job that an interrupted launch left behind still fits the scan's options. */
export const PLAN_DIGEST: string = `${GROUP}/plan-sha256`;

export function planDigest({ plan, config, engineImage }: Prepared): string {
  return sha256(JSON.stringify([plan, config, engineImage]));
}

function metadataOf({ plan }: Prepared, settings: Settings): Metadata {
  const internal = internalMarks(settings, "part of one scan's run, and deleted when that ends.");
  const { labels, annotations } = marksOf(plan.scan, internal.labels);
  return {
    name: runName(plan.scan.uid),
    namespace: settings.namespace,
    labels,
    annotations: { ...internal.annotations, ...annotations },
  };
}

const readsHost = ({ plan }: Prepared) =>
  plan.rulesets.some(({ provider }) => provider === "gardener" || provider === "virtualgarden");

/** What the kubelet mounts for a ServiceAccount. Declared by hand, it can be left out of the engine's container. */
const HOST_ACCESS: Volume = {
  name: "host",
  projected: {
    sources: [
      { serviceAccountToken: { path: "token" } },
      { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
    ],
  },
};

function collectorOf({ plan: { scan } }: Prepared, { instance, runner, nodePaths: paths, shoot }: Settings): Collector {
  // A seed's pull secrets never reach a shoot.
  return {
    namespace: collectorNamespace(instance),
    image: runner.image,
    imagePullSecrets: shoot ? [] : runner.imagePullSecrets,
    paths,
    scan,
  };
}

export function suspendedJob(prepared: Prepared, settings: Settings): Job {
  const {
    runner: { targetAccess },
    shoot,
  } = settings;
  const metadata = metadataOf(prepared, settings);
  const { name } = metadata;
  const config = { name: "config", mountPath: "/config", readOnly: true };
  const scan = runnerContainer(settings, {
    name: SCAN_CONTAINER,
    image: prepared.engineImage,
    args: ["run", `--config=/config/${CONFIG_KEY}`, "--all", "--output=/output/report.json"],
    env: [
      { name: "API_RETRY_SECONDS", value: "120" },
      ...(settings.nodeAccess
        ? [{ name: "NODE_COLLECTOR", value: JSON.stringify(collectorOf(prepared, settings)) }]
        : []),
      ...(settings.kubeletAccess ? [] : [{ name: "KUBELET_ACCESS", value: "false" }]),
      ...(settings.kubeletAccess === "direct"
        ? [
            {
              name: "KUBELET_ACCOUNT",
              value: `${settings.sender?.namespace ?? settings.namespace}/${settings.instance}-kubelet`,
            },
          ]
        : []),
      ...(targetAccess ? [] : [{ name: "SCAN_JOB_NAMESPACE", value: settings.namespace }]),
    ],
    volumeMounts: [
      config,
      { name: "output", mountPath: "/output" },
      ...(shoot ? [{ name: "shoot", mountPath: SHOOT_MOUNT, readOnly: true }] : []),
    ],
  });
  const hasToken = !targetAccess || readsHost(prepared);
  const needsOwnToken = !hasToken && !settings.exportUrl;
  const exporter = exporterOf(settings, prepared.plan.scan, name, {
    args: [
      `--plan=/config/${PLAN_KEY}`,
      "--report=/output/report.json",
      ...(targetAccess ? [`--host-kubeconfig=/config/${HOST_KUBECONFIG_KEY}`] : []),
    ],
    volumeMounts: [
      config,
      { name: "output", mountPath: "/output", readOnly: true },
      ...(needsOwnToken ? [{ name: HOST_ACCESS.name, mountPath: SERVICE_ACCOUNT, readOnly: true }] : []),
    ],
  });
  const job = runnerJob(settings, metadata, {
    automountServiceAccountToken: hasToken,
    initContainers: [scan],
    containers: [exporter.container],
    volumes: [
      { name: "config", configMap: { name } },
      { name: "output", emptyDir: {} },
      ...(shoot ? [{ name: "shoot", configMap: { name: shoot.objects } }] : []),
      ...(needsOwnToken ? [HOST_ACCESS] : []),
      exporter.volume,
    ],
  });
  return {
    metadata: {
      ...metadata,
      annotations: {
        ...metadata.annotations,
        [PLAN_DIGEST]: planDigest(prepared),
        // A required schedule learns from the Job's end that its run is lost.
        ...(prepared.plan.required && signalsAnnotation({ events: [requiredDue(prepared.plan.required)] })),
      },
    },
    spec: { ...job, suspend: true },
  };
}

/** The Job owns both, so they go when it goes. */
export function filesOf(
  prepared: Prepared,
  settings: Settings,
  job: Live<"Job">,
): { ConfigMap: ConfigMap; Secret: Secret } {
  const metadata = { ...metadataOf(prepared, settings), ownerReferences: ownedByJob(job) };
  return {
    ConfigMap: {
      metadata,
      immutable: true,
      data: {
        [CONFIG_KEY]: prepared.config,
        [PLAN_KEY]: JSON.stringify(prepared.plan),
        ...((readsHost(prepared) || settings.runner.targetAccess) && { [HOST_KUBECONFIG_KEY]: hostKubeconfig() }),
      },
    },
    Secret: {
      metadata,
      immutable: true,
      data: encodedData({
        [DELIVERIES_KEY]: deliveriesJson(prepared.deliveries),
        ...(prepared.signingKey && { [SIGNING_KEY]: prepared.signingKey }),
      }),
    },
  };
}

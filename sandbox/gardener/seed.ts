// A seed: a cluster with Gardener's CRDs and priority classes, a resource manager, and the extension from its chart.

import { RESOURCES } from "../../kube/kinds.ts";
import { toYaml } from "../../lib/input/yaml.ts";
import { packagePath } from "../../lib/package.ts";
import { type ControlPlane, startControlPlane } from "../control-plane.ts";
import { type StandInNode, startNode } from "../node/node.ts";
import { openCrd } from "../open-crd.ts";
import { execute } from "../processes.ts";
import { rolledOut, SANDBOX_SETTINGS, type SandboxOptions } from "../sandbox.ts";
import { commandsFor, type OpenSite } from "../site.ts";
import { type SeedNetwork, startSeedNetwork } from "./network.ts";
import { realResourceManager } from "./real-resource-manager.ts";
import { type StartResourceManager, standInResourceManager } from "./resource-manager.ts";

export interface SeedOptions extends Omit<SandboxOptions, "knative"> {
  /** The path of a real gardener-resource-manager. */
  resourceManager?: string;
  /** Installs Gardener's CRDs, instead of ones that take anything. */
  installCrds?(cluster: ControlPlane): Promise<unknown>;
  /** Installs the extension in the namespace extension-diki with these values, instead of Helm. */
  installExtension?(cluster: ControlPlane, values: unknown[]): Promise<unknown>;
}

export interface Seed extends ControlPlane {
  node: StandInNode;
  network: SeedNetwork;
  /** Stands in for the host aliases that pods in a shoot's namespace get. */
  urls: Map<string, string>;
  startResourceManager: StartResourceManager;
  stopResourceManager(): Promise<unknown>;
  /** Installs or upgrades the chart in a namespace, with these values on top. */
  install(namespace: string, values?: object): Promise<void>;
}

const PRIORITY_CLASSES = ["system-100", "system-300", "system-900", "garden-system-100", "garden-system-200"];
const VALUES = {
  settings: { ...SANDBOX_SETTINGS, outputNetworks: ["127.0.0.0/8"] },
  gardener: { seed: { name: "sandbox" } },
};

export async function startSeed(site: OpenSite, options: SeedOptions, name = "seed"): Promise<Seed> {
  const cluster = await startControlPlane(site, name);
  site.onStop(cluster.connection.close);
  const crds = (["Cluster", "Extension", "ManagedResource"] as const).map((kind) =>
    openCrd(RESOURCES[kind].apiVersion, kind, RESOURCES[kind].namespaced ? "Namespaced" : "Cluster"),
  );
  await options.installCrds?.(cluster);
  await cluster.apply(
    ...(options.installCrds ? [] : crds),
    openCrd("autoscaling.k8s.io/v1", "VerticalPodAutoscaler"),
    openCrd("monitoring.coreos.com/v1", "ServiceMonitor"),
    openCrd("monitoring.coreos.com/v1", "PrometheusRule"),
    ...PRIORITY_CLASSES.map((name) => ({
      apiVersion: "scheduling.k8s.io/v1",
      kind: "PriorityClass",
      metadata: { name: `gardener-${name}` },
      value: 1000,
    })),
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "garden" } },
  );
  const network = await startSeedNetwork();
  site.onStop(network.stop);
  const urls = new Map<string, string>();
  const node = await startNode({
    ...site,
    urls,
    envOf: ({ metadata }): Record<string, string> =>
      metadata.namespace?.startsWith("shoot-") ? {} : { HTTPS_PROXY: network.url },
    cluster,
    commandOf: options.commandOf ?? commandsFor(),
    env: { PATH: site.machine.path },
  });
  site.onStop(node.stop);
  await cluster.startControllers();
  const startResourceManager = options.resourceManager
    ? realResourceManager(site, options.resourceManager)
    : standInResourceManager;
  const stopResourceManager = await startResourceManager({ seed: cluster });
  site.onStop(stopResourceManager);

  async function install(namespace: string, values = {}): Promise<void> {
    const command = [
      "upgrade",
      "--install",
      "--create-namespace",
      "diki",
      packagePath("charts", "gardener-extension-diki"),
      "--values=-",
    ];
    await execute(
      [site.programs.helm, `--kubeconfig=${cluster.kubeconfig}`, `--namespace=${namespace}`, ...command],
      toYaml(VALUES, ...(options.values ?? []), values),
    );
    await rolledOut(cluster, namespace);
  }
  await (options.installExtension?.(cluster, [VALUES, ...(options.values ?? [])]) ?? install("extension-diki"));
  return { ...cluster, node, network, urls, startResourceManager, stopResourceManager, install };
}

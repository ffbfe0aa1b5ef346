// One cluster with the operator, installed by Helm from the chart that ships.

import { whole } from "../kube/client.ts";
import type { Kinds } from "../kube/kinds.ts";
import { toYaml } from "../lib/input/yaml.ts";
import { packagePath } from "../lib/package.ts";
import { until } from "../lib/time.ts";
import { type ControlPlane, startControlPlane } from "./control-plane.ts";
import { installKnativeCrds, type KnativeOptions, knativeController } from "./knative/knative.ts";
import { type StandInNode, startNode } from "./node/node.ts";
import type { CommandOf } from "./node/pod.ts";
import { execute } from "./processes.ts";
import { commandsFor, type OpenSite } from "./site.ts";

export const RELEASE: string = "diki";
export const OPERATOR_NAMESPACE: string = "diki-system";

export interface SandboxOptions {
  /** Leaves out the example workloads. */
  empty?: boolean;
  /** Chart values, on top of the sandbox's own. */
  values?: object[];
  commandOf?: CommandOf;
  apiServerFlags?: string[];
  knative?: KnativeOptions;
  /** The chart to install first. An upgrade always takes the one that ships. */
  chart?: string;
}

export interface Sandbox extends ControlPlane {
  node: StandInNode;
  /** Where each cluster-local URL is reached from this machine. */
  urls: Map<string, string>;
  helm(args: string[], input?: string): Promise<string>;
  /** Upgrades the release with these values on top, and waits for it. */
  upgrade(values: object): Promise<void>;
}

export const SANDBOX_SETTINGS: object = { engine: "Builtin", podStartGraceSeconds: 2, outputRetrySeconds: 60 };
const SANDBOX_VALUES = { settings: { ...SANDBOX_SETTINGS, cluster: { name: "sandbox" } } };
/** Pods share this machine's network, where a real kubelet may hold the chart's default port. */
const LOCAL_WEBHOOK = { webhook: { port: 10443 } };

export function isRolledOut({ metadata, spec, status }: Kinds["Deployment"]): boolean {
  const counts = [status?.replicas, status?.updatedReplicas, status?.readyReplicas];
  return status?.observedGeneration === metadata.generation && counts.every((count = 0) => count === spec?.replicas);
}

export async function applyExamples(cluster: ControlPlane): Promise<void> {
  await cluster.kubectl(["apply", `--filename=${packagePath("examples", "workloads.yaml")}`]);
  await rolledOut(cluster);
}

export async function rolledOut({ kube }: Pick<ControlPlane, "kube">, namespace?: string): Promise<void> {
  await until("all Deployments to be ready", async () =>
    (await kube.list("Deployment", { namespace }, whole)).every(isRolledOut),
  );
  await until("the former pods to go", async () =>
    (await kube.list("Pod", { namespace, metadataOnly: true }, whole)).every(
      ({ metadata }) => !metadata.deletionTimestamp,
    ),
  );
}

export async function startSandbox(site: OpenSite, options: SandboxOptions = {}): Promise<Sandbox> {
  const { progress, path } = site.machine;
  progress("Starting etcd and kube-apiserver");
  const cluster = await startControlPlane(site, "sandbox", options.apiServerFlags);
  await cluster.kubectl(["apply", "--server-side", `--filename=${packagePath("examples", "namespace.yaml")}`]);
  site.onStop(cluster.connection.close);
  const helm = (args: string[], input?: string) =>
    execute(
      [site.programs.helm, `--kubeconfig=${cluster.kubeconfig}`, `--namespace=${OPERATOR_NAMESPACE}`, ...args],
      input,
    );
  // Helm merges the documents of a values file in order.
  const install = (chart: string | undefined, ...more: object[]) =>
    helm(
      ["upgrade", "--install", RELEASE, chart ?? packagePath("charts", "diki-operator"), "--values=-"],
      toYaml(
        SANDBOX_VALUES,
        chart ? {} : LOCAL_WEBHOOK,
        { knative: { enabled: Boolean(options.knative) } },
        ...(options.values ?? []),
        ...more,
      ),
    );

  if (options.knative) await installKnativeCrds(cluster, options.knative);
  progress("Installing the operator with Helm");
  await install(options.chart);
  progress("Starting kube-controller-manager and a stand-in node, which runs our own pods as local processes");
  const urls = new Map<string, string>();
  const node = await startNode({
    ...site,
    urls,
    cluster,
    commandOf: options.commandOf ?? commandsFor(),
    env: { PATH: path },
  });
  site.onStop(node.stop);
  const syncKnative =
    options.knative && knativeController(site, cluster, node, OPERATOR_NAMESPACE, urls, options.knative);
  await syncKnative?.();
  await cluster.startControllers();
  await (options.empty ? rolledOut(cluster) : applyExamples(cluster));
  return {
    ...cluster,
    node,
    urls,
    helm,
    async upgrade(values) {
      await install(undefined, values);
      await syncKnative?.();
      await rolledOut(cluster, OPERATOR_NAMESPACE);
    },
  };
}

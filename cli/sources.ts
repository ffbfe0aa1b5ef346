// Connects a config's providers to their clusters.
import { clusterSource } from "../scanner/cluster-source.ts";
import type { ProviderConfig } from "../scanner/config.ts";
import type { Sources } from "../scanner/engine.ts";
import { type ClusterFlags, connectTo } from "./environment.ts";

export function liveSources({ args }: ProviderConfig, flags: ClusterFlags = {}): Sources {
  return { cluster: clusterSource(connectTo({ ...flags, kubeconfig: flags.kubeconfig ?? args.kubeconfigPath })) };
}

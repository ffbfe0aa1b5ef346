import { setFlagsFromString } from "node:v8";
import type { Clusters, Runtime } from "../../functions/runtime/runtime.ts";
import { proxyVariables, type Settings } from "../../install/settings.ts";
import { kubeClient } from "../../kube/client.ts";
import type { Connection } from "../../kube/connection.ts";
import { connectTo, keepHeapSmall, log } from "../environment.ts";

export interface RuntimeFlags {
  settings: string;
  targetKubeconfig?: string;
}

export function openRuntime(
  settings: Settings,
  flags: RuntimeFlags,
): {
  runtime: Runtime;
  connections: Record<keyof Clusters, Connection>;
} {
  Object.assign(process.env, proxyVariables(settings, process.env.KUBERNETES_SERVICE_HOST ?? ""));
  const host = connectTo();
  const scanned = flags.targetKubeconfig ? connectTo({ kubeconfig: flags.targetKubeconfig }) : host;
  return {
    connections: { host, scanned },
    runtime: { host: kubeClient(host), scanned: kubeClient(scanned), settings, log, now: () => new Date() },
  };
}

/** For a process that runs once per cluster and mostly waits. */
export function tradeSpeedForMemory(): void {
  keepHeapSmall();
  for (const flag of ["--max-opt=1", "--optimize-for-size"]) setFlagsFromString(flag);
}

import { kubeClient } from "../lib/kube/client.ts";
import { retrieve } from "../lib/outputs/retrieve.ts";
import { type ClusterFlags, connectTo, emit } from "./environment.ts";
import { findByName } from "./find.ts";

export async function getReport(name: string, flags: ClusterFlags & { output?: string }): Promise<void> {
  const kube = kubeClient(connectTo(flags));
  emit(await retrieve(kube, await findByName(kube, "ComplianceScan", name)), flags.output);
}

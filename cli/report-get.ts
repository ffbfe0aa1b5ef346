import { UserError } from "../lib/errors.ts";
import { suggest } from "../lib/input/nearest.ts";
import { type Kube, kubeClient, type Live } from "../lib/kube/client.ts";
import { retrieve } from "../lib/outputs/retrieve.ts";
import { type ClusterFlags, connectTo, emit } from "./environment.ts";

export async function findScan(kube: Kube, name: string): Promise<Live<"ComplianceScan">> {
  const scan = await kube.get("ComplianceScan", { name });
  if (scan) return scan;
  const names = await kube
    .list("ComplianceScan", { metadataOnly: true }, ({ metadata }) => metadata.name)
    .catch(() => []);
  throw new UserError(
    `There is no ComplianceScan "${name}". ${names.length ? suggest(name, names) : "Create one first."}`,
  );
}

export async function getReport(name: string, flags: ClusterFlags & { output?: string }): Promise<void> {
  const kube = kubeClient(connectTo(flags));
  emit(await retrieve(kube, await findScan(kube, name)), flags.output);
}

// Copies the Secrets of the landscape's outputs to where one cluster's operator may read them.
import { type Output, serverOf } from "../../crds/report-output.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { Ref } from "../../lib/kube/kinds.ts";
import type { Settings } from "../../lib/settings.ts";
import type { Manifest } from "./grant.ts";

/** Stands for the extension's own namespace, whose name Gardener makes up. */
const OWN_NAMESPACE = "extension";

export async function copyOutputSecrets(
  host: Kube,
  settings: Settings,
  ownNamespace: string,
): Promise<{ settings: Settings; secrets: Manifest[] }> {
  const outputs = structuredClone(settings.outputs);
  const refsOf = (output: Output) =>
    [serverOf(output)?.credentialsRef, serverOf(output)?.tls?.caSecretRef].flatMap((ref): Ref[] => (ref ? [ref] : []));
  const copies = outputs
    .flatMap(({ output }) => refsOf(output))
    .map(async (ref, index) => {
      const source = await host.get("Secret", {
        name: ref.name,
        namespace: ref.namespace === OWN_NAMESPACE ? ownNamespace : ref.namespace,
      });
      const metadata = { name: `diki-output-${index}`, namespace: settings.namespace };
      Object.assign(ref, metadata);
      // A missing Secret fails its output in each scan, not every shoot's reconciliation.
      return source ? [{ apiVersion: "v1", kind: "Secret", metadata, data: source.data }] : [];
    });
  return { secrets: (await Promise.all(copies)).flat(), settings: { ...settings, outputs } };
}

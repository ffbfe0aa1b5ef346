import { existsSync } from "node:fs";
import { shared } from "./shared.ts";

/** The real CRDs if the test data is there, and otherwise ones that take anything. */
export async function installPolicyCrds({ kubectl, apply }, group) {
  const kinds = group === "openreports.io" ? ["Report", "ClusterReport"] : ["PolicyReport", "ClusterPolicyReport"];
  for (const kind of kinds) {
    const plural = `${kind.toLowerCase()}s`;
    const real = shared("crds", "openreports", `${group}_${plural}.yaml`);
    const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } };
    const versions = [
      { name: group === "openreports.io" ? "v1alpha1" : "v1alpha2", served: true, storage: true, schema },
    ];
    const spec = {
      group,
      names: { kind, plural },
      scope: kind.startsWith("Cluster") ? "Cluster" : "Namespaced",
      versions,
    };
    if (existsSync(real)) await kubectl(["apply", "--server-side", "--filename", real]);
    else
      await apply({
        apiVersion: "apiextensions.k8s.io/v1",
        kind: "CustomResourceDefinition",
        metadata: { name: `${plural}.${group}` },
        spec,
      });
    await kubectl(["wait", "--for=condition=Established", `crd/${plural}.${group}`]);
  }
}

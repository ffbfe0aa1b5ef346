import { existsSync } from "node:fs";
import { openCrd } from "../../sandbox/open-crd.ts";
import { shared } from "./shared.ts";

/** The real CRDs if the test data is there, and otherwise ones that take anything. */
export async function installPolicyCrds({ kubectl, apply }, group) {
  const kinds = group === "openreports.io" ? ["Report", "ClusterReport"] : ["PolicyReport", "ClusterPolicyReport"];
  for (const kind of kinds) {
    const plural = `${kind.toLowerCase()}s`;
    const real = shared("crds", "openreports", `${group}_${plural}.yaml`);
    const apiVersion = `${group}/${group === "openreports.io" ? "v1alpha1" : "v1alpha2"}`;
    if (existsSync(real)) await kubectl(["apply", "--server-side", "--filename", real]);
    else await apply(openCrd(apiVersion, kind, kind.startsWith("Cluster") ? "Cluster" : "Namespaced"));
    await kubectl(["wait", "--for=condition=Established", `crd/${plural}.${group}`]);
  }
}

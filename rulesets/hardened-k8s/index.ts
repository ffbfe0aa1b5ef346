import type { Ruleset } from "../rule.ts";
import { noEscalation, trustedImages } from "./containers.ts";
import { defaultDeny, noNodePorts } from "./network.ts";
import { noWildcardResources, noWildcardVerbs } from "./rbac.ts";
import { deletedVolumes, noHostPaths, safeVolumeTypes } from "./storage.ts";

export const hardenedK8s: Ruleset = {
  id: "security-hardened-k8s",
  name: "Security Hardened Kubernetes Cluster",
  versions: ["v0.1.0"],
  providers: ["managedk8s"],
  rules: () => [
    defaultDeny,
    noEscalation,
    deletedVolumes,
    safeVolumeTypes,
    noNodePorts,
    trustedImages,
    noWildcardResources,
    noWildcardVerbs,
    noHostPaths,
  ],
};

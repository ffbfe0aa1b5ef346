import { noNodePorts } from "../../checks/exposure.ts";
import { defaultDeny } from "../../checks/network.ts";
import { noWildcardResources, noWildcardVerbs } from "../../checks/rbac/wildcards.ts";
import { deletedVolumes, noHostPaths, safeVolumeTypes } from "../../checks/storage.ts";
import { noEscalation, trustedImages } from "../../checks/workloads/containers.ts";
import { type Ruleset, rule } from "../ruleset.ts";

const RULES = [
  rule("2000", "High", "Each namespace must deny ingress and egress traffic by default.", defaultDeny),
  rule("2001", "High", "Containers must not be able to gain privileges.", noEscalation),
  rule("2002", "Medium", "StorageClasses must delete volumes that are released.", deletedVolumes),
  rule("2003", "Medium", "Pods must use only safe volume types.", safeVolumeTypes),
  rule("2004", "Medium", "Services must not be of type NodePort.", noNodePorts),
  rule("2005", "High", "Images must come from trusted repositories.", trustedImages),
  rule("2006", "Medium", "Roles must not use wildcards in resources.", noWildcardResources),
  rule("2007", "Medium", "Roles must not use wildcards in verbs.", noWildcardVerbs),
  rule("2008", "High", "Pods must not use directories of the host.", noHostPaths),
];

export const hardenedK8s: Ruleset = {
  id: "security-hardened-k8s",
  name: "Security Hardened Kubernetes Cluster",
  versions: ["v0.1.0"],
  providers: ["managedk8s"],
  rules: () => RULES,
};

import { labelValue } from "../../kube/label-selector.ts";
import { inObject } from "./causes.ts";
import { type Check, check, NotApplicable } from "./check.ts";
import { minorIn } from "./versions.ts";

// The API versions that Kubernetes has removed, from its deprecation guide.

/** By API version: the kinds, or * for all others, and the minor release that no longer serves them. */
const REMOVALS: Record<string, Record<string, number>> = {
  "admissionregistration.k8s.io/v1beta1": { MutatingWebhookConfiguration: 22, ValidatingWebhookConfiguration: 22 },
  "apiextensions.k8s.io/v1beta1": { "*": 22 },
  "apiregistration.k8s.io/v1beta1": { "*": 22 },
  "apps/v1beta1": { "*": 16 },
  "apps/v1beta2": { "*": 16 },
  "authentication.k8s.io/v1beta1": { TokenReview: 22 },
  "authorization.k8s.io/v1beta1": { "*": 22 },
  "autoscaling/v2beta1": { "*": 25 },
  "autoscaling/v2beta2": { "*": 26 },
  "batch/v1beta1": { "*": 25 },
  "certificates.k8s.io/v1beta1": { CertificateSigningRequest: 22 },
  "coordination.k8s.io/v1beta1": { Lease: 22 },
  "discovery.k8s.io/v1beta1": { "*": 25 },
  "events.k8s.io/v1beta1": { "*": 25 },
  "extensions/v1beta1": { Ingress: 22, "*": 16 },
  "flowcontrol.apiserver.k8s.io/v1beta1": { "*": 26 },
  "flowcontrol.apiserver.k8s.io/v1beta2": { "*": 29 },
  "flowcontrol.apiserver.k8s.io/v1beta3": { "*": 32 },
  "networking.k8s.io/v1beta1": { Ingress: 22, IngressClass: 22 },
  "node.k8s.io/v1beta1": { "*": 25 },
  "policy/v1beta1": { "*": 25 },
  "rbac.authorization.k8s.io/v1beta1": { "*": 22 },
  "scheduling.k8s.io/v1beta1": { PriorityClass: 22 },
  "storage.k8s.io/v1beta1": {
    CSIDriver: 22,
    CSINode: 22,
    StorageClass: 22,
    VolumeAttachment: 22,
    CSIStorageCapacity: 27,
  },
};

export function removalOf(apiVersion: string, kind: string): number | undefined {
  const kinds = labelValue(REMOVALS, apiVersion);
  return labelValue(kinds, kind) ?? kinds?.["*"];
}

export const servedApis: Check = check({
  fix: "Move the manifest to the API version that has replaced it.",
  async run(scope) {
    const { cluster, report } = scope;
    if (!cluster.outdated)
      throw new NotApplicable("A cluster gives its objects only in versions that it serves. Scan the manifests.");
    const minor = (await minorIn(scope)) ?? Number.POSITIVE_INFINITY;
    let hasFailed = false;
    for (const { apiVersion, target } of cluster.outdated) {
      const removal = removalOf(apiVersion, target.kind ?? "") ?? 0;
      if (removal <= minor)
        report("Failed", `Kubernetes 1.${removal} has removed ${apiVersion}.`, target, {
          facts: [inObject("apiVersion")],
        });
      hasFailed ||= removal <= minor;
    }
    if (!hasFailed) report("Passed", "No manifest has an API version that is removed.");
  },
});

// The findings that one value fixes.
import type { Field } from "../../reports/facts/stored.ts";

export interface Remedy {
  /** A list is added to the one that is there. */
  value: boolean | string | string[];
  /** Where the field is missing, it is set once on the pod. */
  isForPod?: boolean;
  /** Setting it where it is missing keeps a workload running. Any other change can break one. */
  isSafe?: boolean;
}

const REMEDIES = new Map<string, Remedy>([
  ["securityContext.allowPrivilegeEscalation", { value: false, isSafe: true }],
  ["securityContext.seccompProfile.type", { value: "RuntimeDefault", isForPod: true, isSafe: true }],
  ["securityContext.runAsNonRoot", { value: true, isForPod: true }],
  ["securityContext.readOnlyRootFilesystem", { value: true }],
  ["securityContext.privileged", { value: false }],
  ["securityContext.procMount", { value: "Default" }],
  ["securityContext.capabilities.drop", { value: ["ALL"] }],
  ["automountServiceAccountToken", { value: false }],
  ["hostPID", { value: false }],
  ["hostIPC", { value: false }],
  ["hostNetwork", { value: false }],
]);

export function remedyOf(field: Field | undefined): Remedy | undefined {
  return REMEDIES.get(field?.path ?? "");
}

export function describeRemedy({ path }: Field, { value }: Remedy): string {
  return Array.isArray(value) ? `Add ${value} to ${path}.` : `Set ${path}: ${value}.`;
}

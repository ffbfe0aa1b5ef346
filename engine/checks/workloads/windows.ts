import type { Pod } from "../../../kube/kinds.ts";

/** Whether the pod can run only on Windows, where Linux's fields do nothing. Pod Security goes by `os` alone. */
export function isWindows({ spec }: Pod): boolean {
  return (spec.os?.name ?? spec.nodeSelector?.["kubernetes.io/os"]) === "windows";
}

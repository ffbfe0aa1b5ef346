import type { Pod } from "../../../kube/kinds.ts";
import { type Cel, optional } from "../admission.ts";

/** Whether the pod can run only on Windows, where Linux's fields do nothing. Pod Security goes by `os` alone. */
export function isWindows({ spec }: Pod): boolean {
  return (spec.os?.name ?? spec.nodeSelector?.["kubernetes.io/os"]) === "windows";
}

export const IS_WINDOWS: Cel = `${optional("it.spec.os.name")}.or(${optional("it.spec.nodeSelector")}[?"kubernetes.io/os"]).orValue("") == "windows"`;

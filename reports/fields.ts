// The field of an object that a finding is about. It follows from the rule and its result, so it is known for any report.

import { ESCALATIONS } from "./changes/escalation.ts";
import type { Finding } from "./findings.ts";
import { splitDetails } from "./locations.ts";

export interface Field {
  /** In a `pod`, the path starts at the finding's container or volume, or else at the pod's spec. */
  in: "pod" | "object";
  path: string;
  /** Tells findings of one path apart, such as two ports. */
  value?: string;
}

type Finder = (details: string, message: string) => Field;

const inPod = (path: string, value?: string): Field => ({ in: "pod", path, value });
const inContext = (path: string, value?: string) => inPod(`securityContext.${path}`, value);
const inObject = (path: string, value?: string): Field => ({ in: "object", path, value });

const WAYS_TO_ESCALATE = [
  inContext("privileged"),
  inContext("windowsOptions.hostProcess"),
  inContext("capabilities.add", "SYS_ADMIN"),
];

const FINDERS: Record<string, Finder> = {
  "2001": (_, message) => WAYS_TO_ESCALATE[ESCALATIONS.indexOf(message)] ?? inContext("allowPrivilegeEscalation"),
  "PSS-B001 KH-709": () => inContext("windowsOptions.hostProcess"),
  "PSS-B002": (details) => inPod(details),
  "KH-702": () => inPod("hostPID"),
  "KH-703": () => inPod("hostIPC"),
  "KH-704": () => inPod("hostNetwork"),
  "PSS-B003 KH-701": () => inContext("privileged"),
  "PSS-B004": (details) => inContext("capabilities.add", details),
  "PSS-B005 PSS-R001 KH-710 2003 2008": () => inPod(""),
  "PSS-B006 KH-711 242414": (details) => inPod("ports.hostPort", details.replace("port: ", "")),
  "PSS-B008": (_, message) => inContext("appArmorProfile", message),
  "PSS-B009": (_, message) => inContext("seLinuxOptions", message),
  "PSS-B010 PSS-R007": () => inContext("procMount"),
  "PSS-B011 PSS-R005 KH-712": () => inContext("seccompProfile.type"),
  "PSS-B012": (details) => inContext("sysctls", details),
  "PSS-R002 KH-705": () => inContext("allowPrivilegeEscalation"),
  "PSS-R003 KH-706": () => inContext("runAsNonRoot"),
  "PSS-R004": () => inContext("runAsUser"),
  "PSS-R006 KH-708": (details, message) =>
    message.includes("capabilities.add") ? inContext("capabilities.add", details) : inContext("capabilities.drop"),
  "KH-707": (_, message) => {
    if (message.includes("privileged")) return inContext("privileged");
    return message.includes("capabilities.add")
      ? inContext("capabilities.add", "NET_RAW")
      : inContext("capabilities.drop");
  },
  "KH-713": () => inContext("readOnlyRootFilesystem"),
  "KH-714": (details) => inPod(`resources.${details}`),
  "KH-715": () => inPod("automountServiceAccountToken"),
  "242415 KH-716 KH-718": (details) => {
    const [, source, name] = /^(\w+): ([^,]*)/.exec(details) ?? [];
    return inPod(source === "secret" ? "envFrom" : "env", name ?? details);
  },
  "2005": () => inPod("image", "repository"),
  "KH-717": () => inPod("image", "tag"),
  "242383 KH-803": () => inObject("metadata.namespace"),
  "2002": () => inObject("reclaimPolicy"),
  "2004": () => inObject("spec.type"),
  "2006 KH-617": (details) => inObject("rules.resources", details),
  "2007 KH-618": (details) => inObject("rules.verbs", details),
  "KH-619": () => inObject("automountServiceAccountToken"),
  "KH-804": (details) => inObject("spec.tls", details),
  "KH-805": () => inObject("spec.externalIPs"),
  "KH-806": () => inObject("apiVersion"),
};

const BY_RULE = new Map(
  Object.entries(FINDERS).flatMap(([ids, find]) => ids.split(" ").map((id) => [id, find] as const)),
);
/** The others have ids of their own that look alike. */
const RULESETS = ["disa-kubernetes-stig", "security-hardened-k8s", "pod-security-standards", "kubernetes-hardening"];

export function fieldOf({ ruleset, rule, message, target }: Finding): Field | undefined {
  const find = RULESETS.includes(ruleset.id) && target.name ? BY_RULE.get(rule.id) : undefined;
  return find?.(splitDetails(target).details ?? "", message);
}

/** Equal for the findings of one object that are about the same field. */
export function fieldKey({ target }: Finding, field: Field | undefined): string {
  return field ? `${target.container ?? target.volume ?? ""} ${field.path} ${field.value ?? ""}` : "";
}

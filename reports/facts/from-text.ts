// The one place that reads a finding's message. It derives the facts of Diki's reports, and of ours up to 0.2.0, which
// hold none. What those said does not change, so nothing is ever added here for a new rule.

import { GENERATED_SUFFIX } from "../../kube/generated-names.ts";
import type { Annex } from "../annex.ts";
import { isBinding } from "../changes/identity.ts";
import { objectKeyOf } from "../coverage/coverage.ts";
import { splitDetails } from "../locations.ts";
import { POLICY_RULESET } from "../rule-names.ts";
import { type Report, rulesOf, type Target } from "../schema.ts";
import type { Result } from "../targets.ts";
import type { Fact } from "./fact.ts";

/** A finding, as far as its facts follow from it. */
export interface Stated extends Record<"provider" | "ruleset", { id: string }> {
  rule: { id: string; checks?: Result[] };
  message: string;
  target: Target;
}

type Reader = (details: string, message: string, target: Target) => Fact;

const inPod = (path: string, value?: string): Fact => ({ in: "pod", path, value });
const inContext = (path: string, value?: string) => inPod(`securityContext.${path}`, value);
const inObject = (path: string, value?: string): Fact => ({ in: "object", path, value });
const vague = (fact: Fact): Fact => ({ ...fact, isVague: true });

const ESCALATIONS = new Map<string, Fact>([
  ["The container is privileged.", { ...inContext("privileged"), degree: 3 }],
  ["The container is a Windows host process.", { ...inContext("windowsOptions.hostProcess"), degree: 2 }],
  ["The container adds the capability SYS_ADMIN.", { ...inContext("capabilities.add", "SYS_ADMIN"), degree: 1 }],
]);

const RIGHT = /^(\S+) on ([^.\s]+)(?:\.(\S+))?(?: named (.*))?$/s;

function rightIn(path: string, details: string): Fact {
  const [, verb, resource, group = "", name] = RIGHT.exec(details) ?? [];
  // `* on *` was written for all URLs too, and so shows no right on any resource.
  const mayBeUrl = !group && (resource?.startsWith("/") || (resource === "*" && path === "rules.verbs"));
  if (!details) return vague(inObject(path));
  if (!verb || !resource || mayBeUrl) return inObject(path, details);
  const right = { verbs: [verb], groups: [group], resources: [resource], ...(name && { names: [name] }) };
  return { ...inObject(path), rights: [right] };
}

const ONLY_NAMED = ", for objects that the role names.";

const READERS: Record<string, Reader> = {
  "2001": (_, message) => ESCALATIONS.get(message) ?? { ...inContext("allowPrivilegeEscalation"), degree: 0 },
  "PSS-B001 KH-709": () => inContext("windowsOptions.hostProcess"),
  "PSS-B002": (details) => inPod(details),
  "KH-702": () => inPod("hostPID"),
  "KH-703": () => inPod("hostIPC"),
  "KH-704": () => inPod("hostNetwork"),
  "PSS-B003 KH-701": () => inContext("privileged"),
  "PSS-B004": (details) => inContext("capabilities.add", details),
  "PSS-B005 KH-710": (details) => ({ ...inPod("hostPath", details), covers: "below" }),
  "PSS-R001 2003 2008": () => vague(inPod("")),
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
    if (message.includes("privileged")) return { ...inContext("privileged"), degree: 2 };
    return message.includes("capabilities.add")
      ? { ...inContext("capabilities.add", "NET_RAW"), degree: 1 }
      : { ...inContext("capabilities.drop"), degree: 0 };
  },
  "KH-713": () => inContext("readOnlyRootFilesystem"),
  "KH-714": (details) => inPod(`resources.${details}`),
  "KH-715": () => inPod("automountServiceAccountToken"),
  "242415 KH-716 KH-718": (details) => {
    const [, source, name] = /^(\w+): ([^,]*)/.exec(details) ?? [];
    return source === "secret" ? inPod("envFrom", name?.replace(GENERATED_SUFFIX, "")) : inPod("env", name ?? details);
  },
  "2005": (_, __, { imageRef = "" }) => inPod("image", imageRef.replace(/(:[^:/@]*)?(@.*)?$/s, "")),
  "KH-717": () => inPod("image", "tag"),
  "242383 KH-803": () => inObject("metadata.namespace"),
  "2002": () => inObject("reclaimPolicy"),
  "2004": () => inObject("spec.type"),
  "2006 KH-617": (details) => rightIn("rules.resources", details),
  "2007 KH-618": (details) => rightIn("rules.verbs", details),
  "KH-619": () => inObject("automountServiceAccountToken"),
  "KH-804": (details) => inObject("spec.tls", details),
  "KH-805": () => vague(inObject("spec.externalIPs")),
  "KH-806": () => inObject("apiVersion"),
};

const BY_RULE = new Map(
  Object.entries(READERS).flatMap(([ids, read]) => ids.split(" ").map((id) => [id, read] as const)),
);
/** The others have ids of their own that look alike. */
const RULESETS = ["disa-kubernetes-stig", "security-hardened-k8s", "pod-security-standards", "kubernetes-hardening"];

const isOfBinding = ({ ruleset, rule, target }: Stated) =>
  RULESETS.includes(ruleset.id) && rule.id.startsWith("KH-6") && isBinding(target);

/** For a finding of which nothing is known but its target. */
export function factsInDetails(target: Target): Fact[] {
  const { details } = splitDetails(target);
  return details ? [{ path: "", value: details }] : NO_FACT;
}
const NO_FACT = [vague({ path: "", degree: 1 })];

export function factsInText(finding: Stated, { locations }: Annex): Fact[] {
  const { ruleset, rule, message, target } = finding;
  const { details = "" } = splitDetails(target);
  const read = RULESETS.includes(ruleset.id) && target.name ? BY_RULE.get(rule.id) : undefined;
  if (read) return [read(details, message, target)];
  if (isOfBinding(finding)) return [vague({ path: "rules", degree: Number(!message.endsWith(ONLY_NAMED)) })];
  // A policy's message is computed from the object, so in files another message is another offence.
  return ruleset.id === POLICY_RULESET && locations ? [{ path: "", value: message }] : factsInDetails(target);
}

/** What the text of an open finding says, if it holds all that the finding's facts would. */
export type Wording = (finding: Stated) => string | undefined;

const OLD_OPENING = "The pod violates this control: ";

/** An unchanged finding of a later report has the same wording, and so needs no facts to be recognised. */
export function wordingsIn(report: Report): Wording {
  let paths: Map<string, string> | undefined;
  const volumeOf = (target: Target) => `${objectKeyOf(target)} ${target.volume} ${splitDetails(target).place}`;
  /** Only Pod Security's rule on host paths names the path. */
  function pathOf(target: Target): string | undefined {
    paths ??= new Map(
      rulesOf(report)
        .filter(({ rule }) => rule.id === "PSS-B005" || rule.id === "KH-710")
        .flatMap(({ rule }) => rule.checks.flatMap(({ targets }) => targets ?? []))
        .map((one) => [volumeOf(one), splitDetails(one).details ?? ""]),
    );
    return paths.get(volumeOf(target));
  }
  return (finding) => {
    const { rule, message, target } = finding;
    const plain = message.replace(OLD_OPENING, "").replace(/^./, (first) => first.toUpperCase());
    if (target.volume && message.includes("hostPath")) return pathOf(target) && `${plain} ${pathOf(target)}`;
    const lacksRights =
      isOfBinding(finding) && (message.includes(ONLY_NAMED.slice(0, -1)) || message.startsWith("Rights are"));
    return lacksRights || rule.id === "KH-805"
      ? undefined
      : `${plain} ${target.imageRef?.replace(/(:[^:/@]*)?(@.*)?$/s, "") ?? ""}`;
  };
}

// Which rules one cause can break. A waiver names them all, so it still holds when a ruleset joins a schedule.
// A rule too many does no harm, since the waiver's cause must match too.

import { ANY_CAUSE } from "../../reports/decisions/cause.ts";
import type { Waivable } from "../../reports/decisions/command.ts";
import { ruleResolver } from "../../reports/rule-names.ts";
import { ALIKE } from "../frameworks/alike.ts";
import { knownRuleNames } from "./lookup.ts";

const hardened = (id: number) => `security-hardened-k8s/${id}`;
const ESCALATION = hardened(2001);
const ADDED = "securityContext.capabilities.add";
const ON_VOLUMES = [hardened(2003), "PSS-R001"];
const ON_HOST_PATHS = [...ON_VOLUMES, hardened(2008), "PSS-B005", "KH-710"];

/** By a cause's field, or by `FIELD=VALUE`. Any other cause breaks just a rule and those of its group. */
const SHARED: Record<string, string[]> = {
  hostPath: ON_HOST_PATHS,
  hostPID: ["PSS-B002", "KH-702"],
  hostIPC: ["PSS-B002", "KH-703"],
  hostNetwork: ["PSS-B002", "KH-704"],
  "ports.hostPort": ["PSS-B006", "KH-711", "242414"],
  env: ["242415", "KH-716", "KH-718"],
  annotations: ["PSS-B008", "PSS-B011"],
  "securityContext.privileged": [ESCALATION, "PSS-B003", "KH-701", "KH-707"],
  "securityContext.windowsOptions.hostProcess": [ESCALATION, "PSS-B001", "KH-709"],
  "securityContext.allowPrivilegeEscalation": [ESCALATION, "PSS-R002", "KH-705"],
  "securityContext.capabilities.drop": ["PSS-R006", "KH-707", "KH-708"],
  [ADDED]: ["PSS-B004", "PSS-R006", "KH-708"],
  [`${ADDED}=SYS_ADMIN`]: [ESCALATION],
  [`${ADDED}=NET_RAW`]: ["KH-707"],
  [`${ADDED}=ALL`]: [ESCALATION, "KH-707"],
  "securityContext.procMount": ["PSS-B010", "PSS-R007"],
  "securityContext.seccompProfile.type=Unconfined": ["PSS-B011", "PSS-R005", "KH-712"],
  rules: Array.from({ length: 16 }, (_, index) => `KH-${601 + index}`),
};

/** Rules on one setting, where `ALIKE` does not have them all. */
const ON_ONE_SETTING = [
  ["242383", "242417", "KH-803"],
  ["242402", "242465", "KH-214"],
  ["242403", "242461", "KH-228"],
  ["242405", "242444", "KH-102"],
  ["242406", "242457", "KH-119"],
  ["242407", "242456", "KH-118"],
  ["242408", "KH-101"],
  ["242429", "KH-224", "KH-230"],
  ["242447", "KH-112"],
  ["242452", "KH-114"],
  ["242455", "KH-110"],
  ["242460", "KH-105"],
];
const GROUPS = [...ON_ONE_SETTING, ...Object.entries(ALIKE).map(([own, others]) => [own, ...others.split(" ")])];

const resolve = ruleResolver(knownRuleNames());

/** A runtime takes a capability in any case, and with or without CAP_. */
const inOneSpelling = (cause: string) => cause.toUpperCase().replace("=CAP_", "=");

function sharedBy(cause: string, isOfVolume: boolean): string[] {
  if (cause === ANY_CAUSE) return isOfVolume ? ON_HOST_PATHS : [];
  const rows = Object.entries(SHARED).filter(([start]) =>
    `${inOneSpelling(cause)}=`.startsWith(`${start.toUpperCase()}=`),
  );
  return [...rows.flatMap(([, rules]) => rules), ...(isOfVolume ? ON_VOLUMES : [])];
}

/** `rule` is one that the finding breaks. It and the result are RULESET/ID. */
export function rulesBrokenBy({ place, causes }: Waivable, rule: string): string[] {
  const shared = causes.flatMap((cause) => sharedBy(cause, Boolean(place.volume))).map(resolve);
  const groups = GROUPS.map((group) => group.map(resolve));
  // Without a cause nothing shows that a rule which is alike found the same.
  const alike = causes.includes(ANY_CAUSE) ? [] : groups.filter((group) => group.includes(rule)).flat();
  return [...new Set([rule, ...(shared.includes(rule) ? shared : alike)])].sort();
}

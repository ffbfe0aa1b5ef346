import { at, type Cel, each, matching, NOTHING, offence, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { control, has, inSpec } from "./control.ts";

/** By the version that first allowed them. */
const SYSCTLS: [number, RegExp][] = [
  [
    0,
    /^(kernel\.shm_rmid_forced|net\.ipv4\.(ip_local_port_range|ip_unprivileged_port_start|ping_group_range|tcp_syncookies))$/,
  ],
  [27, /^net\.ipv4\.ip_local_reserved_ports$/],
  [29, /^net\.ipv4\.tcp_(fin_timeout|keepalive_(time|intvl|probes))$/],
  [32, /^net\.ipv4\.tcp_[rw]mem$/],
  [37, /^net\.ipv4\.tcp_(slow_start_after_idle|notsent_lowat)$/],
];

const FIELD = "securityContext.sysctls";

function unsafeIn(minor: number): Cel {
  const isSafe = SYSCTLS.filter(([first]) => minor >= first).map(([, safe]) => matching("sysctl.name", safe));
  const found = offence({ path: FIELD, value: 'sysctl.name.replace("/", ".")', details: "sysctl.name" });
  return each("sysctl", at(`it.spec.${FIELD}`, []), only(isSafe.join(" || "), NOTHING, found));
}

export const safeSysctls: Check = control(
  "Remove the sysctl.",
  inSpec(
    ({ spec }, minor) =>
      (spec.securityContext?.sysctls ?? [])
        .filter(({ name }) => !SYSCTLS.some(([first, safe]) => minor >= first && safe.test(name)))
        // The kernel takes a slash for a dot.
        .map(({ name }) => has(FIELD, name, inPod(FIELD, name.replaceAll("/", ".")))),
    unsafeIn,
  ),
);

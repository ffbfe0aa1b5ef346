import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { control, has } from "./control.ts";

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

export const safeSysctls: Check = control("Remove the sysctl.", ({ spec }, minor) =>
  (spec.securityContext?.sysctls ?? [])
    .filter(({ name }) => !SYSCTLS.some(([first, safe]) => minor >= first && safe.test(name)))
    // The kernel takes a slash for a dot.
    .map(({ name }) => has(FIELD, name, inPod(FIELD, name.replaceAll("/", ".")))),
);

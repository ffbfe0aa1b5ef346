import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, inContainers, is, since } from "./control.ts";

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe", "postStart", "preStop"] as const;

export const noProbesOfOtherHosts: Check = control(
  "Remove host from the probe or lifecycle hook.",
  since(
    34,
    inContainers((container) =>
      gather(PROBES, (field) => {
        const isHook = field === "postStart" || field === "preStop";
        const one = isHook ? container.lifecycle?.[field] : container[field];
        const host = one?.httpGet?.host || one?.tcpSocket?.host;
        return host ? [is(`the host of ${field}`, host, inPod(isHook ? `lifecycle.${field}` : field, host))] : [];
      }),
    ),
  ),
);

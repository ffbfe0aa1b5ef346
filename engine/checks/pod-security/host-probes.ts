import { all, type Cel, inContainer, named, only, optional } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, inContainers, is, since } from "./control.ts";

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe", "postStart", "preStop"] as const;

const isHook = (field: string): field is "postStart" | "preStop" => field === "postStart" || field === "preStop";
const pathOf = (field: string) => (isHook(field) ? `lifecycle.${field}` : field);

function offenceAt(path: string): Cel {
  const host = `${optional(`container.${path}.httpGet.host`)}.or(${optional(`container.${path}.tcpSocket.host`)}).orValue("")`;
  return named("host", host, only('host != ""', inContainer({ path, value: "host" })));
}

export const noProbesOfOtherHosts: Check = control(
  "Remove host from the probe or lifecycle hook.",
  since(
    34,
    inContainers(
      (container) =>
        gather(PROBES, (field) => {
          const one = isHook(field) ? container.lifecycle?.[field] : container[field];
          const host = one?.httpGet?.host || one?.tcpSocket?.host;
          return host ? [is(`The host of ${field}`, host, inPod(pathOf(field), host))] : [];
        }),
      () => all(...PROBES.map(pathOf).map(offenceAt)),
    ),
  ),
);

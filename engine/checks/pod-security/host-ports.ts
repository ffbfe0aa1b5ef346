import type { Fact } from "../../../reports/facts/fact.ts";
import { at, type Cel, each, inContainer, named, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, has, inContainers } from "./control.ts";

export const HOST_PORT: string = "ports.hostPort";

export function hostPortFact({ hostPort, protocol = "TCP" }: { hostPort?: number; protocol?: string }): Fact {
  return inPod(HOST_PORT, protocol === "TCP" ? `${hostPort}` : `${hostPort}/${protocol}`);
}

/** `condition` and `details` see the port on the host as `number`. In a template, the host's network has not set it yet. */
export function hostPortOffences(condition: Cel, details: Cel): Cel {
  const onHost = only(
    `${at("port.hostPort", 0)} > 0 || !${at("it.spec.hostNetwork", false)}`,
    at("port.hostPort", 0),
    "port.containerPort",
  );
  const value = `string(number) + ${only(`${at("port.protocol", "TCP")} == "TCP"`, '""', '"/" + port.protocol')}`;
  const offences = only(condition, inContainer({ path: HOST_PORT, value, details }));
  return each("port", at("container.ports", []), named("number", onHost, offences));
}

export const noHostPorts: Check = control(
  "Remove the hostPort, and use a Service.",
  inContainers(
    ({ ports = [] }) =>
      gather(ports, (port) => (port.hostPort ? [has(HOST_PORT, port.hostPort, hostPortFact(port))] : [])),
    () => hostPortOffences("number > 0", "number"),
  ),
  HOST_PORT,
);

import type { Fact } from "../../../reports/facts/fact.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, has, inContainers } from "./control.ts";

export const HOST_PORT: string = "ports.hostPort";

export function hostPortFact({ hostPort, protocol = "TCP" }: { hostPort?: number; protocol?: string }): Fact {
  return inPod(HOST_PORT, protocol === "TCP" ? `${hostPort}` : `${hostPort}/${protocol}`);
}

export const noHostPorts: Check = control(
  "Remove the hostPort, and use a Service.",
  inContainers(({ ports = [] }) =>
    gather(ports, (port) => (port.hostPort ? [has(HOST_PORT, port.hostPort, hostPortFact(port))] : [])),
  ),
  HOST_PORT,
);

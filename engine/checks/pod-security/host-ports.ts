import type { Container } from "../../../kube/kinds.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { at, type Cel, each, inContainer, literal, named, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, has, inContainers } from "./control.ts";

type Port = NonNullable<Container["ports"]>[number];

export const HOST_PORT: string = "ports.hostPort";

const EVERY_ADDRESS = ["", "0.0.0.0", "::"];

/** Such as `80`, `53/UDP` and `127.0.0.1:80`. */
export function hostPortFact({ hostPort, protocol = "TCP", hostIP = "" }: Partial<Port>): Fact {
  const port = protocol === "TCP" ? `${hostPort}` : `${hostPort}/${protocol}`;
  return EVERY_ADDRESS.includes(hostIP)
    ? { ...inPod(HOST_PORT, port), covers: "addresses" }
    : inPod(HOST_PORT, `${hostIP}:${port}`);
}

/** The `hostPort` that such a fact's value was made of. */
export function numberOfHostPort(value: string): string {
  return value.replace(/^.*:|\/.*$/g, "");
}

/** `condition` and `details` see the port on the host as `number`. In a template, the host's network has not set it yet. */
export function hostPortOffences(condition: Cel, details: Cel): Cel {
  const onHost = only(
    `${at("port.hostPort", 0)} > 0 || !${at("it.spec.hostNetwork", false)}`,
    at("port.hostPort", 0),
    "port.containerPort",
  );
  const address = only(`${at("port.hostIP", "")} in ${literal(EVERY_ADDRESS)}`, '""', 'port.hostIP + ":"');
  const value = `${address} + string(number) + ${only(`${at("port.protocol", "TCP")} == "TCP"`, '""', '"/" + port.protocol')}`;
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

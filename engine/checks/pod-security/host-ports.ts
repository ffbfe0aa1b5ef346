import type { Check } from "../check.ts";
import { gather } from "../shapes.ts";
import { control, has, inContainers } from "./control.ts";

export const noHostPorts: Check = control(
  "Remove the hostPort, and use a Service.",
  inContainers(({ ports = [] }) =>
    gather(ports, ({ hostPort }) => (hostPort ? [has("ports.hostPort", hostPort)] : [])),
  ),
  "ports.hostPort",
);

import type { Container } from "../../../kube/kinds.ts";
import type { Check } from "../check.ts";
import { control, has, inContainers, onLinux, since } from "./control.ts";

const CAPABILITIES = new Set(
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  ),
);

const added = ({ securityContext }: Container, isAllowed: (name: string) => boolean) =>
  (securityContext?.capabilities?.add ?? [])
    .filter((name) => !isAllowed(name))
    .map((name) => has("securityContext.capabilities.add", name));

export const defaultCapabilitiesOnly: Check = control(
  "Remove the capability from capabilities.add.",
  inContainers((one) => added(one, (name) => CAPABILITIES.has(name))),
);

export const capabilitiesDropped: Check = control(
  "Set capabilities.drop: [ALL] on each container, and add at most NET_BIND_SERVICE.",
  since(
    22,
    onLinux(
      inContainers((one) => [
        ...(one.securityContext?.capabilities?.drop?.includes("ALL")
          ? []
          : [{ what: 'securityContext.capabilities.drop lacks "ALL"', value: "ALL" }]),
        ...added(one, (name) => name === "NET_BIND_SERVICE"),
      ]),
    ),
  ),
);

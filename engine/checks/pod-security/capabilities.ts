import type { Container } from "../../../kube/kinds.ts";
import type { Fact } from "../../../reports/facts/fact.ts";
import { all, at, type Cel, each, inContainer, literal, only } from "../admission.ts";
import { inPod } from "../causes.ts";
import type { Check, Remedy } from "../check.ts";
import { type Control, control, has, inContainers, onLinux, since } from "./control.ts";

const CAPABILITIES = new Set(
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  ),
);

export const ADDED: string = "securityContext.capabilities.add";
export const DROP_ALL: Remedy = { path: "securityContext.capabilities.drop", value: ["ALL"] };

export function addedCapability(name: string): Fact {
  return { ...inPod(ADDED, name), ...(/^ALL$/i.test(name) && { covers: "all" }) };
}

const added = ({ securityContext }: Container, isAllowed: (name: string) => boolean) =>
  (securityContext?.capabilities?.add ?? [])
    .filter((name) => !isAllowed(name))
    .map((name) => has(ADDED, name, addedCapability(name)));

/** The expression sees each added capability as `name`. */
export function eachAdded(offences: Cel): Cel {
  return each("name", at(`container.${ADDED}`, []), offences);
}

const addedBeyond = (allowed: string[]) =>
  eachAdded(only(`!(name in ${literal(allowed)})`, inContainer({ path: ADDED, value: "name", details: "name" })));

export const defaultCapabilitiesOnly: Check = control(
  "Remove the capability from capabilities.add.",
  inContainers(
    (one) => added(one, (name) => CAPABILITIES.has(name)),
    () => addedBeyond([...CAPABILITIES]),
  ),
  ADDED,
);

export const capabilitiesDropped: Control = control(
  "Set capabilities.drop: [ALL] on each container, and add at most NET_BIND_SERVICE.",
  since(
    22,
    onLinux(
      inContainers(
        (one) => [
          ...(one.securityContext?.capabilities?.drop?.includes("ALL")
            ? []
            : [{ what: 'securityContext.capabilities.drop lacks "ALL"', fact: inPod(DROP_ALL.path), details: "ALL" }]),
          ...added(one, (name) => name === "NET_BIND_SERVICE"),
        ],
        () =>
          all(
            only(
              `!("ALL" in ${at(`container.${DROP_ALL.path}`, [])})`,
              inContainer({ path: DROP_ALL.path, details: '"ALL"' }),
            ),
            addedBeyond(["NET_BIND_SERVICE"]),
          ),
      ),
    ),
  ),
  DROP_ALL,
  ADDED,
);

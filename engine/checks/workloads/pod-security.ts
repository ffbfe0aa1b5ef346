import * as v from "valibot";
import type { Container, Pod, PodSpec, Volume } from "../../../kube/kinds.ts";
import type { Target } from "../../../reports/schema.ts";
import { containersOf } from "../../evidence/templates.ts";
import { namespacedWaivers } from "../../options/selectors.ts";
import { type Check, check } from "../check.ts";
import { checkPods, gather } from "../shapes.ts";
import { minorIn } from "../versions.ts";
import { unsafeTypeOf } from "./volume-types.ts";

// The controls of the Pod Security Standards, as each version of Kubernetes up to 1.37 enforces them.

/** `value` is set where a container can violate a control in several ways, so that each is a finding. */
interface Violation {
  what: string;
  where?: Target;
  value?: string;
}

type Finder = (pod: Pod, minor: number) => Violation[];

type SharedContext = Pick<
  NonNullable<PodSpec["securityContext"]>,
  "windowsOptions" | "appArmorProfile" | "seLinuxOptions" | "seccompProfile" | "runAsUser" | "runAsNonRoot"
>;

const is = (field: string, value: unknown): Violation => ({
  what: `${field} is ${value === undefined ? "not set" : JSON.stringify(value)}`,
});
const has = (field: string, value: unknown): Violation => ({
  what: `${field} has ${JSON.stringify(value)}`,
  value: `${value}`,
});

export function when(offends: unknown, field: string, value: unknown): Violation[] {
  return offends ? [is(field, value)] : [];
}

export function inContainers(find: (container: Container, pod: Pod, minor: number) => Violation[]): Finder {
  return (pod, minor) => {
    const all: Violation[] = [];
    for (const container of containersOf(pod))
      for (const { what, value } of find(container, pod, minor))
        all.push({ what, value, where: { container: container.name } });
    return all;
  };
}

const inVolumes =
  (find: (volume: Volume, minor: number) => Violation[]): Finder =>
  ({ spec }, minor) =>
    gather(spec.volumes ?? [], (volume) =>
      find(volume, minor).map(({ what, value }) => ({ what, value, where: { volume: volume.name } })),
    );

const both =
  (...finders: Finder[]): Finder =>
  (pod, minor) =>
    gather(finders, (find) => find(pod, minor));

const inContexts = (find: (context: SharedContext, minor: number) => Violation[]): Finder =>
  both(
    ({ spec }, minor) => find(spec.securityContext ?? {}, minor),
    inContainers(({ securityContext = {} }, _, minor) => find(securityContext, minor)),
  );

const unless =
  (isExempt: (pod: Pod, minor: number) => boolean) =>
  (find: Finder): Finder =>
  (pod, minor) =>
    isExempt(pod, minor) ? [] : find(pod, minor);
const since = (first: number, find: Finder) => unless((_, minor) => minor < first)(find);
export const onLinux: (find: Finder) => Finder = unless(
  ({ spec }, minor) => minor >= 25 && spec.os?.name === "windows",
);
export const withHostUsers: (find: Finder) => Finder = unless(
  ({ spec }, minor) => minor >= 35 && spec.hostUsers === false,
);

const words = (text: string) => new Set(text.split(" "));
const CAPABILITIES = words(
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT",
);
const SELINUX_TYPES = words("container_t container_init_t container_kvm_t");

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

const unconfined = (field: "appArmorProfile" | "seccompProfile") =>
  inContexts(({ [field]: profile }) =>
    profile && profile.type !== "RuntimeDefault" && profile.type !== "Localhost"
      ? [is(`securityContext.${field}.type`, profile.type)]
      : [],
  );

const annotated =
  (key: RegExp, allowed: RegExp): Finder =>
  ({ metadata }) =>
    gather(Object.entries(metadata.annotations ?? {}), ([name, value]) =>
      when(key.test(name) && !allowed.test(value), `the annotation ${name}`, value),
    );

const unmaskedProc = inContainers(({ securityContext: { procMount = "Default" } = {} }) =>
  when(procMount !== "Default", "securityContext.procMount", procMount),
);

const added = ({ securityContext }: Container, isAllowed: (name: string) => boolean) =>
  (securityContext?.capabilities?.add ?? [])
    .filter((name) => !isAllowed(name))
    .map((name) => has("securityContext.capabilities.add", name));

const options = v.object({ acceptedPods: namespacedWaivers({}) });

export function control(fix: string, find: Finder): Check {
  return check({
    fix,
    options,
    async run(scope) {
      // A ruleset can have an accept list for all its rules.
      const { acceptedPods = [] } = scope.args as v.InferOutput<typeof options>;
      const minor = (await minorIn(scope)) ?? Number.POSITIVE_INFINITY;
      const any = await checkPods(scope, {
        waivers: [...(scope.options?.acceptedPods ?? []), ...acceptedPods],
        offences: (pod) =>
          find(pod, minor).map(({ what, where, value }) => ({
            message: `The pod violates this control: ${what}.`,
            where: value ? { ...where, details: value } : where,
          })),
        passed: "The pod meets this control.",
      });
      if (!any) scope.report("Passed", "There are no pods.");
    },
  });
}

export const noHostProcess: Check = control(
  "Remove windowsOptions.hostProcess.",
  inContexts(({ windowsOptions }) =>
    when(windowsOptions?.hostProcess, "securityContext.windowsOptions.hostProcess", true),
  ),
);

export const noHostNamespaces: Check = control("Remove hostNetwork, hostPID and hostIPC.", ({ spec }) =>
  (["hostNetwork", "hostPID", "hostIPC"] as const)
    .filter((field) => spec[field])
    .map((field) => ({ ...is(field, true), value: field })),
);

export const noPrivilegedContainers: Check = control(
  "Remove securityContext.privileged.",
  inContainers(({ securityContext }) => when(securityContext?.privileged, "securityContext.privileged", true)),
);

export const defaultCapabilitiesOnly: Check = control(
  "Remove the capability from capabilities.add.",
  inContainers((one) => added(one, (name) => CAPABILITIES.has(name))),
);

export const noHostPathVolumes: Check = control(
  "Use an emptyDir or a PersistentVolumeClaim.",
  inVolumes(({ hostPath }) => (hostPath ? [{ ...is("hostPath.path", hostPath.path), value: hostPath.path }] : [])),
);

export const noHostPorts: Check = control(
  "Remove the hostPort, and use a Service.",
  inContainers(({ ports = [] }) =>
    gather(ports, ({ hostPort }) => (hostPort ? [has("ports.hostPort", hostPort)] : [])),
  ),
);

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe", "postStart", "preStop"] as const;

export const noProbesOfOtherHosts: Check = control(
  "Remove host from the probe or lifecycle hook.",
  since(
    34,
    inContainers((container) =>
      gather(PROBES, (field) => {
        const one = field === "postStart" || field === "preStop" ? container.lifecycle?.[field] : container[field];
        const host = one?.httpGet?.host || one?.tcpSocket?.host;
        return host ? [is(`the host of ${field}`, host)] : [];
      }),
    ),
  ),
);

export const appArmorOn: Check = control(
  "Use the AppArmor profile RuntimeDefault or Localhost.",
  both(
    unconfined("appArmorProfile"),
    annotated(/^container\.apparmor\.security\.beta\.kubernetes\.io\//, /^(runtime\/default$|localhost\/|$)/),
  ),
);

export const usualSeLinux: Check = control(
  "Remove user and role from seLinuxOptions, and use a container type.",
  inContexts(({ seLinuxOptions: { user, role, type } = {} }, minor) => [
    ...when(user, "securityContext.seLinuxOptions.user", user),
    ...when(role, "securityContext.seLinuxOptions.role", role),
    ...when(
      type && !SELINUX_TYPES.has(type) && !(minor >= 31 && type === "container_engine_t"),
      "securityContext.seLinuxOptions.type",
      type,
    ),
  ]),
);

export const maskedProc: Check = control("Remove securityContext.procMount.", withHostUsers(unmaskedProc));

const seccompFieldOff = unconfined("seccompProfile");
const seccompAnnotationOff = annotated(
  /seccomp\.security\.alpha\.kubernetes\.io\//,
  /^((runtime|docker)\/default$|localhost\/)/,
);

export const seccompNotOff: Check = control("Use the seccomp profile RuntimeDefault or Localhost.", (pod, minor) =>
  (minor >= 19 ? seccompFieldOff : seccompAnnotationOff)(pod, minor),
);

export const safeSysctls: Check = control("Remove the sysctl.", ({ spec }, minor) =>
  (spec.securityContext?.sysctls ?? [])
    .filter(({ name }) => !SYSCTLS.some(([first, safe]) => minor >= first && safe.test(name)))
    .map(({ name }) => has("securityContext.sysctls", name)),
);

export const restrictedVolumeTypes: Check = control(
  "Reach the storage through a PersistentVolumeClaim.",
  inVolumes((volume, minor) => {
    const type = unsafeTypeOf(volume, ...(minor >= 33 ? ["image"] : []));
    return when(type, "the volume's type", type);
  }),
);

export const escalationForbidden: Check = control(
  "Set allowPrivilegeEscalation: false on each container.",
  since(
    8,
    onLinux(
      inContainers(({ securityContext: { allowPrivilegeEscalation: allowed } = {} }) =>
        when(allowed !== false, "securityContext.allowPrivilegeEscalation", allowed),
      ),
    ),
  ),
);

export const runsAsNonRoot: Check = control(
  "Set runAsNonRoot: true on the pod.",
  withHostUsers(
    both(
      ({ spec }) => when(spec.securityContext?.runAsNonRoot === false, "securityContext.runAsNonRoot", false),
      inContainers((one, { spec }) => {
        const value = one.securityContext?.runAsNonRoot ?? spec.securityContext?.runAsNonRoot;
        return when(!value, "securityContext.runAsNonRoot", value);
      }),
    ),
  ),
);

export const notUserZero: Check = control(
  "Set runAsUser to another user.",
  since(23, withHostUsers(inContexts(({ runAsUser }) => when(runAsUser === 0, "securityContext.runAsUser", 0)))),
);

export const seccompOn: Check = control(
  "Set seccompProfile.type: RuntimeDefault on the pod.",
  since(
    19,
    onLinux(
      both(
        seccompFieldOff,
        inContainers((one, { spec }) =>
          when(
            !(one.securityContext?.seccompProfile ?? spec.securityContext?.seccompProfile),
            "securityContext.seccompProfile",
            undefined,
          ),
        ),
      ),
    ),
  ),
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

/** What baseline has allowed to a pod with its own users since 1.35, and restricted has not. */
export const maskedProcWithOwnUsers: Check = control(
  "Remove securityContext.procMount.",
  since(35, unless(({ spec }) => spec.hostUsers !== false)(unmaskedProc)),
);

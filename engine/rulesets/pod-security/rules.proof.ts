import { withPod } from "../../../test/support/engine.ts";

export const ruleset = "pod-security-standards";

const RESTRICTED = {
  allowPrivilegeEscalation: false,
  runAsNonRoot: true,
  capabilities: { drop: ["ALL"], add: ["NET_BIND_SERVICE"] },
  seccompProfile: { type: "RuntimeDefault" },
};
const restricted = (container = {}, spec = {}, metadata = {}) =>
  withPod({ securityContext: RESTRICTED, ...container }, spec, metadata);
const inContainer = (context) => restricted({ securityContext: { ...RESTRICTED, ...context } });
const inPod = (securityContext) => restricted({}, { securityContext });
const inEither = (context) => [inContainer(context), inPod(context)];
const withVolume = (source) => restricted({}, { volumes: [{ name: "data", ...source }] });

/** A restricted pod meets every control, and each sample changes one field of it. */
const VIOLATIONS = {
  "PSS-B001": inEither({ windowsOptions: { hostProcess: true } }),
  "PSS-B002": ["hostNetwork", "hostPID", "hostIPC"].map((field) => restricted({}, { [field]: true })),
  "PSS-B003": inContainer({ privileged: true }),
  "PSS-B004": inContainer({ capabilities: { add: ["NET_ADMIN"] } }),
  "PSS-B005": withVolume({ hostPath: { path: "/" } }),
  "PSS-B006": restricted({ ports: [{ containerPort: 80, hostPort: 8080 }] }),
  "PSS-B007": [
    restricted({ livenessProbe: { httpGet: { host: "other" } } }),
    restricted({ lifecycle: { preStop: { tcpSocket: { host: "other" } } } }),
  ],
  "PSS-B008": [
    ...inEither({ appArmorProfile: { type: "Unconfined" } }),
    restricted({}, {}, { annotations: { "container.apparmor.security.beta.kubernetes.io/main": "unconfined" } }),
  ],
  "PSS-B009": [{ user: "root" }, { role: "admin" }, { type: "spc_t" }].flatMap((seLinuxOptions) =>
    inEither({ seLinuxOptions }),
  ),
  "PSS-B010": inContainer({ procMount: "Unmasked" }),
  "PSS-B011": inEither({ seccompProfile: { type: "Unconfined" } }),
  "PSS-B012": inPod({ sysctls: [{ name: "kernel.msgmax", value: "1" }] }),
  "PSS-R001": withVolume({ nfs: { server: "files", path: "/" } }),
  "PSS-R002": [true, undefined].map((allowPrivilegeEscalation) => inContainer({ allowPrivilegeEscalation })),
  "PSS-R003": [...inEither({ runAsNonRoot: false }), inContainer({ runAsNonRoot: undefined })],
  "PSS-R004": inEither({ runAsUser: 0 }),
  "PSS-R005": [...inEither({ seccompProfile: { type: "Unconfined" } }), inContainer({ seccompProfile: undefined })],
  "PSS-R007": restricted({ securityContext: { ...RESTRICTED, procMount: "Unmasked" } }, { hostUsers: false }),
  "PSS-R006": [inContainer({ capabilities: {} }), inContainer({ capabilities: { drop: ["ALL"], add: ["CHOWN"] } })],
};

export const proofs = Object.fromEntries(
  Object.entries(VIOLATIONS).map(([id, fails]) => [id, { passes: restricted(), fails }]),
);

export const reasons = {
  "PSS-B001": "A host process runs on the Windows node itself, with no container around it.",
  "PSS-B002": "A pod in the host's namespaces sees the node's processes or traffic, and no NetworkPolicy holds for it.",
  "PSS-B003": "A privileged container has the node's devices and all capabilities, so it is root on the node.",
  "PSS-B004": "Capabilities beyond the defaults let a container change the node's network, kernel or mounts.",
  "PSS-B005": "A folder of the host can hold the node's credentials, or files that the node runs.",
  "PSS-B006":
    "A host port is open on the node, past Services and their rules, and takes it from the node's own programs.",
  "PSS-B007":
    "The kubelet sends these requests from the node, so a pod could reach through it what it may not reach itself.",
  "PSS-B008": "AppArmor keeps a container from mounting file systems and writing to /proc and /sys.",
  "PSS-B009": "Another SELinux user, role or type can lift the labels that keep containers apart.",
  "PSS-B010 PSS-R007": "The masked parts of /proc show and change the state of the node's kernel.",
  "PSS-B011 PSS-R005": "Seccomp blocks system calls that few programs need, and that most escapes from containers use.",
  "PSS-B012": "An unsafe sysctl changes the kernel for other pods on the node too.",
  "PSS-R001": "Other volume types reach the node or the network's storage, without a claim that someone has granted.",
  "PSS-R002": "A process that may escalate can become root through a setuid program in its image.",
  "PSS-R003 PSS-R004": "Root in a container is root on the node once it gets out, and most ways out need it.",
  "PSS-R006": "The runtime's default capabilities let a process change owners and forge packets, which few need.",
};

// How a kubelet is set up, from its node's evidence: what stands where, and what is in effect.

import { overlaid } from "../../evidence/nodes/collector/excerpts.ts";
import { hasAllFlags, type NodeEvidence } from "../../evidence/nodes/evidence.ts";
import { goBoolean } from "../control-plane/flags.ts";
import { onlyProcess } from "./nodes.ts";

export interface KubeletSetup {
  flags: Record<string, string>;
  written: unknown;
  /** It has more flags than these, as in k3s. */
  isPartial?: boolean;
}

/** The field of the config that each flag overrides. */
export const KUBELET_FIELDS: Record<string, string> = {
  "read-only-port": "readOnlyPort",
  "anonymous-auth": "authentication.anonymous.enabled",
  "client-ca-file": "authentication.x509.clientCAFile",
  "authorization-mode": "authorization.mode",
  "pod-manifest-path": "staticPodPath",
  "tls-private-key-file": "tlsPrivateKeyFile",
  "tls-cert-file": "tlsCertFile",
  "rotate-server-certificates": "serverTLSBootstrap",
  "protect-kernel-defaults": "protectKernelDefaults",
  "streaming-connection-idle-timeout": "streamingConnectionIdleTimeout",
  "make-iptables-util-chains": "makeIPTablesUtilChains",
  "rotate-certificates": "rotateCertificates",
  "seccomp-default": "seccompDefault",
  "pod-max-pids": "podPidsLimit",
  "tls-cipher-suites": "tlsCipherSuites",
};
const SWITCHES = [
  "anonymous-auth",
  "rotate-server-certificates",
  "protect-kernel-defaults",
  "make-iptables-util-chains",
  "rotate-certificates",
  "seccomp-default",
];

function typed(flag: string, text: string): unknown {
  if (SWITCHES.includes(flag)) return goBoolean(text || "true") === "true";
  if (flag === "tls-cipher-suites") return text.split(",").filter(Boolean);
  return flag === "read-only-port" || flag === "pod-max-pids" ? Number(text) : text || undefined;
}

export function setupOf(evidence: NodeEvidence): KubeletSetup | undefined {
  const kubelet = onlyProcess(evidence, "kubelet");
  const { flags, config } = kubelet ?? {};
  return kubelet && flags && config && "fields" in config
    ? { flags, written: config.fields, isPartial: !hasAllFlags(kubelet) }
    : undefined;
}

export function gatesIn(flag = ""): Record<string, boolean> {
  const pairs = flag
    .split(",")
    .filter(Boolean)
    .map((one) => one.split("=").map((part) => part.trim()));
  return Object.fromEntries(
    pairs.map(([name = "", value]) => [name.replace(/^.*:/, ""), goBoolean(value) !== "false"]),
  );
}

export function inEffect({ flags, written }: KubeletSetup): unknown {
  // Without --config, the kubelet keeps its old, open defaults.
  const isOpen = !flags.config;
  const defaults = {
    readOnlyPort: isOpen ? 10255 : 0,
    authentication: { anonymous: { enabled: isOpen } },
    authorization: { mode: isOpen ? "AlwaysAllow" : "Webhook" },
    streamingConnectionIdleTimeout: "4h0m0s",
  };
  const overrides = Object.entries(KUBELET_FIELDS)
    .filter(([flag]) => flag in flags)
    .map(([flag, field]) => {
      const value = typed(flag, flags[flag] ?? "");
      return field.split(".").reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
    });
  return [written, ...overrides, { featureGates: gatesIn(flags["feature-gates"]) }].reduce(overlaid, defaults);
}

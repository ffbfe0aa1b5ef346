import * as v from "valibot";
import type { Metadata } from "../../crds/fields.ts";
import type { Kinds } from "../../kube/kinds.ts";
import { dig } from "../../lib/input/record.ts";
import type { Target } from "../../reports/schema.ts";
import { isControlPlaneNode, isReadyNode } from "../evidence/nodes/readings.ts";
import { setting } from "./causes.ts";
import {
  type Check,
  type Evidence,
  NoEvidence,
  oncePerScan,
  reportVerdicts,
  type Scope,
  verdictOfError,
} from "./check.ts";
import { judgeSuites } from "./control-plane/cipher-suites.ts";
import { durationSeconds, judgeIdleTimeout } from "./durations.ts";
import { isByText, safeInEffect } from "./judge.ts";
import { inEffect, KUBELET_FIELDS, type KubeletSetup, setupOf } from "./nodes/kubelet-setup.ts";
import type { Verdict } from "./verdict.ts";

const text = v.nullish(v.string());
const flag = v.nullish(v.boolean());
const kubelet = v.object({
  readOnlyPort: v.nullish(v.number()),
  authentication: v.nullish(
    v.object({ anonymous: v.nullish(v.object({ enabled: flag })), x509: v.nullish(v.object({ clientCAFile: text })) }),
  ),
  authorization: v.nullish(v.object({ mode: text })),
  staticPodPath: text,
  tlsPrivateKeyFile: text,
  tlsCertFile: text,
  serverTLSBootstrap: flag,
  protectKernelDefaults: flag,
  streamingConnectionIdleTimeout: text,
  makeIPTablesUtilChains: flag,
  rotateCertificates: flag,
  seccompDefault: flag,
  podPidsLimit: v.nullish(v.number()),
  tlsCipherSuites: v.nullish(v.array(v.string())),
  featureGates: v.nullish(v.record(v.string(), v.boolean())),
});
type Kubelet = v.InferOutput<typeof kubelet>;

export const NO_KUBELET_ACCESS: string =
  "Kubelets are not asked, since that takes the right nodes/proxy, which is turned off. Set kubeletAccess to true, or use the built-in engine's collector (nodeAccess).";

/** With `otherwise`, the config is certain only where a flag of the setup gives it. */
type Reading = { target: Target; isWorker: boolean; setup?: KubeletSetup } & (
  | { config: Kubelet; otherwise?: Verdict }
  | { gap: Verdict }
);

/** Any node can wear these, so they only explain a kubelet that does not answer. */
const isVirtual = ({ labels = {}, annotations = {} }: Metadata) =>
  labels.type === "virtual-kubelet" || labels.type === "kwok" || "kwok.x-k8s.io/node" in annotations;

async function readKubelet(cluster: Evidence, found: Kinds["Node"]): Promise<Reading> {
  const { metadata } = found;
  const node = { target: { kind: "Node", name: metadata.name }, isWorker: !isControlPlaneNode(metadata) };
  const without = (gap: Verdict): Reading => ({
    ...node,
    gap: isVirtual(metadata) ? { status: "Skipped", message: "The node is virtual, and has no kubelet." } : gap,
  });
  if (!isReadyNode(found))
    return without({
      status: "Warning",
      message: "The node is not ready, so its kubelet was not asked.",
      gap: "unreachable",
    });
  try {
    const answer = v.safeParse(v.object({ kubeletconfig: kubelet }), await cluster.configz(found));
    return answer.success
      ? { ...node, config: answer.output.kubeletconfig }
      : without({ status: "Errored", message: "The kubelet's answer is not its config." });
  } catch (error) {
    return without(verdictOfError(error));
  }
}

async function askKubelets(cluster: Evidence): Promise<Reading[]> {
  const readings: Promise<Reading>[] = [];
  await cluster.each("Node", (node) => readings.push(readKubelet(cluster, node)));
  if (readings.length === 0) throw new NoEvidence("The cluster has no nodes.");
  return Promise.all(readings);
}

/** What a kubelet says is in effect counts first. The node's evidence stands in where it was not asked. */
function withSetup(reading: Reading, setup: KubeletSetup | undefined): Reading {
  if (!setup || "config" in reading) return { ...reading, setup: setup?.isPartial ? undefined : setup };
  const config = v.safeParse(kubelet, inEffect(setup));
  const { target, isWorker } = reading;
  return config.success
    ? { target, isWorker, setup, config: config.output, ...(setup.isPartial && { otherwise: reading.gap }) }
    : {
        target,
        isWorker,
        gap: { status: "Errored", message: "The kubelet's config file has a field of the wrong type." },
      };
}

const kubelets = oncePerScan(async (cluster): Promise<Reading[]> => {
  const [asked, nodes] = await Promise.all([cluster.live ? askKubelets(cluster) : undefined, cluster.nodes()]);
  if (!asked && nodes.length === 0) throw new NoEvidence("A kubelet's config is not in files. Scan the live cluster.");
  const setups = new Map(
    nodes.flatMap((node) =>
      "gap" in node ? [] : [node.name, ...(node.standsFor ?? [])].map((name) => [name, setupOf(node.evidence)]),
    ),
  );
  const readings =
    asked ??
    nodes.map(
      (node): Reading => ({
        target: { kind: "Node", name: node.name },
        isWorker: !node.isControlPlane,
        gap:
          "gap" in node
            ? node.gap
            : { status: "Skipped", message: "The node's evidence does not show its kubelet's flags and config." },
      }),
    );
  return readings.map((reading) => withSetup(reading, setups.get(reading.target.name ?? "")));
});

export async function judgeKubelets(
  { cluster, report }: Scope<unknown>,
  judge: (config: Kubelet, setup?: KubeletSetup) => Verdict,
  onlyWorkers = false,
  flag = "",
): Promise<void> {
  const readings = (await kubelets(cluster)).filter(({ isWorker }) => isWorker || !onlyWorkers);
  if (readings.length === 0) throw new NoEvidence("The cluster has no worker nodes.");
  function verdictOn(reading: Reading): Verdict {
    if ("gap" in reading) return reading.gap;
    const { config, setup, otherwise } = reading;
    return otherwise && !(flag in (setup?.flags ?? {})) ? otherwise : judge(config, setup);
  }
  for (const reading of readings) reportVerdicts(report, [verdictOn(reading)], reading.target);
}

const shown = (field: string, value: unknown, passes: boolean): Verdict => ({
  status: passes ? "Passed" : "Failed",
  message: `${field} is ${value === undefined || value === null ? "not set" : JSON.stringify(value)}.`,
  // A switch that is not set has the wrong default, and so the same cause as one that is set wrongly.
  facts: [setting(field, value && value !== true ? `${value}` : undefined)],
});

const maybeDefault = (field: string): Verdict => ({
  status: "Warning",
  message: `${field} has its default value. DISA's text asks for it in the config file, and only the node can show whether it is there.`,
});

function servingFile(
  field: "tlsPrivateKeyFile" | "tlsCertFile",
  config: Kubelet,
  scope: Scope<unknown>,
  setup?: KubeletSetup,
): Verdict {
  const rotates = config.serverTLSBootstrap && config.featureGates?.RotateKubeletServerCertificate !== false;
  const value = config[field];
  if (typeof value !== "string" && rotates)
    return safeInEffect(scope, "The kubelet gets its serving certificate from the cluster.", field);
  if (!setup && isByText(scope) && /\/kubelet\.(key|crt)$/.test(value ?? "")) return maybeDefault(field);
  return shown(field, value, Boolean(value?.trim()));
}

/** DISA's text wants each setting in the config file and not on the command line, but for two. */
function placeOf(flag: string, { flags, written }: KubeletSetup, scope: Scope<unknown>): Verdict | undefined {
  const field = KUBELET_FIELDS[flag] ?? "";
  if (flag === "authorization-mode")
    return flag in flags
      ? undefined
      : safeInEffect(scope, `--${flag} is not on the command line.`, `--${flag}=Webhook`);
  if (flag in flags)
    return safeInEffect(scope, `--${flag} is on the command line.`, `${field} in the config file instead`);
  const mayBeAbsent = flag === "read-only-port" || flag === "pod-manifest-path";
  return mayBeAbsent || dig(written, field) !== undefined
    ? undefined
    : safeInEffect(scope, `${field} is not in the config file.`, "it there");
}

function onKubelets(
  flag: string,
  wanted: string,
  judge: (config: Kubelet, scope: Scope<unknown>, setup?: KubeletSetup) => Verdict,
  onlyWorkers = false,
): Check {
  return {
    fix: `Give the kubelet's config ${wanted}.`,
    fields: [KUBELET_FIELDS[flag] ?? flag],
    subject: "kubelet",
    run: (scope) =>
      judgeKubelets(
        scope,
        (config, setup) => {
          const verdict = judge(config, scope, setup);
          return (setup && verdict.status === "Passed" && isByText(scope) && placeOf(flag, setup, scope)) || verdict;
        },
        onlyWorkers,
        flag,
      ),
  };
}

export const noReadOnlyPort: Check = onKubelets("read-only-port", "readOnlyPort: 0", ({ readOnlyPort: port }) =>
  shown("readOnlyPort", port, !port),
);

export const noAnonymousKubelets: Check = onKubelets(
  "anonymous-auth",
  "authentication.anonymous.enabled: false",
  ({ authentication: by }) =>
    shown("authentication.anonymous.enabled", by?.anonymous?.enabled, by?.anonymous?.enabled === false),
);

export const kubeletsAskTheApiServer: Check = onKubelets(
  "authorization-mode",
  "authorization.mode: Webhook",
  ({ authorization: by }) => shown("authorization.mode", by?.mode, by?.mode === "Webhook"),
);

export const noStaticPods: Check = onKubelets(
  "pod-manifest-path",
  "no staticPodPath",
  ({ staticPodPath: path }) => shown("staticPodPath", path, typeof path !== "string"),
  true,
);

export const kubeletClientCa: Check = onKubelets(
  "client-ca-file",
  "authentication.x509.clientCAFile",
  ({ authentication: by }) =>
    shown("authentication.x509.clientCAFile", by?.x509?.clientCAFile, Boolean(by?.x509?.clientCAFile?.trim())),
);

export const kubeletServingKey: Check = onKubelets(
  "tls-private-key-file",
  "tlsPrivateKeyFile (judged by effect, serverTLSBootstrap: true does too)",
  (config, scope, setup) => servingFile("tlsPrivateKeyFile", config, scope, setup),
);

export const kubeletServingCertificate: Check = onKubelets(
  "tls-cert-file",
  "tlsCertFile (judged by effect, serverTLSBootstrap: true does too)",
  (config, scope, setup) => servingFile("tlsCertFile", config, scope, setup),
);

export const protectedKernel: Check = onKubelets(
  "protect-kernel-defaults",
  "protectKernelDefaults: true",
  ({ protectKernelDefaults: on }) => shown("protectKernelDefaults", on, on === true),
);

export const kubeletIdleTimeout: Check = onKubelets(
  "streaming-connection-idle-timeout",
  "streamingConnectionIdleTimeout: 5m",
  ({ streamingConnectionIdleTimeout: timeout }, scope, setup) => {
    if (typeof timeout !== "string") return shown("streamingConnectionIdleTimeout", timeout, false);
    return !setup && isByText(scope) && durationSeconds(timeout) === 4 * 3600
      ? maybeDefault("streamingConnectionIdleTimeout")
      : judgeIdleTimeout(timeout);
  },
);

export function kubeletSwitch(
  field: "makeIPTablesUtilChains" | "rotateCertificates" | "seccompDefault",
  byDefault: boolean,
): Check {
  return {
    fix: `Give the kubelet's config ${field}: true.`,
    run: (scope) => judgeKubelets(scope, (config) => shown(field, config[field], config[field] ?? byDefault)),
  };
}

export const kubeletRotatesServing: Check = {
  fix: "Give the kubelet's config serverTLSBootstrap: true, and leave the gate RotateKubeletServerCertificate on.",
  run: (scope) =>
    judgeKubelets(scope, ({ serverTLSBootstrap: on, featureGates }) =>
      featureGates?.RotateKubeletServerCertificate === false
        ? shown("RotateKubeletServerCertificate", false, false)
        : shown("serverTLSBootstrap", on, on === true),
    ),
};

export const kubeletLimitsPids: Check = {
  fix: "Give the kubelet's config a podPidsLimit above 0.",
  run: (scope) => judgeKubelets(scope, ({ podPidsLimit: limit }) => shown("podPidsLimit", limit, (limit ?? 0) > 0)),
};

export const kubeletSuites: Check = {
  fix: "Give the kubelet's config tlsCipherSuites without a CBC, RC4, 3DES or TLS_RSA suite.",
  run: (scope) =>
    judgeKubelets(scope, ({ tlsCipherSuites }) => judgeSuites("tlsCipherSuites", tlsCipherSuites ?? undefined)),
};

export const kubeletClosesIdleStreams: Check = {
  fix: "Give the kubelet's config a streamingConnectionIdleTimeout above 0.",
  fields: ["streamingConnectionIdleTimeout"],
  subject: "kubelet",
  run: (scope) =>
    judgeKubelets(scope, ({ streamingConnectionIdleTimeout: timeout }, setup) => {
      const seconds = durationSeconds(timeout ?? "4h");
      // In a config file, as kubeadm writes it, 0 stands for the default.
      if (
        seconds === 0 &&
        setup &&
        dig(setup.written, "streamingConnectionIdleTimeout") === timeout &&
        !("streaming-connection-idle-timeout" in setup.flags)
      )
        return { status: "Passed", message: "streamingConnectionIdleTimeout has its default of 4h." };
      return shown("streamingConnectionIdleTimeout", timeout, (seconds ?? 0) > 0);
    }),
};

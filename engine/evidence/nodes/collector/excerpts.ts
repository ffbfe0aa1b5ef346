// The fields of config files that rules need. Only what is named here leaves a node, so no key or token does.

import { load } from "js-yaml";
import { UserError } from "../../../../lib/errors.ts";
import { isRecord } from "../../../../lib/input/record.ts";
import type { Host } from "./host.ts";

/** `true` keeps a scalar. A mapping keeps its keys, of a list's entries too, and `*` stands for the other keys. */
type Shape = true | ((value: unknown) => unknown) | { [key: string]: Shape };

export function pick(value: unknown, shape: Shape): unknown {
  if (typeof shape === "function") return shape(value);
  if (Array.isArray(value)) return value.slice(0, 1000).map((one) => (Array.isArray(one) ? null : pick(one, shape)));
  if (shape === true) return isRecord(value) ? {} : value;
  if (!isRecord(value)) return value === null ? undefined : "(not a mapping)";
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, inner]) => {
      const wanted = Object.hasOwn(shape, key) ? shape[key] : shape["*"];
      return wanted && inner !== null ? [[key, pick(inner, wanted)]] : [];
    }),
  );
}

const each = (names: string, shape: Shape = true) => Object.fromEntries(names.split(" ").map((name) => [name, shape]));
const onlyThatItIsSet = (value: unknown) => (Array.isArray(value) ? value.slice(0, 1).map(() => "(set)") : {});
const featureGates = { "*": (value: unknown) => (typeof value === "boolean" ? value : "(not a boolean)") };

export const KUBELET: Shape = {
  ...each(
    "readOnlyPort staticPodPath tlsPrivateKeyFile tlsCertFile serverTLSBootstrap protectKernelDefaults streamingConnectionIdleTimeout",
  ),
  ...each("makeIPTablesUtilChains rotateCertificates seccompDefault podPidsLimit tlsCipherSuites"),
  authentication: { anonymous: { enabled: true }, x509: { clientCAFile: true } },
  authorization: { mode: true },
  staticPodURL: () => "(set)",
  featureGates,
};

export const KUBE_PROXY: Shape = { clientConnection: { kubeconfig: true }, metricsBindAddress: true, featureGates };

export const POD_SECURITY: Shape = {
  defaults: each("enforce audit warn"),
  exemptions: each("usernames namespaces runtimeClasses", onlyThatItIsSet),
};

/** By the flag that names the file. */
export const CONTROL_PLANE: Record<string, Shape> = {
  "audit-policy-file": { omitStages: true, rules: { ...each("level omitStages"), "*": onlyThatItIsSet } },
  "authentication-config": { anonymous: { enabled: true, conditions: { path: true } } },
  "authorization-config": { authorizers: { type: true } },
  "admission-control-config-file": { plugins: { name: true, path: true, configuration: POD_SECURITY } },
  "encryption-provider-config": {
    resources: { resources: true, providers: each("aesgcm aescbc secretbox kms identity", onlyThatItIsSet) },
  },
  "config-file": {
    "data-dir": true,
    ...each(
      "client-transport-security peer-transport-security",
      each("auto-tls client-cert-auth cert-file key-file trusted-ca-file"),
    ),
  },
};

export function textOf(host: Host, path: string): string {
  const text = host.text(path);
  if (text === undefined) throw new UserError("it does not exist");
  return text;
}

export function fieldsOf(host: Host, path: string, shape: Shape): unknown {
  const text = textOf(host, path);
  try {
    return pick(load(text, { json: true }) ?? {}, shape);
  } catch {
    // The parser's message quotes the file.
    throw new UserError("it is not one valid YAML or JSON document");
  }
}

/** A token file without its first column. */
export function usersOf(host: Host, path: string): string {
  return textOf(host, path).replace(/^("[^"]*"|[^,\r\n]+)[^,\r\n]*/gm, "(token)");
}

export function overlaid(base: unknown, patch: unknown): unknown {
  if (!isRecord(base) || !isRecord(patch)) return patch;
  return {
    ...base,
    ...Object.fromEntries(Object.entries(patch).map(([key, value]) => [key, overlaid(base[key], value)])),
  };
}

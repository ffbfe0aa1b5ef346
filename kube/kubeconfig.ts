// Finds a cluster and its credentials the way kubectl does. The official client refuses two files that share a name, and
// gives credential plugins neither KUBERNETES_EXEC_INFO nor the terminal, so it serves only auth providers.

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import * as v from "valibot";
import { UserError } from "../lib/errors.ts";
import { describeIssue } from "../lib/input/conform.ts";
import { quoted, suggest } from "../lib/input/nearest.ts";
import { readTextFile } from "../lib/input/text.ts";
import { parseOneYaml, toYaml } from "../lib/input/yaml.ts";

const text = v.nullish(v.string());
const cluster = v.looseObject({
  server: v.string(),
  "certificate-authority": text,
  "certificate-authority-data": text,
  "insecure-skip-tls-verify": v.nullish(v.boolean()),
  "tls-server-name": text,
  "proxy-url": text,
  extensions: v.nullish(v.array(v.object({ name: v.string(), extension: v.optional(v.unknown()) }))),
});
const word = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));

const exec = v.object({
  apiVersion: v.string(),
  command: v.string(),
  args: v.nullish(v.array(word), []),
  env: v.nullish(v.array(v.object({ name: v.string(), value: v.nullish(word, "") })), []),
  interactiveMode: text,
  provideClusterInfo: v.nullish(v.boolean()),
  installHint: text,
});

export type ExecConfig = v.InferOutput<typeof exec>;

const user = v.looseObject({
  exec: v.nullish(exec),
  token: text,
  tokenFile: text,
  username: v.nullish(word),
  password: v.nullish(word),
  as: text,
  "as-groups": v.nullish(v.array(v.string())),
  "client-certificate": text,
  "client-certificate-data": text,
  "client-key": text,
  "client-key-data": text,
});
const name = v.pipe(v.union([v.string(), v.number()]), v.transform(String));
const context = v.object({ cluster: name, user: v.nullish(name), namespace: v.nullish(name) });
const kubeconfig = v.object({
  "current-context": v.nullish(name),
  clusters: v.nullish(v.array(v.object({ name, cluster })), []),
  users: v.nullish(v.array(v.object({ name, user: v.nullish(user, {}) })), []),
  contexts: v.nullish(v.array(v.object({ name, context })), []),
});

/** One cluster with one user, in a kubeconfig's own terms. Paths are absolute. */
export interface ClusterAccess {
  context?: string;
  namespace?: string;
  cluster: v.InferOutput<typeof cluster>;
  user: v.InferOutput<typeof user>;
}

function readKubeconfig(path: string): v.InferOutput<typeof kubeconfig> {
  const document = parseOneYaml(readTextFile(path, 16), { origin: path, scalars: "kubernetes" });
  const result = v.safeParse(kubeconfig, document ?? {});
  if (!result.success) {
    const { input: _, ...issue } = result.issues[0];
    // The value could be a credential.
    throw new UserError(`${describeIssue({ ...issue, input: _ && "…" }, `${path}: `)} Is it a kubeconfig?`);
  }
  const entries = [...result.output.clusters.map((one) => one.cluster), ...result.output.users.map((one) => one.user)];
  for (const entry of entries)
    for (const key of ["certificate-authority", "client-certificate", "client-key", "tokenFile"])
      if (typeof entry[key] === "string" && entry[key]) entry[key] = resolve(dirname(path), entry[key]);
  for (const { exec } of result.output.users.map((one) => one.user))
    if (exec?.command.includes(sep)) exec.command = resolve(dirname(path), exec.command);
  return result.output;
}

export function contextsIn(paths: string[]): string[] {
  return [...new Set(paths.flatMap((path) => readKubeconfig(path).contexts.map((one) => one.name)))];
}

/** Among several files, the first that has a name wins. */
export function fromKubeconfigs(paths: string[], wanted?: string): ClusterAccess {
  const files = paths.map(readKubeconfig);
  const origin = paths.join(", ");
  const contexts = files.flatMap((file) => file.contexts);
  const names = contexts.map((one) => one.name);
  const chosen = wanted ?? files.find((file) => file["current-context"])?.["current-context"];
  if (!chosen) throw new UserError(`${origin}: no current context is set. Run "kubectl config use-context NAME".`);
  const found = contexts.find((one) => one.name === chosen)?.context;
  if (!found)
    throw new UserError(
      `${origin}: there is no context ${quoted(chosen)}. ${names.length ? suggest(chosen, names) : ""}`,
    );
  const cluster = files.flatMap((file) => file.clusters).find((one) => one.name === found.cluster)?.cluster;
  const user = files.flatMap((file) => file.users).find((one) => one.name === found.user)?.user;
  if (!cluster || (found.user && !user))
    throw new UserError(
      `${origin}: context "${chosen}" names a ${cluster ? "user" : "cluster"} that is missing. Add it.`,
    );
  return { context: chosen, namespace: found.namespace ?? undefined, cluster, user: user ?? {} };
}

export const SERVICE_ACCOUNT: string = "/var/run/secrets/kubernetes.io/serviceaccount";

export function serviceAccountAccess(server: string): ClusterAccess {
  return {
    cluster: { server, "certificate-authority": `${SERVICE_ACCOUNT}/ca.crt` },
    user: { tokenFile: `${SERVICE_ACCOUNT}/token` },
  };
}

export function fromServiceAccount(host: string, port: string): ClusterAccess | undefined {
  if (!existsSync(`${SERVICE_ACCOUNT}/token`)) return undefined;
  const namespace = readFileSync(`${SERVICE_ACCOUNT}/namespace`, "utf8").trim();
  return { namespace, ...serviceAccountAccess(`https://${host.includes(":") ? `[${host}]` : host}:${port}`) };
}

export function kubeconfigOf({ context: name = "default", namespace, cluster, user }: ClusterAccess): string {
  return toYaml({
    apiVersion: "v1",
    kind: "Config",
    "current-context": name,
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    clusters: [{ name, cluster }],
    users: [{ name, user }],
  });
}

export function firstClusterIn(text: string, origin: string): ClusterAccess["cluster"] {
  const first = v.safeParse(
    v.object({ clusters: v.tuple([v.object({ cluster })]) }),
    parseOneYaml(text, { origin, scalars: "kubernetes" }),
  );
  if (!first.success) throw new UserError(`${origin} names no cluster. Is it a kubeconfig?`);
  return first.output.clusters[0].cluster;
}

// Gathers one node's evidence. Paths come from the processes and their config, and from the places that DISA's text names.

import { posix } from "node:path";
import { dig } from "../../../../lib/input/record.ts";
import type { Excerpt, FileFact, FileGroup, NodeEvidence, NodeProcess } from "../evidence.ts";
import { etcdFlagsIn } from "./command-line.ts";
import { k3sParts, kubeliteParts } from "./distributions.ts";
import { CONTROL_PLANE, fieldsOf, KUBE_PROXY, KUBELET, overlaid, POD_SECURITY, usersOf } from "./excerpts.ts";
import { causeOf, Host } from "./host.ts";
import { absolute, findProcesses, KUBELETS, onHost, type Running } from "./processes.ts";
import { kubectlsOf, sshdOf, UNIT_FOLDERS } from "./programs.ts";
import { type Start, startOf } from "./start.ts";

const DEEP = 16;

const USUAL: [FileGroup, path: string, depth?: number][] = [
  ["manifests", "/etc/kubernetes/manifests", 1],
  ["kubeletConfig", "/var/lib/kubelet/config.yaml"],
  ["kubeletKubeconfig", "/etc/kubernetes/kubelet.conf"],
  ["pki", "/etc/kubernetes/pki", DEEP],
  ["etcd", "/var/lib/etcd", DEEP],
  ...["admin", "super-admin", "scheduler", "controller-manager"].map((name): [FileGroup, string] => [
    "controlPlaneKubeconfigs",
    `/etc/kubernetes/${name}.conf`,
  ]),
];

interface Collection {
  host: Host;
  add(group: FileGroup, facts: FileFact[]): void;
  /** Adds what a process names, if it names it. */
  named(group: FileGroup, by: Running, path: unknown, depth?: number, mustExist?: boolean): void;
}

function excerpt(path: string, read: () => unknown): Excerpt {
  try {
    return { fields: read() };
  } catch (error) {
    return { error: `${path}: ${causeOf(error)}` };
  }
}

function kubelet({ host, named }: Collection, one: Running): NodeProcess {
  const { flags } = one;
  const paths = flags.config ? [flags.config] : [];
  const dropIns = (folder: string, depth = DEEP): string[] =>
    host.children(folder).flatMap((path) => (path.endsWith(".conf") ? [path] : depth ? dropIns(path, depth - 1) : []));
  const config = excerpt(flags.config ?? flags["config-dir"] ?? "", () => {
    if (flags["config-dir"]) paths.push(...dropIns(onHost(host, one, flags["config-dir"])));
    return paths.map((path) => fieldsOf(host, onHost(host, one, path), KUBELET)).reduce(overlaid, {});
  });
  for (const path of paths) named("kubeletConfig", one, path);
  // A path in the config file is relative to that file.
  function setting(flag: string, field: string): string | undefined {
    const written = dig(config, `fields.${field}`);
    if (flags[flag] !== undefined || !written) return flags[flag];
    return posix.resolve(posix.dirname(absolute(one, flags.config ?? "/")), `${written}`);
  }
  named("kubeletKubeconfig", one, flags.kubeconfig);
  named("kubeletCa", one, setting("client-ca-file", "authentication.x509.clientCAFile"));
  named("manifests", one, setting("pod-manifest-path", "staticPodPath"), 1, false);
  named("pki", one, flags["cert-dir"] ?? "/var/lib/kubelet/pki", DEEP, false);
  named("certificates", one, setting("tls-cert-file", "tlsCertFile"));
  named("keys", one, setting("tls-private-key-file", "tlsPrivateKeyFile"));
  return { name: "kubelet", flags, config };
}

function kubeProxy({ host, named, add }: Collection, one: Running): NodeProcess {
  const { config: path, kubeconfig } = one.flags;
  const config = path ? excerpt(path, () => fieldsOf(host, onHost(host, one, path), KUBE_PROXY)) : undefined;
  if (config && "error" in config) add("proxyKubeconfig", [{ path: "kube-proxy's config", error: config.error }]);
  for (const used of [kubeconfig, dig(config, "fields.clientConnection.kubeconfig")])
    named("proxyKubeconfig", one, used);
  return { name: one.name, flags: one.flags, config };
}

function controlPlane({ host, named }: Collection, one: Running): NodeProcess {
  const files: Record<string, Excerpt> = {};
  const keep = (path: string, read: (place: string) => unknown) => {
    files[path] = excerpt(path, () => read(onHost(host, one, path)));
  };
  const beside = (file: string, path: string) => (path.startsWith("/") ? path : posix.join(posix.dirname(file), path));
  for (const [flag, path] of Object.entries(one.flags).filter(([, value]) => value)) {
    const shape = Object.hasOwn(CONTROL_PLANE, flag) && CONTROL_PLANE[flag];
    if (shape) keep(path, (place) => fieldsOf(host, place, shape));
    if (flag === "token-auth-file") keep(path, (place) => usersOf(host, place));
    if (flag.endsWith("kubeconfig")) named("controlPlaneKubeconfigs", one, path);
    // The key that verifies ServiceAccount tokens is a public one.
    if (/key-?file$|client-key$/.test(flag) && flag !== "service-account-key-file") named("keys", one, path);
    if (/(cert|ca)-?file$|client-certificate$/.test(flag)) named("certificates", one, path);
    for (const plugin of [dig(files[path], "fields.plugins")].flat())
      if (dig(plugin, "name") === "PodSecurity" && dig(plugin, "path"))
        keep(beside(path, `${dig(plugin, "path")}`), (place) => fieldsOf(host, place, POD_SECURITY));
  }
  const config = files[one.flags["config-file"] ?? ""];
  if (one.name === "etcd")
    named("etcd", one, dig(config, "fields.data-dir") ?? one.flags["data-dir"] ?? "default.etcd", DEEP);
  return { name: one.name, flags: one.flags, files };
}

function etcd(collection: Collection, one: Running, { environment }: Start): NodeProcess {
  const flags = { ...etcdFlagsIn(environment ?? {}), ...one.flags };
  // With a config file, etcd reads neither its other flags nor its variables.
  if (!environment && !flags["config-file"] && !(flags["key-file"] && flags["peer-key-file"]))
    for (const group of ["keys", "certificates"] as const)
      collection.add(group, [{ path: "etcd's files", error: "variables that cannot be read may name them" }]);
  return { ...controlPlane(collection, { ...one, flags }), hasAllFlags: environment !== undefined };
}

function component(collection: Collection, one: Running): NodeProcess {
  return ({ kubelet, "kube-proxy": kubeProxy }[one.name] ?? controlPlane)(collection, one);
}

/** k3s keeps the files of its components in fixed places of its data folder. */
function k3s(collection: Collection, one: Running, start: Start): NodeProcess[] {
  if (!one.verb) return [];
  const { dataFolder: data, parts } = k3sParts(collection.host, one, start);
  const usual = (group: FileGroup, path: string, depth = 0) =>
    collection.named(group, one, `${data}/${path}`, depth, false);
  const ofKubelet = {
    "config-dir": `${data}/agent/etc/kubelet.conf.d`,
    kubeconfig: `${data}/agent/kubelet.kubeconfig`,
    "client-ca-file": `${data}/agent/client-ca.crt`,
    "pod-manifest-path": `${data}/agent/pod-manifests`,
    "tls-cert-file": `${data}/agent/serving-kubelet.crt`,
    "tls-private-key-file": `${data}/agent/serving-kubelet.key`,
  };
  usual("proxyKubeconfig", "agent/kubeproxy.kubeconfig");
  usual("pki", "server/tls", DEEP);
  usual("etcd", "server/db", DEEP);
  for (const name of ["admin", "scheduler", "controller"])
    usual("controlPlaneKubeconfigs", `server/cred/${name}.kubeconfig`);
  return parts.map((part) => ({
    ...component(collection, part.name === "kubelet" ? { ...part, flags: { ...ofKubelet, ...part.flags } } : part),
    flags: part.flags,
    hasAllFlags: false,
  }));
}

/** The programs that hold several components. If their settings cannot be read, neither can the kubelet's. */
function bundled(collection: Collection, one: Running, start: Start): NodeProcess[] {
  try {
    if (one.name === "k3s") return k3s(collection, one, start);
    return kubeliteParts(collection.host, one, start).map((part) => component(collection, part));
  } catch (error) {
    const fact = { path: `the settings of ${one.name}`, error: causeOf(error) };
    for (const group of ["kubeletKubeconfig", "proxyKubeconfig", "controlPlaneKubeconfigs"] as const)
      collection.add(group, [fact]);
    return [{ name: "kubelet", config: { error: `${fact.path}: ${fact.error}` } }];
  }
}

function readProcess(collection: Collection, found: Running, manifests: string[]): NodeProcess[] {
  const start = startOf(collection.host, found, manifests);
  const one = { ...found, folder: start.folder };
  if (one.name === "k3s" || one.name === "kubelite") return bundled(collection, one, start);
  return [one.name === "etcd" ? etcd(collection, one, start) : component(collection, one)];
}

export function collect(root: string, node?: string, visible?: string[]): NodeEvidence {
  const host = new Host(posix.resolve(root).replace(/\/$/, ""), visible);
  const files: NodeEvidence["files"] = {
    manifests: [],
    kubeletConfig: [],
    kubeletKubeconfig: [],
    kubeletCa: [],
    kubeadmConf: [],
    proxyKubeconfig: [],
    controlPlaneKubeconfigs: [],
    etcd: [],
    pki: [],
    certificates: [],
    keys: [],
  };
  const seen = new Set<string>();
  const add: Collection["add"] = (group, facts) => {
    for (const fact of facts) if (seen.size < seen.add(`${group} ${fact.path}`).size) files[group].push(fact);
  };
  const named: Collection["named"] = (group, by, path, depth = 0, mustExist = true) => {
    try {
      const place = path ? onHost(host, by, `${path}`) : "";
      if (place && !seen.has(`${group} ${place}`)) add(group, host.facts(place, { depth, mustExist }));
    } catch (error) {
      add(group, [{ path: `${path}`, error: causeOf(error) }]);
    }
  };
  const collection = { host, add, named };
  const running = findProcesses(host);
  const isOfEveryNode = ({ name }: Running) => KUBELETS.includes(name) || name === "kube-proxy";
  const processes = running.filter(isOfEveryNode).flatMap((one) => readProcess(collection, one, []));
  for (const [group, path, depth] of USUAL) if (!seen.has(`${group} ${path}`)) add(group, host.facts(path, { depth }));
  const manifests = files.manifests.map(({ path }) => path);
  const takesPodsByUrl = processes.some(
    ({ flags, config }) => flags?.["manifest-url"] ?? dig(config, "fields.staticPodURL"),
  );
  for (const one of running.filter((one) => !isOfEveryNode(one) && one.name !== "sshd")) {
    const lacksManifest = one.isPod && !manifests.some((path) => posix.basename(path).includes(one.name));
    // Any other pod is a workload, such as an application's etcd or a shoot's API server on a seed.
    if (!lacksManifest || one.isStaticPod || (takesPodsByUrl && one.name !== "etcd"))
      for (const read of readProcess(collection, one, manifests))
        processes.push({ ...read, lacksManifest: lacksManifest || undefined });
  }
  for (const folder of UNIT_FOLDERS)
    add(
      "kubeadmConf",
      host
        .facts(`${folder}/kubelet.service.d`, { depth: 1 })
        .filter((one) => "error" in one || one.path.endsWith("kubeadm.conf")),
    );

  const inPki = (pattern: RegExp) => files.pki.filter((one) => "error" in one || pattern.test(one.path));
  // The kubelet keeps a rotated certificate and its key in one file.
  add("keys", inPki(/\.key$|key\.pem$|\/kubelet-(client|server)-[^/]*\.pem$/));
  add("certificates", inPki(/\.(crt|pem)$/));
  add("pki", [...files.keys, ...files.certificates]);
  const ownName =
    processes.find(({ name }) => name === "kubelet")?.flags?.["hostname-override"] ||
    host.textOrNothing("/etc/hostname");
  return {
    apiVersion: "diki.gardener.cloud/v1alpha1",
    kind: "NodeEvidence",
    formatVersion: 1,
    metadata: { name: node ?? ownName?.trim().toLowerCase() ?? "" },
    collectedAt: new Date().toISOString(),
    processes,
    files,
    sshd: sshdOf(host, running),
    kubectl: kubectlsOf(host),
  };
}

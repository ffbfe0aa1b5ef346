// What the commands take from the process: clusters, the machine, signals and streams.

import { existsSync, fstatSync, statSync, writeFileSync } from "node:fs";
import { homedir, hostname } from "node:os";
import { delimiter, join } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { PodProcess } from "../bridge/manager/process.ts";
import { HTTP_PORT } from "../install/pod.ts";
import { type Connection, connect } from "../kube/connection.ts";
import { type ClusterAccess, contextsIn, fromKubeconfigs, fromServiceAccount } from "../kube/kubeconfig.ts";
import { UserError } from "../lib/errors.ts";
import { jsonLog, type Log } from "../lib/log.ts";
import { type Content, piecesOf, unwritable, writeWholeFile } from "../lib/whole-files.ts";
import type { Machine } from "../sandbox/programs.ts";

export interface ClusterFlags {
  kubeconfig?: string;
  context?: string;
}

function kubeconfigPaths({ kubeconfig }: ClusterFlags): { wanted: string[]; present: string[] } {
  if (kubeconfig) return { wanted: [kubeconfig], present: [kubeconfig] };
  const { KUBECONFIG } = process.env;
  const wanted = KUBECONFIG ? KUBECONFIG.split(delimiter).filter(Boolean) : [join(homedir(), ".kube", "config")];
  return { wanted, present: wanted.filter((path) => existsSync(path)) };
}

export function findCluster(flags: ClusterFlags = {}): ClusterAccess {
  const { wanted, present } = kubeconfigPaths(flags);
  if (present.length) return fromKubeconfigs(present, flags.context);
  const { KUBECONFIG, KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = "443" } = process.env;
  // A pod's own cluster is not the one that a context names.
  const inCluster = !KUBECONFIG && !flags.context && host ? fromServiceAccount(host, port) : undefined;
  if (inCluster) return inCluster;
  throw new UserError(`There is no kubeconfig at ${wanted.join(" or ")}. Set KUBECONFIG, or pass --kubeconfig.`);
}

export function contextNames(flags: ClusterFlags): string[] {
  const { wanted, present } = kubeconfigPaths(flags);
  const names = contextsIn(present);
  if (names.length === 0)
    throw new UserError(`There is no context in ${wanted.join(" or ")}. Set KUBECONFIG, or pass --kubeconfig.`);
  return names;
}

export function connectTo(flags?: ClusterFlags): Connection {
  return connect(findCluster(flags));
}

export const log: Log = jsonLog((line) => process.stderr.write(line));

export function thisMachine(): Machine {
  const { PATH = "", XDG_CACHE_HOME, OPENSEARCH_JAVA_OPTS: openSearchJavaOptions } = process.env;
  // Root's stores run as nobody, who cannot enter root's home.
  const caches = XDG_CACHE_HOME || (process.getuid?.() === 0 ? "/var/cache" : join(homedir(), ".cache"));
  return { path: PATH, cacheDir: join(caches, "diki-functions"), openSearchJavaOptions, progress: console.error };
}

/** Undefined if the user has turned the cache off, or has no home. */
export function renderCacheFolder(): string | undefined {
  const { DIKI_RENDER_CACHE: named } = process.env;
  if (named) return named === "off" ? undefined : named;
  try {
    return join(thisMachine().cacheDir, "renders");
  } catch {
    return undefined;
  }
}

/** Servers listen on all addresses only inside a Pod. With no address, Node takes IPv6 only where the kernel has it. */
export function listenAddress(): string {
  return process.env.LISTEN_ADDRESS ?? (process.env.KUBERNETES_SERVICE_HOST ? "" : "127.0.0.1");
}

export function listenPort(): number {
  return Number(process.env.PORT ?? HTTP_PORT);
}

export function terminated(): Promise<void> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => resolve());
  });
}

let stopping: AbortController | undefined;

/** Once it has been asked for, SIGTERM and SIGINT abort it, and no longer end the process at once. */
export function stopSignal(): AbortSignal {
  if (!stopping) void terminated().then(() => stopping?.abort());
  stopping ??= new AbortController();
  return stopping.signal;
}

function print(piece: string | Buffer): void {
  try {
    // Node's stream to a file takes no notice if the disk had room for only a part.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, piece);
    else process.stdout.write(piece);
  } catch (error) {
    throw unwritable("Standard output", error);
  }
}

/** Whether the path is another name for it, as /dev/stdout is. */
function isStdout(path: string): boolean {
  if (!existsSync(path)) return false;
  const named = statSync(path, { bigint: true });
  const stdout = fstatSync(process.stdout.fd, { bigint: true });
  return named.dev === stdout.dev && named.ino === stdout.ino;
}

/** To stdout without a path. */
export function emit(content: Content, path?: string): void {
  if (!path || path === "-" || isStdout(path)) for (const piece of piecesOf(content)) print(piece);
  else writeWholeFile(path, content);
}

export function thisProcess(): PodProcess {
  return {
    identity: process.env.HOSTNAME ?? hostname(),
    address: listenAddress(),
    port: listenPort(),
    stopped: terminated(),
    log,
  };
}

/**
 * For the commands that scan or wait, whatever their arguments. They drop each object as soon as they have read it,
 * so a larger young generation costs 35 MiB and saves no time. A small one is collected before other threads wake.
 */
export function keepHeapSmall(): void {
  for (const flag of ["--semi-space-growth-factor=1", "--no-parallel-scavenge"]) setFlagsFromString(flag);
}

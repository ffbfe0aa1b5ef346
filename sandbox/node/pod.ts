// Runs one Pod's containers as local processes, and reports its status as a kubelet would.

import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import pLimit from "p-limit";
import { HTTP_PORT } from "../../install/pod.ts";
import { isTransient } from "../../kube/api-error.ts";
import type { Live } from "../../kube/client.ts";
import { type Container, type ContainerStatus, objectPath } from "../../kube/kinds.ts";
import { sha256 } from "../../lib/digest.ts";
import { formatTime, pause, retry } from "../../lib/time.ts";
import type { ControlPlane, Site } from "../control-plane.ts";
import { type Process, tailOf } from "../processes.ts";
import { hostPathIn, layOutHostPaths } from "./host-paths.ts";
import { accountKubeconfig, fieldOf, layOutVolumes, localPath } from "./volumes.ts";

type Pod = Live<"Pod">;

/** What stands for a container's image. Without a command, it is marked running and executes nothing. With an empty one, it cannot be pulled. */
export type CommandOf = (container: Container, pod: Pod) => string[] | undefined;

/** Gives each pod a network and paths of its own, so that nothing in its spec needs rewriting. */
export interface Isolation {
  /** The first two numbers of every pod's address. */
  range: string;
  restartPauseMs: number;
  /** `dir` holds the Pod's volumes, each under its name. */
  open(pod: Pod, address: string, dir: string): Promise<IsolatedPod>;
}

export interface IsolatedPod {
  /** What the container leaves as its termination message goes to `lastWords`. */
  start(container: Container, command: string[], files: { logFile: string; lastWords: string }): Process;
  /** Runs the container's probes until its process ends. */
  probe(container: Container, process: Process, setReady: (ready: boolean) => void): Promise<void>;
  close(): Promise<unknown>;
}

export interface PodSite extends Site {
  isolation?: Isolation;
  /** What the containers of one Pod inherit too. */
  envOf?(pod: Pod): Record<string, string>;
  cluster: ControlPlane;
  commandOf: CommandOf;
  /** What every container inherits. */
  env: Record<string, string | undefined>;
  /** Cluster-local URLs in arguments, and what stands for each on this machine. */
  urls?: Map<string, string>;
  /** By node: the folder that stands for its /. Pods run on each of these nodes too. */
  hostFolders?: Map<string, string>;
}

export interface RunningPod {
  pod: Pod;
  address: string;
  /** What stands for the container's HTTP port. */
  port: number;
  processes: Map<string, Process>;
  logFile(container: string): string;
  isReady(): boolean;
  /** Stops the containers and reports how they ended. */
  terminate(graceSeconds: number): Promise<void>;
}

const RESTART_PAUSE_MS = 100;
/** Other programs often hold 8080 on every address. */
export const LOCAL_HTTP_PORT: number = 9873;

function answers(host: string, container: Container): Promise<boolean> {
  const { path, port: wanted } = container.readinessProbe?.httpGet ?? {};
  if (!wanted) return Promise.resolve(true);
  const port = wanted === HTTP_PORT ? LOCAL_HTTP_PORT : wanted;
  return new Promise((resolve) => {
    get({ host, port, path, agent: false }, (response) => resolve(response.resume().statusCode === 200)).on(
      "error",
      () => resolve(false),
    );
  });
}

export function runPod(site: PodSite, pod: Pod, address: string): RunningPod {
  const { cluster, commandOf } = site;
  const { name, namespace, uid } = pod.metadata;
  const { initContainers = [], containers, restartPolicy } = pod.spec;
  const dir = join(site.processes.scratch, "pods", uid);
  const logFile = (container: string) => join(site.logDir, `${namespace}_${name.slice(-120)}_${container}.log`);
  const processes = new Map<string, Process>();
  const stopping = new AbortController();
  const startTime = formatTime(new Date());
  const statuses = new Map<string, ContainerStatus>();
  const statusOf = ({ name, image = "" }: Container): ContainerStatus =>
    statuses.get(name) ?? {
      name,
      image,
      imageID: "",
      ready: false,
      restartCount: 0,
      state: { waiting: { reason: "PodInitializing" } },
    };

  const oneAtATime = pLimit(1);
  let phase = "Pending";
  function publish(): Promise<unknown> {
    // The one that waits will carry this change too.
    if (oneAtATime.pendingCount > 0) return oneAtATime(() => {});
    const send = () => {
      const containerStatuses = containers.map(statusOf);
      const ready = containerStatuses.every((one) => one.ready) ? "True" : "False";
      const conditions = Object.entries({ PodScheduled: "True", Ready: ready }).map(([type, status]) => ({
        type,
        status,
        lastTransitionTime: startTime,
      }));
      const status = {
        phase,
        startTime,
        podIP: address,
        conditions,
        initContainerStatuses: initContainers.map(statusOf),
        containerStatuses,
      };
      // Unlike a merge patch, this keeps the conditions that others have set, such as that of an eviction.
      const headers = { "content-type": "application/strategic-merge-patch+json" };
      return cluster.connection.json({
        method: "PATCH",
        path: `${objectPath("Pod", pod.metadata)}/status`,
        headers,
        body: { metadata: { uid }, status },
      });
    };
    return oneAtATime(() =>
      retry(send, { windowMs: 60_000, isTransient: (error) => isTransient(error) && !stopping.signal.aborted }).catch(
        () => {},
      ),
    );
  }
  const set = (container: Container, changes: Partial<ContainerStatus>) =>
    statuses.set(container.name, { ...statusOf(container), ...changes });

  const lastWords = ({ name }: Container) => join(dir, `${name}.last-words`);

  let isolated: IsolatedPod | undefined;

  function start(container: Container, command: string[]): Process {
    if (isolated)
      return isolated.start(container, command, { logFile: logFile(container.name), lastWords: lastWords(container) });
    const localise = (text: string) =>
      text.replace(/(?<=^|=)(\/|http:).*$/, (place) =>
        place === (container.terminationMessagePath ?? "/dev/termination-log")
          ? lastWords(container)
          : (site.urls?.get(place) ?? hostPathIn(place, pod, dir) ?? localPath(place, [container], dir)),
      );
    const own = (container.env ?? []).map(({ name, value, valueFrom }) => [
      name,
      localise(value ?? fieldOf(pod, valueFrom?.fieldRef?.fieldPath, address)),
    ]);
    const env = {
      ...site.env,
      ...site.envOf?.(pod),
      HOSTNAME: name,
      LISTEN_ADDRESS: address,
      PORT: `${LOCAL_HTTP_PORT}`,
      KUBECONFIG: accountKubeconfig(cluster, pod, container, dir),
      ...Object.fromEntries(own),
    };
    return site.processes.start({
      command: [...command, ...(container.args ?? []).map(localise)],
      env,
      cwd: dir,
      logFile: logFile(container.name),
    });
  }

  async function probe(container: Container, process: Process): Promise<void> {
    if (isolated)
      return isolated.probe(container, process, (ready) => {
        if (ready === statusOf(container).ready) return;
        set(container, { ready });
        void publish();
      });
    const isCurrent = () => processes.get(container.name) === process;
    while (isCurrent() && !(await answers(address, container))) await pause(20);
    if (!isCurrent() || statusOf(container).ready) return;
    set(container, { ready: true });
    await publish();
  }

  const untilStopped = () =>
    new Promise<number>((resolve) =>
      stopping.signal.aborted ? resolve(137) : stopping.signal.addEventListener("abort", () => resolve(137)),
    );

  /** Resolves with the exit code when the container has ended for good. */
  async function runContainer(container: Container, isInit: boolean): Promise<number> {
    const { image = "" } = container;
    if (/^[^/]*\.invalid(:\d+)?\//.test(image) || commandOf(container, pod)?.length === 0) {
      set(container, {
        state: { waiting: { reason: "ImagePullBackOff", message: `Back-off pulling image "${image}": no such host` } },
      });
      void publish();
      return untilStopped();
    }
    const command = commandOf(container, pod);
    const imageID = `${image.replace(/(:[^:/]*)?(@.*)?$/, "")}@sha256:${sha256(image)}`;
    for (let restartCount = 0; !stopping.signal.aborted; restartCount++) {
      const startedAt = formatTime(new Date());
      const process = command && start(container, command);
      if (process) processes.set(container.name, process);
      if (!isInit) phase = "Running";
      set(container, {
        imageID,
        restartCount,
        ready: !isInit && (!process || !container.readinessProbe),
        state: { running: { startedAt } },
      });
      void publish();
      if (process && !isInit) void probe(container, process);
      const exitCode = await (process?.exited ?? (isInit ? 0 : untilStopped()));
      processes.delete(container.name);
      const fromLogs = process && exitCode !== 0 && container.terminationMessagePolicy === "FallbackToLogsOnError";
      const written = existsSync(lastWords(container))
        ? readFileSync(lastWords(container), "utf8").slice(-4096)
        : undefined;
      const message = written ?? (fromLogs ? tailOf(logFile(container.name), 80).slice(-2048) : undefined);
      const terminated = {
        exitCode,
        reason: exitCode ? "Error" : "Completed",
        message,
        startedAt,
        finishedAt: formatTime(new Date()),
      };
      set(container, { ready: false, state: { terminated } });
      // The end of one container of several shows while the others run on.
      if (!isInit && containers.length > 1) void publish();
      if (restartPolicy === "Never" || (exitCode === 0 && (isInit || restartPolicy === "OnFailure"))) return exitCode;
      await pause(site.isolation?.restartPauseMs ?? RESTART_PAUSE_MS, stopping.signal);
    }
    return 137;
  }

  async function run(): Promise<boolean> {
    mkdirSync(dir, { recursive: true, mode: 0o700 });
    isolated = await site.isolation?.open(pod, address, dir);
    if ([...initContainers, ...containers].some((container) => commandOf(container, pod)))
      while (
        !stopping.signal.aborted &&
        (await layOutVolumes(cluster, pod, dir, { urls: site.urls, asWritten: Boolean(isolated) })
          .then(() => layOutHostPaths(pod, site.hostFolders?.get(pod.spec.nodeName ?? ""), dir))
          .catch(() => "missing"))
      )
        await pause(200, stopping.signal);
    for (const container of initContainers) if ((await runContainer(container, true)) !== 0) return false;
    return (await Promise.all(containers.map((container) => runContainer(container, false)))).every(
      (code) => code === 0,
    );
  }
  const ended = run()
    .catch(() => false)
    .then(async (succeeded) => {
      phase = succeeded ? "Succeeded" : "Failed";
      await publish();
      await isolated?.close();
      rmSync(dir, { recursive: true, force: true });
    });

  return {
    pod,
    address,
    port: LOCAL_HTTP_PORT,
    processes,
    logFile,
    isReady: () => !stopping.signal.aborted && containers.every((container) => statusOf(container).ready),
    async terminate(graceSeconds) {
      stopping.abort();
      await Promise.all([...processes.values()].map((process) => process.stop("SIGTERM", graceSeconds * 1000)));
      await ended;
    },
  };
}

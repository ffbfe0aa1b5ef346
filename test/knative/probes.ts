// A container's HTTP probes and hooks, with the timeouts and thresholds that a kubelet keeps.
import { appendFileSync } from "node:fs";
import { get } from "node:http";
import { get as getSecurely } from "node:https";
import { pause } from "../../lib/time.ts";

/** Resolves with what went wrong, or with nothing. */
export function ask(host, { ports = [] }, { port, path, scheme, httpHeaders = [] }, timeoutSeconds) {
  const request = {
    host,
    port: ports.find(({ name }) => name === port)?.containerPort ?? port,
    path,
    headers: {
      "user-agent": "kube-probe/1.34",
      ...Object.fromEntries(httpHeaders.map((one) => [one.name, one.value])),
    },
    agent: false,
    signal: AbortSignal.timeout(timeoutSeconds * 1000),
    rejectUnauthorized: false,
  };
  return new Promise((resolve) => {
    (scheme === "HTTPS" ? getSecurely : get)(request, (response) =>
      resolve(response.resume().statusCode < 400 ? undefined : `status ${response.statusCode}`),
    ).on("error", ({ message }) => resolve(message));
  });
}

export async function runProbes(host, container, process, setReady, logFile) {
  const ended = new AbortController();
  const { signal } = ended;
  void process.exited.then(() => ended.abort());

  /** Yields true for each success, and false for each failure at or past the threshold. */
  async function* verdictsOf(kind) {
    const probe = container[kind];
    if (!probe) return;
    let failures = 0;
    await pause((probe.initialDelaySeconds ?? 0) * 1000, signal);
    while (!signal.aborted) {
      const problem = await ask(host, container, probe.httpGet, probe.timeoutSeconds);
      if (signal.aborted) return;
      if (problem) appendFileSync(logFile, `node: the ${kind} failed: ${problem}\n`);
      failures = problem ? failures + 1 : 0;
      if (!problem || failures >= probe.failureThreshold) yield !problem;
      await pause(probe.periodSeconds * 1000, signal);
    }
  }

  for await (const hasStarted of verdictsOf("startupProbe")) {
    if (hasStarted) break;
    return void process.stop();
  }
  async function readiness() {
    for await (const isReady of verdictsOf("readinessProbe")) setReady(isReady);
  }
  async function liveness() {
    for await (const isAlive of verdictsOf("livenessProbe")) if (!isAlive) await process.stop();
  }
  await Promise.all([readiness(), liveness()]);
}

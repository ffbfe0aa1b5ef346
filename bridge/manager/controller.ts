// A process that leads or waits to: the election, the bridge, and the port for probes and metrics.

import { createServer } from "node:http";
import type { Sample } from "../../crds/metrics.ts";
import type { Connection } from "../../kube/connection.ts";
import type { Ref } from "../../kube/kinds.ts";
import { listen } from "../../lib/listen.ts";
import { pause } from "../../lib/time.ts";
import type { Bridge } from "../bridge.ts";
import { campaign } from "./leader.ts";
import type { PodProcess } from "./process.ts";

export interface Controller {
  /** Holds the Lease. */
  host: Connection;
  /** Called once this replica leads. */
  start(): Bridge;
  lease: Ref;
  /** What else keeps this replica from being ready. */
  lacks?(): string[];
}

const SHUTDOWN_MS = 10_000;

export async function runController(
  { host, start, lease, lacks }: Controller,
  { identity, address, port, stopped, log }: PodProcess,
): Promise<never> {
  const election = campaign({
    connection: host,
    lease,
    identity,
    log,
  });
  let bridge: Bridge | undefined;
  const broken = () => [...(election.canWatch() ? [] : ["Lease"]), ...(bridge?.brokenWatches() ?? [])];

  async function metrics(): Promise<string> {
    const own: Sample[] = [
      { metric: "leader", value: Number(Boolean(bridge)) },
      { metric: "queue_depth", value: bridge?.queueDepth() },
      { metric: "broken_watches", value: broken().length },
    ];
    return (await import("../metrics/render.ts")).renderMetrics([...own, ...(bridge?.samples() ?? [])], Date.now());
  }
  const server = createServer(async ({ url }, response) => {
    if (url === "/metrics")
      return void response.setHeader("content-type", "text/plain; version=0.0.4").end(await metrics());
    if (url !== "/readyz" && url !== "/healthz") return void response.writeHead(404).end();
    const problems = url === "/readyz" ? [...broken().map((kind) => `cannot watch ${kind}`), ...(lacks?.() ?? [])] : [];
    response.writeHead(problems.length ? 503 : 200).end(`${problems.join("\n") || "ok"}\n`);
  });
  await listen(server, port, address);

  void election.lost.then(() => {
    // Only ending the process also ends the requests that are under way.
    log.error("lost the Lease, so this process ends");
    process.exit(1);
  });
  if (await Promise.race([election.elected.then(() => true), stopped])) {
    log.info("leading");
    bridge = start();
  }
  await stopped;
  const handOver = async () => {
    await bridge?.stop();
    await election.resign();
  };
  await Promise.race([handOver().catch(() => {}), pause(SHUTDOWN_MS)]);
  process.exit(0);
}

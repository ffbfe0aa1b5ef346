// Runs the collector on one node, and reads its answer from the log.

import { randomUUID } from "node:crypto";
import * as v from "valibot";
import type { Metadata } from "../../../crds/fields.ts";
import { COLLECTOR_SECONDS, type Collector, collectorPod } from "../../../install/collector.ts";
import { isTransient } from "../../../kube/api-error.ts";
import { type Kube, kubeClient } from "../../../kube/client.ts";
import type { Connection } from "../../../kube/connection.ts";
import { objectPath, type Ref } from "../../../kube/kinds.ts";
import { UserError } from "../../../lib/errors.ts";
import { GiveUp, retry, until } from "../../../lib/time.ts";
import { MAX_EVIDENCE_MIB, type NodeEvidence, parseNodeEvidence } from "./evidence.ts";

/** One failed pull can heal. */
const MAX_FAILING_MS = 30_000;

async function untilEnded(kube: Kube, ref: Ref, signal?: AbortSignal): Promise<void> {
  let failingSince: number | undefined;
  await until(
    "the collector's pod",
    async () => {
      if (signal?.aborted) throw new GiveUp("the scan was stopped.");
      const pod = await kube.get("Pod", ref);
      if (!pod) throw new GiveUp("the collector's pod was deleted, as when its node is removed.");
      const { phase, reason, message, containerStatuses: [{ state = {} } = {}] = [] } = pod.status ?? {};
      if (phase === "Succeeded") return true;
      if (phase === "Failed")
        throw new GiveUp(
          `the collector's pod failed: ${[reason ?? state.terminated?.reason, message].filter(Boolean).join(": ")}`,
        );
      const waiting = `${state.waiting?.reason ?? phase}: ${state.waiting?.message ?? ""}`;
      if (/^\w*(Err|BackOff|Invalid)/.test(waiting)) failingSince ??= Date.now();
      throw new (failingSince && Date.now() - failingSince > MAX_FAILING_MS ? GiveUp : Error)(
        `the collector's pod is in ${waiting}`,
      );
    },
    COLLECTOR_SECONDS * 1000,
  );
}

/** The kubelet applies `limitBytes`, and is the node's own. */
async function atMost(chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const all: Buffer[] = [];
  let left = MAX_EVIDENCE_MIB * 2 ** 20;
  for await (const chunk of chunks) {
    all.push(chunk);
    left -= chunk.length;
    if (left < 0) break;
  }
  return Buffer.concat(all);
}

export function readAnswer(log: Buffer, node: string): NodeEvidence {
  if (log.length > MAX_EVIDENCE_MIB * 2 ** 20)
    throw new UserError(`the collector's answer is over the limit of ${MAX_EVIDENCE_MIB} MiB.`);
  // Node's own warnings are in the same log.
  const line = `${log}`.split("\n").findLast((one) => one.startsWith("{"));
  const answer = v.safeParse(v.pipe(v.string(), v.parseJson()), line);
  if (!answer.success) throw new UserError("the collector's answer is not JSON.");
  const evidence = parseNodeEvidence(answer.output, "the collector's answer");
  if (evidence.metadata.name !== node) throw new UserError("the collector's answer is about another node.");
  return evidence;
}

export interface Visit {
  connection: Connection;
  collector: Collector;
  /** Gets the UID of each pod. */
  created: Set<string>;
  signal?: AbortSignal;
}

export async function visitNode(
  { connection, collector, created, signal }: Visit,
  node: Metadata,
): Promise<NodeEvidence> {
  signal?.throwIfAborted();
  const kube = kubeClient(connection);
  const insist = <T>(work: () => Promise<T>) => retry(work, { windowMs: 10_000, isTransient });
  const { metadata } = await insist(() =>
    kube.create("Pod", collectorPod(collector, node, `diki-collect-${randomUUID()}`)),
  );
  created.add(metadata.uid);
  try {
    await untilEnded(kube, metadata, signal);
    const path = `${objectPath("Pod", metadata)}/log?limitBytes=${MAX_EVIDENCE_MIB * 2 ** 20 + 1}`;
    return readAnswer(await insist(async () => atMost(await connection.stream({ path }))), node.name);
  } finally {
    // In a scan, the operator removes what is left.
    await insist(() => kube.delete("Pod", metadata)).catch(() => {});
  }
}

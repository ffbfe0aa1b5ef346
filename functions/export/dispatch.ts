import type { OutputStatus } from "../../crds/compliance-scan.ts";
import { ApiError } from "../../kube/api-error.ts";
import { messageOf } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { pause } from "../../lib/time.ts";
import { type Delivery, FALLBACK_OUTPUT, isOperators } from "../../outputs/delivery/delivery.ts";
import { deliver } from "../../outputs/delivery/send.ts";
import { reasonOf } from "../../outputs/failure.ts";
import { takesWholeReport } from "../../outputs/types.ts";
import { isPending } from "../../state/delivery.ts";
import type { Outcomes } from "../../state/receipts.ts";
import type { Clusters } from "../runtime/runtime.ts";
import { completed, failing, type StatusWriter, statusWriter } from "./status-writer.ts";
import type { Dispatch } from "./task.ts";

// Tries the pending rows of one report, side by side, and returns their outcomes.

/** After this long without an output that gives the report back, it goes into ConfigMaps too. */
const WAIT_FOR_READABLE_MS = 10_000;
const FALLBACK_RETRY_SECONDS = 3600;

interface Run extends Dispatch, Clusters {
  log: Log;
  writer: StatusWriter;
  outcomes: Outcomes;
  /** Whether the scan still wants its user's outputs. */
  isWanted: Promise<boolean>;
  signal: AbortSignal;
  /** Aborts when an output that gives the report back has answered for the first time. */
  answered: AbortController;
}

const isDue = ({ rows, outputs }: Run, name: string) =>
  outputs.includes(name) && rows.some((row) => row.output === name && isPending(row));
const readable = ({ rows }: Run) => rows.filter(({ isReadable }) => isReadable).map(({ output }) => output);

/** Outputs are given up a little before the Job's deadline, which leaves time for the fallback. */
function timeForOutputs({ terms: { deadlineSeconds }, maxMs = 2 ** 31 - 1 }: Dispatch, startTime = ""): number {
  const reserve = Math.min(30, deadlineSeconds / 4);
  const left = (Date.parse(startTime) || Date.now()) + (deadlineSeconds - reserve) * 1000 - Date.now();
  return Math.floor(Math.min(Math.max(left, reserve * 250), maxMs));
}

async function attempt(
  run: Run,
  delivery: Delivery,
  signal: AbortSignal | undefined,
  retrySeconds: number,
): Promise<OutputStatus> {
  const { scanned, host, sealed, log, writer, outcomes } = run;
  const output = delivery.name;
  const noteAnswer = () => readable(run).includes(output) && run.answered.abort();
  let lastCause = "";
  function onRetry(error: unknown): void {
    if (lastCause === messageOf(error)) return;
    lastCause = messageOf(error);
    log.error("output will be tried again", { output, error: lastCause });
    void writer.show(failing(delivery, "Pending", error));
    noteAnswer();
  }
  try {
    const details = await deliver({ delivery, scanned, host, signal }, sealed, retrySeconds, onRetry);
    outcomes.set(output, "Delivered");
    log.info("output completed", { output });
    return completed(delivery, details);
  } catch (error) {
    outcomes.set(output, reasonOf(error));
    log.error("output failed", { output, error: messageOf(error) });
    return failing(delivery, "Failed", error);
  } finally {
    noteAnswer();
  }
}

/** A status that cannot be written must not keep the report from the operator's outputs. */
async function sendToOutput(run: Run, delivery: Delivery): Promise<void> {
  if (isDue(run, delivery.name) && (isOperators(delivery.name) || (await run.isWanted)))
    await run.writer.show(await attempt(run, delivery, run.signal, run.retrySeconds));
}

async function sendToFallback(run: Run): Promise<void> {
  const { terms, writer, outcomes, deliveries } = run;
  if (!isDue(run, FALLBACK_OUTPUT) || !(await run.isWanted)) return;
  if (readable(run).some((name) => isDue(run, name))) await pause(WAIT_FOR_READABLE_MS, run.answered.signal);
  if (readable(run).some((name) => outcomes.get(name) === "Delivered")) return;

  // A report that reaches the user whole has arrived, even if the cluster cannot keep it.
  const optional =
    deliveries.some(
      (one) => isDue(run, one.name) && !one.optional && !isOperators(one.name) && takesWholeReport(one.output),
    ) || undefined;
  await writer.show({ outputName: FALLBACK_OUTPUT, phase: "Pending", optional });
  let first: OutputStatus | undefined;
  for (const namespace of new Set([terms.fallbackNamespace, terms.spareNamespace ?? terms.fallbackNamespace])) {
    const output = { configMap: { namePrefix: "diki-report-", namespace } };
    const result = await attempt(
      run,
      { name: FALLBACK_OUTPUT, optional: false, output },
      undefined,
      run.isLate ? 0 : FALLBACK_RETRY_SECONDS,
    );
    first = result.phase === "Completed" ? result : (first ?? result);
    if (result.phase === "Completed") break;
  }
  if (first) await writer.show(first);
}

/** Only the status says where a report can be read back. Until it does, those outputs are tried again. */
async function recordInStatus(run: Run): Promise<void> {
  try {
    await run.writer.finish((await run.isWanted) ? await run.finish?.(run.signal) : undefined);
  } catch (error) {
    if (!(error instanceof ApiError) && !run.deliveries.some(({ name }) => isOperators(name))) throw error;
    run.log.error("could not write the scan's status", { error: messageOf(error) });
    for (const name of [...readable(run), FALLBACK_OUTPUT]) if (isDue(run, name)) run.outcomes.set(name, "Unavailable");
  }
}

export async function dispatch(task: Dispatch, { scanned, host }: Clusters, log: Log): Promise<Outcomes> {
  const writer = statusWriter(task, scanned);
  const outOfTime = new AbortController();
  const status = writer.start().catch(() => undefined);
  const timer = status.then((written) =>
    setTimeout(
      () => outOfTime.abort("the time for the scan ran out"),
      timeForOutputs(task, task.isLate ? undefined : written?.run?.startTime),
    ).unref(),
  );
  const run: Run = {
    ...task,
    scanned,
    host,
    log,
    writer,
    outcomes: new Map(),
    isWanted: task.isLate ? Promise.resolve(true) : status.then(Boolean),
    signal: AbortSignal.any([outOfTime.signal, ...(task.stopping ? [task.stopping] : [])]),
    answered: new AbortController(),
  };

  await Promise.all([...task.deliveries.map((delivery) => sendToOutput(run, delivery)), sendToFallback(run)]);
  await recordInStatus(run);
  clearTimeout(await timer);
  return run.outcomes;
}

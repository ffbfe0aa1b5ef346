// Tries the pending rows of one report, side by side, and returns their outcomes.

import type { Plan } from "../../engine/plan.ts";
import { messageOf, shorten } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { pause } from "../../lib/time.ts";
import { type Delivery, FALLBACK_OUTPUT, isOperators } from "../../outputs/delivery/delivery.ts";
import { deliver } from "../../outputs/delivery/send.ts";
import { reasonOf } from "../../outputs/failure.ts";
import type { SealedReport } from "../../outputs/output.ts";
import type { DeliveryRow, Outcome } from "../../state/delivery.ts";
import type { Clusters } from "../runtime/runtime.ts";

/** After this long without an output that gives the report back, it goes into ConfigMaps too. */
const WAIT_FOR_READABLE_MS = 10_000;
const FALLBACK_RETRY_SECONDS = 3600;

/** What an exporter's Pod or Service gives it to work with. */
export interface Limits {
  deliveries: Delivery[];
  /** Outputs are given up after this long, whatever the Job's deadline is. */
  maxMs?: number;
  /** Aborts when the Pod is told to stop. */
  stopping?: AbortSignal;
}

export interface Dispatch {
  terms: Pick<Plan, "fallbackNamespace" | "spareNamespace">;
  sealed: SealedReport;
  /** The rows to try. */
  rows: DeliveryRow[];
  deliveries: Delivery[];
  /** Aborts when the outputs must be given up. The fallback is tried all the same. */
  signal: AbortSignal;
  /** Without it each output is tried once, as a delivery Job does. */
  retrySeconds?: number;
  /** Whether the scan still wants its user's outputs. The operator's do not wait for that answer. */
  isWanted: Promise<boolean>;
  /** Is told the outcomes so far, while some are still open. */
  onProgress?(outcomes: Outcome[]): void;
}

interface Run extends Dispatch, Clusters {
  log: Log;
  /** By output. */
  outcomes: Map<string, Outcome>;
  /** Aborts when an output that gives the report back has answered for the first time. */
  answered: AbortController;
}

/** Gives up the outputs a little before the Job's deadline, which leaves time for the fallback. */
export function timeLimit(
  { maxMs = 2 ** 31 - 1, stopping }: Limits,
  deadlineSeconds: number,
  startTime: Promise<string | undefined>,
): AbortSignal {
  const outOfTime = new AbortController();
  const reserve = Math.min(30, deadlineSeconds / 4);
  void startTime.then((start = "") => {
    const left = (Date.parse(start) || Date.now()) + (deadlineSeconds - reserve) * 1000 - Date.now();
    const ms = Math.floor(Math.min(Math.max(left, reserve * 250), maxMs));
    setTimeout(() => outOfTime.abort("the time for the scan ran out"), ms).unref();
  });
  return AbortSignal.any([outOfTime.signal, ...(stopping ? [stopping] : [])]);
}

/** Users learn whether an operator's output took the report, but not where it is. */
export function failureOf(output: string, error: unknown): Outcome {
  const result = reasonOf(error);
  const forUsers = `${result}. Tell the operator, who can see the cause with "diki-functions output test".`;
  return { output, result, message: isOperators(output) ? forUsers : shorten(messageOf(error), 1000) };
}

const isDue = ({ rows }: Run, output: string) => rows.some((row) => row.output === output);
const readableOutputs = ({ rows }: Run) => rows.filter(({ isReadable }) => isReadable).map(({ output }) => output);

function note(run: Run, outcome: Outcome): void {
  const { outcomes, rows } = run;
  outcomes.set(outcome.output, outcome);
  if (readableOutputs(run).includes(outcome.output)) run.answered.abort();
  const isOpen = ({ output }: DeliveryRow) =>
    outcomes.has(output) ? outcomes.get(output)?.isRetrying : output !== FALLBACK_OUTPUT;
  if (rows.some(isOpen)) run.onProgress?.([...outcomes.values()]);
}

async function attempt(run: Run, delivery: Delivery, retrySeconds: number, signal?: AbortSignal): Promise<Outcome> {
  const { scanned, host, sealed, log } = run;
  const output = delivery.name;
  let lastCause = "";
  function onRetry(error: unknown): void {
    if (lastCause === messageOf(error)) return;
    lastCause = messageOf(error);
    log.error("output will be tried again", { output, error: lastCause });
    note(run, { ...failureOf(output, error), isRetrying: true });
  }
  try {
    const details = await deliver({ delivery, scanned, host, signal }, sealed, retrySeconds, onRetry);
    log.info("output completed", { output });
    return { output, result: "Delivered", details: isOperators(output) ? undefined : details };
  } catch (error) {
    log.error("output failed", { output, error: messageOf(error) });
    return failureOf(output, error);
  }
}

async function sendToOutput(run: Run, delivery: Delivery): Promise<void> {
  if (isDue(run, delivery.name) && (isOperators(delivery.name) || (await run.isWanted)))
    note(run, await attempt(run, delivery, run.retrySeconds ?? 0, run.signal));
}

async function sendToFallback(run: Run): Promise<void> {
  const { terms, outcomes } = run;
  if (!isDue(run, FALLBACK_OUTPUT) || !(await run.isWanted)) return;
  if (readableOutputs(run).length) await pause(WAIT_FOR_READABLE_MS, run.answered.signal);
  if (readableOutputs(run).some((output) => outcomes.get(output)?.result === "Delivered")) return;

  const retrySeconds = run.retrySeconds === undefined ? 0 : FALLBACK_RETRY_SECONDS;
  const sendTo = (namespace: string) => {
    const output = { configMap: { namePrefix: "diki-report-", namespace } };
    return attempt(run, { name: FALLBACK_OUTPUT, optional: false, output }, retrySeconds);
  };
  const { fallbackNamespace, spareNamespace = fallbackNamespace } = terms;
  const first = await sendTo(fallbackNamespace);
  const second =
    first.result === "Delivered" || spareNamespace === fallbackNamespace ? undefined : await sendTo(spareNamespace);
  note(run, second?.result === "Delivered" ? second : first);
}

export async function dispatch(task: Dispatch, { scanned, host }: Clusters, log: Log): Promise<Outcome[]> {
  const run: Run = { ...task, scanned, host, log, outcomes: new Map(), answered: new AbortController() };
  await Promise.all([...task.deliveries.map((delivery) => sendToOutput(run, delivery)), sendToFallback(run)]);
  return [...run.outcomes.values()];
}

// The work of a delivery Job: reports that outputs still lack, one after the other.

import type { Backlog } from "../../engine/plan.ts";
import type { Kube } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { FALLBACK_OUTPUT } from "../../outputs/delivery/delivery.ts";
import type { SealedReport } from "../../outputs/output.ts";
import { retrieveSigned } from "../../outputs/retrieve.ts";
import { parseReport } from "../../reports/schema.ts";
import type { SignedBytes } from "../../reports/signatures/signed-report.ts";
import { type DeliveryRecord, type DeliveryRow, isPending, type Outcome, outagesIn } from "../../state/delivery.ts";
import type { Clusters } from "../runtime/runtime.ts";
import { dispatch, failureOf, type Limits, timeLimit } from "./dispatch.ts";
import { exporterFor, receiptWriter } from "./receipt-writer.ts";
import { writeResults } from "./results.ts";

export interface Resend extends Limits {
  backlog: Backlog;
  record: DeliveryRecord;
  outputs: string[];
  /** The host's copy, if there is one. */
  copy?: SignedBytes;
}

async function fromOutputs({ record: { scan }, deliveries }: Resend, scanned: Kube): Promise<SignedBytes | undefined> {
  const found = await scanned.get("ComplianceScan", { name: scan.name });
  const deliveryOf = async (name: string) =>
    deliveries.find((one) => one.name === name) ?? Promise.reject(new UserError("it is not among the scan's outputs."));
  return found && retrieveSigned(scanned, found, { deliveryOf });
}

async function storedReport(task: Resend, scanned: Kube): Promise<SealedReport> {
  const { scan, sha256: digest } = task.record;
  const signed = task.copy ?? (await fromOutputs(task, scanned));
  if (!signed || sha256(signed.bytes) !== digest) throw new UserError("The stored report is gone or altered.");
  return { scan, ...signed, sha256: digest, report: parseReport(signed.bytes, "The stored report") };
}

const allFailed = (rows: DeliveryRow[], error: unknown): Outcome[] =>
  rows.map(({ output }) => failureOf(output, error));

async function tryRows(task: Resend, rows: DeliveryRow[], clusters: Clusters, log: Log): Promise<Outcome[]> {
  const { backlog: terms, deliveries } = task;
  const sealed = await storedReport(task, clusters.scanned);
  const signal = timeLimit(task, terms.deadlineSeconds, Promise.resolve(undefined));
  // A report is read back by the digest in its scan's status. Until that is there, those outputs are tried again.
  const readable = rows.filter(({ output, isReadable }) => isReadable || output === FALLBACK_OUTPUT);
  const [sent, unreadable] = await Promise.all([
    dispatch({ terms, sealed, rows, deliveries, signal, isWanted: Promise.resolve(true) }, clusters, log),
    writeResults(clusters.scanned, { sealed, isLate: true }).then(
      () => [],
      (error) => allFailed(readable, error),
    ),
  ]);
  return [...sent.filter(({ output }) => !unreadable.some((one) => one.output === output)), ...unreadable];
}

/** Returns the outputs that turned out to be down. */
export async function resendReport(task: Resend, clusters: Clusters, log: Log): Promise<string[]> {
  const { backlog, record } = task;
  const rows = record.rows.filter((row) => isPending(row) && task.outputs.includes(row.output));
  const outcomes = await tryRows(task, rows, clusters, log).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    log.error("could not send a report again", { ...record.scan, error: error.message });
    // The cause lies with this report, and is no outage.
    return allFailed(rows, new UserError(error.message));
  });
  await receiptWriter(exporterFor(clusters.host, backlog.install, backlog.id), record.scan).end(outcomes, "finished");
  return outagesIn(outcomes).map(({ output }) => output);
}

/** `send` returns the outputs that are down. Such an output is tried once, for all its reports. */
export async function sendBacklog(
  { records, outputs: due }: Backlog,
  send: (record: DeliveryRecord, outputs: string[]) => Promise<string[]>,
): Promise<void> {
  const down = new Set<string>();
  for (const record of records) {
    const outputs = record.rows
      .filter(isPending)
      .map(({ output }) => output)
      .filter((output) => due.includes(output) && !down.has(output));
    if (outputs.length) for (const output of await send(record, outputs)) down.add(output);
  }
}

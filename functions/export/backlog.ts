import type { Backlog } from "../../engine/plan.ts";
import type { Kube } from "../../kube/client.ts";
import { sha256 } from "../../lib/digest.ts";
import { UserError } from "../../lib/errors.ts";
import type { Log } from "../../lib/log.ts";
import { retrieveSigned } from "../../outputs/retrieve.ts";
import { parseReport } from "../../reports/schema.ts";
import type { SignedBytes } from "../../reports/signatures/signed-report.ts";
import { type DeliveryRecord, isPending } from "../../state/delivery.ts";
import { decodeOutcomes, encodeOutcomes, isOutage, type Outcomes, type Receipt } from "../../state/receipts.ts";
import type { Clusters } from "../runtime/runtime.ts";
import { dispatch } from "./dispatch.ts";
import type { Limits } from "./export.ts";

// The work of a delivery Job: reports that outputs still lack, one after the other.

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

export async function resendReport(task: Resend, clusters: Clusters, log: Log): Promise<Receipt> {
  const { scan, sha256: digest, rows } = task.record;
  let outcomes: Outcomes;
  try {
    const signed = task.copy ?? (await fromOutputs(task, clusters.scanned));
    if (!signed || sha256(signed.bytes) !== digest) throw new UserError("The stored report is gone or altered.");
    const sealed = { scan, ...signed, sha256: digest, report: parseReport(`${signed.bytes}`, "The stored report") };
    outcomes = await dispatch(
      { ...task, terms: task.backlog, sealed, rows, retrySeconds: 0, isLate: true },
      clusters,
      log,
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    log.error("could not send a report again", { ...scan, error: error.message });
    outcomes = new Map(task.outputs.map((output) => [output, "Rejected"]));
  }
  return { [scan.uid]: encodeOutcomes(rows, outcomes) };
}

/** Gives the receipt so far after each report. An output that is down is tried once, for all of them. */
export async function* sendBacklog(
  { records, outputs: due }: Backlog,
  send: (record: DeliveryRecord, outputs: string[]) => Promise<Receipt | undefined>,
): AsyncGenerator<Receipt> {
  const receipt: Receipt = {};
  const down = new Set<string>();
  for (const record of records) {
    const outputs = record.rows
      .filter(isPending)
      .map(({ output }) => output)
      .filter((output) => due.includes(output) && !down.has(output));
    if (outputs.length === 0) continue;
    Object.assign(receipt, await send(record, outputs));
    for (const [output, outcome] of decodeOutcomes(record.rows, receipt[record.scan.uid]))
      if (isOutage(outcome)) down.add(output);
    yield receipt;
  }
}

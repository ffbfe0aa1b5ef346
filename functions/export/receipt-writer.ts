// Hands one report's outcomes to `deliver`, while the exporter works and when it ends.

import pLimit from "p-limit";
import type { Kube } from "../../kube/client.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import { messageOf, UserError } from "../../lib/errors.ts";
import type { Outcome } from "../../state/delivery.ts";
import { type Receipt, readReceipts, receiptOf, receiptsState } from "../../state/receipts.ts";
import { type Install, untilWritten, writeState } from "../../state/state.ts";

const PROGRESS_RETRY_MS = 2000;
const END_RETRY_MS = 120_000;

/** The exporter's Job, and where it runs. */
export interface Exporter {
  host: Kube;
  install: Install;
  job: string;
}

/** `install` is `namespace/instance`. */
export function exporterFor(host: Kube, install: string, job: string): Exporter {
  const [namespace = "", instance = ""] = install.split("/");
  return { host, install: { namespace, instance }, job };
}

/** `change` gets the receipt as it is, and can throw to leave it so. */
export function changeReceipt(
  { host, install, job }: Exporter,
  scan: Subject,
  change: (before: Receipt) => Receipt,
  windowMs: number = END_RETRY_MS,
): Promise<void> {
  return untilWritten(windowMs, async () => {
    const receipts = await readReceipts(host, install);
    const before = receiptOf(receipts, scan, job);
    const all = [...receipts.all.filter((one) => one !== before), change(before ?? { scan, job, outcomes: [] })];
    await writeState(host, receipts.object, install, receiptsState(all, install));
  });
}

export interface ReceiptWriter {
  /** It is only for display, so it neither waits nor fails. */
  show(outcomes: Outcome[]): void;
  end(outcomes: Outcome[], end: Receipt["end"]): Promise<void>;
}

export function receiptWriter(exporter: Exporter, scan: Subject): ReceiptWriter {
  const oneAtATime = pLimit(1);
  const write = (changes: Partial<Receipt>, windowMs?: number) => {
    // What still waits is outdated by this. Of two exporters of one report, the first to end counts.
    oneAtATime.clearQueue();
    return oneAtATime(() =>
      changeReceipt(exporter, scan, (before) => (before.end ? before : { ...before, ...changes }), windowMs),
    );
  };
  return {
    show: (outcomes) => void write({ outcomes }, PROGRESS_RETRY_MS).catch(() => {}),
    end: (outcomes, end) =>
      write({ outcomes, end }).catch((error) => {
        const said = outcomes.map(({ output, result, details }) =>
          [output, result, JSON.stringify(details) ?? ""].join(" ").trim(),
        );
        throw new UserError(`The host did not take the outcomes (${said.join("; ")}): ${messageOf(error)}.`);
      }),
  };
}

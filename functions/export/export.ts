// Delivers a scan's report and records each outcome. Running it again sends only what is still pending.
import pLimit from "p-limit";
import { isFinished, type OutputStatus, type ScanStatus } from "../../crds/compliance-scan.ts";
import { messageOf, shorten, UserError } from "../../lib/errors.ts";
import { canPass } from "../../lib/kube/api-error.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { Log } from "../../lib/log.ts";
import { deliver } from "../../lib/outputs/deliver.ts";
import type { Parcel } from "../../lib/outputs/output.ts";
import type { Delivery, Plan } from "../../lib/run/plan.ts";
import { retry } from "../../lib/time.ts";
import { claim, fallbackDelivery, withOutcome } from "./decide.ts";
import { seal } from "./seal.ts";

export interface ExportTask {
  plan: Plan;
  deliveries: Delivery[];
  /** As the engine wrote it. */
  report: Buffer;
}

/** The report exists only here, so an API server that is away is waited for. The Job's deadline ends the wait. */
const PATIENCE = { windowMs: 3_600_000, canPass };

/** Returns the new status, or undefined if the scan is finished, gone or another one. */
function changeStatus(target: Kube, parcel: Parcel, change: (status: ScanStatus) => Partial<ScanStatus> | undefined) {
  const ref = { name: parcel.scan.name };
  return retry(async (): Promise<ScanStatus | undefined> => {
    const scan = await target.get("ComplianceScan", ref);
    if (scan?.metadata.uid !== parcel.scan.uid || isFinished(scan) || !scan.status?.run) return undefined;
    if (scan.status.report && scan.status.report.sha256 !== parcel.sha256)
      throw new UserError(`ComplianceScan ${ref.name} already has another report.`);
    const status = change(scan.status);
    if (status)
      await target.patch(
        "ComplianceScan",
        ref,
        { metadata: { resourceVersion: scan.metadata.resourceVersion }, status },
        "status",
      );
    return { ...scan.status, ...status };
  }, PATIENCE);
}

async function attempt(target: Kube, delivery: Delivery, parcel: Parcel): Promise<OutputStatus> {
  try {
    return {
      outputName: delivery.name,
      phase: "Completed",
      details: await retry(() => deliver(target, delivery, parcel), PATIENCE),
    };
  } catch (error) {
    return { outputName: delivery.name, phase: "Failed", message: shorten(messageOf(error), 1000) };
  }
}

export async function exportReport({ plan, deliveries, report }: ExportTask, target: Kube, log: Log): Promise<void> {
  const parcel = seal(report, plan);
  let status = await changeStatus(target, parcel, (current) =>
    current.report ? undefined : claim(parcel, deliveries),
  );
  if (!status) return log.info("the scan is finished or gone, so its report is not wanted");

  const inTurn = pLimit(1);
  async function send(delivery: Delivery): Promise<void> {
    if (!status?.outputs?.some(({ outputName, phase }) => outputName === delivery.name && phase === "Pending")) return;
    const outcome = await attempt(target, delivery, parcel);
    log.info(`output ${outcome.phase.toLowerCase()}`, { output: delivery.name, error: outcome.message });
    await inTurn(async () => {
      status = await changeStatus(target, parcel, ({ outputs = [] }) => ({ outputs: withOutcome(outputs, outcome) }));
    });
  }
  await Promise.all(deliveries.map(send));
  await send(fallbackDelivery(plan));
}

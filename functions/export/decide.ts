// What `export` writes into the status. Pure.
import type { OutputStatus, ScanStatus } from "../../crds/compliance-scan.ts";
import type { Parcel } from "../../lib/outputs/output.ts";
import { summarise } from "../../lib/report/summary.ts";
import { type Delivery, FALLBACK_OUTPUT, type Plan } from "../../lib/run/plan.ts";

export function fallbackDelivery({ fallbackNamespace: namespace }: Plan): Delivery {
  return { name: FALLBACK_OUTPUT, optional: false, output: { configMap: { namePrefix: "diki-report-", namespace } } };
}

/** The fallback is added in the same write as the last failure, so the scan cannot end in between. */
function withFallback(outputs: OutputStatus[]): OutputStatus[] {
  const isNeeded = outputs.every(({ phase, outputName }) => phase === "Failed" && outputName !== FALLBACK_OUTPUT);
  return isNeeded ? [...outputs, { outputName: FALLBACK_OUTPUT, phase: "Pending" }] : outputs;
}

/** The first write: from here on the scan has this report and no other. */
export function claim(parcel: Parcel, deliveries: Delivery[]): Partial<ScanStatus> {
  const outputs = deliveries.map(
    ({ name, optional }): OutputStatus => ({ outputName: name, phase: "Pending", ...(optional && { optional }) }),
  );
  return {
    report: { sha256: parcel.sha256, bytes: parcel.bytes.length },
    ...summarise(parcel.report),
    outputs: withFallback(outputs),
  };
}

/** An output that has an outcome keeps it. */
export function withOutcome(outputs: OutputStatus[], outcome: OutputStatus): OutputStatus[] {
  return withFallback(
    outputs.map((one) =>
      one.outputName === outcome.outputName && one.phase === "Pending" ? { ...one, ...outcome } : one,
    ),
  );
}

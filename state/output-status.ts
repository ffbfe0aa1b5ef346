// How a report's record reads in a scan's status. `deliver` shows this, and `status` derives the phase from it. Pure.

import type { OutputStatus } from "../crds/compliance-scan.ts";
import { FALLBACK_OUTPUT } from "../outputs/delivery/delivery.ts";
import type { DeliveryRecord, DeliveryRow } from "./delivery.ts";

function progressOf({ state, outcome }: DeliveryRow, isExporting: boolean): Omit<OutputStatus, "outputName"> {
  if (state === "Delivered" || outcome?.result === "Delivered")
    return { phase: "Completed", details: outcome?.details };
  if (outcome && !outcome.isRetrying) return { phase: "Failed", message: outcome.message };
  if (isExporting) return { phase: "Pending", message: outcome && `Trying again: ${outcome.message}` };
  const message = `The scan ended before this output confirmed the report. ${outcome?.message ?? ""}`;
  return { phase: "Failed", message: message.trim() };
}

/** The fallback is left out unless it was needed. */
export function outputStatusesOf({ rows, lastJob }: DeliveryRecord): OutputStatus[] {
  return rows
    .filter(({ output, outcome, attempts }) => output !== FALLBACK_OUTPUT || outcome || attempts)
    .map((row) => ({ outputName: row.output, optional: row.optional ?? row.isExtra, ...progressOf(row, !lastJob) }));
}

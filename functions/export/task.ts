import type { ScanStatus } from "../../crds/compliance-scan.ts";
import type { Plan } from "../../engine/plan.ts";
import type { Delivery } from "../../outputs/delivery/delivery.ts";
import type { SealedReport } from "../../outputs/output.ts";
import type { DeliveryRow } from "../../state/delivery.ts";

export interface Dispatch {
  terms: Pick<Plan, "fallbackNamespace" | "spareNamespace" | "deadlineSeconds">;
  sealed: SealedReport;
  rows: DeliveryRow[];
  /** The outputs to try, if their rows are pending. */
  outputs: string[];
  deliveries: Delivery[];
  retrySeconds: number;
  /** It is a delivery Job's, and not the scan's own. */
  isLate?: boolean;
  notes?: string[];
  /** Outputs are given up after this long, whatever the Job's deadline is. */
  maxMs?: number;
  /** Aborts when the Pod is told to stop. */
  stopping?: AbortSignal;
  /** What is written to the status with the last outcome. */
  finish?(signal: AbortSignal): Promise<Partial<ScanStatus>>;
}

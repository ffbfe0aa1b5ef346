import type { Live } from "../../kube/client.ts";
import type { Subject } from "../../kube/scan-objects.ts";
import type { DeliveryRecord } from "../../state/delivery.ts";

export interface StatusState {
  subject: Subject;
  /** `open` until `deliver` has the exporter's outcomes, or has removed what an exporter left without a claim. */
  delivery?: "open" | "recorded";
  record?: DeliveryRecord;
  startFailure?: Live<"ConfigMap">;
  /** The latest warning about the Job or its Pod, while nothing runs. */
  warning?: string;
  /** Undefined if it is gone or has another UID. */
  scan?: Live<"ComplianceScan">;
  job?: Live<"Job">;
  pods: Live<"Pod">[];
  /** Read only if a Pod has outlived its Job. */
  orphans?: { configMap?: Live<"ConfigMap">; secret?: Live<"Secret"> };
}

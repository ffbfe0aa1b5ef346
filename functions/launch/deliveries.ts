import type { ComplianceScan } from "../../crds/compliance-scan.ts";
import { describeRef } from "../../lib/kube/kinds.ts";
import type { Delivery } from "../../lib/run/plan.ts";
import type { Inputs } from "./inputs.ts";
import { Refused } from "./refusal.ts";

export function planDeliveries({ spec }: ComplianceScan, inputs: Inputs): Delivery[] {
  return (spec.outputs ?? []).map(({ name, optional }, index) => {
    const found = inputs.outputs[describeRef("ReportOutput", { name })];
    if (found) return { name, optional, output: found.spec.output };
    throw new Refused("OutputNotFound", [
      `spec.outputs[${index}].name: ReportOutput ${name} does not exist. Create it, or name another.`,
    ]);
  });
}

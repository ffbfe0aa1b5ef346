import type { ScanSpec } from "../../crds/compliance-scan.ts";
import { operatorDeliveries, userDelivery } from "../../install/deliveries.ts";
import type { Settings } from "../../install/settings.ts";
import type { Delivery } from "../../outputs/delivery/delivery.ts";
import type { Inputs } from "./inputs.ts";
import { Refused } from "./refusal.ts";

export function planDeliveries(spec: ScanSpec, inputs: Inputs, settings: Settings): Delivery[] {
  const users = (spec.outputs ?? []).map(({ name, optional }, index) => {
    const found = inputs.outputs[index];
    if (found) return userDelivery(name, optional, found, settings);
    throw new Refused("OutputNotFound", [
      `spec.outputs[${index}].name: ReportOutput ${name} does not exist. Create it, or name another.`,
    ]);
  });
  return [
    ...users,
    ...operatorDeliveries(inputs.operatorAccess, settings, (_, onlyFor) => onlyFor === inputs.required?.name),
  ];
}

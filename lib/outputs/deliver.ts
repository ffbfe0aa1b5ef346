import { UserError } from "../errors.ts";
import type { Kube } from "../kube/client.ts";
import type { Delivery } from "../run/plan.ts";
import { writeConfigMaps } from "./configmap.ts";
import type { Details, Parcel } from "./output.ts";

export async function deliver(target: Kube, { output }: Delivery, parcel: Parcel): Promise<Details> {
  if (output.configMap) return writeConfigMaps(target, output.configMap, parcel);
  throw new UserError("this release writes only configMap outputs. Name one of those.");
}

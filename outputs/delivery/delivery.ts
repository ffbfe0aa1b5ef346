import * as v from "valibot";
import { accessSchema } from "../access.ts";
import { outputSchema } from "../types.ts";

// One output of one scan, with all that is needed to reach it.
/** No ReportOutput can have a colon in its name. */
export const FALLBACK_OUTPUT: string = "builtin:configmap";
export const OPERATOR_OUTPUT_PREFIX: string = "operator:";

export function isOperators(output: string): boolean {
  return output.startsWith(OPERATOR_OUTPUT_PREFIX);
}

const delivery = v.object({ ...accessSchema.entries, output: outputSchema });

export type Delivery = v.InferOutput<typeof delivery>;

export function parseDeliveries(json: string): Delivery[] {
  return v.parse(v.array(delivery), JSON.parse(json));
}

const MAX_JSON_KIB = 900;

/** They share one Secret, which holds 1 MiB. What does not fit fails alone, and the operator's outputs come first. */
export function deliveriesJson(deliveries: Delivery[]): string {
  let left = MAX_JSON_KIB * 1024;
  const fitted = deliveries.toReversed().map((one): Delivery => {
    const size = Buffer.byteLength(JSON.stringify(one));
    const problem = `the Secrets of the scan's outputs exceed ${MAX_JSON_KIB} KiB together. Keep only the CAs that the servers need.`;
    if (size > left) return { name: one.name, optional: one.optional, output: one.output, problem };
    left -= size;
    return one;
  });
  return JSON.stringify(fitted.reverse());
}

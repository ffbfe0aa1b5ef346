import * as v from "valibot";
import { outputSchema } from "../types.ts";

// One output of one scan, with all that is needed to reach it.
/** No ReportOutput can have a colon in its name. */
export const FALLBACK_OUTPUT: string = "builtin:configmap";
export const OPERATOR_OUTPUT_PREFIX: string = "operator:";

export function isOperators(output: string): boolean {
  return output.startsWith(OPERATOR_OUTPUT_PREFIX);
}

const delivery = v.object({
  name: v.string(),
  optional: v.boolean(),
  output: outputSchema,
  /** The keys of `credentialsRef`. */
  credentials: v.optional(v.record(v.string(), v.string())),
  ca: v.optional(v.string()),
  clientCertificate: v.optional(v.object({ cert: v.string(), key: v.string() })),
  /** Why it cannot be tried, such as a missing Secret. */
  problem: v.optional(v.string()),
  /** If set, only public addresses and these networks may be reached. */
  networks: v.optional(v.array(v.string())),
  timeoutSeconds: v.optional(v.number()),
  sender: v.optional(v.object({ name: v.string(), namespace: v.string(), isOnHost: v.optional(v.boolean()) })),
});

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

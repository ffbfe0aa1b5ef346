// The table of outputs, by their key under `spec.output`.

import * as v from "valibot";
import { optional } from "../crds/fields.ts";
import type { ReportOutput } from "../crds/report-output.ts";
import { isRecord } from "../lib/input/record.ts";
import { configMap } from "./configmap/type.ts";
import { OutputError } from "./failure.ts";
import { odg } from "./odg/type.ts";
import { openSearch } from "./opensearch/type.ts";
import type { OutputContext, Store } from "./output.ts";
import type { OutputType } from "./output-type.ts";
import { policyReport } from "./policy-reports/type.ts";
import { postgresql } from "./postgresql/type.ts";
import { s3 } from "./s3/type.ts";
import type { Server } from "./server-fields.ts";
import { webhook } from "./webhook/type.ts";

const TYPES = { configMap, postgresql, openSearch, s3, webhook, policyReport, odg };

export type Output = { [Key in keyof typeof TYPES]?: v.InferOutput<(typeof TYPES)[Key]["fields"]> };

export const OUTPUT_TYPES: Record<string, OutputType<unknown>> = TYPES;

export const outputSchema: v.ObjectSchema<v.ObjectEntries, undefined> & v.GenericSchema<unknown, Output> = v.object(
  Object.fromEntries(
    Object.entries(OUTPUT_TYPES).map(([key, { fields, description }]) => [key, optional(fields, description)]),
  ),
);

function partsOf(output: Output): { type?: OutputType<unknown>; spec?: unknown } {
  const [key = "", spec] = Object.entries(output).find(([key, spec]) => spec && Object.hasOwn(TYPES, key)) ?? [];
  return { type: OUTPUT_TYPES[key], spec };
}

export function outputOf({ spec }: ReportOutput): Output {
  return v.parse<v.GenericSchema<unknown, Output>>(outputSchema, spec.output);
}

export function takesWholeReport(output: Output): boolean {
  return partsOf(output).type?.takes === "report";
}

export function isReadable(output: Output): boolean {
  return partsOf(output).type?.isReadable === true;
}

/** The part of an output that names a server and its Secrets, if it has one. */
export function serverOf(output: Output): Partial<Server> | undefined {
  const { spec } = partsOf(output);
  return isRecord(spec) && ("url" in spec || "credentialsRef" in spec || "tls" in spec) ? spec : undefined;
}

export type DeliveryContext = OutputContext & { delivery: { output: Output } };

export async function openStore(context: DeliveryContext): Promise<Store> {
  const { problem, output } = context.delivery;
  const { type, spec } = partsOf(output);
  if (problem || !type)
    throw new OutputError(
      "Misconfigured",
      problem ?? "spec.output has no type that this release knows. Create it anew.",
    );
  return type.open(spec, context);
}

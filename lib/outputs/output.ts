import type { Report } from "../report/schema.ts";
import type { Subject } from "../run/names.ts";

/** A scan's one report, in its final bytes. */
export interface Parcel {
  scan: Subject;
  report: Report;
  bytes: Buffer;
  sha256: string;
}

/** Goes into `status.outputs[].details`, and is all that reading the report back needs. */
export type Details = Record<string, unknown>;

/** Uncompressed. A JavaScript string ends at 512 MiB. */
export const MAX_REPORT_BYTES: number = 256 * 2 ** 20;

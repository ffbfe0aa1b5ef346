import type { Kube } from "../kube/client.ts";
import type { Subject } from "../kube/scan-objects.ts";
import type { Report } from "../reports/schema.ts";
import type { SignedBytes } from "../reports/signatures/signed-report.ts";
import type { ListedReport, Period } from "../reports/stored.ts";
import type { Access } from "./access.ts";

/** A scan's one report, in its final bytes. */
export interface SealedReport extends SignedBytes {
  scan: Subject;
  report: Report;
  sha256: string;
}

/** Goes into `status.outputs[].details`. */
export type Details = Record<string, unknown>;

/** All that a store may use. */
export interface OutputContext {
  delivery: Access;
  scanned: Kube;
  /** Issues the tokens of the operator's outputs, if it is another cluster. */
  host?: Kube;
  signal?: AbortSignal;
  /** Connects here instead, as for a forwarded port. The certificate must still be the URL's. */
  connectTo?: { host: string; port: number };
}

export interface Store {
  /** Writing the same report again changes nothing. */
  write(sealed: SealedReport): Promise<Details>;
  /** `details` are those that `write` or `list` gave, and may be forged. */
  read?(scan: Pick<Subject, "uid">, details?: Details): Promise<SignedBytes>;
  /** What it holds, also of scans that are gone. */
  list?(period: Period): Promise<ListedReport[]>;
  /** Tries all that can be tried without storing a report, and says what that was. */
  test(): Promise<string>;
  /** Removes what a write that failed for good has left. */
  discard?(sealed: SealedReport): Promise<void>;
}
